"""Each side's colour and shape. The shape tells the sides apart where colour can't."""

from functools import lru_cache

import pygame
from pygame import Vector2

from game.ui.kit import Theme

# By `Battle.colour`: how many corners, and how far the first is turned from the top.
_SHAPES = ((6, 30), (24, 0), (4, 0), (3, 0), (4, 45))
_SMOOTHING = 4


@lru_cache(maxsize=64)
def emblem(colour: int, size: int) -> pygame.Surface:
    large, corners = _canvas(size), _SHAPES[colour][0]
    centre = Vector2(large.size) / 2 + (0, large.height * 0.08 * (corners == 3))
    for shade, share in ((Theme.INK, 0.5), (Theme.SIDES_LIGHT[colour], 0.36)):
        radius = large.height * share * (0.9 if corners > 4 else 1.04)
        pygame.draw.polygon(large, shade, _outline(colour, centre, radius))
    return pygame.transform.smoothscale(large, (size, size))


@lru_cache(maxsize=32)
def base(colour: int, square: int) -> pygame.Surface:
    """The side's shape, lying on the ground under a unit."""
    large = _canvas(square)
    centre, radius = (
        Vector2(large.get_rect().center),
        large.height * (0.43 if _SHAPES[colour][0] > 4 else 0.5),
    )
    for shade, share in (
        ((*Theme.INK, 200), 1),
        (Theme.SIDES_LIGHT[colour], 0.92),
        ((*Theme.INK, 110), 0.76),
    ):
        pygame.draw.polygon(large, shade, _outline(colour, centre, radius * share))
    return pygame.transform.smoothscale(large, (round(square * 1.04), round(square * 0.66)))


@lru_cache(maxsize=16)
def halo(square: int) -> pygame.Surface:
    """The lit ring that the acting unit stands in."""
    large = _canvas(square)
    centre, radius = large.get_rect().center, large.height / 2
    rings = ((*Theme.MOVE, 70), 1), ((*Theme.INK, 220), 0.92), (Theme.TEXT, 0.88), ((*Theme.MOVE, 210), 0.8)
    for shade, share in rings:
        pygame.draw.circle(large, shade, centre, radius * share)
    return pygame.transform.smoothscale(large, (round(square * 1.42), round(square * 0.94)))


def _canvas(size: int) -> pygame.Surface:
    large = pygame.Surface((size * _SMOOTHING,) * 2, pygame.SRCALPHA)
    large.fill((*Theme.INK, 0))
    return large


def _outline(colour: int, centre: Vector2, radius: float) -> list[Vector2]:
    corners, turn = _SHAPES[colour]
    return [centre + Vector2(0, -radius).rotate(turn + 360 * n / corners) for n in range(corners)]
