"""The land that the campaign crosses, seen from above by night: the city, the desert and the ice."""

from functools import lru_cache
from random import Random

import numpy as np
import pygame
from numpy.typing import NDArray

from game.ui.common.backdrop import glow
from game.ui.kit import Size, Theme, mix

_Field = NDArray[np.float64]

_PLAIN, _SAND, _ICE = np.array([(30, 36, 66), (128, 82, 66), (104, 140, 186)], float)
_CITY = (0.13, 0.48)  # its middle, as shares of the landscape
_CONTOURS = 9
_BLOCKS = 26  # to the landscape's height


@lru_cache(2)
def landscape(size: Size, lit: bool) -> pygame.Surface:
    """`lit` is whether the city's lamps are burning. The surface is shared."""
    across, down = np.meshgrid(*(np.linspace(0, 1, side) for side in size), indexing="ij")
    height = _hills(size)
    wild = _ramp(across + 0.25 * (height - 0.5), 0.24, 0.38)
    cold = _ramp(0.55 * across - down + 0.5 * (height - 0.5), -0.16, -0.06)
    ground = _blend(_PLAIN, _blend(_SAND, _ICE, cold), wild)
    slope = size[1] * sum(np.gradient(height))
    contour = _ramp(np.abs(height * _CONTOURS % 1 - 0.5), 0.45, 0.5)
    light = 0.62 + 0.25 * height + (0.07 * slope - 0.12 * contour) * (0.2 + 0.8 * wild)
    land = pygame.Surface(size, 0, 32)
    pygame.surfarray.blit_array(land, (ground * light[..., None]).clip(0, 255).astype(np.uint8))
    _paint_city(land, lit)
    return land


def _hills(size: Size) -> _Field:
    """Waves in every direction, the shorter the lower, add up to heights between 0 and 1."""
    chance = Random(8)
    x, y = np.arange(size[0])[:, None] / size[1], np.arange(size[1])[None, :] / size[1]
    height = np.zeros(size)
    for wave in range(28):
        rate, way = 4 * 1.115**wave, chance.uniform(0, np.pi)
        # sin(a + b), multiplied out, needs the sines of only one row and one column.
        a, b = rate * np.cos(way) * x + chance.uniform(0, 7), rate * np.sin(way) * y
        height += (np.sin(a) * np.cos(b) + np.cos(a) * np.sin(b)) / rate**1.2
    return np.asarray((height - height.min()) / np.ptp(height))


def _ramp(field: _Field, low: float, high: float) -> _Field:
    return ((field - low) / (high - low)).clip(0, 1)


def _blend(one: _Field, other: _Field, share: _Field) -> _Field:
    return one + (other - one) * share[..., None]


def _paint_city(land: pygame.Surface, lit: bool) -> None:
    chance, step = Random(5), max(4, land.height // _BLOCKS)
    middle = pygame.Vector2(_CITY[0] * land.width, _CITY[1] * land.height)
    halo = glow(
        (land.width // 2, 3 * land.height // 2), Theme.EXTRA if lit else Theme.MOVE, 0.45 if lit else 0.2
    )
    land.blit(halo, halo.get_rect(center=middle))
    for left in range(step // 2, land.width // 3, step):
        for top in range(step // 2, land.height - step, step):
            out = np.hypot((left - middle.x) / (0.17 * land.width), (top - middle.y) / (0.46 * land.height))
            shade, lamp = chance.random(), chance.random()
            if out > chance.uniform(0.7, 1.1):
                continue
            block = pygame.Rect(left, top, step * 0.78, step * 0.78)
            land.fill(mix((22, 26, 48), (58, 66, 104), shade), block)
            if lamp < (0.6 if lit else 0.04):
                land.fill(Theme.EXTRA, block.scale_by(0.3))
