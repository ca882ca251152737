"""One line that tells a player what can be done next."""

from game.model.battle import Battle, Turn
from game.model.sheet import Kind
from game.model.unit import Mode
from game.rules.budget import actions_left
from game.rules.movement.driving import must_travel
from game.rules.movement.walking import only_a_sprint_left

_MOVES = {
    Mode.HUMANOID: "a square to walk",
    Mode.SKATING: "a lit square to skate",
    Mode.VEHICLE: "a lit square to drive",
}


def prompt(battle: Battle, can_move: bool, can_act: bool, has_target: bool) -> str:
    unit = battle.actor
    if unit.pinned and can_act:
        return f"{unit.name} is pinned. Try to break out."
    if battle.mover.out_of_control and can_move and can_act:
        return f"{battle.mover.name} is out of control. Press Steady, or let it run straight on."
    if not battle.order and battle.turn == Turn(unit.id) and len(battle.fighters(unit.side)) > 1:
        return f"Move {unit.name}, or click another of your units to go first."
    if can_move and can_act and only_a_sprint_left(battle):
        return "Click an enemy to attack, or a square further on to give up the Action and sprint."
    if must_travel(battle) and not can_act:
        return "Click a lit square: it must still travel."
    if can_move:
        otherwise = "an enemy to attack" if can_act else "end the turn"
        move = "a square to ride" if battle.mover.sheet.kind is Kind.MOUNT else _MOVES[battle.mover.mode]
        if battle.mover.mode is Mode.SKATING and not battle.mover.rolling:
            move = "a lit square to push off in a straight line"
        return f"Click {move}, or {otherwise}."
    if not can_act:
        return "The Move and the Action are spent. End the turn."
    if has_target:
        return "Click an enemy to attack, or end the turn."
    return "No enemy is in reach. Use another action, or end the turn."


def crash_prompt(battle: Battle, with_stunt: bool) -> str:
    """For a vehicle that has no safe route."""
    if not actions_left(battle):
        return "Every route crashes. Click a red square."
    if battle.mover.out_of_control:
        return f"{battle.mover.name} is out of control. Press Steady, or it will crash."
    return f"Every route crashes. Try {'another' if with_stunt else 'a'} stunt, or click a red square."


def passenger_prompt(battle: Battle, buttons: list[str], can_act: bool) -> str:
    choices = [*["attack an enemy"] * can_act, *(f"press {button}" for button in buttons)]
    return f"{battle.actor.name} is a passenger: {', '.join(choices)}, or end the turn."
