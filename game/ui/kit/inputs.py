"""Controls that edit a value. The screen owns the value: they show it and report changes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Generic, TypeVar

import pygame

from game.ui.kit.display import PILL, Label
from game.ui.kit.keys import Key
from game.ui.kit.layout import Row
from game.ui.kit.shapes import Point, Size, mix
from game.ui.kit.theme import Theme
from game.ui.kit.widget import Context, Control, Widget, inset

Value = TypeVar("Value")

_STEPS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
_KNOB = 16
_ALL = -1  # in place of a caret: the whole text is selected


@dataclass(eq=False)
class Choice(Control, Generic[Value]):
    """One of a few options, side by side. `options` maps each value to its label.

    With a `refusal` it is greyed, and says that instead of changing.
    """

    options: Mapping[Value, str]
    value: Value
    on_change: Callable[[Value], object]
    _: KW_ONLY
    refusal: str | None = None

    def __post_init__(self) -> None:
        self._segments = {value: self._segment(value) for value in self.options}
        self._row = Row(list(self._segments.values()), gap=0, padding=2)

    @property
    def children(self) -> Sequence[Widget]:
        return (self._row,)

    @property
    def tooltip(self) -> str | None:
        return self.refusal or self.hint

    def measure(self, context: Context, room: int) -> Size:
        for value, segment in self._segments.items():
            # Growing in step with their words keeps a long option from starving the rest.
            segment.grow = context.theme.typeface("strong").width(self.options[value]) + context.theme.px(20)
        width = sum(round(segment.grow) for segment in self._segments.values())
        return width + 2 * context.theme.px(2), context.theme.px(32)

    def place(self, context: Context, rect: pygame.Rect) -> None:
        self.rect = rect
        self.measure(context, rect.width)
        self._row.place(context, rect)

    def draw(self, context: Context, surface: pygame.Surface) -> None:
        theme = context.theme
        border = Theme.MUTED if context.hovered == self.name and not self.refusal else Theme.EDGE
        theme.box(surface, self.rect, Theme.INK, border, radius=6)
        if segment := self._segments.get(self.value):
            inner = inset(theme, self.rect, 2)
            theme.box(
                surface,
                inner.move_to(left=segment.rect.left, width=segment.rect.width),
                Theme.RAISED if self.refusal else Theme.MOVE,
                None,
                4.5,
            )
        super().draw(context, surface)

    def click(self, context: Context, point: Point) -> None:
        for value, segment in self._segments.items():
            if segment.rect.left <= point[0] < segment.rect.right:
                self._choose(context, value)

    def key(self, context: Context, key: Key) -> bool:
        if key.code not in _STEPS or not self.options:
            return False
        values = list(self.options)
        index = values.index(self.value) + _STEPS[key.code] if self.value in values else 0
        self._choose(context, values[max(0, min(index, len(values) - 1))])
        return True

    def _segment(self, value: Value) -> Label:
        colour = Theme.FAINT if self.refusal else Theme.INK if value == self.value else Theme.MUTED
        return Label(self.options[value], "strong", colour, align="centre")

    def _choose(self, context: Context, value: Value) -> None:
        if self.refusal:
            context.play("refuse")
            context.toast(self.refusal)
        elif value != self.value:
            context.play("click")
            self.on_change(value)


@dataclass(eq=False)
class Slider(Control):
    """A whole number from `least` to `most`."""

    value: int
    least: int
    most: int
    on_change: Callable[[int], object]
    _: KW_ONLY
    step: int = 1

    def measure(self, context: Context, room: int) -> Size:
        return context.theme.px(160), context.theme.px(24)

    def draw(self, context: Context, surface: pygame.Surface) -> None:
        theme, track = context.theme, self._track(context)
        share = (self._clamp(self.value) - self.least) / max(1, self.most - self.least)
        filled = track.move_to(width=round(track.width * share))
        theme.box(surface, track, Theme.EDGE, radius=PILL)
        theme.box(surface, filled, Theme.MOVE, radius=PILL)
        knob = pygame.Rect(0, 0, theme.px(_KNOB), theme.px(_KNOB)).move_to(center=filled.midright)
        lit = self.name in (context.hovered, context.pressed)
        theme.box(surface, knob, Theme.TEXT, Theme.MOVE if lit else None, radius=PILL, line=2)

    def mouse_down(self, context: Context, point: Point) -> None:
        self.drag(context, point)

    def drag(self, context: Context, point: Point) -> None:
        track = self._track(context)
        steps = round((point[0] - track.left) / max(1, track.width) * (self.most - self.least) / self.step)
        self._slide(context, self.least + steps * self.step)

    def key(self, context: Context, key: Key) -> bool:
        if key.code in _STEPS:
            self._slide(context, self.value + _STEPS[key.code] * self.step)
        return key.code in _STEPS

    def _track(self, context: Context) -> pygame.Rect:
        track = inset(context.theme, self.rect, (_KNOB / 2, 0)).move_to(height=context.theme.px(5))
        return track.move_to(centery=self.rect.centery)

    def _clamp(self, value: int) -> int:
        return max(self.least, min(value, self.most))

    def _slide(self, context: Context, value: int) -> None:
        if self._clamp(value) != self.value:
            self.on_change(self._clamp(value))
            context.play("click")  # afterwards, so that a volume slider is heard at its new level


@dataclass(eq=False)
class TextField(Control):
    """One line of typing. While it has the focus, bound keys don't fire.

    A `suggested` text starts out selected, so that typing replaces it.
    """

    text: str
    on_change: Callable[[str], object]
    _: KW_ONLY
    on_submit: Callable[[str], object] | None = None
    placeholder: str = ""
    max_length: int = 60
    suggested: bool = False

    def measure(self, context: Context, room: int) -> Size:
        return context.theme.px(200), context.theme.px(32)

    def draw(self, context: Context, surface: pygame.Surface) -> None:
        theme, focused = context.theme, context.focused == self.name
        theme.box(surface, self.rect, Theme.INK, Theme.MOVE if focused else Theme.EDGE, radius=6)
        face, before = theme.typeface("body"), self._before_caret(context)
        text = before + self.text[self._caret(context) :]
        words = theme.text(text or self.placeholder, "body", Theme.TEXT if text else Theme.FAINT)
        spot = words.get_rect(midleft=(self._text_left(context), self.rect.centery))
        visible = surface.get_clip()
        surface.set_clip(visible.clip(inset(theme, self.rect, (6, 0))))
        if focused and self.text and self._all_selected(context):
            surface.fill(mix(Theme.INK, Theme.MOVE, 0.4), spot)
        surface.blit(words, spot)
        left, line = spot.left + face.width(before), max(1, theme.px(1.5))
        if focused and (composed := face.width(context.composition)):
            surface.fill(Theme.MOVE, (left - composed, spot.bottom - line, composed, line))
        if focused and context.seconds % 1 < 0.6:
            surface.fill(Theme.MOVE, (left, spot.top, line, spot.height))
        surface.set_clip(visible)

    def mouse_down(self, context: Context, point: Point) -> None:
        if self.suggested and self.name not in context.carets:
            context.carets[self.name] = _ALL
            return
        face, along = context.theme.typeface("body"), point[0] - self._text_left(context)
        places = range(len(self.text) + 1)
        context.carets[self.name] = min(places, key=lambda at: abs(face.width(self.text[:at]) - along))

    def type(self, context: Context, typed: str) -> None:
        start, end = self._selection(context)
        room = max(0, self.max_length - len(self.text) + end - start)
        if typed := "".join(filter(str.isprintable, typed))[:room]:
            self._edit(context, start, end, typed)

    def key(self, context: Context, key: Key) -> bool:
        start, end = self._selection(context)
        before, after = (start, end) if start < end else (max(0, start - 1), end + 1)
        shortcut = key.ctrl and not key.alt  # some systems report AltGr as both
        match key.code:
            case pygame.K_a if shortcut:
                context.carets[self.name] = _ALL
            case pygame.K_v if shortcut:
                self.type(context, _clipboard())
            case pygame.K_LEFT:
                context.carets[self.name] = before
            case pygame.K_RIGHT:
                context.carets[self.name] = after
            case pygame.K_HOME:
                context.carets[self.name] = 0
            case pygame.K_END:
                context.carets[self.name] = len(self.text)
            case pygame.K_BACKSPACE:
                self._edit(context, before, end, "")
            case pygame.K_DELETE:
                self._edit(context, start, after, "")
            case pygame.K_RETURN if self.on_submit:
                self.on_submit(self.text)
            case pygame.K_ESCAPE | pygame.K_RETURN:
                context.focused = None
            case pygame.K_UP | pygame.K_DOWN:
                return False
        return True

    def _all_selected(self, context: Context) -> bool:
        return context.carets.get(self.name, _ALL if self.suggested else 0) == _ALL

    def _selection(self, context: Context) -> tuple[int, int]:
        caret = self._caret(context)
        return 0 if self._all_selected(context) else caret, caret

    def _caret(self, context: Context) -> int:
        caret = context.carets.get(self.name, _ALL)
        return len(self.text) if caret == _ALL else min(caret, len(self.text))

    def _before_caret(self, context: Context) -> str:
        return self.text[: self._caret(context)] + context.composition * (context.focused == self.name)

    def _text_left(self, context: Context) -> int:
        """Long text slides left to keep the caret in view."""
        inner = inset(context.theme, self.rect, (10, 0))
        before = context.theme.typeface("body").width(self._before_caret(context))
        return inner.left - max(0, before - inner.width)

    def _edit(self, context: Context, start: int, end: int, typed: str) -> None:
        context.carets[self.name] = start + len(typed)
        text = self.text[:start] + typed + self.text[end:]
        if text != self.text:
            self.on_change(text)


def _clipboard() -> str:
    """As one line. It is empty where the system has no clipboard."""
    try:
        return " ".join(pygame.scrap.get_text().split())
    except (pygame.error, UnicodeError):
        return ""
