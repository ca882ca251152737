"""Where a unit could be, and what it could hit, on its next turn."""

from typing import NamedTuple

from game.model.battle import Battle
from game.model.board import Board
from game.model.geometry import Heading, Square
from game.model.unit import NEUTRAL, Category, Mode, Unit
from game.rules import engine
from game.rules.actions import Jump
from game.rules.combat.sight import sees
from game.rules.combat.weapons import reach, weapons
from game.rules.movement import driving, skating, walking


class Approach(NamedTuple):
    """How a unit can stand after its next Move, with its Action still in hand."""

    square: Square
    heading: Heading
    rolling: bool = False
    category: Category = Category.STATIONARY
    moved: bool = True

    def taken_by(self, battle: Battle, unit: Unit) -> Battle:
        """The position, supposing that it were this unit's turn and it had come here."""
        battle = battle.as_turn_of(unit.id)
        mover = battle.mover
        if not (self.moved or mover.under_way):
            return battle
        battle = battle.with_moved(mover.id, self.square).with_turn(
            moves=1, spent=int(self.moved), move_over=True
        )
        return battle.with_unit(mover.id, heading=self.heading, rolling=self.rolling, category=self.category)


def approaches(battle: Battle, unit: Unit) -> list[Approach]:
    """Staying where it is comes first. One that is driving can still attack before it travels."""
    battle = battle.as_turn_of(unit.id)
    mover = battle.mover
    stay = Approach(unit.square, mover.heading, category=mover.category, moved=False)
    if battle.grappling_with(unit) is not None or mover.aboard is not None:
        return [stay]
    if mover.mode is Mode.HUMANOID:
        ends = [*walking.Field(battle, walking.limits(battle).move).costs]
        ends += (command.square for command, _ in engine.legal(battle, [Jump]) if command.square)
        ways = [Approach(end, mover.heading) for end in ends]
    elif unit.mode is Mode.SKATING:
        routes = skating.routes(
            battle.with_turn(actions=1)
        )  # with its Action spent, it is offered no sprints
        ways = [Approach(route.end, route.heading, rolling=True) for route in routes]
    else:
        ways = [
            Approach(route.end, route.heading, category=category, moved=bool(route.steps))
            for category in driving.throttle_choices(battle)
            for route in driving.routes(battle, category)
            if route.crash is None
        ]
    return [stay, *(way for way in dict.fromkeys(ways) if way.square not in battle.exits(mover))]


def firing_positions(battle: Battle, unit: Unit) -> set[Square]:
    return {way.square for way in approaches(battle, unit)}


def can_threaten(unit: Unit) -> bool:
    return unit.side != NEUTRAL and unit.fighting and not (unit.stunned or unit.pinned)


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
    if not can_threaten(unit):
        return set()
    if (partner := battle.grappling_with(unit)) is not None:
        return {partner.square}
    distance = reach_of(battle, unit)
    return set().union(*(in_range(battle.board, start, distance) for start in firing_positions(battle, unit)))
