"""The ground that a battle is fought on."""

from __future__ import annotations

from collections.abc import Collection
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, Self

from msgspec import Struct

from game.model.geometry import HEADINGS, Heading, Square, divide_up

MAX_SIDE = 512


class Traits(NamedTuple):
    """What a kind of ground does. The rules and the computer ask these, and never which terrain it is."""

    cost: int = 1  # what entering it multiplies a step's cost by. A crash prices barred ground as open
    cover: int = 0  # the penalty on shots at a unit in it. A unit can hide in any cover
    solid: bool = False  # it stops sight and every kind of movement
    drop: bool = False  # it stops all but flyers, and takes out whatever is pushed into it
    traffic: bool = False  # civilians drive on it
    flimsy: bool = False  # a vehicle pays for it as open ground, and it or a blast leaves only debris


class Terrain(StrEnum):
    """Each value is the character that stands for the terrain in a board's rows."""

    OPEN = ".", Traits()
    ROAD = "=", Traits(traffic=True)
    ROUGH = "~", Traits(cost=2)
    COVER = "+", Traits(cost=2, cover=1)
    WALL = "#", Traits(solid=True)
    PIT = "O", Traits(drop=True)
    FENCE = "f", Traits(cost=3, flimsy=True)
    STALL = "s", Traits(cost=2, cover=1, flimsy=True)
    BRUSH = "b", Traits(cost=2, cover=1, flimsy=True)
    DEBRIS = ",", Traits()

    cost: int
    cover: int
    solid: bool
    drop: bool
    traffic: bool
    flimsy: bool
    barred: bool

    def __new__(cls, mark: str, traits: Traits = Traits()) -> Self:  # noqa: B008
        terrain = str.__new__(cls, mark)
        terrain._value_ = mark
        terrain.cost, terrain.cover, terrain.solid, terrain.drop, terrain.traffic, terrain.flimsy = traits
        terrain.barred = traits.solid or traits.drop
        return terrain

    @property
    def id(self) -> str:
        """As it is spelt in maps."""
        return self.name.lower()


SOLID = "".join(terrain for terrain in Terrain if terrain.solid)
_FLATTENED = {ord(terrain): ord(Terrain.DEBRIS) for terrain in Terrain if terrain.flimsy}
_TERRAIN = {terrain.value: terrain for terrain in Terrain}


class Scale(StrEnum):
    NORMAL = "normal"
    CHASE = "chase"


class Way(NamedTuple):
    """A step that the ground allows."""

    square: Square
    heading: Heading
    cost: int


class Board(Struct, frozen=True, dict=True):
    """A grid of terrain. Everything beyond its edge is wall.

    >>> Board(("..#", "~..")).terrain(Square(0, 1)).name
    'ROUGH'
    """

    rows: tuple[str, ...]
    scale: Scale = Scale.NORMAL

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def contains(self, square: Square) -> bool:
        return 0 <= square.y < len(self.rows) and 0 <= square.x < len(self.rows[0])

    def terrain(self, square: Square) -> Terrain:
        return _TERRAIN[self.rows[square.y][square.x]] if self.contains(square) else Terrain.WALL

    def allowance(self, normal_squares: int) -> int:
        """A movement allowance in this board's own squares.

        >>> Board((".",), Scale.CHASE).allowance(7)
        3
        """
        return divide_up(normal_squares, 3) if self.scale is Scale.CHASE else normal_squares

    def obstacle(self, start: Square, heading: Heading, *, flying: bool = False) -> Square | None:
        """The wall or pit that bars a step: the square entered, or one beside a diagonal."""
        sides = (heading.turned(-45), heading.turned(45)) if heading.diagonal else ()
        for direction in (heading, *sides):
            terrain = self.terrain(square := start.step(direction))
            if terrain.solid or (terrain.drop and not flying):
                return square
        return None

    def with_terrain(self, squares: Collection[Square], terrain: Terrain) -> Board:
        """This board with other ground on some squares, as when doors open."""
        rows = list(self.rows)
        for x, y in squares:
            rows[y] = rows[y][:x] + terrain + rows[y][x + 1 :]
        return Board(tuple(rows), self.scale)

    @cached_property
    def flattened(self) -> Board:
        """The board as a vehicle meets it, with all that is flimsy out of the way."""
        rows = tuple(row.translate(_FLATTENED) for row in self.rows)
        return self if rows == self.rows else Board(rows, self.scale)

    def ways(self, start: Square) -> dict[Heading, Way]:
        """The steps that can be taken from a square, straight ones first."""
        known = self._ways.get(start)
        if known is None:
            known = self._ways[start] = {
                heading: Way(start.step(heading), heading, self.terrain(start.step(heading)).cost)
                for heading in HEADINGS[::2] + HEADINGS[1::2]
                if self.obstacle(start, heading) is None
            }
        return known

    @cached_property
    def _ways(self) -> dict[Square, dict[Heading, Way]]:
        # Filled as squares are asked for, so that a huge board costs only what is walked on.
        return {}
