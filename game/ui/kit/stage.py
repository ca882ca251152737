"""Runs one screen's widgets: rebuilds them, routes input to them and draws them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import pygame

from game.ui.kit import focus
from game.ui.kit.buttons import Button, Trigger
from game.ui.kit.display import Label
from game.ui.kit.inputs import TextField
from game.ui.kit.keys import Key
from game.ui.kit.layers import Floating
from game.ui.kit.layout import Panel
from game.ui.kit.scroll import Scroll
from game.ui.kit.shapes import Colour, Point
from game.ui.kit.theme import Theme
from game.ui.kit.widget import Context, Control, Widget

_TOOLTIP_DELAY = 0.35
_TOOLTIP_WIDTH = 260


class Stage:
    """Every use of a control marks the tree stale, so callbacks need not ask for a refresh."""

    def __init__(
        self, context: Context, build: Callable[[], Widget], arrows_move_focus: Callable[[], bool]
    ) -> None:
        self.context = context
        self.stale = True
        self.area = pygame.Rect()
        self.pointer: Point | None = None
        self.ring = False  # whether the focus is shown: from a key's use until the next click
        self.by_key = False  # whether the last press was a key's
        self.mouse_last = False  # whether the mouse has been touched since the last key
        self._build = build
        self._arrows_move_focus = arrows_move_focus
        self._root = Widget()
        self._named: dict[str, Widget] = {}
        self._building = False
        self._drawn: Widget | None = None
        self._pointing = True  # whether the mouse was used more lately than the keyboard
        self._attended: Widget | None = None
        self._attended_since = 0.0
        self._screen_buttons: set[int] = set()  # mouse buttons that went down outside every widget

    @property
    def root(self) -> Widget:
        """The tree, rebuilt first if it is stale. During a build it is still the old one."""
        if self.stale and not self._building:
            self._rebuild()
        return self._root

    @property
    def changed(self) -> bool:
        """Whether the tree is newer than what was last drawn."""
        return self.root is not self._drawn

    @property
    def focused(self) -> Control | None:
        widget = self.find(self.context.focused)
        return widget if isinstance(widget, Control) and widget.focusable else None

    @property
    def tooltip(self) -> str | None:
        """The tooltip that is showing."""
        waited = self.context.seconds - self._attended_since >= _TOOLTIP_DELAY
        return self._attended.tooltip if self._attended and waited and not self.context.pressed else None

    def refresh(self) -> None:
        self.stale = True

    def covers(self, point: Point) -> bool:
        """Whether a panel or a control is at this point of the surface."""
        return bool(self.root.under(point))

    def covered(self, point: Point) -> bool:
        """The same, in what was last drawn. It never sets off a rebuild."""
        return bool((self._drawn or self._root).under(point))

    def find(self, name: str | None) -> Widget | None:
        return self._named.get(name) if self.root and name is not None else None

    def focus(self, widget: Widget | None) -> None:
        self.context.focused = widget.name if widget else None
        if widget:
            self.reveal(widget)

    def reveal(self, widget: Widget) -> None:
        """Scroll a widget into view."""
        for scroll in reversed(self._named.values()):
            if isinstance(scroll, Scroll) and widget in scroll.children[0].walk():
                scroll.reveal(self.context, widget.rect)

    def update(self, seconds: float) -> None:
        self.context.seconds += seconds
        if self.ring and self._arrows_move_focus() and not self.focused:
            self.focus(focus.first_choice(self._controls()))
        self._attend()

    def enter(self, ring: bool) -> None:
        """This screen is now on top. A keyboard player keeps the ring, except where Enter is the board's."""
        self.ring = ring and self._arrows_move_focus()
        self.stale = True

    def leave(self) -> None:
        """Another screen has taken over, so no button's release will arrive here."""
        self.pointer = self.context.pressed = None
        self.context.composition = ""
        self._pointing = True
        self._screen_buttons.clear()
        self._attend()

    def mouse(self, event: pygame.Event) -> bool:
        """Give a mouse event to the widgets. False if it is the screen's to have."""
        self.pointer, self._pointing, self.mouse_last = event.pos, True, True
        self._attend()
        under = self.root.under(event.pos)
        control = next((widget for widget in under if isinstance(widget, Control)), None)
        held = self.find(self.context.pressed)
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._mouse_down(event, control)
            if not under:
                self._screen_buttons.add(event.button)
        elif event.type == pygame.MOUSEBUTTONUP:
            return self._mouse_up(event, control if control is held else None)
        elif event.type == pygame.MOUSEWHEEL:
            if scroll := next((widget for widget in under if isinstance(widget, Scroll)), None):
                scroll.wheel(self.context, event.y)
                self.ring = False
        elif isinstance(held, Control):
            held.drag(self.context, event.pos)
            self.stale = True
            return True
        elif self._screen_buttons:  # a drag that began on the board carries on across the panels
            return False
        return bool(under)

    def key(self, key: Key, repeated: bool) -> str | None:
        """Give a key press to the widgets. Returns its action if that is the screen's to have."""
        self.by_key, self.mouse_last = True, False
        if self._navigate(key, repeated):
            self._pointing = False
            return None
        binding = self.context.keys.binding_for(key)
        if repeated and not (binding and binding.repeats):
            return None
        action = binding.action if binding else None
        bound = self._trigger_for(action)
        focused = self.focused if self.ring else None
        presses = action == "confirm" or (key.code == pygame.K_SPACE and not bound)
        if presses and isinstance(focused, Trigger):
            bound = focused
        elif action == "confirm" and not bound and self._arrows_move_focus():
            default = focus.first_choice(self._controls())
            bound = default if isinstance(default, Button) and default.look == "primary" else None
        if bound is None:
            return action
        with self._changing():
            bound.press(self.context)
        return None

    def type(self, text: str) -> None:
        self.context.composition = ""
        if isinstance(field := self.focused, TextField):
            field.type(self.context, text)
            self.stale = True

    def draw(self, surface: pygame.Surface) -> None:
        self._drawn = self.root
        self._drawn.draw(self.context, surface)

    def draw_aids(self, surface: pygame.Surface) -> None:
        """The focus ring and the tooltip, which only the top screen shows."""
        theme = self.context.theme
        if self.ring and (focused := self.focused):
            ring = focused.rect.inflate(2 * theme.px(3), 2 * theme.px(3))
            theme.box(surface, ring, None, Theme.TEXT, radius=9, line=2)
        if self._attended and (text := self.tooltip):
            card = note(self.context, text, _TOOLTIP_WIDTH, Theme.FAINT)
            Floating(card, self._attended.rect, side="above", gap=7).place(self.context, self.area)
            card.draw(self.context, surface)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """A callback may look at the tree, which rebuilds it, both after a change and before one."""
        self.stale = True
        yield
        self.stale = True

    def _rebuild(self) -> None:
        self.stale, self._building = False, True
        try:
            root = self._build()
        finally:
            self._building = False
        seen: dict[str, int] = {}
        self._root, self._named = root, {}
        for widget in root.walk():
            name = widget.id or type(widget).__name__
            count = seen[name] = seen.get(name, 0) + 1
            widget.name = name if count == 1 else f"{name}#{count}"
            self._named[widget.name] = widget
        root.place(self.context, self.area.copy())

    def _controls(self) -> list[Control]:
        return [widget for widget in self.root.walk() if isinstance(widget, Control) and widget.focusable]

    def _trigger_for(self, action: str | None) -> Trigger | None:
        triggers = (widget for widget in self.root.walk() if isinstance(widget, Trigger))
        return next((trigger for trigger in triggers if action and trigger.action == action), None)

    def _attend(self) -> None:
        """Find what the player is looking at, by pointer or by focus ring, for tooltips and on_hover."""
        under = self.root.under(self.pointer) if self.pointer else []
        self.context.hovered = next((widget.name for widget in under if isinstance(widget, Control)), None)
        if self._pointing:
            now = next((widget for widget in under if widget.tooltip or isinstance(widget, Control)), None)
        else:
            now = self.focused if self.ring else None
        before, self._attended = self._attended, now
        if (before and before.name) == (now and now.name):
            return
        self._attended_since = self.context.seconds
        for widget, arrived in ((before, False), (now, True)):
            if isinstance(widget, Trigger) and widget.on_hover:
                widget.on_hover(arrived)
                self.stale = True

    def _mouse_down(self, event: pygame.Event, control: Control | None) -> None:
        if event.button != pygame.BUTTON_LEFT:
            return
        self.ring = self.by_key = False
        self.context.focused = self.context.pressed = control.name if control else None
        if control:
            control.mouse_down(self.context, event.pos)
            self.stale = True

    def _mouse_up(self, event: pygame.Event, clicked: Control | None) -> bool:
        if event.button in self._screen_buttons:
            self._screen_buttons.remove(event.button)
            return False
        if event.button == pygame.BUTTON_LEFT:
            self.context.pressed = None
            if clicked:
                with self._changing():
                    clicked.click(self.context, event.pos)
        return True

    def _navigate(self, key: Key, repeated: bool) -> bool:
        """Let a key move the focus or work the focused control. True if it did."""
        focused = self.focused
        in_use = focused if self.ring or self._arrows_move_focus() or isinstance(focused, TextField) else None
        if key.code == pygame.K_TAB:
            self.focus(focus.in_order(self._controls(), focused, -1 if key.shift else 1))
        elif repeated and key.code in (pygame.K_RETURN, pygame.K_ESCAPE):
            return True
        elif in_use and in_use.key(self.context, key):
            self.stale = True
            if isinstance(in_use, TextField):
                self.ring = self.ring and self.context.focused is not None
                return True
        elif key.code not in focus.ARROWS:
            return False
        elif not self._arrows_move_focus():
            # The arrows are back on the board, so Enter must go there too.
            self.context.focused = None
            return False
        elif focused:
            self.focus(focus.towards(self._controls(), focused, focus.ARROWS[key.code]))
        else:
            self.focus(focus.first_choice(self._controls()))
        self.ring = True
        return True


def note(context: Context, text: str, widest: float, accent: Colour) -> Panel:
    """A small card of wrapped text, for tooltips and toasts. It is opaque, since it covers other text."""
    card = Panel([Label(text, wrap=True)], padding=(10, 6), accent=accent, fill=Theme.INK)
    card.width = card.size(context, context.theme.px(widest))[0] / context.theme.scale
    return card
