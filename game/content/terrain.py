"""The terrain that a map names: on its tiles, layers, groups and shapes."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.content.fields import suggestion
from game.content.tiled import MapObject, TiledMap
from game.content.tiled.layers import LayerTags, terrain_word, topmost_terrain
from game.content.tiled.shapes import Shape, Square
from game.model.board import Terrain

GROUND_CLASS = "ground"
TERRAINS = {"": Terrain.OPEN} | {terrain.id: terrain for terrain in Terrain}

_MOST_SHAPE_WORK = 2**22  # squares looked at, so that thousands of huge shapes can't stall the game


class NamedTerrain:
    """`words` holds each square's terrain, or "" where the map names none.

    What tiles, tile layers and `ground` objects say is `strict`: a mistake there refuses the map. Groups and
    other shapes may be another game's, so they only ever give warnings.
    """

    def __init__(self, tiled: TiledMap, own_kinds: Collection[str]) -> None:
        """`own_kinds` are the classes of object that stand for something other than terrain."""
        self.problems: list[str] = []
        self.warnings: list[str] = []
        self.strict = np.array(tiled.terrain, object)
        self.words = self.strict.copy()
        if any(layer.tags.group for layer in tiled.layers):
            self.words = topmost_terrain(tiled.layers, (tiled.width, tiled.height), self._of_layer)
        shapes = ShapeAllowance(self.warnings)
        for thing in tiled.objects:
            if thing.kind == GROUND_CLASS and (word := terrain_word(thing.properties)):
                paint(self.strict, thing.squares, word)
                paint(self.words, thing.squares, word)
            elif thing.kind not in own_kinds and (word := self._of_shape(thing)):
                paint(self.words, shapes.squares(thing.shape), word)
        self.problems += self._unknown()

    @property
    def is_named(self) -> bool:
        return bool((self.words != "").any())

    def _of_layer(self, layer: LayerTags) -> str:
        return terrain_word(layer.properties) or self._inherited(layer.group)

    def _inherited(self, layer: LayerTags | None) -> str:
        around = () if layer is None else layer.with_groups()
        return next(filter(None, (self._known(f'layer "{at.name}"', at.properties) for at in around)), "")

    def _of_shape(self, thing: MapObject) -> str:
        of_class = thing.kind if thing.kind in TERRAINS else ""
        return self._known(thing.place, thing.properties) or of_class or self._inherited(thing.layer)

    def _known(self, place: str, properties: dict[str, str]) -> str:
        if (word := terrain_word(properties)) in TERRAINS:
            return word
        self.warnings.append(f"{place}: {_not_known(word)}")
        return ""

    def _unknown(self) -> Iterator[str]:
        for word in sorted(set(self.strict.flat) - TERRAINS.keys()):
            y, x = np.argwhere(self.strict == word)[0]
            yield f"square ({x}, {y}): {_not_known(word)}"


class ShapeAllowance:
    """Finds the squares that shapes cover, until that has been too much work."""

    def __init__(self, warnings: list[str]) -> None:
        self._left, self._warnings = _MOST_SHAPE_WORK, warnings

    def squares(self, shape: Shape) -> tuple[Square, ...]:
        if self._left >= 0:
            self._left -= shape.work()
            if self._left >= 0:
                return shape.barrier()
            self._warnings.append(
                f"Its shapes cover over {_MOST_SHAPE_WORK:,} squares in all, so the later ones have no "
                "terrain. Use fewer or smaller ones."
            )
        return ()


def paint(board: NDArray[Any], squares: Iterable[Square], value: str | bool) -> None:
    for x, y in squares:
        board[y, x] = value


def rows_of(words: NDArray[np.object_]) -> tuple[str, ...]:
    return tuple("".join([TERRAINS.get(word, Terrain.OPEN) for word in row]) for row in words.tolist())


def _not_known(word: str) -> str:
    hint = suggestion(word, TERRAINS) or f" Use one of: {', '.join(filter(None, TERRAINS))}."
    return f'its terrain is "{word}", which the game doesn\'t know.{hint}'
