"""Painting on a map that is already there, a few squares at a time, with edges, shadows and road paint."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from random import Random
from typing import NamedTuple, TypeVar

from game.content.generator.brushes import Brush, brushes
from game.content.generator.layers import joins, rectangle, shaded_corners
from game.content.generator.markings import STREET_PAINT_REACH, street_paint
from game.content.generator.painting import LAYER_ABOVE
from game.content.generator.palette import palette
from game.content.generator.themes import THEMES, size_of
from game.content.tiled.tile_data import TILE_BITS, Grid
from game.model.board import Terrain
from game.model.geometry import HEADINGS, Heading, Square

_T = TypeVar("_T")

# By layer and then by square, counted in reading order: the tile's number in the map's file, or 0 for none.
TileChanges = Mapping[str, Mapping[int, int]]

_SHADOW = "shadow"
_CLUTTERED = 0.2


class StockLayers(NamedTuple):
    """A map's tile layers from the bottom up, among them all of the painter's own."""

    tileset: str
    first_gid: int
    grids: Mapping[str, Grid]


class TileCanvas:
    """`changes` grows with each stroke. The layers, and the changes that it began with, stay as they are."""

    def __init__(self, layers: StockLayers, changes: TileChanges) -> None:
        self._grids, self._first = layers.grids, layers.first_gid
        self._theme, self._palette = THEMES[layers.tileset], palette(layers.tileset)
        self._brushes = brushes(layers.tileset)
        self._bottom, *self._upper = layers.grids
        self._height, self._width = layers.grids[self._bottom].shape
        self.changes = {layer: dict(tiles) for layer, tiles in changes.items()}
        self._ragged: set[tuple[str, Square]] = set()  # where edges may no longer fit

    def paint(self, squares: Collection[Square], brush: Brush) -> None:
        squares = [square for square in squares if not self._shows(square, brush)]
        streets = self._street_paint(squares)
        leftovers = [part for square in squares for part in self._clear(square, brush)]
        for square in squares:
            self._lay(square, brush)
        for square, (layer, other) in dict(leftovers).items():
            if not self._gid(layer, square) and square not in squares:
                self._lay(square, other)
        while self._ragged:
            self._fit_edges(*self._ragged.pop())
        for square in {*squares, *dict(leftovers)}:
            for near in filter(self._contains, rectangle(*square, 2, 2)):
                self._shade(near)
        self._repaint_streets(streets, self._street_paint(squares))

    def _shows(self, square: Square, brush: Brush) -> bool:
        """Whether this brush's tile is the topmost of any brush's there. Bare ground always clears litter."""
        names = (self._name(layer, square) for layer in reversed(self._upper))
        return next((name for name in names if name in self._brushes), None) == brush.name

    def _clear(self, square: Square, brush: Brush) -> Iterator[tuple[Square, tuple[str, Brush]]]:
        """Take up what the brush replaces. Yields the rest of any large wall or pit, to be painted anew."""
        if self._name(self._bottom, square) != self._theme.ground:
            self._put(self._bottom, square, self._version(self._theme.ground, square))
        for layer in self._upper:
            name = self._name(layer, square)
            if not self._gid(layer, square) or layer == "Shadows" or self._lies_under(name, brush):
                continue
            for part in self._picture_at(layer, square):
                self._put(layer, part, None)
                if part != square and (small := self._smaller(name)):
                    yield part, (layer, small)

    def _lies_under(self, name: str, brush: Brush) -> bool:
        floor = self._brushes.get(name)
        if brush.is_floor or floor is None or not floor.is_floor:
            return False
        return floor.terrain is Terrain.OPEN or brush.terrain is Terrain.COVER

    def _picture_at(self, layer: str, square: Square) -> list[Square]:
        """The squares of the whole picture that has a tile here."""
        name, tile = self._name(layer, square), self._tile(layer, square)
        size = size_of(name)
        for stamp in self._palette.stamps(name, *size) if size != (1, 1) else ():
            for down, row in enumerate(stamp):
                if tile in row:
                    whole = rectangle(square.x - row.index(tile), square.y - down, *size)
                    return [part for part in whole if self._name(layer, part) == name]
        return [square]

    def _smaller(self, picture: str) -> Brush | None:
        """The brush that paints what is left where a picture of several squares won't fit."""
        looks = (look for look in self._theme.looks.values() if picture in look.pictures)
        return next((self._brushes[look.brush or look.pictures[-1]] for look in looks), None)

    def _lay(self, square: Square, brush: Brush) -> None:
        if brush.look.brush:
            beside = (self._layer_with(brush.name, square.step(way)) for way in HEADINGS)
            layer = next(filter(None, beside), brush.layer)
            self._put(layer, square, self._palette.brush(brush.name, frozenset())[0])
        elif brush.look.pictures:
            self._put(brush.layer, square, self._version(brush.name, square))

    def _layer_with(self, name: str, square: Square) -> str | None:
        return next((layer for layer in self._upper if self._name(layer, square) == name), None)

    def _fit_edges(self, layer: str, square: Square) -> None:
        name = self._name(layer, square)
        if name == _SHADOW or not self._palette.has_brush(name):
            return
        brush = self._brushes.get(name)
        edges = joins(square, partial(self._goes_on, layer, name))
        fitting = self._palette.brush(name, edges)
        if self._tile(layer, square) in fitting or not fitting:
            return
        self._set(layer, square, _pick(fitting, square))
        if brush is not None and brush.terrain.barred:
            self._redo_clutter(layer, square, brush, edges)

    def _goes_on(self, layer: str, name: str, square: Square) -> bool:
        brush = self._brushes.get(name)
        if not (brush and brush.look.built):
            square = self._nearest(square)
        other = self._name(layer, square)
        return other == name or (self._is_road(name) and self._is_road(other))

    def _is_road(self, name: str) -> bool:
        return name in self._brushes and self._brushes[name].terrain is Terrain.ROAD

    def _redo_clutter(self, layer: str, square: Square, brush: Brush, edges: frozenset[Heading]) -> None:
        """What stood on a roof can't stand on its new edge, and a new roof gets a little of its own."""
        above = [each for each in self._upper[self._upper.index(layer) + 1 :] if each != "Shadows"]
        if len(edges) < len(HEADINGS):
            for each in (each for each in above if self._gid(each, square)):
                for part in self._picture_at(each, square):
                    self._put(each, part, None)
        elif brush.look.clutter and not any(self._gid(each, square) for each in above):
            chance = Random(f"clutter {square}")
            if chance.random() < _CLUTTERED:
                picture = chance.choice(brush.look.clutter)
                self._set(LAYER_ABOVE[brush.terrain], square, self._version(picture, square))

    def _shade(self, square: Square) -> None:
        corners = shaded_corners(square, lambda near: self._casts_shadow(self._nearest(near)))
        self._set("Shadows", square, self._palette.brush(_SHADOW, corners)[0] if corners else None)

    def _casts_shadow(self, square: Square) -> bool:
        """Pictures bring their own shadows."""
        there = (self._brushes.get(self._name(layer, square)) for layer in self._upper)
        return any(brush and brush.terrain.solid and brush.look.brush for brush in there)

    def _street_paint(self, squares: Sequence[Square]) -> dict[Square, str]:
        """The lines and crossings that streets near these squares should have."""
        if not (self._theme.urban and squares):
            return {}
        (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*squares, strict=True))
        reach = 2 * STREET_PAINT_REACH
        around = rectangle(
            left - reach, top - reach, right - left + 2 * reach + 1, bottom - top + 2 * reach + 1
        )
        street = {square for square in around if self._name("Roads", square) == "street"}
        return {square: name for name, square in street_paint(street)}

    def _repaint_streets(self, before: Mapping[Square, str], after: Mapping[Square, str]) -> None:
        for square in before.keys() | after.keys():
            if before.get(square) != (name := after.get(square)):
                self._set("Markings", square, self._version(name, square) if name else None)

    def _version(self, picture: str, square: Square) -> int:
        return _pick(self._palette.stamps(picture), square)[0][0]

    def _put(self, layer: str, square: Square, tile: int | None) -> None:
        self._set(layer, square, tile)
        self._ragged.update((layer, near) for near in rectangle(square.x - 1, square.y - 1, 3, 3))

    def _set(self, layer: str, square: Square, tile: int | None) -> None:
        if (gid := 0 if tile is None else tile + self._first) != self._gid(layer, square):
            self.changes.setdefault(layer, {})[square.y * self._width + square.x] = gid

    def _gid(self, layer: str, square: Square) -> int:
        if not self._contains(square):
            return 0
        changed = (
            self.changes[layer].get(square.y * self._width + square.x) if layer in self.changes else None
        )
        return self._grids[layer].item(square.y, square.x) if changed is None else changed

    def _tile(self, layer: str, square: Square) -> int:
        return (self._gid(layer, square) & TILE_BITS) - self._first

    def _name(self, layer: str, square: Square) -> str:
        return self._palette.names.get(self._tile(layer, square), "")

    def _contains(self, square: Square) -> bool:
        return 0 <= square.x < self._width and 0 <= square.y < self._height

    def _nearest(self, square: Square) -> Square:
        return Square(min(max(square.x, 0), self._width - 1), min(max(square.y, 0), self._height - 1))


def _pick(choices: Sequence[_T], square: Square) -> _T:
    """Always the same for a square, so that nothing flickers under the brush."""
    return Random(f"tile {square}").choice(choices)
