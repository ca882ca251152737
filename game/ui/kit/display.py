"""Widgets that show things: text, chips, meters and pictures."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar

import pygame

from game.ui.kit.shapes import Colour, Point, Size
from game.ui.kit.theme import Style, Theme
from game.ui.kit.widget import Align, Context, Control, Widget, offset

PILL = 1000  # a radius larger than any box


@dataclass(eq=False)
class Label(Widget):
    """Plain text. One line too long for its room ends in "…"; `ellipsis` says that this is expected."""

    text: str
    style: Style = "body"
    colour: Colour = Theme.TEXT
    _: KW_ONLY
    align: Align = "start"
    wrap: bool = False
    ellipsis: bool = False

    def measure(self, context: Context, room: int) -> Size:
        face = context.theme.typeface(self.style)
        if not self.wrap:
            return face.width(self.text), face.height
        lines = face.wrap(self.text, room)
        return max(map(face.width, self.text.split("\n"))), face.height * len(lines)

    def draw(self, context: Context, surface: pygame.Surface) -> None:
        face, rect = context.theme.typeface(self.style), self.rect
        lines = face.wrap(self.text, rect.width) if self.wrap else (face.shorten(self.text, rect.width),)
        top = rect.top + (0 if self.wrap else (rect.height - face.height) // 2)
        for line in lines:
            words = face.render(line, self.colour)
            surface.blit(words, (rect.left + offset(self.align, rect.width - words.width), top))
            top += face.height


@dataclass(eq=False)
class Chip(Widget):
    """A word on a coloured pill. With a size and a small `radius` it makes a die's face."""

    text: str
    colour: Colour = Theme.RAISED
    _: KW_ONLY
    text_colour: Colour | None = None
    style: Style = "chip"
    radius: float = PILL

    stretches: ClassVar[bool] = False

    def measure(self, context: Context, room: int) -> Size:
        face, px = context.theme.typeface(self.style), context.theme.px
        return face.width(self.text) + px(14), face.height + 2 * px(1)

    def draw(self, context: Context, surface: pygame.Surface) -> None:
        context.theme.box(surface, self.rect, self.colour, radius=self.radius)
        words = context.theme.text(self.text, self.style, self.text_colour or Theme.ink_on(self.colour))
        surface.blit(words, words.get_rect(center=self.rect.center))


@dataclass(eq=False)
class Meter(Widget):
    """A bar filled to `value` out of `most`."""

    value: float
    most: float = 1
    colour: Colour = Theme.SUCCESS

    def measure(self, context: Context, room: int) -> Size:
        return context.theme.px(60), context.theme.px(8)

    def draw(self, context: Context, surface: pygame.Surface) -> None:
        context.theme.box(surface, self.rect, Theme.RAISED, radius=PILL)
        if self.value > 0 and self.most > 0:
            filled = max(self.rect.height, round(self.rect.width * min(1, self.value / self.most)))
            context.theme.box(surface, self.rect.move_to(width=filled), self.colour, radius=PILL)


@dataclass(eq=False)
class ImageBox(Widget):
    """Shows, centred, what `render` makes for its size in pixels. That is asked for once each build."""

    render: Callable[[Size], pygame.Surface]

    def __post_init__(self) -> None:
        self._pictures: dict[Size, pygame.Surface] = {}

    def draw(self, context: Context, surface: pygame.Surface) -> None:
        size = self.rect.size
        if size not in self._pictures:
            self._pictures = {size: self.render(size)}
        picture = self._pictures[size]
        surface.blit(picture, picture.get_rect(center=self.rect.center))


@dataclass(eq=False)
class Canvas(Control):
    """Calls `paint(surface, rect)` every frame, clipped to the rect. Clicks come in surface pixels."""

    paint: Callable[[pygame.Surface, pygame.Rect], object]
    on_click: Callable[[Point], object] | None = None

    @property
    def takes_mouse(self) -> bool:
        return bool(self.on_click or self.tooltip)

    @property
    def focusable(self) -> bool:
        return False

    def click(self, context: Context, point: Point) -> None:
        if self.on_click:
            self.on_click(point)

    def draw(self, context: Context, surface: pygame.Surface) -> None:
        visible = surface.get_clip()
        surface.set_clip(visible.clip(self.rect))
        self.paint(surface, self.rect.copy())
        surface.set_clip(visible)
