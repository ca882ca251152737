"""How much of each colour of light falls on each part of a dark board."""

import numpy as np
import pygame
from numpy.typing import NDArray

from game.content.tiled.lights import Lamp, LampColour, Light, Lighting

Colour = tuple[int, int, int]
Field = NDArray[np.floating]

# What the ground's colours are multiplied by, far from any lamp. It is bright enough to tell terrains apart.
AMBIENT: dict[Light, Colour] = {Light.DUSK: (206, 168, 190), Light.NIGHT: (92, 110, 176)}
LAMP_COLOURS: dict[LampColour, Colour] = {
    LampColour.WARM: (255, 218, 150),
    LampColour.WHITE: (236, 246, 255),
    LampColour.FIRE: (255, 160, 90),
    LampColour.GREEN: (140, 255, 206),
}

_FINEST = 6  # samples to a square's side
_LARGEST = 1024  # samples to the board's
_WALL_DEPTH = 0.7  # how far light gets into a wall, in squares, so that its face is lit


def light_map(lighting: Lighting, walls: NDArray[np.bool_]) -> tuple[pygame.Surface, int]:
    """The light at points of a fine grid, and how many of its steps make a square.

    `walls` is by column and then row. Both edges of the board have points, so that scaled parts join up.
    """
    width, height = walls.shape
    steps = max(2, min(_FINEST, _LARGEST // max(width, height)))
    light = np.empty((width * steps + 1, height * steps + 1, 3), np.float32)
    light[...] = AMBIENT[lighting.light]
    for lamp in lighting.lamps:
        (x, y), reach = lamp.square, lamp.radius
        columns = np.arange(max(0, x - reach) * steps, min(width, x + reach + 1) * steps + 1)
        rows = np.arange(max(0, y - reach) * steps, min(height, y + reach + 1) * steps + 1)
        if reach and columns.size and rows.size:
            share = _shine(lamp, columns[:, None] / steps, rows[None, :] / steps, walls)
            lit = light[columns[0] : columns[-1] + 1, rows[0] : rows[-1] + 1]
            lit += (LAMP_COLOURS[lamp.colour] - lit) * share[..., None]
    return surface_of(light), steps


def surface_of(light: Field) -> pygame.Surface:
    surface = pygame.Surface(light.shape[:2], 0, 32)
    pygame.surfarray.blit_array(surface, light.astype(np.uint8))
    return surface


def fading(distance: Field) -> Field:
    """From full at 0, with a bright middle, smoothly to nothing at 1."""
    near = (1.3 * (1 - distance)).clip(0, 1)
    return np.asarray(near * near * (3 - 2 * near))


def _shine(lamp: Lamp, x: Field, y: Field, walls: NDArray[np.bool_]) -> Field:
    """How much of a lamp's light reaches these places. A glow, such as a furnace's, casts no shadows."""
    lamp_x, lamp_y = lamp.square[0] + 0.5, lamp.square[1] + 0.5
    distance = np.hypot(x - lamp_x, y - lamp_y)
    share = fading(distance / (lamp.radius + 0.5))
    if not lamp.post:
        return share
    along = np.linspace(0, 1, 4 * lamp.radius + 1)[:, None, None]
    columns = (lamp_x + (x - lamp_x) * along).astype(int).clip(0, walls.shape[0] - 1)
    rows = (lamp_y + (y - lamp_y) * along).astype(int).clip(0, walls.shape[1] - 1)
    depth = walls[columns, rows].mean(axis=0) * distance
    return np.asarray(share * (1 - depth / _WALL_DEPTH).clip(0, 1))
