"""A quick cross-fade from one screen to the next."""

import pygame

_SECONDS = 0.18


class Transition:
    def __init__(self) -> None:
        self._old: pygame.Surface | None = None
        self._left = 0.0

    @property
    def running(self) -> bool:
        return self._old is not None

    def begin(self, surface: pygame.Surface) -> None:
        self._old, self._left = surface.copy(), _SECONDS

    def cut(self) -> None:
        self._old = None

    def update(self, seconds: float) -> None:
        self._left -= seconds

    def draw(self, surface: pygame.Surface) -> None:
        if self._old is None or self._left <= 0 or self._old.size != surface.size:
            self._old = None
            return
        self._old.set_alpha(round(255 * self._left / _SECONDS))
        surface.blit(self._old)
