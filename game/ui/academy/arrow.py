"""The arrow that shows a pupil where to click."""

from math import cos, tau

import pygame
from pygame import Vector2

from game.ui.kit import Theme

_OUTLINE = ((0, 0), (-15, -17), (-6, -17), (-6, -34), (6, -34), (6, -17), (15, -17))  # from the tip
_BOB, _PERIOD = 8, 0.9
_LENGTH = 46


def draw_arrow(
    surface: pygame.Surface, theme: Theme, rect: pygame.Rect, seconds: float, *, sideways: bool
) -> None:
    """Ring a rect and point at it: from above, or from the left where that would hide other controls."""
    ring = rect.inflate(theme.px(6), theme.px(6))
    theme.box(surface, ring, None, Theme.SUCCESS, radius=9, line=3)
    tip, angle = (ring.midleft, -90) if sideways else (ring.midtop, 0)
    if not sideways and ring.top < theme.px(_LENGTH):
        tip, angle = ring.midbottom, 180
    lift = 3 + _BOB * (1 - cos(tau * seconds / _PERIOD)) / 2
    points = [tip + Vector2(x, y - lift).rotate(angle) * theme.scale for x, y in _OUTLINE]
    pygame.draw.polygon(surface, Theme.SUCCESS, points)
    pygame.draw.lines(surface, Theme.INK, True, points, max(1, theme.px(2)))
    pygame.draw.aalines(surface, Theme.INK, True, points)
