"""Where a unit could be, and what it could hit, on its next turn."""

from game.model.battle import Battle
from game.model.board import Board
from game.model.geometry import Square
from game.model.unit import NEUTRAL, Mode, Unit
from game.rules.combat.sight import sees
from game.rules.combat.weapons import reach, weapons
from game.rules.movement import driving, skating, walking


def firing_positions(battle: Battle, unit: Unit) -> set[Square]:
    """Where a unit stands, and where one Move could take it with its Action still in hand."""
    battle = battle.as_turn_of(unit.id)
    ends = {unit.square}
    mover = battle.mover
    if battle.grappling_with(unit) is not None or mover.aboard is not None:
        return ends
    if mover.mode is Mode.HUMANOID:
        ends.update(walking.Field(battle, walking.limits(battle).move).costs)
    elif unit.mode is Mode.SKATING:
        ends.update(route.end for route in skating.routes(battle) if not route.sprint)
    else:
        for category in driving.throttle_choices(battle):
            ends.update(route.end for route in driving.routes(battle, category) if route.crash is None)
    return ends - (battle.exits(mover) - {unit.square})


def reach_of(battle: Battle, unit: Unit) -> int:
    """How far a unit reaches with the weapons that it could fire on its next turn."""
    charging = unit.windup and unit.windup.card
    return max(
        reach(battle, unit, weapon)
        for weapon in weapons(unit)
        if unit.charges_left(weapon) != 0 and (not weapon.windup or weapon.id == charging)
    )


def in_range(board: Board, start: Square, distance: int) -> set[Square]:
    """The squares that can be stood on, are this near to `start`, and are in sight of it."""
    return {
        square
        for square in start.within(distance)
        if not board.terrain(square).drop and sees(board, start, square)
    }


def threatened(battle: Battle, unit: Unit) -> set[Square]:
    """Every square that a unit could attack on its next turn."""
    if unit.side == NEUTRAL or not unit.fighting or unit.stunned or unit.pinned:
        return set()
    if (partner := battle.grappling_with(unit)) is not None:
        return {partner.square}
    distance = reach_of(battle, unit)
    return set().union(*(in_range(battle.board, start, distance) for start in firing_positions(battle, unit)))
