"""Widgets laid over one another: panels at the window's edges, and cards beside things."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Final, Literal

import pygame

from game.ui.kit.clearance import nearest_shift
from game.ui.kit.layout import Group
from game.ui.kit.shapes import Point, Size
from game.ui.kit.widget import Align, Context, Padding, Widget, edges, inset, offset

Anchor = Literal[
    "top_left", "top", "top_right", "left", "centre", "right", "bottom_left", "bottom", "bottom_right"
]
Side = Literal["right", "left", "above", "below"]

_ANCHORS: Final[dict[Anchor, tuple[Align, Align]]] = {
    "top_left": ("start", "start"),
    "top": ("centre", "start"),
    "top_right": ("end", "start"),
    "left": ("start", "centre"),
    "centre": ("centre", "centre"),
    "right": ("end", "centre"),
    "bottom_left": ("start", "end"),
    "bottom": ("centre", "end"),
    "bottom_right": ("end", "end"),
}
_OPPOSITE: Final[dict[Side, Side]] = {"right": "left", "left": "right", "above": "below", "below": "above"}


@dataclass(eq=False)
class Layers(Group):
    """Gives every child its whole area. Later children lie on top."""

    def measure(self, context: Context, room: int) -> Size:
        sizes = [(0, 0), *(child.size(context, room) for child in self.children)]
        return max(size[0] for size in sizes), max(size[1] for size in sizes)

    def place(self, context: Context, rect: pygame.Rect) -> None:
        self.rect = rect
        for child in self.children:
            child.place(context, rect)


@dataclass(eq=False)
class Anchored(Widget):
    """Holds its child, at the child's own size, against an edge or corner of its area or in the centre."""

    child: Widget
    anchor: Anchor = "centre"
    margin: Padding = 12

    @property
    def children(self) -> Sequence[Widget]:
        return (self.child,)

    def measure(self, context: Context, room: int) -> Size:
        left, top, right, bottom = edges(context.theme, self.margin)
        width, height = self.child.size(context, max(0, room - left - right))
        return width + left + right, height + top + bottom

    def place(self, context: Context, rect: pygame.Rect) -> None:
        self.rect = rect
        inner = inset(context.theme, rect, self.margin)
        width, height = self.child.size(context, inner.width)
        if self.child.scrolls:
            height = min(height, inner.height)
        across, down = _ANCHORS[self.anchor]
        left = inner.left + offset(across, inner.width - width)
        top = inner.top + offset(down, inner.height - height)
        self.child.place(context, pygame.Rect(left, top, width, height))


@dataclass(eq=False)
class Floating(Widget):
    """Floats its child beside a rect of surface pixels, and lets the mouse through unless `solid`.

    It takes another side if `side` has no room, or would cover more of `clear_of`, then of `panels`, then
    of `bystanders`. If no side will do, it takes the nearest free place. It stays `margin` inside its area.
    """

    child: Widget
    beside: pygame.Rect
    _: KW_ONLY
    side: Side = "right"
    gap: float = 12
    margin: Padding = 8
    solid: bool = False
    clear_of: Sequence[pygame.Rect] = ()
    bystanders: Sequence[pygame.Rect] = ()
    panels: Sequence[pygame.Rect] = ()

    @property
    def children(self) -> Sequence[Widget]:
        return (self.child,)

    def under(self, point: Point) -> list[Widget]:
        return self.child.under(point) if self.solid else []

    def place(self, context: Context, rect: pygame.Rect) -> None:
        self.rect = rect
        inner = inset(context.theme, rect, self.margin)
        card = pygame.Rect((0, 0), self.child.size(context, inner.width))
        if self.child.scrolls:
            card.height = min(card.height, inner.height)
        gap = context.theme.px(self.gap)
        around = self.beside.inflate(2 * gap, 2 * gap)
        spots = {
            "right": card.move_to(midleft=around.midright),
            "left": card.move_to(midright=around.midleft),
            "above": card.move_to(midbottom=around.midtop),
            "below": card.move_to(midtop=around.midbottom),
        }
        choices = [spots[self.side], spots[_OPPOSITE[self.side]]]
        if self.clear_of:
            choices += [spots["below"], spots["above"]]
            whole = self.beside.unionall(list(self.clear_of)).inflate(2 * gap, 2 * gap)
            beyond = [choices[0].move_to(left=whole.right), choices[0].move_to(right=whole.left)]
            choices += sorted(beyond, key=lambda spot: abs(spot.centerx - self.beside.centerx))
        best = min((spot.clamp(inner) for spot in choices), key=self._covered)
        self.child.place(context, self._freed(best, inner) if self.clear_of else best)

    def _freed(self, spot: pygame.Rect, inner: pygame.Rect) -> pygame.Rect:
        needed = [self.beside, *self.clear_of]
        if spot.collidelist(list(self.bystanders)) >= 0:
            near = spot.inflate(3 * self.beside.width, 3 * self.beside.height).clip(inner)
            obstacles = [*needed, *self.panels, *filter(near.colliderect, self.bystanders)]
            if shift := nearest_shift([spot], near, obstacles):
                return spot.move(shift)
        for obstacles in ([*needed, *self.panels], needed):
            if spot.collidelist(obstacles) < 0:
                break
            if shift := nearest_shift([spot], inner, obstacles):
                return spot.move(shift)
        return spot

    def _covered(self, spot: pygame.Rect) -> list[int]:
        """A card far from what it is about is worse than one over a bystander."""
        own, needed, panels, others = (
            len(spot.collidelistall(rects))
            for rects in ([self.beside], self.clear_of, self.panels, self.bystanders)
        )
        far = not spot.inflate(spot.width, spot.width).colliderect(self.beside)
        return [own, needed, panels, far, others]
