"""Things to press."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal

import pygame

from game.ui.kit.layout import draw_plate
from game.ui.kit.shapes import Colour, Point, Size, mix
from game.ui.kit.theme import Theme
from game.ui.kit.widget import Context, Control, Padding, Widget, edges, inset

_WHITE = (255, 255, 255)
_SELECTED = (28, 66, 92)
_REFUSED = (25, 31, 46)
_ICON = 18


@dataclass(eq=False, kw_only=True)
class Trigger(Control):
    """What buttons and pressable rows share.

    The key bound to `action` presses it. A `refusal` greys it and is shown in place of pressing.
    `on_hover` hears True when the pointer or the focus ring arrives, and False when it leaves.
    """

    action: str | None = None
    refusal: str | None = None
    selected: bool = False
    on_hover: Callable[[bool], object] | None = None

    @property
    def handler(self) -> Callable[[], object] | None:
        """The subclass's `on_click`, declared there so that it can follow the label or the child."""
        raise NotImplementedError

    @property
    def tooltip(self) -> str | None:
        return self.refusal or self.hint

    def click(self, context: Context, point: Point) -> None:
        self.press(context)

    def press(self, context: Context) -> None:
        if self.refusal:
            context.play("refuse")
            context.toast(self.refusal)
        else:
            context.play("click")
            if handler := self.handler:
                handler()

    def _lit(self, context: Context, fill: Colour) -> Colour:
        """The fill as the pointer leaves it: lighter under it, and darker when pressed."""
        if self.refusal or context.hovered != self.name:
            return fill
        if context.pressed == self.name:
            return mix(fill, Theme.INK, 0.25)
        return mix(fill, _WHITE, 0.35) if Theme.ink_on(fill) == Theme.INK else mix(fill, Theme.MOVE, 0.14)


@dataclass(eq=False)
class Button(Trigger):
    """A labelled button. `icon` is given a size in pixels, like a Picture's callback."""

    label: str
    on_click: Callable[[], object] | None = None
    _: KW_ONLY
    id: str = field()  # required: focus, the lessons' arrow and help find a button by it
    look: Literal["plain", "primary", "tile"] = "plain"
    icon: Callable[[Size], pygame.Surface] | None = None
    shows_key: bool = True

    def __post_init__(self) -> None:
        self._icons: dict[int, pygame.Surface] = {}

    @property
    def handler(self) -> Callable[[], object] | None:
        return self.on_click

    def measure(self, context: Context, room: int) -> Size:
        px = context.theme.px
        label = context.theme.typeface("strong").width(self.label)
        marks = sum(mark.width + px(7) for mark in (self._icon(context), self._cap(context)) if mark)
        if self.look == "tile":
            return max(px(74), label + px(14), marks + px(7)), px(56)
        return label + marks + px(28), px(34)

    def label_room(self, context: Context) -> int:
        """The pixels of width left for the label."""
        px = context.theme.px
        marks = () if self.look == "tile" else (self._icon(context), self._cap(context))
        return self.rect.width - px(8) - sum(mark.width + px(7) for mark in marks if mark)

    def draw(self, context: Context, surface: pygame.Surface) -> None:
        theme, rect = context.theme, self.rect
        accent = Theme.MOVE if self.selected else None
        if self.look == "tile":
            fill = self._lit(context, mix(Theme.PANEL, _SELECTED, 0.6) if self.selected else Theme.PANEL)
            draw_plate(theme, surface, rect, fill, accent)
        elif self.refusal:
            theme.box(surface, rect, _REFUSED, accent or Theme.RAISED, radius=6)
        elif self._bright:
            theme.box(surface, rect, self._lit(context, Theme.MOVE), radius=6)
        else:
            fill = self._lit(context, _SELECTED if self.selected else Theme.RAISED)
            theme.box(surface, rect, fill, accent or Theme.EDGE, radius=6)
        self._draw_face(context, surface)

    @property
    def _bright(self) -> bool:
        return self.look == "primary" and not self.refusal

    def _draw_face(self, context: Context, surface: pygame.Surface) -> None:
        theme, (middle, level) = context.theme, self.rect.center
        colour = Theme.FAINT if self.refusal else Theme.INK if self._bright else Theme.TEXT
        text = theme.typeface("strong").shorten(self.label, self.label_room(context))
        label = theme.text(text, "strong", colour) if text else None
        icon, cap = self._icon(context), self._cap(context)
        if self.look == "tile" and (icon or cap):
            _draw_centred(surface, [icon, cap], (middle, level - theme.px(10)), theme.px(7))
            _draw_centred(surface, [label], (middle, level + theme.px(12)), 0)
        else:
            _draw_centred(surface, [icon, label, cap], (middle, level), theme.px(7))

    def _cap(self, context: Context) -> pygame.Surface | None:
        key = context.keys.label(self.action) if self.action and self.shows_key else ""
        if not key:
            return None
        if self._bright:
            return context.theme.pill(key, (52, 164, 210), Theme.INK)
        if self.refusal:
            return context.theme.pill(key, Theme.RAISED, Theme.FAINT)
        return context.theme.pill(key, (44, 58, 84) if self.look == "tile" else _REFUSED, Theme.MOVE)

    def _icon(self, context: Context) -> pygame.Surface | None:
        if self.icon is None:
            return None
        side = context.theme.px(_ICON)
        if side not in self._icons:
            self._icons[side] = self.icon((side, side)).copy()
            self._icons[side].set_alpha(100 if self.refusal else 255)
        return self._icons[side]


