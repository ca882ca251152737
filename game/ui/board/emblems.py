"""Each side's colour and shape. The shape tells the sides apart where colour can't."""

from functools import lru_cache

import pygame
from pygame import Vector2

from game.ui.kit import Theme

# By side number: how many corners, and how far the first is turned from the top.
_SHAPES = ((6, 30), (24, 0), (4, 0), (3, 0), (4, 45))
_SMOOTHING = 4


@lru_cache(maxsize=64)
def emblem(side: int, size: int) -> pygame.Surface:
    large = pygame.Surface((size * _SMOOTHING,) * 2, pygame.SRCALPHA)
    large.fill((*Theme.INK, 0))
    corners, turn = _SHAPES[side]
    centre = Vector2(large.size) / 2 + (0, large.height * 0.08 * (corners == 3))
    for colour, share in ((Theme.INK, 0.5), (Theme.SIDES_LIGHT[side], 0.36)):
        spoke = Vector2(0, -large.height * share * (0.9 if corners > 4 else 1.04))
        pygame.draw.polygon(
            large, colour, [centre + spoke.rotate(turn + 360 * n / corners) for n in range(corners)]
        )
    return pygame.transform.smoothscale(large, (size, size))


@lru_cache(maxsize=32)
def base(side: int, square: int) -> pygame.Surface:
    """The side's shape, lying on the ground under a unit."""
    large, colour = pygame.Surface((square * _SMOOTHING,) * 2, pygame.SRCALPHA), Theme.SIDES_LIGHT[side]
    large.fill((*Theme.INK, 0))
    corners, turn = _SHAPES[side]
    spoke = Vector2(0, -large.height * (0.43 if corners > 4 else 0.5))
    for shade, share in (((*Theme.INK, 200), 1), (colour, 0.92), ((*Theme.INK, 110), 0.76)):
        points = [
            spoke.rotate(turn + 360 * n / corners) * share + large.get_rect().center for n in range(corners)
        ]
        pygame.draw.polygon(large, shade, points)
    return pygame.transform.smoothscale(large, (round(square * 1.04), round(square * 0.66)))
