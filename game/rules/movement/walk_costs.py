"""The cheapest walks from a square, or the nearest of several, to all others, a whole cost at a time.

A state is a square and whether an odd number of diagonals led to it, since that decides the next
diagonal's cost. States are numbered along the rows of the board, with a border of wall round it.
"""

from collections import deque
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.model.board import Board, Terrain
from game.model.geometry import HEADINGS, OFFSETS, Square, step_cost

UNREACHED = 2**26

_Numbers = NDArray[np.int32]
# A state's entry is its cost times eight, plus its last step's place here: so ties go to straight steps.
_STEPS = (*HEADINGS[::2], *HEADINGS[1::2])
_DEAREST_STEP = 2 * max(terrain.cost for terrain in Terrain)
_CLOSED = -1


class _Steps:
    """For each state and step: the state that it leads to, and what it adds to the entry."""

    def __init__(self, board: Board) -> None:
        self.span = span = board.width + 2
        prices = np.zeros(256, np.int32)
        for terrain in Terrain:
            prices[ord(terrain)] = 0 if terrain.barred else terrain.cost
        walled = "#" * span + "".join(f"#{row}#" for row in board.rows) + "#" * span
        ground, squares = prices[np.frombuffer(walled.encode(), np.uint8)], np.arange(len(walled))
        self.to = np.zeros((2 * len(walled), len(_STEPS)), np.int32)
        self.adds = np.zeros_like(self.to)
        self.shifts = [2 * (dx + dy * span) for dx, dy in map(OFFSETS.__getitem__, _STEPS)]
        for index, heading in enumerate(_STEPS):
            dx, dy = OFFSETS[heading]
            entered = np.roll(ground, -(dx + dy * span))
            # For a straight step, these two are just the square left and the square entered.
            legal = (entered > 0) & (np.roll(ground, -dx) > 0) & (np.roll(ground, -dy * span) > 0)
            for odd in (0, 1):
                # A barred step leads to state 0, which is in the border and always closed.
                self.to[odd::2, index] = legal * (2 * squares + self.shifts[index] + (odd ^ heading.diagonal))
                self.adds[odd::2, index] = 8 * entered * step_cost(heading, odd) + index

    def state(self, square: Square) -> int:
        return 2 * ((square.y + 1) * self.span + square.x + 1)


_steps_of = lru_cache(maxsize=4)(_Steps)


class WalkCosts:
    """No walk enters a `closed` square, or goes on from one of the `stops`."""

    def __init__(
        self,
        board: Board,
        start: Square,
        diagonals: int,
        limit: int,
        closed: Iterable[Square] = (),
        stops: Iterable[Square] = (),
        other_starts: Iterable[Square] = (),
    ) -> None:
        self._steps = steps = _steps_of(board)
        self._starts = [steps.state(square) + diagonals % 2 for square in (start, *other_starts)]
        self._limit = limit
        self._entries = np.full(len(steps.to), 8 * UNREACHED, np.int32)
        self._entries[[0, *(steps.state(square) + odd for square in closed for odd in (0, 1))]] = _CLOSED
        self._entries[self._starts] = 0
        self._low, self._high = min(self._starts), max(self._starts)
        self._search([steps.state(square) + odd for square in stops for odd in (0, 1)])

    @property
    def grid(self) -> _Numbers:
        """The cheapest cost of each square as [y, x], or `UNREACHED`."""
        return self._cheapest(self._entries).reshape(-1, self._steps.span)[1:-1, 1:-1]

    def reached(self) -> dict[Square, int]:
        """The squares that were reached, cheapest first."""
        first, span = max(0, self._low) // 2, self._steps.span
        cheapest = self._cheapest(self._entries[2 * first : self._high // 2 * 2 + 2])
        (reached,) = (cheapest < UNREACHED).nonzero()
        reached = reached[cheapest[reached].argsort(kind="stable")]
        ys, xs = np.divmod(reached + first - span - 1, span)
        return dict(zip(map(Square, xs.tolist(), ys.tolist()), cheapest[reached].tolist(), strict=True))

    def path(self, end: Square) -> tuple[Square, ...]:
        steps, entry, state = self._steps, self._entries.item, self._steps.state(end)
        # Of two walks that cost the same, take the one whose next diagonal is the cheap one.
        state += entry(state + 1) // 8 < entry(state) // 8
        squares = []
        while state not in self._starts:
            y, x = divmod(state // 2, steps.span)
            squares.append(Square(x - 1, y - 1))
            last = entry(state) % 8
            state = (state - steps.shifts[last]) ^ _STEPS[last].diagonal
        return tuple(reversed(squares))

    def _search(self, stops: list[int]) -> None:
        entries, steps, row = self._entries, self._steps, 2 * self._steps.span + 3
        going_on = np.ones(len(entries), np.bool_) if stops else None
        if going_on is not None:
            going_on[stops] = False
            going_on[self._starts] = True
        # Only the states near the last few frontiers can come up next, which keeps a huge board cheap.
        recent = deque([(self._low, self._high, 0)])
        for cost in range(self._limit):
            while recent and recent[0][2] < cost - _DEAREST_STEP:
                recent.popleft()
            if not recent:
                return
            low, high = max(0, min(recent)[0]), max([bounds[1] for bounds in recent])
            frontier = (entries[low : high + 1] >> 3 == cost).nonzero()[0] + low
            if going_on is not None:
                frontier = frontier[going_on[frontier]]
            if len(frontier):
                offers = steps.adds.take(frontier, 0).ravel() + np.int32(8 * cost)
                np.minimum.at(entries, steps.to.take(frontier, 0).ravel(), offers)
                low, high = frontier.item(0) - row, frontier.item(-1) + row
                recent.append((low, high, cost))
                self._low, self._high = min(self._low, low), max(self._high, high)

    def _cheapest(self, entries: _Numbers) -> _Numbers:
        costs: _Numbers = np.minimum(entries[::2], entries[1::2]) >> 3
        costs[(costs < 0) | (costs > self._limit)] = UNREACHED
        return costs