@dataclass(eq=False)
class Pressable(Trigger):
    """Makes any widget a button, for list rows and portraits. `accent` colours its border."""

    child: Widget
    on_click: Callable[[], object] | None = None
    _: KW_ONLY
    padding: Padding = (10, 6)
    accent: Colour | None = None

    @property
    def handler(self) -> Callable[[], object] | None:
        return self.on_click

    @property
    def children(self) -> Sequence[Widget]:
        return (self.child,)

    def measure(self, context: Context, room: int) -> Size:
        left, top, right, bottom = edges(context.theme, self.padding)
        width, height = self.child.size(context, max(0, room - left - right))
        return width + left + right, height + top + bottom

    def place(self, context: Context, rect: pygame.Rect) -> None:
        self.rect = rect
        self.child.place(context, inset(context.theme, rect, self.padding))

    def draw(self, context: Context, surface: pygame.Surface) -> None:
        theme, fill = context.theme, self._lit(context, _SELECTED if self.selected else Theme.RAISED)
        theme.box(surface, self.rect, fill, radius=6)
        self.child.draw(context, surface)
        if self.refusal:
            theme.box(surface, self.rect, (19, 24, 37, 115), radius=6)
        if self.selected or self.accent:
            line = 3 if self.selected and self.accent else 1.5
            theme.box(surface, self.rect, None, self.accent or Theme.MOVE, radius=6, line=line)


@dataclass(eq=False)
class Link(Pressable):
    """Something to read that can also be clicked. There are many, so Tab skips them unless told."""

    _: KW_ONLY
    padding: Padding = 0
    in_tab_order: bool = False

    @property
    def focusable(self) -> bool:
        return self.in_tab_order

    def draw(self, context: Context, surface: pygame.Surface) -> None:
        if context.hovered == self.name:
            context.theme.box(surface, self.rect.inflate(context.theme.px(6), 0), Theme.RAISED, radius=4)
        self.child.draw(context, surface)


def _draw_centred(
    surface: pygame.Surface, parts: list[pygame.Surface | None], centre: Point, gap: int
) -> None:
    shown = [part for part in parts if part]
    left = centre[0] - (sum(part.width + gap for part in shown) - gap) // 2
    for part in shown:
        surface.blit(part, (left, centre[1] - part.height // 2))
        left += part.width + gap
