"""Where one Move can start, given where it must end, for every square at once.

A set of squares is a whole number with a bit for each, along the rows, so that a step is one shift.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai.board_maps import Mask, shifted
from game.model.board import Board, Terrain
from game.model.geometry import HEADINGS, OFFSETS, Square, step_cost

ByHeading = Sequence[int]
NOWHERE: ByHeading = (0,) * len(HEADINGS)
# A heading, and whether an odd number of diagonals came before. Only a diagonal's cost depends on that.
_WAYS = [(int(heading), odd) for heading in HEADINGS for odd in range(1 + heading.diagonal)]
_DEAREST = 2 * max(terrain.cost for terrain in Terrain)  # the most that a step can cost


class Course(NamedTuple):
    """A Move on wheels: straight on, with at most one turn."""

    most: int  # what it may spend
    least: int | None  # None if it goes on until the next step costs too much
    sharpest: int  # in degrees


class Starts(NamedTuple):
    under_way: ByHeading
    from_rest: int  # straight, on any heading


class SquareSets:
    def __init__(self, board: Board, blocked: Iterable[Square] = (), *, flying: bool = False) -> None:
        self._width, self._shape = board.width, (board.height, board.width)
        letters = np.frombuffer("".join(board.rows).encode(), np.uint8).reshape(self._shape)

        def ground(terrains: Iterable[Terrain]) -> Mask:
            return np.isin(letters, [ord(terrain) for terrain in terrains])

        taken, costs = self.of(blocked), {1} if flying else {terrain.cost for terrain in Terrain}
        passable = ground(t for t in Terrain if not (t.solid or (t.drop and not flying)))
        self.free = self._packed(ground(t for t in Terrain if not t.barred)) & ~taken
        # For each way and each price of ground: the step's cost, its shift, and where it is open or dear.
        self._steps: dict[tuple[int, int], list[tuple[int, int, int]]] = {}
        self._prices: dict[tuple[int, int], list[tuple[int, int]]] = {}
        for heading, odd in _WAYS:
            dx, dy = OFFSETS[heading]
            clear = shifted(passable, dx, dy) & shifted(passable, dx, 0) & shifted(passable, 0, dy)
            shift = dx + dy * self._width
            open_ = self._packed(clear) & ~(0 if flying else _back(taken, shift))
            dear = {
                c: self._packed(shifted(ground(t for t in Terrain if t.cost == c), dx, dy))
                for c in costs - {1}
            }
            ahead = {1: ~sum(dear.values()), **dear}
            base = step_cost(HEADINGS[heading], odd)
            self._steps[heading, odd] = [
                (base * c, shift, open_ & at) for c, at in ahead.items() if open_ & at
            ]
            self._prices[heading, odd] = [(base * c, at) for c, at in ahead.items()]

    def of(self, squares: Iterable[Square]) -> int:
        return sum(1 << y * self._width + x for x, y in set(squares))

    def unpacked(self, sets: Sequence[int]) -> NDArray[np.uint8]:
        """As [set, y, x], with 1 for a square that is in the set."""
        count = self._shape[0] * self._shape[1]
        packed = b"".join(each.to_bytes(count // 8 + 1, "little") for each in sets)
        bits = np.unpackbits(np.frombuffer(packed, np.uint8).reshape(len(sets), -1), 1, count, "little")
        return bits.reshape(len(sets), *self._shape)

    def walks(self, ends: int, most: int) -> int:
        """The squares from which a walk of this cost or less, even of no steps, gets to one of these."""
        within = [(ends, ends)]  # by what is left to spend, and then by whether the next diagonal is dear
        for left in range(1, most + 1) if ends else ():
            found = list(within[-1])
            for (heading, odd), steps in self._steps.items():
                for cost, shift, open_ in steps:
                    for before in ((odd,) if heading % 2 else (0, 1)) if cost <= left else ():
                        found[before] |= _back(within[left - cost][before ^ heading % 2], shift) & open_
            within.append((found[0], found[1]))
        return within[-1][0] & self.free

    def courses(self, ends: ByHeading, course: Course, passing: int = 0) -> Starts:
        """Where a course can start so as to end in `ends` for its last heading, having entered `passing`."""
        if not any(ends):
            return Starts(NOWHERE, 0)
        tables = self._tables(ends, course)
        if passing:
            tables = self._tables(NOWHERE, course, passing, tables)
        _, before, setting_off = tables
        return Starts([before[-1][2 * heading] & self.free for heading in HEADINGS], setting_off & self.free)

    def _tables(
        self, ends: ByHeading, course: Course, passing: int = 0, onward: "_Tables | None" = None
    ) -> "_Tables":
        """Working back from nothing left to spend, both after the turn and before it.

        A row is indexed by twice the heading, plus 1 after an odd number of diagonals. Entering
        `passing` counts wherever the `onward` tables go on from there.
        """
        after: list[list[int]] = []
        before: list[list[int]] = []
        turned, turnings = [0] * 16, _turnings(course.sharpest)
        for left in range(course.most + 1):
            row_after, row_before, turned = [0] * 16, [0] * 16, [0] * 16
            may_stop = course.least is None or course.most - left >= course.least
            for way, steps in self._steps.items():
                heading, odd = way
                here = 2 * heading + odd
                then = here ^ heading % 2
                on = straight = 0
                for cost, shift, open_ in steps:
                    if cost <= left:
                        one, other = after[left - cost][then], before[left - cost][then]
                        if onward is not None:
                            one |= onward[0][left - cost][then] & passing
                            other |= onward[1][left - cost][then] & passing
                        on |= (one >> shift if shift > 0 else one << -shift) & open_
                        straight |= (other >> shift if shift > 0 else other << -shift) & open_
                stops = ends[heading] if may_stop else 0
                if stops and course.least is None:
                    stops = stops & self._too_dear(way, left) if left < _DEAREST else 0
                turned[here], row_after[here], row_before[here] = on, on | stops, straight | stops
            for here, new in turnings:
                row_before[here] |= turned[new]
            after.append(row_after)
            before.append(row_before)
        setting_off = 0
        for squares in turned[::2]:
            setting_off |= squares
        return after, before, setting_off

    def _too_dear(self, way: tuple[int, int], left: int) -> int:
        """The squares from which the next step costs more than is left."""
        stops = 0
        for cost, squares in self._prices[way]:
            if cost > left:
                stops |= squares
        return stops

    def _packed(self, mask: Mask) -> int:
        return int.from_bytes(np.packbits(mask, bitorder="little").tobytes(), "little")


_Tables = tuple[list[list[int]], list[list[int]], int]


@cache
def _turnings(sharpest: int) -> list[tuple[int, int]]:
    """Each index into a row, paired with each that one turn leads to."""
    eighths = [way * n for n in range(1, sharpest // 45 + 1) for way in (1, -1)]
    turns = ((heading, odd, (heading + eighth) % 8) for heading, odd in _WAYS for eighth in eighths)
    return [(2 * heading + odd, 2 * new + (odd & new)) for heading, odd, new in turns]


def _back(squares: int, shift: int) -> int:
    """The squares from which a step of this shift enters one of these."""
    return squares >> shift if shift > 0 else squares << -shift
