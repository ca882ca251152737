"""Pointing at the board and moving the camera, by mouse or by keys."""

from collections.abc import Callable

import pygame
from pygame import FRect, Vector2

from game.model.geometry import Heading, Square
from game.ui.board.camera import Camera
from game.ui.kit import Host, Point

_DRAG = 7  # units that the pointer may slip before a click becomes a drag
_CHEST = 0.27, 0.42  # how far a figure reaches to each side, and up into the next square
_PAN_SPEED = 800
_WAYS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}


class Pointer:
    """`square` is what the player points at: under the mouse, or where the arrow keys left the cursor."""

    def __init__(
        self,
        app: Host,
        camera: Camera,
        stands_tall: Callable[[Square], bool],
        figures: Callable[[Square], list[FRect]],
    ) -> None:
        """`stands_tall` says whether a figure on a square reaches up into the one above.

        `figures` gives what must be in view while the cursor is on a square.
        """
        self.stands_tall, self.figures = stands_tall, figures
        self.app, self.camera = app, camera
        self.square: Square | None = None
        self.by_keys = False
        self.panning = False
        self._pressed_at: Point | None = None
        self._dragging = False
        self._left_at: Point | None = None  # where the last player left the mouse
        self._shown: tuple[Point, int] | None = None

    def note_shown(self) -> None:
        """A click means what was on screen, wherever the camera has gone since."""
        self._shown = self.camera.origin, self.camera.square

    def forget(self) -> None:
        """Point at nothing until the mouse moves."""
        self.square, self.by_keys, self._left_at = None, False, self.app.pointer

    def mouse(self, event: pygame.Event) -> int | None:
        """Returns the button, if this event ends a click."""
        self.by_keys = False
        if event.type != pygame.MOUSEMOTION or self._moved_from_rest(event.pos):
            self._left_at = None
        if event.type == pygame.MOUSEWHEEL:
            self.camera.step_zoom(max(-1, min(event.y, 1)), event.pos)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._pressed_at, self._dragging = event.pos, False
        elif event.type == pygame.MOUSEBUTTONUP and self._pressed_at is not None:
            self._pressed_at = None
            self.square = self._square_at(event.pos, self._shown)
            return None if self._dragging else int(event.button)
        elif self._pressed_at is not None:
            self._dragging |= Vector2(event.pos).distance_to(self._pressed_at) > self.app.theme.px(_DRAG)
            if self._dragging:
                self.camera.pan(-Vector2(event.rel))
        return None

    def action(self, name: str, home: Square) -> bool:
        """Work the cursor, which starts from `home`, or the zoom. False if the action is neither."""
        kind, _, way = name.partition("_")
        if kind == "zoom":
            self.camera.step_zoom(1 if way == "in" else -1)
        elif kind == "cursor":
            start, (dx, dy) = self.square if self.by_keys and self.square else home, _WAYS[way]
            last = self.camera.size - (1, 1)
            self._step_to(
                Square(int(max(0, min(start.x + dx, last.x))), int(max(0, min(start.y + dy, last.y))))
            )
        return kind in ("zoom", "cursor")

    def put(self, square: Square) -> None:
        """Point at a target, in one view with the actor."""
        self.camera.zoom_out_for(self.figures(square))
        self._step_to(square)

    def _step_to(self, square: Square) -> None:
        self.square, self.by_keys = square, True
        self.camera.show([square], vital=self.figures(square), asked=True)

    def update(self, seconds: float, over_board: bool) -> bool:
        """Pan by the held keys and follow the mouse. Returns whether the square changed."""
        push = sum(
            (Vector2(way) for name, way in _WAYS.items() if self.app.holding(f"pan_{name}")), Vector2()
        )
        self.panning = bool(push)
        if push:
            self.camera.pan(push * self.app.theme.px(_PAN_SPEED) * seconds)
        before, point = self.square, self.app.pointer
        if not self.by_keys:
            self.square = self._square_at(point) if point and over_board and self._left_at is None else None
        return self.square != before

    def _moved_from_rest(self, point: Point) -> bool:
        """A nudge as the seats are changed doesn't count."""
        return self._left_at is None or Vector2(point).distance_to(self._left_at) > self.app.theme.px(_DRAG)

    def _square_at(self, point: Point, view: tuple[Point, int] | None = None) -> Square:
        """Pointing at a figure's chest means the figure, not the ground behind it."""
        (left, top), side = view or (self.camera.origin, self.camera.square)
        (x, across), (y, down) = divmod(point[0] - left, side), divmod(point[1] - top, side)
        square, aside, above = Square(x, y), abs(across / side - 0.5), 1 - down / side
        below = square.step(Heading.S)
        return below if aside < _CHEST[0] and above < _CHEST[1] and self.stands_tall(below) else square
