"""A picture of the board at rest, a little larger than the window, so that scrolling it is one copy."""

from collections.abc import Callable

import pygame

_MARGIN = 192

# Paints the board with its top-left corner at a point of the surface.
Painting = Callable[[pygame.Surface, tuple[int, int]], None]


class BoardCache:
    def __init__(self) -> None:
        self._shows: object = None
        self._picture = pygame.Surface((0, 0))
        self._covers: pygame.Rect | None = None  # in the board's pixels

    def draw(self, surface: pygame.Surface, origin: tuple[int, int], shows: object, paint: Painting) -> None:
        """`shows` is all that the painting depends on. It is kept once it has lasted two frames."""
        if shows != self._shows:
            self._shows, self._covers = shows, None
            paint(surface, origin)
            return
        seen = surface.get_rect().move(-origin[0], -origin[1])
        if self._covers is None or not self._covers.contains(seen):
            self._covers = seen.inflate(2 * _MARGIN, 2 * _MARGIN)
            if self._picture.size != self._covers.size:
                self._picture = pygame.Surface(self._covers.size, 0, surface)
            paint(self._picture, (-self._covers.left, -self._covers.top))
        surface.blit(self._picture, self._covers.move(origin))
