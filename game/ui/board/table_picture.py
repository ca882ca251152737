"""The picture of a sandbox table's map, as it is painted."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Self

import numpy as np
import pygame
from msgspec.structs import replace

from game.content.generator import THEMES
from game.content.generator.brushes import Brush
from game.content.generator.canvas import TileChanges
from game.content.generator.palette import TILESETS, palette
from game.content.reading import PLACED_KINDS
from game.content.tiled.picture import TileLayer
from game.model.board import Terrain
from game.model.geometry import Square
from game.play.editor.source import SourceMap
from game.play.editor.stock_layers import every_tile, paintable_picture
from game.play.sandbox.timeline import Sandbox
from game.ui.board.map_picture import MapPicture
from game.ui.board.pen import Pattern, Pen
from game.ui.kit import Colour, Theme

# How terrain is marked over a picture that can't show it. The game draws the flimsy kinds itself.
OVERLAYS: Mapping[Terrain, tuple[Colour, Pattern]] = {
    Terrain.ROAD: (Theme.TEXT, "dots"),
    Terrain.ROUGH: (Theme.EXTRA, "wash"),
    Terrain.COVER: (Theme.SUCCESS, "hatch"),
    Terrain.WALL: (Theme.THREAT, "solid"),
    Terrain.PIT: (Theme.MOVE, "hatch"),
}


class TablePicture(MapPicture):
    """Raises `BadFileError`. Tiles are changed in place, since making a picture loads all its images."""

    def __init__(self, source: SourceMap) -> None:
        picture, self._stock = source.tiled.picture, source.layers
        self._unpainted: dict[str, TileLayer] = {}
        self._layers: dict[str, TileLayer] = {}
        self._changes: TileChanges = {}
        if self._stock is not None:
            picture, self._unpainted = paintable_picture(picture, self._stock)
            own = {id(layer): _writable(layer) for layer in self._unpainted.values()}
            self._layers = {name: own[id(layer)] for name, layer in self._unpainted.items()}
            picture = replace(picture, layers=tuple(own.get(id(layer), layer) for layer in picture.layers))
        super().__init__(picture, skip_kinds=PLACED_KINDS)

    @classmethod
    def of(cls, sandbox: Sandbox) -> Self:
        picture = cls(sandbox.maker.source)
        picture.repaint(sandbox.draft.tiles)
        return picture

    def repaint(self, changes: TileChanges) -> None:
        if self._stock is None or changes is self._changes:
            return
        count, first_gid = len(every_tile(self._stock.tileset)), self._stock.first_gid
        for name, layer in self._layers.items():
            if (tiles := changes.get(name, {})) != self._changes.get(name, {}):
                cells, none = np.frombuffer(layer.cells, np.uint32), len(layer.tiles) - count - 1
                cells[:] = np.frombuffer(self._unpainted[name].cells, np.uint32)
                cells[list(tiles)] = [
                    none + (gid - first_gid + 1) * (0 <= gid - first_gid < count) for gid in tiles.values()
                ]
                self.forget_drawn()
        self._changes = changes


def _writable(layer: TileLayer) -> TileLayer:
    return replace(layer, cells=bytearray(layer.cells))


def draw_overlay(pen: Pen, rows: tuple[str, ...], unless_as: tuple[str, ...] | None = None) -> None:
    """Mark the terrain of every square, or of those that are not as they are in other rows."""
    seen = pen.squares_seen(0).clip(0, 0, len(rows[0]), len(rows))
    for terrain, squares in _patches(rows, unless_as, tuple(seen)).items():
        pen.fill(squares, *OVERLAYS[terrain])
        pen.outline(squares, OVERLAYS[terrain][0])


@lru_cache(maxsize=2)
def _patches(
    rows: tuple[str, ...], unless_as: tuple[str, ...] | None, seen: tuple[int, ...]
) -> dict[Terrain, frozenset[Square]]:
    left, top, width, height = seen
    squares = [Square(x, y) for y in range(top, top + height) for x in range(left, left + width)]
    marked = [at for at in squares if unless_as is None or rows[at.y][at.x] != unless_as[at.y][at.x]]
    return {terrain: frozenset(at for at in marked if rows[at.y][at.x] == terrain) for terrain in OVERLAYS}


def brush_swatch(tileset: str, brush: Brush | None, side: int) -> pygame.Surface:
    """One square of a brush's paint on bare ground."""
    own, names = palette(tileset), [THEMES[tileset].ground, *([brush.name] if brush else [])]
    swatch = pygame.Surface((own.tile_size, own.tile_size), pygame.SRCALPHA)
    for name in names:
        tile = own.brush(name, frozenset())[0] if own.has_brush(name) else own.stamps(name)[0][0][0]
        row, column = divmod(tile, own.columns)
        swatch.blit(_sheet(tileset), (0, 0), swatch.get_rect(x=column * own.tile_size, y=row * own.tile_size))
    return pygame.transform.smoothscale(swatch, (side, side))


@cache
def _sheet(tileset: str) -> pygame.Surface:
    return pygame.image.load(TILESETS / f"{tileset}.png")
