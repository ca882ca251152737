"""Panels that are built, laid out and drawn once, for as long as what they show stays the same."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import pygame

from game.ui.kit.shapes import Size
from game.ui.kit.widget import Context, Widget

_SHADOW = 4


@dataclass(eq=False)
class CachedPanel(Widget):
    """Draws its child from a picture. The child must not change by itself, as a Canvas does."""

    child: Widget

    def __post_init__(self) -> None:
        self._placed: object = None
        self._scrolls = self.child.scrolls
        self._inside = list(self.child.walk())
        self._picture: tuple[object, pygame.Surface] | None = None

    @property
    def children(self) -> Sequence[Widget]:
        return (self.child,)

    @property
    def scrolls(self) -> bool:
        return self._scrolls

    def walk(self) -> Iterator[Widget]:
        yield self
        yield from self._inside

    def measure(self, context: Context, room: int) -> Size:
        return self.child.size(context, room)

    def place(self, context: Context, rect: pygame.Rect) -> None:
        self.rect = rect
        if self._placed != (placed := (tuple(rect), context.theme.scale)):
            self._placed = placed
            self.child.place(context, rect)

    def draw(self, context: Context, surface: pygame.Surface) -> None:
        names = {context.hovered, context.pressed}
        touched = names != {None} and any(widget.name in names for widget in self._inside)
        looks = self.rect.size, touched and (context.hovered, context.pressed), dict(context.scrolls)
        if self._picture is None or self._picture[0] != looks:
            self._picture = looks, self._painted(context)
        surface.blit(self._picture[1], self.rect)

    def _painted(self, context: Context) -> pygame.Surface:
        """Widgets draw at their place in the window, so the child is moved to the picture's corner for it."""
        size = self.rect.width, self.rect.height + context.theme.px(_SHADOW)
        picture = pygame.Surface(size, pygame.SRCALPHA)
        self.child.place(context, self.rect.move_to(topleft=(0, 0)))
        self.child.draw(context, picture)
        self.child.place(context, self.rect)
        return picture


class PanelCache:
    """A screen's cached panels, by name."""

    def __init__(self) -> None:
        self._panels: dict[str, tuple[Sequence[object], CachedPanel | None]] = {}

    def get(self, name: str, shows: Sequence[object], build: Callable[[], Widget | None]) -> Widget | None:
        """The panel from last time, unless anything that it `shows` is now a different object or value."""
        if name not in self._panels or self._panels[name][0] != shows:
            child = build()
            self._panels[name] = shows, None if child is None else CachedPanel(child)
        return self._panels[name][1]

    def clear(self) -> None:
        self._panels.clear()
