"""The arrow that shows a pupil where to click."""

from math import cos, tau

import pygame
from pygame import Vector2

from game.ui.kit import Theme
from game.ui.kit.layers import Side

_OUTLINE = ((0, 0), (-15, -17), (-6, -17), (-6, -34), (6, -34), (6, -17), (15, -17))  # from the tip
_BOB, _PERIOD = 8, 0.9
_LENGTH = 46


def draw_arrow(surface: pygame.Surface, theme: Theme, rect: pygame.Rect, seconds: float, side: Side) -> None:
    """Ring a rect, and point at it from one side."""
    ring = rect.inflate(theme.px(6), theme.px(6))
    theme.box(surface, ring, None, Theme.SUCCESS, radius=9, line=3)
    if side == "above" and ring.top < theme.px(_LENGTH):
        side = "below"
    tip, angle = {
        "above": (ring.midtop, 0),
        "left": (ring.midleft, -90),
        "below": (ring.midbottom, 180),
        "right": (ring.midright, 90),
    }[side]
    lift = 3 + _BOB * (1 - cos(tau * seconds / _PERIOD)) / 2
    points = [tip + Vector2(x, y - lift).rotate(angle) * theme.scale for x, y in _OUTLINE]
    pygame.draw.polygon(surface, Theme.SUCCESS, points)
    pygame.draw.lines(surface, Theme.INK, True, points, max(1, theme.px(2)))
    pygame.draw.aalines(surface, Theme.INK, True, points)
