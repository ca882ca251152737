"""Squares, headings and distance. x grows east and y grows south."""

from __future__ import annotations

import math
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple


class Heading(IntEnum):
    """The eight directions, clockwise from north."""

    N = 0
    NE = 1
    E = 2
    SE = 3
    S = 4
    SW = 5
    W = 6
    NW = 7

    @property
    def diagonal(self) -> bool:
        return self % 2 == 1

    def turned(self, degrees: int) -> Heading:
        """The heading after a clockwise turn.

        >>> Heading.N.turned(-45).name
        'NW'
        """
        return HEADINGS[(self + degrees // 45) % 8]

    def angle_to(self, other: Heading) -> int:
        """The size of the smaller turn to another heading, in degrees.

        >>> Heading.NW.angle_to(Heading.NE)
        90
        """
        eighths = (other - self) % 8
        return 45 * min(eighths, 8 - eighths)


HEADINGS = tuple(Heading)
OFFSETS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


class Square(NamedTuple):
    x: int
    y: int

    def step(self, heading: Heading) -> Square:
        dx, dy = OFFSETS[heading]
        return Square(self.x + dx, self.y + dy)

    def distance(self, other: Square) -> int:
        """Squares apart, with diagonals counted 1, 2, 1, 2.

        >>> [Square(0, 0).distance(Square(n, n)) for n in range(5)]
        [0, 1, 3, 4, 6]
        """
        dx, dy = abs(self.x - other.x), abs(self.y - other.y)
        return dx + dy // 2 if dx > dy else dy + dx // 2

    def heading_to(self, other: Square) -> Heading:
        """The heading that points most nearly at another square.

        >>> Square(0, 0).heading_to(Square(5, 1)).name
        'E'
        """
        return HEADINGS[round(math.atan2(other.x - self.x, self.y - other.y) / (math.pi / 4)) % 8]

    def within(self, reach: int) -> Iterator[Square]:
        """Every square at this distance or less, on the board or off it."""
        for y in range(self.y - reach, self.y + reach + 1):
            for x in range(self.x - reach, self.x + reach + 1):
                if self.distance(square := Square(x, y)) <= reach:
                    yield square


class Step(NamedTuple):
    """`heading` is the way that the mover faces. Only a side slip costs nothing."""

    square: Square
    heading: Heading
    cost: int


def step_cost(heading: Heading, diagonals: int) -> int:
    """What a step over open ground costs, after this many diagonal steps in the same turn.

    >>> [step_cost(Heading.SE, taken) for taken in range(4)]
    [1, 2, 1, 2]
    """
    return 2 if heading % 2 and diagonals % 2 else 1


def divide_up(amount: int, by: int) -> int:
    """Divide and round up, as the rules nearly always do.

    >>> divide_up(5, 2)
    3
    """
    return -(-amount // by)
