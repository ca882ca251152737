"""Markers at the window's edge, which point to the landmarks that are out of view."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import pygame
from pygame import Vector2

from game.text.landmarks import Landmark
from game.ui.board.camera import Camera
from game.ui.board.landmarks import colour_of, has_label
from game.ui.kit import Point, Theme, Widget
from game.ui.kit.keys import Key
from game.ui.kit.widget import Context, Control

_DART = ((0.95, 0), (0.1, 0.42), (0.3, 0), (0.1, -0.42))
_ARROW = 21  # the room for it, all round the tag
_STRIDE = 6


@dataclass(eq=False)
class Signpost(Control):
    """While its landmark is in view, its rect is empty."""

    mark: Landmark
    tag: pygame.Surface
    camera: Camera
    in_the_way: bool = False  # of the order that is pointed at

    @property
    def focusable(self) -> bool:
        return bool(self.rect)

    @property
    def tooltip(self) -> str:
        return f"{self.mark.note.detail} Click to look."

    def click(self, context: Context, point: Point) -> None:
        context.play("click")
        self.camera.show([self.mark.centre], centred=True, asked=True)

    def key(self, context: Context, key: Key) -> bool:
        if pressed := key.code in (pygame.K_RETURN, pygame.K_SPACE):
            self.click(context, self.rect.center)
        return pressed

    def under(self, point: Point) -> list[Widget]:
        """The rest of its rect is the board's."""
        if not self.rect.collidepoint(point):
            return []
        on_arrow = any(corner.distance_to(point) < self.tag.height / 2 for corner in self._arrow())
        return [self] if on_arrow or self._plate.collidepoint(point) else []

    def draw(self, context: Context, surface: pygame.Surface) -> None:
        if self.in_the_way:
            return
        corners, colour = self._arrow(), colour_of(self.mark)
        surface.blit(self.tag, self._plate)
        pygame.draw.polygon(surface, Theme.INK, corners, context.theme.px(4))
        pygame.draw.polygon(surface, colour, corners)
        pygame.draw.aalines(surface, colour, True, corners)

    @property
    def _plate(self) -> pygame.Rect:
        return self.tag.get_rect(center=self.rect.center)

    def _arrow(self) -> list[Vector2]:
        """Its corners. It rides round the tag's outline."""
        plate = self._plate
        way = (self.camera.point(self.mark.centre) - plate.center or Vector2(0, 1)).normalize()
        radius, size = plate.height / 2, plate.top - self.rect.top
        along = max(-1, min(3 * way.x, 1)) * (plate.width / 2 - radius)
        foot = plate.center + Vector2(along, 0) + way * radius
        return [foot + (way * ahead + way.rotate(90) * aside) * size for ahead, aside in _DART]


@dataclass(eq=False)
class Signposts(Widget):
    posts: Sequence[Signpost]
    camera: Camera

    @property
    def children(self) -> Sequence[Widget]:
        return self.posts

    def arrange(
        self,
        context: Context,
        labelled: Collection[object],
        figures: Sequence[pygame.Rect],
        order: Sequence[pygame.Rect],
    ) -> None:
        """A post stands in for a label that is not drawn, and keeps off the panels and the `figures`.

        For the `order` it vanishes instead: if it moved, it would flee from the pointer.
        """
        camera, room = self.camera, 2 * context.theme.px(_ARROW)
        taken = [*camera.panels, *figures]
        for post in self.posts:
            mark, target = post.mark, camera.point(post.mark.centre)
            seen = self.rect.collidepoint(target) and not any(p.collidepoint(target) for p in camera.panels)
            if mark in labelled or (seen and not has_label(mark, camera.square)):
                post.place(context, pygame.Rect())
                continue
            size = post.tag.get_rect().inflate(room, room)
            post.place(context, self._spot(size, target, [*taken, camera.rect(mark.centre)]))
            post.in_the_way = post.rect.inflate(-room // 2, -room // 2).collidelist(list(order)) >= 0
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
