"""Rows, columns and panels. Their lists may hold None, which is skipped."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Literal

import pygame

from game.ui.kit.shapes import Colour, Size
from game.ui.kit.theme import Theme
from game.ui.kit.widget import Align, Context, Padding, Widget, edges, inset, offset

Justify = Literal["start", "centre", "end", "between"]


@dataclass(eq=False, kw_only=True)
class Spacer(Widget):
    """Empty room: all that is spare, unless it is given a width or a height."""

    def __post_init__(self) -> None:
        if self.width is None and self.height is None:
            self.grow = self.grow or 1


@dataclass(eq=False)
class Group(Widget):
    items: Sequence[Widget | None]

    def __post_init__(self) -> None:
        self._children = [item for item in self.items if item is not None]

    @property
    def children(self) -> Sequence[Widget]:
        return self._children


@dataclass(eq=False, kw_only=True)
class Line(Group):
    """`justify` places the children along the line, and `align` across it."""

    gap: float = 6
    padding: Padding = 0
    align: Align = "stretch"
    justify: Justify = "start"

    def _gaps(self, theme: Theme) -> int:
        return theme.px(self.gap) * max(0, len(self.children) - 1)

    def _wanted(self, lengths: list[int]) -> int:
        """The length at which every child, growing or not, gets what it asks for."""
        pairs = list(zip(self.children, lengths, strict=True))
        share = max((length / child.grow for child, length in pairs if child.grow), default=0)
        return sum(ceil(share * child.grow) if child.grow else length for child, length in pairs)

    def _share(self, lengths: list[int], yielding: list[bool], room: int) -> list[int]:
        """Growing children share the spare room. If there is too little, the longest that can give way."""
        lengths = [0 if child.grow else length for child, length in zip(self.children, lengths, strict=True)]
        spare = room - sum(lengths)
        if spare < 0:
            shrinking = sorted((length, index) for index, length in enumerate(lengths) if yielding[index])
            left = max(0, spare + sum(length for length, _ in shrinking))
            for done, (length, index) in enumerate(shrinking):
                lengths[index] = min(length, left // (len(shrinking) - done))
                left -= lengths[index]
            return lengths
        weight = sum(child.grow for child in self.children)
        for index, child in enumerate(self.children):
            if child.grow:
                lengths[index] = round(spare * child.grow / weight)
                spare -= lengths[index]
                weight -= child.grow
        return lengths

    def _starts(self, theme: Theme, lengths: list[int], room: int) -> list[int]:
        spare = max(0, room - sum(lengths) - self._gaps(theme))
        if self.justify == "between":
            position, extra = 0.0, spare / max(1, len(lengths) - 1)
        else:
            position, extra = offset(self.justify, spare), 0
        starts = []
        for length in lengths:
            starts.append(round(position))
            position += length + theme.px(self.gap) + extra
        return starts


@dataclass(eq=False, kw_only=True)
class Row(Line):
    """Children from left to right."""

    align: Align = "centre"

    def measure(self, context: Context, room: int) -> Size:
        left, top, right, bottom = edges(context.theme, self.padding)
        room = max(0, room - left - right)
        wanted = self._wanted([child.size(context, room)[0] for child in self.children])
        widths = zip(self.children, self._widths(context, room), strict=True)
        height = max((child.size(context, width)[1] for child, width in widths), default=0)
        return wanted + self._gaps(context.theme) + left + right, height + top + bottom

    def place(self, context: Context, rect: pygame.Rect) -> None:
        self.rect = rect
        inner = inset(context.theme, rect, self.padding)
        widths = self._widths(context, inner.width)
        starts = self._starts(context.theme, widths, inner.width)
        for child, start, width in zip(self.children, starts, widths, strict=True):
            height = child.size(context, width)[1]
            stretched = self.align == "stretch" and child.height is None and child.stretches
            if stretched or (height > inner.height and child.scrolls):
                height = inner.height
            top = inner.top + offset(self.align, inner.height - height)
            child.place(context, pygame.Rect(inner.left + start, top, width, height))

    def _widths(self, context: Context, room: int) -> list[int]:
        widths = [child.size(context, room)[0] for child in self.children]
        yielding = [child.width is None and child.stretches for child in self.children]
        return self._share(widths, yielding, room - self._gaps(context.theme))


@dataclass(eq=False, kw_only=True)
class Column(Line):
    """Children from top to bottom."""

    def measure(self, context: Context, room: int) -> Size:
        left, top, right, bottom = edges(context.theme, self.padding)
        sizes = [child.size(context, max(0, room - left - right)) for child in self.children]
        width = max((size[0] for size in sizes), default=0)
        height = self._wanted([size[1] for size in sizes]) + self._gaps(context.theme)
        return width + left + right, height + top + bottom

    def place(self, context: Context, rect: pygame.Rect) -> None:
        self.rect = rect
        inner = inset(context.theme, rect, self.padding)
        sizes = [child.size(context, inner.width) for child in self.children]
        heights = [size[1] for size in sizes]
        room = inner.height - self._gaps(context.theme)
        cramped = sum(heights) > room
        heights = self._share(heights, [cramped and child.scrolls for child in self.children], room)
        starts = self._starts(context.theme, heights, inner.height)
        for child, (width, _), start, height in zip(self.children, sizes, starts, heights, strict=True):
            if self.align == "stretch" and child.width is None and child.stretches:
                width = inner.width
            left = inner.left + offset(self.align, inner.width - width)
            child.place(context, pygame.Rect(left, inner.top + start, width, height))


@dataclass(eq=False, kw_only=True)
class Panel(Column):
    """A column on a translucent plate that swallows the mouse. `accent` colours its border."""

    padding: Padding = (12, 10)
    accent: Colour | None = None
    fill: Colour = Theme.PANEL

    @property
    def takes_mouse(self) -> bool:
        return True

    def draw(self, context: Context, surface: pygame.Surface) -> None:
        draw_plate(context.theme, surface, self.rect, self.fill, self.accent)
        super().draw(context, surface)


def draw_plate(
    theme: Theme, surface: pygame.Surface, rect: pygame.Rect, fill: Colour, accent: Colour | None
) -> None:
    """A plate that floats over the board. Only the strip of its shadow that shows is drawn."""
    visible = surface.get_clip()
    foot = theme.px(Theme.RADIUS)
    surface.set_clip(visible.clip(rect.left, rect.bottom - foot, rect.width, 2 * foot))
    shadow = pygame.Rect(rect.left, rect.bottom + theme.px(2.5) - 3 * foot, rect.width, 3 * foot)
    theme.box(surface, shadow, (0, 0, 0, 70))
    surface.set_clip(visible)
    theme.box(surface, rect, fill, accent or Theme.EDGE, line=1.5 if accent else 1)
