"""A small painting surface, measured in tile pixels and kept finer so that edges come out smooth."""

from typing import Self

import numpy as np
from numpy.typing import NDArray
from PIL import Image

TILE = 64
FINENESS = 2
SAMPLES = TILE * FINENESS

Field = NDArray[np.floating]
Mask = Field | NDArray[np.bool_] | float
Colour = tuple[int, int, int]
Point = tuple[float, float]

INK: Colour = (14, 16, 24)
WHITE: Colour = (255, 255, 255)


def coordinates(columns: int = 1, rows: int = 1) -> tuple[Field, Field]:
    """The x and y of every sample in a block of tiles."""
    y, x = (np.indices((rows * SAMPLES, columns * SAMPLES), dtype=np.float32) + 0.5) / FINENESS
    return x, y


def ramp(values: Field, start: float, end: float) -> Field:
    """0 at `start`, rising evenly to 1 at `end`, which may be the lower of the two."""
    return np.clip((values - start) / (end - start), 0, 1)


def band(values: Field, low: float, high: float) -> Field:
    """1 between `low` and `high`, with a soft edge."""
    return ramp(values, low - 0.25, low + 0.25) * ramp(values, high + 0.25, high - 0.25)


def tint(colour: Colour, brightness: Field | float) -> Field:
    return np.asarray(np.multiply.outer(brightness, colour), dtype=np.float32)


def mix(first: Colour | Field, second: Colour | Field, share: Field | float) -> Field:
    weight = np.asarray(share)[..., None]
    return np.asarray(np.asarray(first) * (1 - weight) + np.asarray(second) * weight)


class TileCanvas:
    """A transparent picture of whole tiles. Colours are stored multiplied by their opacity."""

    def __init__(self, columns: int = 1, rows: int = 1) -> None:
        self.columns, self.rows = columns, rows
        self.x, self.y = coordinates(columns, rows)
        self.pixels = np.zeros((*self.x.shape, 4), dtype=np.float32)

    def paint(self, colour: Colour | Field, mask: Mask = 1.0) -> Self:
        opacity = np.asarray(mask, dtype=np.float32)[..., None]
        self.pixels *= 1 - opacity
        self.pixels[..., :3] += np.asarray(colour, dtype=np.float32) * opacity
        self.pixels[..., 3:] += opacity
        return self

    def lay(self, other: "TileCanvas") -> Self:
        """Lay a canvas of the same size on top of this one."""
        self.pixels = self.pixels * (1 - other.pixels[..., 3:]) + other.pixels
        return self

    def keep(self, mask: Mask) -> Self:
        """Rub out everything outside the mask."""
        self.pixels *= np.asarray(mask, dtype=np.float32)[..., None]
        return self

    def box(self, left: float, top: float, width: float, height: float) -> Field:
        return band(self.x, left, left + width) * band(self.y, top, top + height)

    def distance(self, start: Point, end: Point | None = None) -> Field:
        """How far each sample lies from a point, or from the line between two."""
        x, y = self.x - start[0], self.y - start[1]
        if end is None:
            return np.asarray(np.hypot(x, y))
        run, fall = end[0] - start[0], end[1] - start[1]
        along = np.clip((x * run + y * fall) / (run**2 + fall**2), 0, 1)
        return np.asarray(np.hypot(x - along * run, y - along * fall))

    def disc(self, centre: Point, radius: float) -> Field:
        return band(self.distance(centre), -1, radius)

    def line(self, start: Point, end: Point, width: float) -> Field:
        return band(self.distance(start, end), -1, width / 2)

    def image(self) -> Image.Image:
        fine = self.pixels.reshape(self.rows * TILE, FINENESS, self.columns * TILE, FINENESS, 4)
        pixels = fine.mean(axis=(1, 3))
        opacity = np.round(pixels[..., 3:] * 255)
        colour = np.where(opacity > 0, pixels[..., :3] / np.maximum(pixels[..., 3:], 1e-6), 0)
        # Even values only: the eye can't tell, and the sheets are much smaller.
        colour = np.round(colour / 2) * 2
        return Image.fromarray(np.dstack([colour, opacity]).clip(0, 255).astype(np.uint8))
