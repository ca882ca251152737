"""Which part of the board is in the window, and how large."""

from collections.abc import Iterable, Sequence
from math import exp, floor

import pygame
from pygame import FRect, Vector2

from game.model.geometry import Square
from game.ui.kit.clearance import nearest_shift

# In squares, where a whole number is a square's centre.
Place = tuple[float, float] | Vector2

# A square's side in interface units. Fixed steps let the map and the sprites cache their scaled pictures.
ZOOMS = (12, 16, 21, 27, 34, 42, 52, 64, 80, 100)
USUAL_ZOOM = ZOOMS.index(52)
_EASING = 8
_SLOWEST = 3  # squares a second, so that a glide doesn't creep to its end
_ELBOW_ROOM = 6  # pixels between a figure and a panel


def square_box(place: Place) -> FRect:
    return FRect(place[0] - 0.5, place[1] - 0.5, 1, 1)


def standing_box(place: Place, height: float = 1.2) -> FRect:
    """A square, with room for a head above it and a health bar below."""
    return FRect(place[0] - 0.5, place[1] - height, 1, height + 0.6)


class Camera:
    """`clear` is the part of the window that is mostly free of panels, and any square can be scrolled there.

    What matters most is also kept off the real `panels`, and off the places `reserved` for those to come.
    """

    def __init__(self, width: int, height: int, zoom: int = USUAL_ZOOM) -> None:
        self.size = Vector2(width, height)
        self.centre = self.size / 2 - (0.5, 0.5)
        self.zoom = zoom
        self.window = pygame.Rect()
        self.clear = pygame.Rect()
        self.scale = 1.0
        self.shake = Vector2()
        self.steady = False  # it moves only for what would be out of view
        self.panels: list[pygame.Rect] = []
        self.reserved: list[pygame.Rect] = []
        self.seen = False  # whether it has been drawn since it last arrived
        self._goal: Vector2 | None = None
        self._asked = False
        self._vital: Sequence[FRect] = ()
        self._players_zoom: int | None = None  # to go back to, after zooming out for a long shot

    @property
    def square(self) -> int:
        """A square's side in pixels."""
        return max(4, round(ZOOMS[self.zoom] * self.scale))

    @property
    def moving(self) -> bool:
        return self._goal is not None

    @property
    def still_to_go(self) -> Vector2:
        """How far the board has yet to glide across the window, in pixels."""
        return Vector2() if self._goal is None else (self.centre - self._goal) * self.square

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

    def in_window(self, boxes: Iterable[FRect], centre: Vector2 | None = None) -> list[pygame.Rect]:
        """Boxes of squares in pixels: now, or from another centre."""
        side, (x, y) = self.square, self.point((0, 0))
        if centre is not None:
            x, y = self.window.center - centre * side
        return [pygame.Rect(x + box.x * side, y + box.y * side, box.w * side, box.h * side) for box in boxes]

    def square_at(self, point: tuple[int, int]) -> Square:
        left, top = self.origin
        return Square(floor((point[0] - left) / self.square), floor((point[1] - top) / self.square))

    def pan(self, pixels: Place) -> None:
        self._goal, self._vital = None, ()
        self.centre = self._on_board(self.centre + Vector2(pixels) / self.square)

    def step_zoom(self, steps: int, about: tuple[int, int] | None = None) -> None:
        """Zoom, keeping what is at the point `about` where it is, unless that wastes the window."""
        offset = Vector2(about or self.window.center) - self.window.center
        self._vital, self._players_zoom = (), None
        fixed = self.centre + offset / self.square
        self.zoom = max(0, min(self.zoom + steps, len(ZOOMS) - 1))
        self.centre, self._goal = self._on_board(fixed - offset / self.square), None
        if steps < 0:
            self.centre = Vector2([self._filling_window(self.centre[axis], axis) for axis in (0, 1)])

    def fit(self) -> None:
        """Zoom out until the whole board is clear of the panels, and centre it there."""
        while self.zoom and any(self.size[axis] * self.square > self.clear.size[axis] for axis in (0, 1)):
            self.zoom -= 1
        offset = Vector2(self.window.center) - self.clear.center
        self.centre, self._goal = self.size / 2 - (0.5, 0.5) + offset / self.square, None

    def show(
        self,
        places: Iterable[Place],
        *,
        centred: bool = False,
        vital: Sequence[FRect] = (),
        asked: bool = False,
    ) -> None:
        """Glide just far enough to bring places clear of the panels. The first matters most.

        The `vital` boxes, or else the first place, end up under no panel at all. A glide that the player
        `asked` for doesn't `give_way`.
        """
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
        self._vital, self._asked = vital or [standing_box(spot) for spot in spots[:1]], asked
        self._aim(goal)

    def has_room_for(self, boxes: Sequence[FRect]) -> bool:
        return self._uncovering(boxes, self.centre) is not None

    def zoom_out_for(self, boxes: Sequence[FRect]) -> None:
        """Only if they would not fit otherwise, and only until `zoom_back`."""
        before = self.zoom
        while self.zoom and not self.has_room_for(boxes):
            self.zoom -= 1
        if not self.has_room_for(boxes):
            self.zoom = before
        elif self.zoom != before and self._players_zoom is None:
            self._players_zoom = before

    def zoom_back(self) -> None:
        if self._players_zoom is not None:
            self.zoom, self._players_zoom = self._players_zoom, None

    @property
    def shows_vital(self) -> bool:
        """Whether what it was last sent to is in plain view yet."""
        rects = self.in_window(self._vital)
        return all(self.window.contains(rect) and rect.collidelist(self.panels) < 0 for rect in rects)

    def keep_clear_of(self, panels: list[pygame.Rect], reserved: list[pygame.Rect]) -> None:
        """The panels have been laid out. If this view has not been seen yet, it is put right at once."""
        if (panels, reserved) != (self.panels, self.reserved):
            self.panels, self.reserved, was_still = panels, reserved, not self.moving
            if self._vital:
                self._asked &= not was_still
                self._aim(self._goal or self.centre)
                if was_still and not self.seen:
                    self.arrive()

    def track(self, place: Place, lead: Vector2) -> None:
        """Keep up with something that is moving, with the window's middle `lead` squares from it."""
        self._vital = [standing_box(place)]
        self._aim(lead + place)
        self.arrive()

    def halt(self) -> None:
        self._goal = None

    def give_way(self) -> None:
        """Keep still for a pointer that is about to click."""
        if not self._asked:
            self.halt()

    def arrive(self) -> None:
        self.seen = False
        if self._goal is not None:
            self.centre, self._goal = self._goal, None

    def update(self, seconds: float) -> None:
        if self._goal is not None:
            eased = self.centre.distance_to(self._goal) * (1 - exp(-_EASING * seconds))
            self.centre = self.centre.move_towards(self._goal, max(eased, _SLOWEST * seconds))
            if self.centre.distance_to(self._goal) * self.square < 1:
                self.arrive()

    def _aim(self, goal: Vector2) -> None:
        for boxes in (self._vital, self._vital[:1]) if self.panels and self._vital else ():
            if (clear := self._uncovering(boxes, goal)) is not None:
                goal = clear
                break
        goal = self._on_board(goal)
        self._goal = goal if goal.distance_to(self.centre) * self.square >= 1 else None

    def _uncovering(self, boxes: Sequence[FRect], centre: Vector2) -> Vector2 | None:
        """The nearest centre from which the boxes are all in plain view."""
        rects = [rect.inflate(2 * _ELBOW_ROOM, 2 * _ELBOW_ROOM) for rect in self.in_window(boxes, centre)]
        shift = nearest_shift(rects, self.window, [*self.panels, *self.reserved])
        return None if shift is None else centre - Vector2(shift) / self.square

    def _filling_window(self, middle: float, axis: int) -> float:
        """The nearest centre that shows as little as it can of what lies beyond the board."""
        half = self.window.size[axis] / self.square / 2
        if 2 * half >= self.size[axis]:
            return self.size[axis] / 2 - 0.5
        return max(half, min(middle + 0.5, self.size[axis] - half)) - 0.5

    def _on_board(self, centre: Vector2) -> Vector2:
        return Vector2(max(-1, min(centre.x, self.size.x)), max(-1, min(centre.y, self.size.y)))
