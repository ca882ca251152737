"""Markers at the window's edge, which point to the landmarks that are out of view."""

from collections.abc import Sequence
from dataclasses import dataclass

import pygame
from pygame import Vector2

from game.text.landmarks import Landmark
from game.ui.board.camera import Camera
from game.ui.board.landmarks import colour_of
from game.ui.kit import Point, Theme, Widget
from game.ui.kit.keys import Key
from game.ui.kit.widget import Context, Control

_ARROW = 13  # the room for it, all round the tag
_STRIDE = 6


@dataclass(eq=False)
class Signpost(Control):
    """While its landmark is in view, its rect is empty."""

    mark: Landmark
    tag: pygame.Surface
    camera: Camera

    @property
    def focusable(self) -> bool:
        return bool(self.rect)

    @property
    def tooltip(self) -> str:
        return f"{self.mark.note.detail} Click to look."

    def click(self, context: Context, point: Point) -> None:
        context.play("click")
        self.camera.show([self.mark.centre], centred=True)

    def key(self, context: Context, key: Key) -> bool:
        if pressed := key.code in (pygame.K_RETURN, pygame.K_SPACE):
            self.click(context, self.rect.center)
        return pressed

    def draw(self, context: Context, surface: pygame.Surface) -> None:
        plate, size = self.tag.get_rect(center=self.rect.center), context.theme.px(_ARROW)
        surface.blit(self.tag, plate)
        if not (way := self.camera.point(self.mark.centre) - plate.center):
            return
        way.normalize_ip()
        # The arrow rides round the pill's outline.
        radius = plate.height / 2
        along = max(-1, min(3 * way.x, 1)) * (plate.width / 2 - radius)
        foot = plate.center + Vector2(along, 0) + way * (radius + size * 0.15)
        corners = [foot + way * size * 0.85, *(foot + way.rotate(turn) * size * 0.55 for turn in (90, -90))]
        pygame.draw.polygon(surface, colour_of(self.mark), corners)
        pygame.draw.aalines(surface, Theme.INK, True, corners)


@dataclass(eq=False)
class Signposts(Widget):
    """Lay it out after the `panels`, which it keeps clear of."""

    posts: Sequence[Signpost]
    camera: Camera
    panels: Sequence[Widget]

    def __post_init__(self) -> None:
        self._placed_for: object = None

    @property
    def children(self) -> Sequence[Widget]:
        return self.posts

    def follow(self, context: Context) -> None:
        """Keep up with the camera, without a rebuild."""
        if self._placed_for != (self.camera.origin, self.camera.square):
            self.place(context, self.rect)

    def place(self, context: Context, rect: pygame.Rect) -> None:
        self.rect, self._placed_for = rect, (self.camera.origin, self.camera.square)
        covered = [panel.rect for panel in self.panels]
        taken, room = covered.copy(), 2 * context.theme.px(_ARROW)
        for post in self.posts:
            target = self.camera.point(post.mark.centre)
            seen = rect.collidepoint(target) and not any(panel.collidepoint(target) for panel in covered)
            size = post.tag.get_rect().inflate(room, room)
            post.place(context, pygame.Rect() if seen else self._spot(size, target, taken))
            taken.append(post.rect)

    def _spot(self, post: pygame.Rect, target: Vector2, taken: list[pygame.Rect]) -> pygame.Rect:
        """The free place that is furthest out, on the line from the window's middle to the target."""
        middle = Vector2(self.rect.center)
        way = target - middle
        room = (Vector2(self.rect.size) - post.size) / 2
        share = min([1, *(room[axis] / abs(way[axis]) for axis in (0, 1) if way[axis])])
        for distance in range(int(share * way.length()), 0, -_STRIDE):
            spot = post.move_to(center=middle.move_towards(target, distance)).clamp(self.rect)
            if spot.collidelist(taken) < 0:
                return spot
        return pygame.Rect()
