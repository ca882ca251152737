"""What every widget is, and the context in which it is measured, drawn and used."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal

import pygame

from game.ui.kit.keys import Key, Keys
from game.ui.kit.shapes import Point, Size
from game.ui.kit.theme import Theme

Align = Literal["start", "centre", "end", "stretch"]
# All round, or (across, down), or (left, top, right, bottom).
Padding = float | tuple[float, float] | tuple[float, float, float, float]


@dataclass
class Context:
    """What outlives a rebuild. Widgets are remembered by their `name`."""

    theme: Theme
    keys: Keys
    play: Callable[[str], None]
    toast: Callable[[str], None]
    hovered: str | None = None
    pressed: str | None = None
    focused: str | None = None
    seconds: float = 0
    scrolls: dict[str, float] = field(default_factory=dict)  # in units, so that resizing keeps the place
    carets: dict[str, int] = field(default_factory=dict)
    composition: str = ""  # what an input method is putting together in the focused field
    grip: int | None = None  # how far down its thumb a scroll bar was taken


@dataclass(eq=False, kw_only=True)
class Widget:
    """Sizes are in interface units. `grow` is a share of the spare room in a Row or Column."""

    id: str | None = None
    width: float | None = None
    height: float | None = None
    grow: float = 0
    hint: str | None = None

    rect: pygame.Rect = field(init=False, default_factory=pygame.Rect)
    name: str = field(init=False, default="")  # the id, or a stand-in; unique on its screen
    _sizes: dict[tuple[float, int], Size] = field(init=False, default_factory=dict, repr=False)

    stretches: ClassVar[bool] = True

    @property
    def children(self) -> Sequence["Widget"]:
        return ()

    @property
    def tooltip(self) -> str | None:
        return self.hint

    @property
    def takes_mouse(self) -> bool:
        return bool(self.tooltip)

    @property
    def scrolls(self) -> bool:
        """Whether it can do with less height than it asks for."""
        return any(child.scrolls for child in self.children)

    def walk(self) -> Iterator["Widget"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def under(self, point: Point) -> list["Widget"]:
        """The widgets that take the mouse at a point, innermost first."""
        if not self.rect.collidepoint(point):
            return []
        own = [self] if self.takes_mouse else []
        for child in reversed(self.children):
            if found := child.under(point):
                return found + own
        return own

    def size(self, context: Context, room: int) -> Size:
        """The pixels that it asks for, given `room` pixels of width."""
        theme = context.theme
        if self.width is not None:
            room = theme.px(self.width)
        if (theme.scale, room) not in self._sizes:
            width, height = self.measure(context, room)
            self._sizes[theme.scale, room] = (
                min(width, room) if self.width is None else room,
                height if self.height is None else theme.px(self.height),
            )
        return self._sizes[theme.scale, room]

    def measure(self, context: Context, room: int) -> Size:
        """The size of its content in pixels."""
        return (0, 0)

    def place(self, context: Context, rect: pygame.Rect) -> None:
        self.rect = rect

    def draw(self, context: Context, surface: pygame.Surface) -> None:
        visible = surface.get_clip()
        for child in self.children:
            if visible.colliderect(child.rect):
                child.draw(context, surface)


@dataclass(eq=False, kw_only=True)
class Control(Widget):
    """A widget that answers the mouse and can hold the keyboard's focus."""

    @property
    def takes_mouse(self) -> bool:
        return True

    @property
    def focusable(self) -> bool:
        return True

    def mouse_down(self, context: Context, point: Point) -> None:
        """The left button went down on it."""

    def drag(self, context: Context, point: Point) -> None:
        """The pointer moved with the button still down."""

    def click(self, context: Context, point: Point) -> None:
        """The button came up on it again."""

    def key(self, context: Context, key: Key) -> bool:
        """A key was pressed while it had the focus. True if it used the key."""
        return False


def edges(theme: Theme, padding: Padding) -> tuple[int, int, int, int]:
    """Left, top, right and bottom in pixels."""
    sides = padding if isinstance(padding, tuple) else (padding,)
    left, top, right, bottom = map(theme.px, sides * (4 // len(sides)))
    return left, top, right, bottom


def inset(theme: Theme, rect: pygame.Rect, padding: Padding) -> pygame.Rect:
    left, top, right, bottom = edges(theme, padding)
    size = (max(0, rect.width - left - right), max(0, rect.height - top - bottom))
    return pygame.Rect((rect.left + left, rect.top + top), size)


def offset(align: Align, spare: int) -> int:
    """Where something starts in a space that is `spare` pixels longer than it is."""
    return spare // 2 if align == "centre" else spare if align == "end" else 0
