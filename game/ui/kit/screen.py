"""The base of every screen, and what a screen may ask of the app."""

from collections.abc import Sequence
from typing import Protocol

import pygame

from game.play.settings import Settings
from game.ui.kit.keys import Key, Keys
from game.ui.kit.layers import Anchor
from game.ui.kit.part import ScreenPart
from game.ui.kit.router import Router
from game.ui.kit.shapes import Point
from game.ui.kit.stage import Stage
from game.ui.kit.theme import Theme
from game.ui.kit.widget import Context, Widget
from game.ui.media.icons import Icons
from game.ui.media.sound import Sound
from game.ui.media.sprites import Sprites


class Host(Protocol):
    """The app as screens see it. `App` imports every screen, so none can import `App`."""

    surface: pygame.Surface
    theme: Theme
    settings: Settings
    keys: Keys
    sound: Sound
    sprites: Sprites
    icons: Icons
    router: Router
    pointer: Point | None
    toast_text: str | None
    running: bool
    since_input: float
    screens: list["Screen"]

    @property
    def screen(self) -> "Screen": ...
    def push(self, screen: "Screen") -> None: ...
    def replace(self, screen: "Screen") -> None: ...
    def reset(self, screen: "Screen") -> None: ...
    def pop(self) -> None: ...
    def quit(self) -> None: ...
    def toast(self, text: str) -> None: ...
    def holding(self, action: str) -> bool: ...
    def change_settings(self, **changes: object) -> None: ...


class Screen:
    """Implement `build` and whichever hooks you need. `app` and `theme` are there from `on_open` on.

    A hook that is not overridden is passed on to the screen's `parts`.
    """

    modal = False  # the screen beneath shows through, dimmed
    toasts_at: tuple[Anchor, float] = "top", 84  # which edge, and how far from it
    fades = True  # it comes and goes with a cross-fade
    music: str | None = None  # the piece to play; None keeps that of the screen beneath
    arrows_move_focus = True  # if not, the arrows reach `on_action` as cursor_up and so on
    idle_rate: float = 10  # redraws a second when nothing is happening
    parts: Sequence[ScreenPart] = ()

    app: Host
    theme: Theme
    stage: Stage

    def open(self, app: Host) -> None:
        """Called by the app as the screen joins its stack."""
        self.app, self.theme = app, app.theme
        context = Context(app.theme, app.keys, lambda name: app.sound.play(name), app.toast)
        self.stage = Stage(context, self.build, lambda: self.arrows_move_focus or self.menu_is_open)
        self.stage.area = app.surface.get_rect()
        self.on_open()

    def build(self) -> Widget:
        """The widgets for the screen's present state. The root is given the whole window."""
        raise NotImplementedError

    def refresh(self) -> None:
        """Build again before the next event or frame. Widgets' callbacks and `on_action` do so unasked."""
        self.stage.refresh()

    def rect_of(self, id: str) -> pygame.Rect | None:
        """Where a widget is in surface pixels, if it is there. Inside `build`, where it last was."""
        widget = self.stage.find(id)
        return widget.rect.copy() if widget else None

    def focus(self, id: str | None) -> None:
        """Give a control the keyboard's focus and scroll it into view."""
        self.stage.focus(self.stage.find(id))

    @property
    def menu_is_open(self) -> bool:
        """Whether a menu has the arrows for now, on a screen where they are usually the board's."""
        return any(part.menu_is_open for part in self.parts)

    @property
    def animating(self) -> bool:
        """Whether to redraw at the full rate."""
        return any(part.animating for part in self.parts)

    def update(self, seconds: float) -> None:
        """Time has passed. The top screen hears this 60 times a second, drawn or not."""
        for part in self.parts:
            part.update(seconds)

    def draw_backdrop(self, surface: pygame.Surface) -> None:
        """Paint what lies under the widgets. Unless the screen is modal, that must be every pixel."""
        if not (self.modal or self.parts):
            surface.fill(Theme.BACKDROP)
        for part in self.parts:
            part.draw_backdrop(surface)

    def draw_overlay(self, surface: pygame.Surface) -> None:
        """Paint what lies over the widgets."""

    def on_event(self, event: pygame.Event) -> None:
        """A mouse event that no widget took. Each, the wheel's too, has `pos` in surface pixels."""
        for part in reversed(self.parts):
            if part.on_event(event):
                return

    def on_key(self, key: Key) -> bool:
        """A fresh key press, before it means anything. True if nothing else is to have it."""
        return False

    def on_action(self, name: str) -> None:
        """A bound key that no button took."""
        self.a_part_takes(name)

    def a_part_takes(self, action: str) -> bool:
        return any(part.on_action(action) for part in reversed(self.parts))

    def on_open(self) -> None:
        """The screen has joined the stack."""

    def on_resize(self) -> None:
        """The window's size or the interface scale has changed."""
        for part in self.parts:
            part.on_resize()

    def on_resume(self) -> None:
        """The screen above has been popped."""
        for part in self.parts:
            part.on_resume()

    def on_leave(self) -> None:
        """The screen has left the stack, or the window is closing: stop any work in the background."""

    def on_close(self) -> None:
        """The window is closing."""
