"""A tile layer, and the two ways of painting on it: with a terrain brush, and with whole pictures."""

from collections.abc import Callable, Iterable, Sequence
from collections.abc import Set as AbstractSet
from math import prod
from random import Random

from game.content.generator.palette import Joins, Palette
from game.content.generator.themes import size_of
from game.model.geometry import HEADINGS, Heading, Square

Squares = AbstractSet[Square]

# A shadow tile's south-east corner stands for its own square, and the others for those north and west of it.
_SHADOW_CORNERS = {Heading.SE: (0, 0), Heading.NE: (0, -1), Heading.SW: (-1, 0), Heading.NW: (-1, -1)}


def rectangle(x: int, y: int, width: int, height: int) -> list[Square]:
    """In reading order."""
    return [Square(x + across, y + down) for down in range(height) for across in range(width)]


def joins(square: Square, in_patch: Callable[[Square], bool]) -> Joins:
    """The sides and corners at which a patch goes on from one of its squares."""
    ways = {way for way in HEADINGS if in_patch(square.step(way))}
    return frozenset(way for way in ways if not way.diagonal or {way.turned(-45), way.turned(45)} <= ways)


def shaded_corners(square: Square, is_wall: Callable[[Square], bool]) -> Joins:
    return frozenset(
        corner
        for corner, (east, south) in _SHADOW_CORNERS.items()
        if is_wall(Square(square.x + east, square.y + south))
    )


class Layer:
    def __init__(self, width: int, height: int, palette: Palette, random: Random) -> None:
        self.width, self.height = width, height
        self.tiles: dict[Square, int] = {}
        self._palette, self._random = palette, random

    def nearest(self, square: Square) -> Square:
        """The square itself, or the closest one on the map."""
        return Square(min(max(square.x, 0), self.width - 1), min(max(square.y, 0), self.height - 1))

    def brush(self, name: str, patch: Squares, *, runs_off: bool = True) -> None:
        """Paint a patch with the edges and corners that suit it. It may run on past the map's edge."""
        for square in sorted(patch):
            edges = joins(square, lambda near: (self.nearest(near) if runs_off else near) in patch)
            self.tiles[square] = self._random.choice(self._palette.brush(name, edges))

    def shade(self, walls: Squares) -> None:
        for square in rectangle(0, 0, self.width, self.height):
            if corners := shaded_corners(square, lambda near: self.nearest(near) in walls):
                self.tiles[square] = self._palette.brush("shadow", corners)[0]

    def stamp(self, name: str, corner: Square) -> None:
        """Put down one version of a picture, by its top left square."""
        stamp = self._random.choice(self._palette.stamps(name, *size_of(name)))
        for down, row in enumerate(stamp):
            for across, tile in enumerate(row):
                self.tiles[Square(corner.x + across, corner.y + down)] = tile

    def fill(self, names: Sequence[str], patch: Squares) -> None:
        """Cover as much of a patch as these pictures can, the largest first."""
        for square in sorted(patch):
            fitting = self._fitting(names, square, patch)
            largest = max((prod(size_of(name)) for name in fitting), default=0)
            if choices := [name for name in fitting if prod(size_of(name)) == largest]:
                self.stamp(self._random.choice(choices), square)

    def scatter(self, names: Sequence[str], patch: Squares, share: float) -> None:
        """Start a picture on about this share of a patch's squares."""
        for square in self._random.sample(sorted(patch), round(len(patch) * share)):
            if fitting := self._fitting(names, square, patch):
                self.stamp(self._random.choice(fitting), square)

    def _fitting(self, names: Iterable[str], corner: Square, patch: Squares) -> list[str]:
        return [
            name
            for name in names
            if all(part in patch and part not in self.tiles for part in rectangle(*corner, *size_of(name)))
        ]
