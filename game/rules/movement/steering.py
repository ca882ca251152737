"""Going straight with at most one turn, as skaters and vehicles do."""

from typing import NamedTuple

from game.model.battle import Battle
from game.model.geometry import Heading, Square, Step, step_cost
from game.model.unit import Mode


class Track(NamedTuple):
    """As far as a course can be followed, and what is in the way if it wasn't the allowance that ran out."""

    steps: tuple[Step, ...]
    obstacle: Square | None = None
    escapes: bool = False


class Slip(NamedTuple):
    """A free step at right angles, towards `side`, once `after` steps have been paid for."""

    after: int
    side: Heading


def trace(
    battle: Battle, heading: Heading, turn_after: int, allowance: int, slip: Slip | None = None
) -> Track:
    """Go `turn_after` steps on the mover's heading, then on `heading`, for as long as it can pay.

    A slip that can't be made is left out.
    """
    unit = battle.mover
    board = battle.board.flattened if unit.mode is Mode.VEHICLE else battle.board
    flying, exits = unit.gear.flies, battle.exits(unit)
    steps: list[Step] = []
    here, diagonals, paid = unit.square, battle.turn.diagonals, 0
    while True:
        facing = unit.heading if paid < turn_after else heading
        if slip and slip.after == paid == len(steps):
            # On the square of the turn, it may slip just before turning or just after.
            held = facing if facing.angle_to(slip.side) == 90 or paid != turn_after else unit.heading
            if held.angle_to(slip.side) == 90 and in_the_way(battle, here, slip.side) is None:
                steps.append(Step(here := here.step(slip.side), held, 0))
                if here in exits:
                    return Track(tuple(steps), escapes=True)
        ahead = here.step(facing)
        cost = step_cost(facing, diagonals) * (1 if flying else board.terrain(ahead).cost)
        if cost > allowance:
            return Track(tuple(steps))
        if (obstacle := in_the_way(battle, here, facing, flying=flying)) is not None:
            return Track(tuple(steps), obstacle)
        here, diagonals, allowance, paid = ahead, diagonals + (facing & 1), allowance - cost, paid + 1
        steps.append(Step(here, facing, cost))
        if here in exits and here not in battle.occupants:
            return Track(tuple(steps), escapes=True)


def in_the_way(battle: Battle, start: Square, heading: Heading, *, flying: bool = False) -> Square | None:
    way = None if flying else battle.board.ways(start).get(heading)
    if way is None:
        return battle.board.obstacle(start, heading, flying=flying)
    # A slip and a turn can bring it back across the square that it set off from.
    return way.square if way.square in battle.occupants and way.square != battle.mover.square else None


def courses(battle: Battle, allowance: int, sharpest: int | None) -> list[tuple[Heading, int]]:
    """Each (heading, steps before the turn) worth tracing. With no `sharpest` turn, it sets off any way."""
    ahead = battle.mover.heading
    if sharpest is None:
        return [(heading, 0) for heading in Heading]
    straight = trace(battle, ahead, 0, allowance)
    last_turn = len(straight.steps) - straight.escapes
    turns = [heading for heading in Heading if 0 < ahead.angle_to(heading) <= sharpest]
    return [(ahead, 0), *((heading, after) for after in range(last_turn + 1) for heading in turns)]
