"""All that is needed to draw a map. Lengths are in the map's own pixels, from the board's top-left corner."""

from pathlib import Path

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from game.content.tiled.lights import Lighting

Colour = tuple[int, int, int]
Tint = tuple[float, float, float, float]
"""What red, green, blue and opacity are multiplied by."""

NO_TINT: Tint = (1.0, 1.0, 1.0, 1.0)


class Sprite(Struct, frozen=True, cache_hash=True):
    """A rectangle of an image. `transparent` is a colour that is left out."""

    image: Path
    area: tuple[int, int, int, int]
    transparent: Colour | None = None


class AnimationFrame(Struct, frozen=True):
    sprite: Sprite
    milliseconds: int


class Flips(Struct, frozen=True):
    """Tiled's three mirrorings. The diagonal one, which swaps x and y, comes first."""

    horizontal: bool = False
    vertical: bool = False
    diagonal: bool = False


class Tile(Struct, frozen=True, cache_hash=True):
    """A tile as painted. `box` is its left, top, width and height, from the top-left of its square."""

    sprite: Sprite
    box: tuple[float, float, float, float]
    flips: Flips = Flips()
    frames: tuple[AnimationFrame, ...] = ()

    def sprite_at(self, seconds: float) -> Sprite:
        """What the tile shows at a moment. As in Tiled, a frame with no duration ends the animation."""
        if not self.frames:
            return self.sprite
        remaining = int(seconds * 1000)
        if all(frame.milliseconds for frame in self.frames):
            remaining %= sum(frame.milliseconds for frame in self.frames)
        for frame in self.frames:
            if remaining < frame.milliseconds or not frame.milliseconds:
                break
            remaining -= frame.milliseconds
        return frame.sprite


class TileLayer(Struct, frozen=True):
    """`cells` holds a 32-bit index into `tiles` for each square, row by row; bytes keep it small."""

    tiles: tuple[Tile | None, ...]
    cells: bytes
    offset: tuple[float, float] = (0.0, 0.0)
    tint: Tint = NO_TINT

    def grid(self, width: int) -> NDArray[np.uint32]:
        return np.frombuffer(self.cells, np.uint32).reshape(-1, width)


class Stamp(Struct, frozen=True):
    """A tile object, or the image of an image layer. It turns clockwise about its centre, in degrees."""

    tile: Tile
    centre: tuple[float, float]
    size: tuple[float, float]
    rotation: float = 0.0
    tint: Tint = NO_TINT
    kind: str = ""
    repeats: tuple[bool, bool] = (False, False)


class StampLayer(Struct, frozen=True):
    stamps: tuple[Stamp, ...]


class Picture(Struct, frozen=True):
    """The visible layers of the map at `path`, from the bottom up. `width` and `height` are in squares."""

    path: Path
    width: int
    height: int
    tile_width: int
    tile_height: int
    layers: tuple[TileLayer | StampLayer, ...]
    render_order: str = "right-down"
    background: Colour | None = None
    lighting: Lighting = Lighting()

    def sprites(self) -> set[Sprite]:
        """Every sprite that the picture can show."""
        tiles: set[Tile] = set()
        for layer in self.layers:
            if isinstance(layer, TileLayer):
                tiles.update(tile for tile in layer.tiles if tile)
            else:
                tiles.update(stamp.tile for stamp in layer.stamps)
        return {tile.sprite for tile in tiles} | {frame.sprite for tile in tiles for frame in tile.frames}
