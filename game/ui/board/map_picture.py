"""A map's picture on screen, in previews and in print."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple, Self

import numpy as np
import pygame
from msgspec.structs import replace

from game.content.errors import BadFileError
from game.content.paths import STOCK_MAPS
from game.content.tiled.picture import Picture, Sprite, StampLayer, Tile, TileLayer
from game.ui.board.map_painter import Painter
from game.ui.board.map_sprites import Size, clear_surface, pixels
from game.ui.media.cache import Cache, surface_bytes

LARGEST_SIDE = 16384

_BACKGROUND = (24, 28, 36)
_CHUNK_SIDE = 256
_CHUNK_BYTES = 72 * 2**20
_BLOCK_SIDE = 1024
_PLAIN_TERRAIN = ".=~+#O"
_PLAIN_SIDE = 64


class _Chunk(NamedTuple):
    """A painted part of the board, and what each animated tile in it was showing."""

    surface: pygame.Surface
    showing: dict[Tile, Sprite]


class MapPicture:
    """Draws a map as Tiled does, less its shape objects. It needs no display."""

    def __init__(self, picture: Picture, *, skip_kinds: frozenset[str] = frozenset()) -> None:
        """Load the images, leaving out tile objects of the given kinds. Raises BadFileError."""
        layers = tuple(
            StampLayer(tuple(stamp for stamp in layer.stamps if stamp.kind not in skip_kinds))
            if isinstance(layer, StampLayer)
            else layer
            for layer in picture.layers
        )
        self._picture = replace(picture, layers=layers)
        self.lighting = picture.lighting
        self._painter = Painter(self._picture)
        self.forget_drawn()

    @classmethod
    def plain(cls, rows: Sequence[str]) -> Self:
        """A picture of rows of terrain: `.` open, `=` road, `~` rough, `+` cover, `#` wall, `O` pit.

        Any other is drawn over open ground.
        """
        image, side = STOCK_MAPS / "tilesets" / "plain.png", _PLAIN_SIDE
        tiles = tuple(
            Tile(Sprite(image, (index * side, 0, side, side)), (0, 0, side, side))
            for index in range(len(_PLAIN_TERRAIN))
        )
        cells = np.array([[max(0, _PLAIN_TERRAIN.find(mark)) for mark in row] for row in rows], np.uint32)
        return cls(Picture(image, len(rows[0]), len(rows), side, side, (TileLayer(tiles, cells.tobytes()),)))

    def bare(self) -> pygame.Surface:
        """The picture at the map's own pixel size, clear where nothing is painted."""
        square = self._picture.tile_width, self._picture.tile_height
        width, height = self._board_size(square)
        if max(width, height) > LARGEST_SIDE:
            raise BadFileError(
                self._picture.path,
                f"its picture would be {width}×{height} px, past the limit of {LARGEST_SIDE} px a side. "
                "Use a smaller map or smaller tiles.",
            )
        whole = clear_surface((width, height))
        for block in _blocks(whole.get_rect()):
            surface = clear_surface(block.size)
            self._painter.paint(surface, block.topleft, square, 0.0, exact=True)
            _straighten_alpha(surface)
            pixels(whole)[block.top : block.bottom, block.left : block.right] = pixels(surface)
        return whole

    def draw(
        self, target: pygame.Surface, origin: tuple[int, int], square: int, seconds: float = 0.0
    ) -> None:
        """Draw the board with its top-left corner at `origin`, and its squares `square` pixels wide."""
        left, top = origin
        board = pygame.Rect((0, 0), self._board_size((square, square)))
        seen = target.get_clip()
        side = max(_CHUNK_SIDE // square, 1) * square
        for y in range(max(seen.top - top, 0) // side * side, min(seen.bottom - top, board.height), side):
            for x in range(
                max(seen.left - left, 0) // side * side, min(seen.right - left, board.width), side
            ):
                area = board.clip(x, y, side, side)
                target.blit(self._chunk(area, square, seconds), (left + x, top + y))

    def forget_drawn(self) -> None:
        """For a picture whose tiles have been changed in place."""
        self._chunks = Cache[_Chunk](_CHUNK_BYTES, lambda chunk: surface_bytes(chunk.surface))

    def overview(self, square: int) -> pygame.Surface:
        """The whole board, opaque, with squares `square` pixels wide."""
        whole = pygame.Surface(self._board_size((square, square)), 0, 32)
        for block in _blocks(whole.get_rect()):
            whole.blit(self._paint(block, square, 0.0).surface, block)
        return whole

    def _board_size(self, square: Size) -> Size:
        return self._picture.width * square[0], self._picture.height * square[1]

    def _chunk(self, area: pygame.Rect, square: int, seconds: float) -> pygame.Surface:
        key, paint = (area.topleft, square), partial(self._paint, area, square, seconds)
        chunk = self._chunks.get(key, paint)
        if any(tile.sprite_at(seconds) != shown for tile, shown in chunk.showing.items()):
            self._chunks.forget(key)
            chunk = self._chunks.get(key, paint)
        return chunk.surface

    def _paint(self, area: pygame.Rect, square: int, seconds: float) -> _Chunk:
        surface = pygame.Surface(area.size, 0, 32)
        surface.fill(self._picture.background or _BACKGROUND)
        animated = self._painter.paint(surface, area.topleft, (square, square), seconds)
        return _Chunk(surface, {tile: tile.sprite_at(seconds) for tile in animated})


def _blocks(whole: pygame.Rect) -> Iterator[pygame.Rect]:
    """Painting a large picture piece by piece keeps the working memory small."""
    for top in range(0, whole.height, _BLOCK_SIDE):
        for left in range(0, whole.width, _BLOCK_SIDE):
            yield whole.clip(left, top, _BLOCK_SIDE, _BLOCK_SIDE)


def _straighten_alpha(surface: pygame.Surface) -> None:
    """Undo premultiplied alpha, which image files don't use."""
    alpha = pygame.surfarray.pixels_alpha(surface)
    sheer = np.nonzero((alpha > 0) & (alpha < 255))
    colours = pygame.surfarray.pixels3d(surface)
    colours[sheer] = np.minimum(colours[sheer] * (255 / alpha[sheer][:, None]) + 0.5, 255)
