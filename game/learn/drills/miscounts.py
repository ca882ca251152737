"""The wrong ways of counting squares."""

from collections.abc import Callable, Sequence
from itertools import accumulate, groupby

from game.learn.drills.mistakes import Mistake
from game.learn.drills.wording import direct_steps
from game.model.geometry import Heading, Square, step_cost


def costs(headings: Sequence[Heading], diagonals: int = 0) -> list[int]:
    """What each step really costs over open ground."""
    before = accumulate((heading.diagonal for heading in headings), initial=diagonals)
    return list(map(step_cost, headings, before))


def _restarting(headings: Sequence[Heading]) -> list[int]:
    return [cost for _, run in groupby(headings, lambda heading: heading.diagonal) for cost in costs([*run])]


MISCOUNTS: dict[Mistake, Callable[[Sequence[Heading]], list[int]]] = {
    Mistake.DIAGONALS_ONE: lambda headings: [1] * len(headings),
    Mistake.DIAGONALS_TWO: lambda headings: [1 + heading.diagonal for heading in headings],
    Mistake.COUNT_RESTARTED: _restarting,
    Mistake.DIAGONALS_SWAPPED: lambda headings: costs(headings, 1),
}


def steps_paid(prices: Sequence[int], allowance: int) -> int:
    """
    >>> steps_paid([1, 2, 1, 2], 5)
    3
    """
    return sum(spent <= allowance for spent in accumulate(prices))


def misjudged_within(start: Square, reach: int, squares: Sequence[Square]) -> dict[Mistake, set[Square]]:
    """Those of the squares that each way of miscounting puts within reach."""
    ways = {square: [step.heading for step in direct_steps(start, square)] for square in squares}
    return {
        mistake: {square for square, way in ways.items() if sum(MISCOUNTS[mistake](way)) <= reach}
        for mistake in (Mistake.DIAGONALS_ONE, Mistake.DIAGONALS_TWO)
    }
