"""`game.rules.combat.sight.sees` for many pairs of squares at once."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.model.board import SOLID, Board
from game.model.geometry import Square

_Whole = NDArray[np.intp]
_MOST_GATES = 2**21


class Sightlines:
    """Every line out to one reach. Squares are numbered along the rows, with a border of wall that wide."""

    def __init__(self, board: Board, reach: int) -> None:
        reach = min(reach, Square(0, 0).distance(Square(board.width - 1, board.height - 1)))
        letters = np.frombuffer("".join(board.rows).encode(), np.uint8).reshape(board.height, board.width)
        self._walls = np.pad(np.isin(letters, list(SOLID.encode())), reach, constant_values=True).ravel()
        self._reach, self._span = reach, board.width + 2 * reach
        self._shape = letters.shape
        self._ends, self._distances, gates = _lines(reach)
        self._gates = gates @ (1, self._span)

    def mask(self, xs: _Whole, ys: _Whole) -> NDArray[np.bool_]:
        """The squares that any of these see, as [y, x], worked out a few at a time so as to bound memory."""
        seen, batch = np.zeros(self._shape, np.bool_), max(1, _MOST_GATES // self._gates.size)
        for first in range(0, len(xs), batch):
            found_xs, found_ys, _ = self.seen_from(xs[first : first + batch], ys[first : first + batch])
            seen[found_ys, found_xs] = True
        return seen

    def seen_from(self, xs: _Whole, ys: _Whole) -> tuple[_Whole, _Whole, _Whole]:
        """The x, y and distance of each square in sight and within reach, once for each that sees it."""
        starts = (ys + self._reach) * self._span + xs + self._reach
        one, other = self._walls[self._gates[..., None] + starts]
        line, start = (~(one & other).any(axis=0)).nonzero()
        return xs[start] + self._ends[line, 0], ys[start] + self._ends[line, 1], self._distances[line]


@lru_cache(maxsize=16)
def _lines(reach: int) -> tuple[_Whole, _Whole, _Whole]:
    """Each line's end, its length, and its gates as [which of the pair, gate, line, x or y]."""
    span, centre = range(-reach, reach + 1), Square(0, 0)
    ends = [Square(x, y) for y in span for x in span if centre.distance(Square(x, y)) <= reach]
    gates = [list(_gates(end)) for end in ends]
    longest = max(map(len, gates))
    padded = np.array([line + line[:1] * (longest - len(line)) for line in gates])
    return np.array(ends), np.array([centre.distance(end) for end in ends]), padded.transpose(2, 1, 0, 3)


def _gates(end: Square) -> Iterator[tuple[Square, Square]]:
    """The pairs of squares that block a line from (0, 0) if both are walls. One that it crosses is both."""
    here, across, down = Square(0, 0), abs(end.x), abs(end.y)
    step_x, step_y, next_move = (1 if end.x > 0 else -1), (1 if end.y > 0 else -1), down - across
    yield here, here
    while here != end:
        (x, y), sideways, vertically = here, next_move <= 0, next_move >= 0
        if sideways and vertically:
            yield Square(x + step_x, y), Square(x, y + step_y)
        here = Square(x + step_x * sideways, y + step_y * vertically)
        next_move += 2 * down * sideways - 2 * across * vertically
        yield here, here
