"""Which part of the board is in the window, and how large."""

from collections.abc import Iterable
from math import exp, floor

import pygame
from pygame import Vector2

from game.model.geometry import Square

# In squares, where a whole number is a square's centre.
Place = tuple[float, float] | Vector2

# A square's side in interface units. Fixed steps let the map and the sprites cache their scaled pictures.
ZOOMS = (12, 16, 21, 27, 34, 42, 52, 64, 80, 100)
USUAL_ZOOM = ZOOMS.index(52)
_EASING = 7


class Camera:
    """`clear` is the part of the window that no panel covers. Any square can be scrolled into it."""

    def __init__(self, width: int, height: int, zoom: int = USUAL_ZOOM) -> None:
        self.size = Vector2(width, height)
        self.centre = self.size / 2 - (0.5, 0.5)
        self.zoom = zoom
        self.window = pygame.Rect()
        self.clear = pygame.Rect()
        self.scale = 1.0
        self.shake = Vector2()
        self.steady = False  # it moves only for what would be out of view
        self._goal: Vector2 | None = None

    @property
    def square(self) -> int:
        """A square's side in pixels."""
        return max(4, round(ZOOMS[self.zoom] * self.scale))

    @property
    def moving(self) -> bool:
        return self._goal is not None

    @property
    def origin(self) -> tuple[int, int]:
        """Where the board's top-left corner is in the window."""
        corner = self.window.center - (self.centre + self.shake + (0.5, 0.5)) * self.square
        return round(corner.x), round(corner.y)

    def point(self, place: Place) -> Vector2:
        return Vector2(self.origin) + (Vector2(place) + (0.5, 0.5)) * self.square

    def rect(self, place: Place) -> pygame.Rect:
        (left, top), side = self.origin, self.square
        return pygame.Rect(left + round(place[0] * side), top + round(place[1] * side), side, side)

    def square_at(self, point: tuple[int, int]) -> Square:
        left, top = self.origin
        return Square(floor((point[0] - left) / self.square), floor((point[1] - top) / self.square))

    def pan(self, pixels: Place) -> None:
        self._goal = None
        self.centre = self._on_board(self.centre + Vector2(pixels) / self.square)

    def step_zoom(self, steps: int, about: tuple[int, int] | None = None) -> None:
        """Zoom, keeping what is at the point `about` where it is."""
        offset = Vector2(about or self.window.center) - self.window.center
        fixed = self.centre + offset / self.square
        self.zoom = max(0, min(self.zoom + steps, len(ZOOMS) - 1))
        self.centre, self._goal = self._on_board(fixed - offset / self.square), None

    def fit(self) -> None:
        """Zoom out until the whole board is clear of the panels, and centre it there."""
        while self.zoom and any(self.size[axis] * self.square > self.clear.size[axis] for axis in (0, 1)):
            self.zoom -= 1
        offset = Vector2(self.window.center) - self.clear.center
        self.centre, self._goal = self.size / 2 - (0.5, 0.5) + offset / self.square, None

    def show(self, places: Iterable[Place], *, centred: bool = False) -> None:
        """Glide just far enough to bring places clear of the panels. The first matters most."""
        spots = [Vector2(place) for place in places]
        goal = Vector2(self._goal or self.centre)
        for axis in (0, 1):
            if centred and not self.steady:
                middle = (min(spot[axis] for spot in spots) + max(spot[axis] for spot in spots)) / 2
                goal[axis] = self._filling_window(middle, axis)
            before = (self.window.center[axis] - self.clear.topleft[axis]) / self.square - 0.5
            after = (self.clear.bottomright[axis] - self.window.center[axis]) / self.square - 0.5
            for spot in reversed(spots):
                goal[axis] = max(spot[axis] - after, min(goal[axis], spot[axis] + before))
        self._goal = self._on_board(goal)

    def arrive(self) -> None:
        if self._goal is not None:
            self.centre, self._goal = self._goal, None

    def update(self, seconds: float) -> None:
        if self._goal is not None:
            self.centre = self._goal.lerp(self.centre, exp(-_EASING * seconds))
            if self.centre.distance_to(self._goal) * self.square < 1:
                self.arrive()

    def _filling_window(self, middle: float, axis: int) -> float:
        """The nearest centre that shows as little as it can of what lies beyond the board."""
        half = self.window.size[axis] / self.square / 2
        if 2 * half >= self.size[axis]:
            return self.size[axis] / 2 - 0.5
        return max(half, min(middle + 0.5, self.size[axis] - half)) - 0.5

    def _on_board(self, centre: Vector2) -> Vector2:
        return Vector2(max(-1, min(centre.x, self.size.x)), max(-1, min(centre.y, self.size.y)))
