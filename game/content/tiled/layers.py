"""What a map's layers and tiles say about themselves, apart from how they look."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from game.content.tiled.shapes import Square
from game.content.tiled.tile_data import Grid


class LayerTags(Struct, frozen=True):
    """A layer's or a group's name, class and properties, and the group that it is in."""

    name: str = ""
    kind: str = ""
    properties: dict[str, str] = {}
    group: "LayerTags | None" = None

    def with_groups(self) -> Iterator["LayerTags"]:
        """Itself, and then its groups from the inside out."""
        yield self
        if self.group is not None:
            yield from self.group.with_groups()


class TileTags(NamedTuple):
    """`blocks` has the squares that its collision shapes lie on, counted from its own."""

    kind: str
    properties: dict[str, str]
    blocks: tuple[Square, ...]


class PaintedLayer(NamedTuple):
    """`grid` says which of `tiles` lies on each square. None stands for no tile."""

    tags: LayerTags
    tiles: tuple[TileTags | None, ...]
    grid: Grid

    def where(self, test: Callable[[TileTags], object]) -> NDArray[np.bool_]:
        return np.array([tile is not None and bool(test(tile)) for tile in self.tiles])[self.grid]


def terrain_word(properties: dict[str, str]) -> str:
    return properties.get("terrain", "").strip().lower()


def topmost_terrain(
    layers: Sequence[PaintedLayer], size: tuple[int, int], usual: Callable[[LayerTags], str]
) -> NDArray[np.object_]:
    """The topmost tile with a word decides. A layer's `usual` word serves for its tiles that have none."""
    terrain = np.full(size[::-1], "", object)
    for tags, tiles, grid in layers:
        fallback = usual(tags)
        words = ["" if tile is None else terrain_word(tile.properties) or fallback for tile in tiles]
        decides = np.array([bool(word) for word in words])[grid]
        terrain[decides] = np.array(words, object)[grid[decides]]
    return terrain
