"""Where an object lies, and which squares it covers."""

import math
from itertools import pairwise

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

Point = tuple[float, float]
Square = tuple[int, int]

# Turning by a right angle leaves dust in the last digits, which must not tip a point over a grid line.
_DIGITS = 6


def turn(point: Point, degrees: float) -> Point:
    """The point turned clockwise, as seen on screen, about the origin."""
    cosine, sine = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return point[0] * cosine - point[1] * sine, point[0] * sine + point[1] * cosine


def corners(left: float, top: float, width: float, height: float) -> tuple[Point, ...]:
    return (left, top), (left + width, top), (left + width, top + height), (left, top + height)


class Shape(Struct, frozen=True):
    """An outline in pixels, measured from an anchor about which it is turned.

    `form` is "polygon", "ellipse" or "capsule" (within the outline's box), or "polyline" (with no inside).
    """

    form: str
    anchor: Point
    outline: tuple[Point, ...]
    rotation: float
    tile_size: tuple[int, int]
    board_size: tuple[int, int]

    def centre(self) -> Point:
        """The middle of the outline's box, in pixels from the board's corner."""
        (left, top), (right, bottom) = self._box()
        return self._on_board(((left + right) / 2, (top + bottom) / 2))

    def square(self) -> Square:
        x, y = self.centre()
        return int(x // self.tile_size[0]), int(y // self.tile_size[1])

    def squares(self) -> tuple[Square, ...]:
        """The board's squares whose centres are inside, and the one under the centre, in reading order."""
        (left, top), (right, bottom) = self._box()
        columns, rows = self._reach()
        xs, ys = (columns + 0.5) * self.tile_size[0], (rows + 0.5) * self.tile_size[1]
        if self.form == "polyline" or left == right or top == bottom:
            inside = np.zeros((len(rows), len(columns)), bool)
        else:
            inside = self._in_polygon(xs, ys) if self.form == "polygon" else self._in_rounded(xs, ys)
        column, row = self.square()
        inside |= np.outer(rows == row, columns == column)
        down, across = np.nonzero(inside)
        return tuple(zip(columns[across].tolist(), rows[down].tolist(), strict=True))

    def barrier(self) -> tuple[Square, ...]:
        """Its `squares`, and if it is a line or thinner than a square, all that it runs through."""
        (left, top), (right, bottom) = self._box()
        x, y = (left + right) / 2, (top + bottom) / 2
        if self.form == "polyline" and len(self.outline) > 1:
            return self._along(self.outline)
        if min(right - left, bottom - top) >= min(self.tile_size):
            return self.squares()
        spine = ((left, y), (right, y)) if right - left > bottom - top else ((x, top), (x, bottom))
        return tuple(dict.fromkeys(self.squares() + self._along(spine)))

    def work(self) -> int:
        """About how many squares `barrier` has to look at."""
        columns, rows = self._reach()
        return len(columns) * len(rows) + len(self.outline) * (len(columns) + len(rows))

    def _along(self, line: tuple[Point, ...]) -> tuple[Square, ...]:
        found: list[Square] = []
        for start, end in pairwise(np.array([self._on_board(point) for point in line]) / self.tile_size):
            # Two samples a square, and none at the ends, which often lie just on the next square's edge.
            count = min(2 * math.ceil(abs(end - start).max()) or 1, 4 * sum(self.board_size))
            squares = np.floor(start + np.outer((np.arange(count) + 0.5) / count, end - start)).astype(int)
            found += map(tuple, squares[((squares >= 0) & (squares < self.board_size)).all(axis=1)].tolist())
        return tuple(dict.fromkeys(found))

    def _reach(self) -> tuple[NDArray[np.int_], NDArray[np.int_]]:
        """The board's columns and rows that it may touch."""
        (left, top), (right, bottom) = self._box()
        reach = np.array([self._on_board(point) for point in corners(left, top, right - left, bottom - top)])
        first = np.clip(reach.min(axis=0) // self.tile_size, 0, self.board_size).astype(int)
        last = np.clip(reach.max(axis=0) // self.tile_size + 1, 0, self.board_size).astype(int)
        return np.arange(first[0], last[0]), np.arange(first[1], last[1])

    def _box(self) -> tuple[Point, Point]:
        xs, ys = zip(*self.outline, strict=True)
        return (min(xs), min(ys)), (max(xs), max(ys))

    def _on_board(self, point: Point) -> Point:
        x, y = turn(point, self.rotation)
        return round(self.anchor[0] + x, _DIGITS), round(self.anchor[1] + y, _DIGITS)

    def _in_rounded(self, xs: NDArray[np.floating], ys: NDArray[np.floating]) -> NDArray[np.bool_]:
        (left, top), (right, bottom) = self._box()
        centre_x, centre_y = self.centre()
        cosine, sine = turn((1, 0), self.rotation)
        east, south = xs[None, :] - centre_x, ys[:, None] - centre_y
        along, across = abs(east * cosine + south * sine), abs(south * cosine - east * sine)
        half_width, half_height = (right - left) / 2, (bottom - top) / 2
        if self.form == "capsule":
            # Take out the straight part, and a circle is left.
            radius = min(half_width, half_height)
            along = np.maximum(along - half_width + radius, 0) / radius
            across = np.maximum(across - half_height + radius, 0) / radius
        else:
            along, across = along / half_width, across / half_height
        return np.asarray(np.hypot(along, across).round(_DIGITS) <= 1)

    def _in_polygon(self, xs: NDArray[np.floating], ys: NDArray[np.floating]) -> NDArray[np.bool_]:
        """Even-odd rule. A centre on a left or top edge is inside, so that shapes which touch share none."""
        starts = np.array([self._on_board(point) for point in self.outline])
        ends = np.roll(starts, 1, axis=0)
        inside = np.zeros((len(ys), len(xs)), bool)
        for row, y in enumerate(ys):
            crossing = (starts[:, 1] <= y) != (ends[:, 1] <= y)
            start, step = starts[crossing], ends[crossing] - starts[crossing]
            edges = start[:, 0] + (y - start[:, 1]) * step[:, 0] / step[:, 1]
            inside[row] = np.searchsorted(np.sort(edges), xs, side="right") % 2
        return inside
