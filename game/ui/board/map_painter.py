"""Paints any part of a map's picture at any scale."""

from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.content.tiled.picture import Picture, Stamp, StampLayer, Tile, TileLayer, Tint
from game.content.tiled.shapes import turn
from game.ui.board.map_sprites import Look, MapSprites, Size, clear_surface, pixels

# Up to this size, copying a layer's pixels with numpy beats a blit for each square.
_LARGEST_MOSAIC_SQUARE = 8


class _Canvas(NamedTuple):
    """One act of painting. `corner` is where the surface lies on the scaled board."""

    surface: pygame.Surface
    corner: tuple[int, int]
    square: Size
    scale: tuple[float, float]
    seconds: float
    exact: bool
    animated: set[Tile]

    def look(self, tile: Tile, tint: Tint) -> Look:
        if tile.frames:
            self.animated.add(tile)
        return Look(tile.sprite_at(self.seconds), tile.flips, tint)

    def box(self, left: float, top: float, width: float, height: float) -> tuple[int, int, Size]:
        """A box of the map in scaled pixels. Rounding its edges, not its size, keeps neighbours touching."""
        across, down = self.scale
        x, y = _nearest(left * across), _nearest(top * down)
        size = max(_nearest((left + width) * across) - x, 1), max(_nearest((top + height) * down) - y, 1)
        return x, y, size

    def put(self, surface: pygame.Surface, x: int, y: int) -> None:
        self.surface.blit(surface, (x - self.corner[0], y - self.corner[1]), None, pygame.BLEND_PREMULTIPLIED)


