"""Going straight with at most one turn, as skaters and vehicles do."""

from typing import NamedTuple

from game.model.battle import Battle
from game.model.events import Step
from game.model.geometry import Heading, Square, step_cost


class Track(NamedTuple):
    """As far as a course can be followed, and what is in the way if it wasn't the allowance that ran out."""

    steps: tuple[Step, ...]
    obstacle: Square | None = None
    escapes: bool = False


def trace(battle: Battle, heading: Heading, turn_after: int, allowance: int) -> Track:
    """Go `turn_after` steps on the acting unit's heading, then on `heading`, for as long as it can pay."""
    unit, board, occupants = battle.actor, battle.board, battle.occupants
    exits = battle.exits(unit)
    steps: list[Step] = []
    here, diagonals = unit.square, battle.turn.diagonals
    while True:
        facing = unit.heading if len(steps) < turn_after else heading
        way = board.ways(here).get(facing)
        cost = step_cost(facing, diagonals) * (way.cost if way else board.terrain(here.step(facing)).cost)
        if cost > allowance:
            return Track(tuple(steps))
        if way is None:
            return Track(tuple(steps), board.obstacle(here, facing))
        if way.square in occupants:
            return Track(tuple(steps), way.square)
        here, diagonals, allowance = way.square, diagonals + (facing & 1), allowance - cost
        steps.append(Step(here, facing, cost))
        if here in exits:
            return Track(tuple(steps), escapes=True)


def courses(battle: Battle, allowance: int, sharpest: int | None) -> list[tuple[Heading, int]]:
    """Each (heading, steps before the turn) worth tracing. With no `sharpest` turn, it sets off any way."""
    ahead = battle.actor.heading
    if sharpest is None:
        return [(heading, 0) for heading in Heading]
    straight = trace(battle, ahead, 0, allowance)
    last_turn = len(straight.steps) - straight.escapes
    turns = [heading for heading in Heading if 0 < ahead.angle_to(heading) <= sharpest]
    return [(ahead, 0), *((heading, after) for after in range(last_turn + 1) for heading in turns)]
