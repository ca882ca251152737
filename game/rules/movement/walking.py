"""Moving on foot: any path, up to the stride."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from game.model.battle import Battle
from game.model.events import Step
from game.model.geometry import Square, step_cost
from game.model.unit import Mode
from game.rules.budget import can_sprint, stride
from game.rules.movement.walk_costs import WalkCosts
from game.rules.plans import Route
from game.rules.refusal import RefusedError


class WalkLimits(NamedTuple):
    """What the acting unit may still spend: without sprinting, and at the most."""

    move: int
    most: int


def limits(battle: Battle) -> WalkLimits:
    full, spent = stride(battle, battle.mover), battle.turn.spent
    move = battle.board.allowance(full) - spent
    if battle.turn.shifts:  # the first Move is gone, so any step is the second
        return WalkLimits(0, move if can_sprint(battle) else 0)
    return WalkLimits(move, battle.board.allowance(2 * full) - spent if can_sprint(battle) else move)


def only_a_sprint_left(battle: Battle) -> bool:
    return battle.mover.mode is Mode.HUMANOID and battle.turn.moves > 0 and limits(battle).move <= 0


def follow(battle: Battle, path: Sequence[Square]) -> Route:
    """Price a path square by square, or refuse it."""
    unit, board = battle.mover, battle.board
    if not path:
        raise RefusedError("walking.nowhere")
    steps: list[Step] = []
    here, diagonals = unit.square, battle.turn.diagonals
    for square in path:
        heading = here.heading_to(square)
        if here.step(heading) != square or (steps and here in battle.exits(unit)):
            raise RefusedError("walking.broken_path")
        if (obstacle := board.obstacle(here, heading)) is not None:
            code = "terrain.barred" if obstacle == square else "terrain.corner"
            raise RefusedError(code, terrain=board.terrain(obstacle).id)
        other = battle.occupants.get(square)
        if other is not None and other.id != unit.id and not battle.allied(unit, other):
            raise RefusedError("walking.blocked", other=other.name)
        steps.append(Step(square, heading, step_cost(heading, diagonals) * board.terrain(square).cost))
        here, diagonals = square, diagonals + heading.diagonal
    if (other := battle.occupants.get(here)) is not None and other.id != unit.id:
        raise RefusedError("walking.occupied", other=other.name)
    left, cost = limits(battle), sum(step.cost for step in steps)
    if cost > left.most:
        raise RefusedError("walking.too_far", cost=cost, left=max(0, left.most))
    return Route(unit.square, tuple(steps), steps[-1].heading, sprint=cost > left.move)


class Field(WalkCosts):
    """The cheapest walks of the acting unit, to every square that costs no more than `limit`."""

    def __init__(self, battle: Battle, limit: int, avoiding: Iterable[Square] = ()) -> None:
        unit, self._taken = battle.mover, battle.occupants
        closed = (
            at for at, other in self._taken.items() if other is not unit and not battle.allied(unit, other)
        )
        start, diagonals = unit.square, battle.turn.diagonals
        super().__init__(battle.board, start, diagonals, limit, (*closed, *avoiding), battle.exits(unit))

    @cached_property
    def costs(self) -> dict[Square, int]:
        """Only the squares where a walk can end, cheapest first."""
        return {square: cost for square, cost in self.reached().items() if cost and square not in self._taken}
