"""Moving on foot: any path, up to the stride."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.model.battle import Battle
from game.model.events import Step
from game.model.geometry import Square, step_cost
from game.rules.budget import can_sprint, stride
from game.rules.plans import Route
from game.rules.refusal import RefusedError


class Limits(NamedTuple):
    """What the acting unit may still spend: without sprinting, and at the most."""

    move: int
    most: int


def limits(battle: Battle) -> Limits:
    full, spent = stride(battle, battle.mover), battle.turn.spent
    move = battle.board.allowance(full) - spent
    if battle.turn.shifts:  # the first Move is gone, so any step is the second
        return Limits(0, move if can_sprint(battle) else 0)
    return Limits(move, battle.board.allowance(2 * full) - spent if can_sprint(battle) else move)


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
            raise RefusedError(code, terrain=board.terrain(obstacle).name.lower())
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


# A square, and whether an odd number of diagonals led to it: that decides the next diagonal's cost.
_State = tuple[Square, int]


class Field:
    """The cheapest walks of the acting unit, to every square that costs no more than `limit`."""

    def __init__(self, battle: Battle, limit: int) -> None:
        self._battle = battle
        self._came_from: dict[_State, _State] = {}
        self._cheapest: dict[Square, _State] = {}
        self.costs: dict[Square, int] = {}  # only the squares where a walk can end
        self._search(limit)

    def path(self, end: Square) -> tuple[Square, ...]:
        state, squares = self._cheapest[end], []
        while state in self._came_from:
            squares.append(state[0])
            state = self._came_from[state]
        return tuple(reversed(squares))

    def _search(self, limit: int) -> None:
        battle = self._battle
        unit, occupants, exits = battle.mover, battle.occupants, battle.exits(battle.mover)
        closed = {
            at for at, other in occupants.items() if other is not unit and not battle.allied(unit, other)
        }
        start = (unit.square, battle.turn.diagonals % 2)
        best = {start: 0}
        buckets = {0: [start]}
        for cost, state in _in_order(buckets, limit):
            if best[state] < cost:
                continue
            square, odd = state
            if square not in self._cheapest:
                self._cheapest[square] = state
                if square not in occupants:
                    self.costs[square] = cost
            if cost and square in exits:
                continue
            for to, heading, ground in battle.board.ways(square).values():
                diagonal = heading & 1
                after, reached = cost + (ground << (diagonal & odd)), (to, odd ^ diagonal)
                if after < best.get(reached, limit + 1) and to not in closed:
                    best[reached] = after
                    self._came_from[reached] = state
                    buckets.setdefault(after, []).append(reached)


def _in_order(buckets: dict[int, list[_State]], limit: int) -> Iterator[tuple[int, _State]]:
    """Empty buckets that are still being filled, cheapest first."""
    for cost in range(limit + 1):
        if not buckets:
            return
        # Of two walks that cost the same, prefer the one whose next diagonal is the cheap one.
        for state in sorted(buckets.pop(cost, ()), key=lambda state: state[1]):
            yield cost, state
