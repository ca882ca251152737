"""A map's sprites, flipped, tinted, scaled and turned.

Every surface here has premultiplied alpha, so that scaling leaves no dark fringe around a sprite.
"""

import math
from collections.abc import Hashable
from pathlib import Path
from typing import NamedTuple
from weakref import WeakValueDictionary

import numpy as np
import pygame
from numpy.typing import NDArray

from game.content.errors import BadFileError
from game.content.tiled.limits import IMAGE_SIDE
from game.content.tiled.picture import NO_TINT, Colour, Flips, Picture, Sprite, Tint
from game.ui.media.cache import Cache, surface_bytes

Size = tuple[int, int]

_CACHE_BYTES = 96 * 2**20
_PIXEL_ART_SIDE = 32
_MOST_ENLARGED_PIXELS = 1024**2
_MOST_SHRUNK_PIXELS = 8 * 1024**2
_decoded = WeakValueDictionary[Hashable, pygame.Surface]()


class Look(NamedTuple):
    """A sprite as a layer or an object shows it."""

    sprite: Sprite
    flips: Flips
    tint: Tint


def clear_surface(size: Size) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA, 32)


def pixels(surface: pygame.Surface) -> NDArray[np.uint32]:
    """A surface's own pixels, by row and then column."""
    return np.asarray(pygame.surfarray.pixels2d(surface).T, np.uint32)


class MapSprites:
    def __init__(self, picture: Picture) -> None:
        self._is_pixel_art = min(picture.tile_width, picture.tile_height) <= _PIXEL_ART_SIDE
        self._cache = Cache(_CACHE_BYTES, surface_bytes)
        self._images: dict[tuple[Path, Colour | None], pygame.Surface] = {}
        for sprite in picture.sprites():
            key = sprite.image, sprite.transparent
            try:
                if key not in self._images:
                    self._images[key] = _shared_image(sprite)
                # The file may have been replaced since the map was read.
                self._source(sprite)
            except (pygame.error, OSError, ValueError) as error:
                problem = f"image {sprite.image}: it can't be decoded ({error}). Save it again as a PNG."
                raise BadFileError(picture.path, problem) from None

    def fits_whole(self, sprite: Sprite, size: tuple[float, float]) -> bool:
        """Whether it is worth keeping a copy at this size. If not, `sample` draws the part that is seen."""
        *_, width, height = sprite.area
        most = max(_MOST_ENLARGED_PIXELS, min(width * height, _MOST_SHRUNK_PIXELS))
        return size[0] * size[1] <= most and max(size) <= IMAGE_SIDE

    def scaled(self, look: Look, size: Size) -> pygame.Surface:
        return self._cache.get((look, size), lambda: self._scale(look, size))

    def turned(self, look: Look, size: Size, degrees: float, stretch: tuple[float, float]) -> pygame.Surface:
        """The sprite at a size, turned clockwise, then squeezed as oblong tiles are to make them square."""
        key = look, size, degrees, stretch
        return self._cache.get(key, lambda: self._turn(self.scaled(look, size), degrees, stretch))

    def _scale(self, look: Look, size: Size) -> pygame.Surface:
        return _tinted(self._resized(_flipped(self._source(look.sprite), look.flips), size), look.tint)

    def _turn(self, upright: pygame.Surface, degrees: float, stretch: tuple[float, float]) -> pygame.Surface:
        if degrees % 90:
            # A clear border gives the edges something to fade into.
            padded = clear_surface((upright.width + 2, upright.height + 2))
            pixels(padded)[1:-1, 1:-1] = pixels(upright)
            surface = pygame.transform.rotozoom(padded, -degrees, 1)
        else:
            surface = pygame.transform.rotate(upright, -degrees)
        width, height = round(surface.width * stretch[0]), round(surface.height * stretch[1])
        return self._resized(surface, (max(width, 1), max(height, 1)))

    def sample(self, look: Look, across: NDArray[np.floating], down: NDArray[np.floating]) -> pygame.Surface:
        """A surface whose pixels show these places on the sprite, given as shares of its width and height.

        The arrays broadcast to rows and columns. Places outside the sprite are clear.
        """
        source = pixels(self._source(look.sprite))
        source = source.T if look.flips.diagonal else source
        source = source[:: -1 if look.flips.vertical else 1, :: -1 if look.flips.horizontal else 1]
        height, width = source.shape
        rows = np.clip(down * height, 0, height - 1).astype(np.intp)
        columns = np.clip(across * width, 0, width - 1).astype(np.intp)
        found = source[rows, columns]
        found *= ((across >= 0) & (across < 1)) & ((down >= 0) & (down < 1))
        surface = clear_surface((found.shape[1], found.shape[0]))
        pixels(surface)[...] = found
        return _tinted(surface, look.tint)

    def _source(self, sprite: Sprite) -> pygame.Surface:
        return self._images[sprite.image, sprite.transparent].subsurface(sprite.area)

    def _resized(self, surface: pygame.Surface, size: Size) -> pygame.Surface:
        """A new surface. Pixel art is enlarged by a whole number first, which keeps its edges sharp."""
        if self._is_pixel_art and size[0] >= surface.width and size[1] >= surface.height:
            across, down = math.ceil(size[0] / surface.width), math.ceil(size[1] / surface.height)
            surface = pygame.transform.scale(surface, (surface.width * across, surface.height * down))
        return surface.copy() if surface.size == size else pygame.transform.smoothscale(surface, size)


def _shared_image(sprite: Sprite) -> pygame.Surface:
    """A list of maps would otherwise hold a copy of the same tileset for each."""
    file = sprite.image.stat()
    key = sprite.image.resolve(), file.st_mtime_ns, file.st_size, sprite.transparent
    if (image := _decoded.get(key)) is None:
        image = _decoded[key] = _load(sprite)
    return image


def _load(sprite: Sprite) -> pygame.Surface:
    # A blit settles the pixel format as convert_alpha would, but needs no display.
    loaded = pygame.image.load(sprite.image)
    image = clear_surface(loaded.size)
    image.blit(loaded, (0, 0))
    del loaded
    if sprite.transparent:
        view = pixels(image)
        view[view == image.map_rgb(sprite.transparent) & 0xFFFFFFFF] = 0
        del view
    return image.premul_alpha_ip()


def _flipped(surface: pygame.Surface, flips: Flips) -> pygame.Surface:
    if flips.diagonal:
        return pygame.transform.flip(
            pygame.transform.rotate(surface, 90), flips.horizontal, not flips.vertical
        )
    if flips.horizontal or flips.vertical:
        return pygame.transform.flip(surface, flips.horizontal, flips.vertical)
    return surface


def _tinted(surface: pygame.Surface, tint: Tint) -> pygame.Surface:
    if tint != NO_TINT:
        red, green, blue, alpha = tint
        factors = [round(255 * alpha * part) for part in (red, green, blue, 1)]
        surface.fill(factors, special_flags=pygame.BLEND_RGBA_MULT)
    return surface
