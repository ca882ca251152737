"""A column that scrolls."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from math import inf

import pygame

from game.ui.kit.display import PILL
from game.ui.kit.keys import Key
from game.ui.kit.layout import Column
from game.ui.kit.shapes import Point, Size
from game.ui.kit.theme import Theme
from game.ui.kit.widget import Context, Control, Widget

_BAR = 12
_NOTCH = 40


@dataclass(eq=False)
class Scroll(Control):
    """A column that scrolls when it has less height than it needs.

    With `stick_to_end` it follows new items, unless the player has scrolled back.
    """

    items: Sequence[Widget | None]
    _: KW_ONLY
    gap: float = 6
    stick_to_end: bool = False

    def __post_init__(self) -> None:
        self._column = Column(self.items, gap=self.gap)
        self._hidden = 0  # pixels of the column that don't fit

    @property
    def children(self) -> Sequence[Widget]:
        return (self._column,)

    @property
    def scrolls(self) -> bool:
        return True

    @property
    def focusable(self) -> bool:
        """It follows the focus among its controls, and needs the focus itself only if it has none."""
        controls = (inner for inner in self._column.walk() if isinstance(inner, Control))
        return self._hidden > 0 and not any(control.focusable for control in controls)

    def measure(self, context: Context, room: int) -> Size:
        width, height = self._column.size(context, room)
        return width + context.theme.px(_BAR), height

    def place(self, context: Context, rect: pygame.Rect) -> None:
        self.rect = rect
        width = rect.width
        if self._column.size(context, width)[1] > rect.height:
            width = max(0, width - context.theme.px(_BAR))
        height = self._column.size(context, width)[1]
        self._hidden = max(0, height - rect.height)
        self._column.place(context, pygame.Rect(rect.left, rect.top - self._passed(context), width, height))

    def draw(self, context: Context, surface: pygame.Surface) -> None:
        visible = surface.get_clip()
        surface.set_clip(visible.clip(self.rect))
        self._column.draw(context, surface)
        surface.set_clip(visible)
        if self._hidden:
            thumb = self._thumb(context)
            track = thumb.move_to(top=self.rect.top, height=self.rect.height)
            lit = self.name in (context.hovered, context.pressed)
            context.theme.box(surface, track, Theme.RAISED, radius=PILL)
            context.theme.box(surface, thumb, Theme.MUTED if lit else Theme.FAINT, radius=PILL)

    def wheel(self, context: Context, notches: float) -> None:
        self._go_to(context, self._passed(context) - notches * context.theme.px(_NOTCH))

    def reveal(self, context: Context, rect: pygame.Rect) -> None:
        """Scroll just far enough to show a rect."""
        above, below = self.rect.top - rect.top, rect.bottom - self.rect.bottom
        if above > 0 or below > 0:
            self._go_to(context, self._passed(context) + (-above if above > 0 else min(below, -above)))

    def mouse_down(self, context: Context, point: Point) -> None:
        context.grip = None
        if self._hidden and point[0] >= self._column.rect.right:
            thumb = self._thumb(context)
            context.grip = point[1] - thumb.top if thumb.top <= point[1] < thumb.bottom else thumb.height // 2
            self.drag(context, point)

    def drag(self, context: Context, point: Point) -> None:
        if context.grip is not None:
            travel = max(1, self.rect.height - self._thumb(context).height)
            self._go_to(context, (point[1] - context.grip - self.rect.top) / travel * self._hidden)

    def key(self, context: Context, key: Key) -> bool:
        notch, page, before = context.theme.px(_NOTCH), self.rect.height, self._passed(context)
        moves = {pygame.K_UP: -notch, pygame.K_DOWN: notch, pygame.K_PAGEUP: -page, pygame.K_PAGEDOWN: page}
        self._go_to(context, before + moves.get(key.code, 0))
        return self._passed(context) != before

    def _passed(self, context: Context) -> int:
        """Pixels scrolled off the top."""
        units = context.scrolls.get(self.name, inf if self.stick_to_end else 0)
        return round(min(units * context.theme.scale, self._hidden))

    def _go_to(self, context: Context, pixels: float) -> None:
        stuck = self.stick_to_end and pixels >= self._hidden
        context.scrolls[self.name] = inf if stuck else max(0, min(pixels, self._hidden)) / context.theme.scale
        self.place(context, self.rect)

    def _thumb(self, context: Context) -> pygame.Rect:
        rect, px = self.rect, context.theme.px
        height = min(rect.height, max(px(20), rect.height**2 // max(1, rect.height + self._hidden)))
        top = rect.top + (rect.height - height) * self._passed(context) // max(1, self._hidden)
        return pygame.Rect(rect.right - px(5), top, px(5), height)