def _nearest(value: float) -> int:
    """Halves always go up; `round` would send neighbouring tiles opposite ways."""
    return int((value + 0.5) // 1)


class Painter:
    def __init__(self, picture: Picture) -> None:
        sprites = MapSprites(picture)
        self._tile_size = picture.tile_width, picture.tile_height
        self._layers = [
            _TilePainter(layer, picture, sprites)
            if isinstance(layer, TileLayer)
            else _StampPainter(layer, sprites)
            for layer in picture.layers
        ]

    def paint(
        self,
        surface: pygame.Surface,
        corner: tuple[int, int],
        square: Size,
        seconds: float,
        *,
        exact: bool = False,
    ) -> set[Tile]:
        """Paint the part of the board that starts at `corner`, in premultiplied alpha.

        Slanted tile objects are smoothed, unless `exact` asks for Tiled's own pixels.
        Returns the animated tiles that were used.
        """
        scale = square[0] / self._tile_size[0], square[1] / self._tile_size[1]
        canvas = _Canvas(surface, corner, square, scale, seconds, exact, set())
        for layer in self._layers:
            layer.paint(canvas)
        return canvas.animated


class _TilePainter:
    def __init__(self, layer: TileLayer, picture: Picture, sprites: MapSprites) -> None:
        self._layer = layer
        self._sprites = sprites
        self._grid = layer.grid(picture.width)
        self._tile_size = picture.tile_width, picture.tile_height
        self._is_painted = np.array([tile is not None for tile in layer.tiles])
        self._steps = (-1 if "left" in picture.render_order else 1, -1 if "up" in picture.render_order else 1)
        boxes = {tile.box for tile in layer.tiles if tile} or {(0, 0, *self._tile_size)}
        self._fills_squares = boxes == {(0, 0, *self._tile_size)}
        left, top = min(box[0] for box in boxes), min(box[1] for box in boxes)
        right, bottom = max(box[0] + box[2] for box in boxes), max(box[1] + box[3] for box in boxes)
        self._reach = left, top, right - left, bottom - top

    def paint(self, canvas: _Canvas) -> None:
        shift_x, shift_y, _ = canvas.box(*self._layer.offset, 0, 0)
        columns, rows = self._seen(canvas, 0, shift_x), self._seen(canvas, 1, shift_y)
        if not columns or not rows:
            return
        cells = self._grid[rows.start : rows.stop, columns.start : columns.stop]
        left, top = shift_x + columns.start * canvas.square[0], shift_y + rows.start * canvas.square[1]
        if self._fills_squares and max(canvas.square) <= _LARGEST_MOSAIC_SQUARE:
            canvas.put(self._mosaic(canvas, cells), left, top)
        else:
            self._paint_each(canvas, cells, left, top)

    def _seen(self, canvas: _Canvas, axis: int, shift: int) -> range:
        """The columns or rows whose tiles can reach the canvas."""
        *start, size = canvas.box(*self._reach)
        near = canvas.corner[axis] - shift - (start[0], start[1])[axis]
        # A tile that is too small to see is still drawn one pixel wide.
        overhang = size[axis] + (not self._fills_squares)
        first = (near - overhang) // canvas.square[axis] + 1
        last = (near + canvas.surface.size[axis] - 1) // canvas.square[axis]
        return range(max(first, 0), min(last + 1, self._grid.shape[1 - axis]))

    def _mosaic(self, canvas: _Canvas, cells: NDArray[np.uint32]) -> pygame.Surface:
        width, height = canvas.square
        used, indices = np.unique(cells, return_inverse=True)
        pieces = np.zeros((len(used), height, width), np.uint32)
        for piece, index in zip(pieces, used.tolist(), strict=True):
            if tile := self._layer.tiles[index]:
                piece[...] = pixels(self._sprites.scaled(canvas.look(tile, self._layer.tint), canvas.square))
        rows, columns = cells.shape
        mosaic = clear_surface((columns * width, rows * height))
        pixels(mosaic)[...] = pieces[indices.reshape(cells.shape)].swapaxes(1, 2).reshape(rows * height, -1)
        return mosaic

    def _paint_each(self, canvas: _Canvas, cells: NDArray[np.uint32], left: int, top: int) -> None:
        step_x, step_y = self._steps
        rows, columns = np.nonzero(self._is_painted[cells[::step_y, ::step_x]])
        rows = rows if step_y > 0 else cells.shape[0] - 1 - rows
        columns = columns if step_x > 0 else cells.shape[1] - 1 - columns
        indices = cells[rows, columns].tolist()
        xs = (columns * canvas.square[0] + left - canvas.corner[0]).tolist()
        ys = (rows * canvas.square[1] + top - canvas.corner[1]).tolist()
        pieces = {index: self._piece(canvas, index) for index in set(indices)}
        blit = canvas.surface.blit
        for index, x, y in zip(indices, xs, ys, strict=True):
            tile, surface, inset_x, inset_y = pieces[index]
            if surface:
                blit(surface, (x + inset_x, y + inset_y), None, pygame.BLEND_PREMULTIPLIED)
            else:
                *_, width, height = tile.box
                centre = (
                    (canvas.corner[0] + x + inset_x) / canvas.scale[0] + width / 2,
                    (canvas.corner[1] + y + inset_y) / canvas.scale[1] + height / 2,
                )
                _sample(canvas, self._sprites, Stamp(tile, centre, (width, height), tint=self._layer.tint))

    def _piece(self, canvas: _Canvas, index: int) -> tuple[Tile, pygame.Surface | None, int, int]:
        """A tile, its surface unless that would be huge, and where it lies from its square's corner."""
        tile = self._layer.tiles[index]
        assert tile is not None
        x, y, size = canvas.box(*tile.box)
        look = canvas.look(tile, self._layer.tint)
        return (
            tile,
            self._sprites.scaled(look, size) if self._sprites.fits_whole(look.sprite, size) else None,
            x,
            y,
        )


class _StampPainter:
    def __init__(self, layer: StampLayer, sprites: MapSprites) -> None:
        self._stamps = layer.stamps
        self._sprites = sprites
        self._centres = np.array([stamp.centre for stamp in layer.stamps]).reshape(-1, 2)
        self._reaches = np.array([_reach(stamp) for stamp in layer.stamps]).reshape(-1, 2)

    def paint(self, canvas: _Canvas) -> None:
        half = np.array(canvas.surface.size) / 2
        gaps = np.abs(self._centres * canvas.scale - canvas.corner - half) - self._reaches * canvas.scale
        # Rounding, and the soft edge of a turned sprite, can add a few pixels.
        for index in np.flatnonzero((gaps < half + 4).all(axis=1)).tolist():
            self._paint_one(canvas, self._stamps[index])

    def _paint_one(self, canvas: _Canvas, stamp: Stamp) -> None:
        look = canvas.look(stamp.tile, stamp.tint)
        (centre_x, centre_y), (width, height) = stamp.centre, stamp.size
        zoom = max(canvas.scale)
        x, y, size = canvas.box(centre_x - width / 2, centre_y - height / 2, width, height)
        room = (max(width, height) * zoom,) * 2 if stamp.rotation else size
        keeps_pixels = stamp.rotation % 90 and canvas.exact
        if any(stamp.repeats) or keeps_pixels or not self._sprites.fits_whole(look.sprite, room):
            _sample(canvas, self._sprites, stamp)
        elif stamp.rotation:
            size = max(_nearest(width * zoom), 1), max(_nearest(height * zoom), 1)
            across, down = canvas.scale
            surface = self._sprites.turned(look, size, stamp.rotation, (across / zoom, down / zoom))
            left, top = centre_x * across - surface.width / 2, centre_y * down - surface.height / 2
            canvas.put(surface, _nearest(left), _nearest(top))
        else:
            canvas.put(self._sprites.scaled(look, size), x, y)


def _reach(stamp: Stamp) -> tuple[float, float]:
    """How far a stamp extends from its centre, across and down."""
    cosine, sine = map(abs, turn((0.5, 0), stamp.rotation))
    width, height = stamp.size
    across, down = width * cosine + height * sine, width * sine + height * cosine
    return np.inf if stamp.repeats[0] else across, np.inf if stamp.repeats[1] else down


def _sample(canvas: _Canvas, sprites: MapSprites, stamp: Stamp) -> None:
    """Paint a stamp by looking up each pixel of the canvas: the cost is the same however large it is."""
    centre, reach = np.array(stamp.centre), np.array(_reach(stamp))
    start, end = np.array(canvas.corner), np.add(canvas.corner, canvas.surface.size)
    left, top = np.floor(np.clip((centre - reach) * canvas.scale, start, end)).astype(int).tolist()
    right, bottom = np.ceil(np.clip((centre + reach) * canvas.scale, start, end)).astype(int).tolist()
    if left == right or top == bottom or not all(stamp.size):
        return
    east = (np.arange(left, right)[None, :] + 0.5) / canvas.scale[0] - stamp.centre[0]
    south = (np.arange(top, bottom)[:, None] + 0.5) / canvas.scale[1] - stamp.centre[1]
    if stamp.rotation:
        cosine, sine = turn((1, 0), stamp.rotation)
        east, south = east * cosine + south * sine, south * cosine - east * sine
    across, down = east / stamp.size[0] + 0.5, south / stamp.size[1] + 0.5
    across, down = across % 1 if stamp.repeats[0] else across, down % 1 if stamp.repeats[1] else down
    canvas.put(sprites.sample(canvas.look(stamp.tile, stamp.tint), across, down), left, top)
