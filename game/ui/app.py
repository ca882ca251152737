"""The window, the stack of screens and the frame loop."""

import gc
from math import inf
from pathlib import Path

import pygame
from msgspec.structs import replace

from game.content.errors import BadFileError
from game.play.launching import clear_drafts, skipped_files_notice
from game.play.settings import read_settings, store_change
from game.ui.common.saving import retry_replays
from game.ui.desktop import start_video
from game.ui.kit import Anchored, Point, Screen, Size, TextField, Theme
from game.ui.kit.keyboard_layout import KeyboardLayout
from game.ui.kit.keys import Key, Keys
from game.ui.kit.router import Router
from game.ui.kit.stage import note
from game.ui.kit.transition import Transition
from game.ui.media.icons import Icons
from game.ui.media.sound import Sound
from game.ui.media.sprites import FALLBACK_FORM, Sprites
from game.ui.open_files import open_file, reload_map
from game.ui.routes import Routes

DEFAULT_SIZE = (1600, 900)
MINIMUM_SIZE = (960, 540)

_FRAME_RATE = 60
_RESTING_RATE = 10  # input is looked for less often once there has been none for a while
_REST_AFTER = 1.5
_LONGEST_FRAME = 0.1  # after a stall, animations carry on from where they were
_SCREENS_A_COLLECTION = 4
_MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
_WHEEL_BUTTONS = (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN)
_DIMMING = (96, 100, 116)


class App:
    """Push a screen, then `run`. Only the top screen gets input and time."""

    def __init__(self, size: Size | None = None) -> None:
        start_video()
        pygame.key.set_repeat(350, 45)
        pygame.key.stop_text_input()
        self.window = pygame.Window("Sparkgrid", size or _opening_size(), resizable=True, allow_high_dpi=True)
        self.window.minimum_size = MINIMUM_SIZE
        self.surface = self.window.get_surface()
        self.theme = Theme()
        self.settings, complaint = read_settings()
        self.keys = Keys(KeyboardLayout.current())
        complaint = self.keys.adopt(self.settings.keys) or complaint
        self.sound = Sound(self.settings.volume / 100, self.settings.music_volume / 100)
        self.sprites = Sprites()
        self.icons = Icons(sprites=self.sprites)
        self.window.set_icon(self.sprites.portrait(FALLBACK_FORM, Theme.SIDES[1], 64))
        self.router: Router = Routes(self)
        self.screens: list[Screen] = []
        self.running = True
        self.pointer: Point | None = None  # in surface pixels; None while it is outside the window
        self.toast_text: str | None = None
        self._toast_seconds = 0.0
        self._held: dict[int, str | None] = {}  # the keys that are down, and each one's action
        self._typing: pygame.Rect | None = None  # the field that has the keyboard
        self._since_drawn = inf
        self._since_busy = 0.0
        self.since_input = 0.0  # seconds
        self._focused = True
        self._screens_closed = 0  # since the last garbage collection
        self._transition = Transition()
        if self.settings.full_screen:
            self.window.set_fullscreen(desktop=True)
        self._fit()
        clear_drafts()
        if notice := " ".join(filter(None, (complaint, skipped_files_notice()))):
            self.toast(notice)

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    def push(self, screen: Screen) -> None:
        self._restack(self.screens, screen)

    def replace(self, screen: Screen) -> None:
        self._restack(self.screens[:-1], screen)

    def reset(self, screen: Screen) -> None:
        """Make this the only screen."""
        self._restack([], screen)

    def pop(self) -> None:
        """Go back to the screen beneath, or quit if there is none."""
        if len(self.screens) == 1:
            self.quit()
            return
        self._fade(self.screen)
        left = self.screens.pop()
        self._leave(left)
        self.screen.stage.enter(left.stage.ring)
        self.screen.on_resume()

    def quit(self) -> None:
        if self.running:
            self.running = False
            for screen in reversed(self.screens):
                screen.on_leave()
                screen.on_close()
            retry_replays(self)

    def toast(self, text: str) -> None:
        """Show a brief message, for long enough to read it."""
        self.toast_text, self._toast_seconds = text, 2 + len(text) / 30
        self._since_drawn = inf

    def holding(self, action: str) -> bool:
        """Whether an action's key is down, for smooth panning."""
        return action in self._held.values()

    def change_settings(self, **changes: object) -> None:
        """Put settings into effect, and store them."""
        before, self.settings = self.settings, replace(self.settings, **changes)
        self.sound.volume = self.settings.volume / 100
        self.sound.music_volume = self.settings.music_volume / 100
        self.keys.adopt(self.settings.keys)
        if self.settings.full_screen and not before.full_screen:
            self.window.set_fullscreen(desktop=True)
        elif before.full_screen and not self.settings.full_screen:
            self.window.set_windowed()
        if self.settings.interface_scale != before.interface_scale:
            self._fit()
        try:
            if complaint := store_change(before, self.settings):
                self.toast(complaint)
        except BadFileError as error:
            self.toast(f"The change will last only until you quit. {error}")

    def run(self) -> None:
        """Play until the player quits."""
        clock = pygame.Clock()
        while self.running:
            rate = _FRAME_RATE if self._since_busy < _REST_AFTER else _RESTING_RATE
            self.step(min(clock.tick(rate) / 1000, _LONGEST_FRAME))

    def step(self, seconds: float) -> None:
        """One frame: events, time, and a redraw if one is due."""
        self._free_closed_screens()
        events = pygame.event.get()
        self._follow_window()
        for event in events:
            if self.running:
                self._handle(event)
        if not self.running:
            return
        self.since_input = 0 if events else self.since_input + seconds
        self.screen.update(seconds)
        screen = self.screen
        screen.stage.pointer = self.pointer
        screen.stage.update(seconds)
        self._follow_typing()
        piece = next((s.music for s in reversed(self.screens) if s.music), "menu")
        self.sound.update(seconds, piece if self._focused else None)
        self._toast_seconds -= seconds
        if self._toast_seconds <= 0:
            self.toast_text = None
        self._since_drawn += seconds
        self._transition.update(seconds)
        busy = bool(events) or screen.stage.changed or self._transition.running or screen.animating
        self._since_busy = 0 if busy or self.toast_text else self._since_busy + seconds
        # Tooltips and toasts come and go by the clock, so drawing stops only a while after the last input.
        still = self._since_busy > _REST_AFTER and (self.settings.reduced_motion or not self._focused)
        if busy or (self._since_drawn >= 1 / screen.idle_rate and not still):
            self.draw()

    def draw(self) -> None:
        self._follow_window()
        lowest = max((index for index, screen in enumerate(self.screens) if not screen.modal), default=0)
        if self.screens[lowest].modal:
            self.surface.fill(Theme.BACKDROP)
        for index, screen in enumerate(self.screens[lowest:]):
            if index:
                self.surface.fill(_DIMMING, special_flags=pygame.BLEND_RGB_MULT)
            screen.draw_backdrop(self.surface)
            screen.stage.draw(self.surface)
            screen.draw_overlay(self.surface)
        self.screen.stage.draw_aids(self.surface)
        self._transition.draw(self.surface)
        self._draw_toast()
        self.window.flip()
        self._since_drawn = 0

    def _draw_toast(self) -> None:
        if self.toast_text:
            context = self.screen.stage.context
            card = note(context, self.toast_text, 480, Theme.EXTRA)
            edge, gap = self.screen.toasts_at
            Anchored(card, edge, (12, gap)).place(context, self.surface.get_rect())
            card.draw(context, self.surface)

    def _restack(self, kept: list[Screen], screen: Screen) -> None:
        ring = bool(self.screens) and self.screen.stage.ring
        if self.screens:
            self.screen.stage.leave()
            self._fade(screen)
        for dropped in self.screens[len(kept) :]:
            self._leave(dropped)
        self.screens = [*kept, screen]
        screen.open(self)
        screen.stage.enter(ring)

    def _leave(self, screen: Screen) -> None:
        screen.on_leave()
        self._screens_closed += not screen.modal

    def _free_closed_screens(self) -> None:
        """They refer to themselves, and Python can't see that their pictures take tens of megabytes."""
        if self._screens_closed >= _SCREENS_A_COLLECTION:
            self._screens_closed = 0
            gc.collect()

    def _fade(self, screen: Screen) -> None:
        if screen.fades and not screen.modal and not self.settings.reduced_motion:
            self._transition.begin(self.surface)
        else:
            self._transition.cut()

    def _follow_window(self) -> None:
        self.surface = self.window.get_surface()
        if self.surface.size != self._fitted:
            self._fit()

    def _fit(self) -> None:
        self._fitted: Size = self.surface.size
        self.theme.fit(self._fitted, self.settings.interface_scale / 100)
        for screen in self.screens:
            screen.stage.area = self.surface.get_rect()
            screen.refresh()
            screen.on_resize()

    def _follow_typing(self) -> None:
        """Text input is off outside a field, or holding a key would open the system's accent picker."""
        stage = self.screen.stage
        field = stage.focused.rect if isinstance(stage.focused, TextField) else None
        if field != self._typing:
            if field:
                pygame.key.set_text_input_rect([side / self._density for side in field])
                pygame.key.start_text_input()
            else:
                pygame.key.stop_text_input()
                stage.context.composition = ""
            self._typing = field

    def _follow_layout(self) -> None:
        self.keys.use(KeyboardLayout.current())
        self.keys.adopt(self.settings.keys)
        self._held.clear()
        self._fit()

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type in _MOUSE_EVENTS:
            self._handle_mouse(event)
        elif event.type == pygame.KEYDOWN:
            if not self.screen.stage.context.composition:  # Enter and the rest are the input method's
                self._handle_key(event)
        elif event.type == pygame.KEYUP:
            self._held.pop(event.key, None)
        elif event.type == pygame.TEXTINPUT:
            self.screen.stage.type(event.text)
        elif event.type == pygame.TEXTEDITING:
            self.screen.stage.context.composition = event.text if self._typing else ""
        elif event.type == pygame.KEYMAPCHANGED:
            self._follow_layout()
        elif event.type == pygame.DROPFILE:
            open_file(self, Path(event.file))
        elif event.type == pygame.WINDOWLEAVE:
            self.pointer = None
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
            self._focused = event.type == pygame.WINDOWFOCUSGAINED
            self._held.clear()

    def _handle_mouse(self, event: pygame.Event) -> None:
        if getattr(event, "button", None) in _WHEEL_BUTTONS:  # pygame reports the wheel twice
            return
        fields = dict(event.dict)
        for name in fields.keys() & {"pos", "rel"}:
            fields[name] = self._in_pixels(fields[name])
        self.pointer = fields.setdefault("pos", self.pointer or self._in_pixels(pygame.mouse.get_pos()))
        event = pygame.Event(event.type, fields)
        screen = self.screen
        if not screen.stage.mouse(event):
            screen.on_event(event)

    def _handle_key(self, event: pygame.Event) -> None:
        key, screen, repeated = Key.of(event, self.keys.layout), self.screen, event.key in self._held
        binding = None if self._typing and key.types else self.keys.binding_for(key)
        self._held[event.key] = binding.action if binding and not self._typing else None
        if not repeated and screen.on_key(key):
            screen.refresh()
        elif binding and binding.action == "full_screen":
            if not repeated:
                self.change_settings(full_screen=not self.settings.full_screen)
                screen.refresh()
        elif binding and binding.action == "reload":
            if not repeated:
                reload_map(self)
        elif action := screen.stage.key(key, repeated):
            screen.on_action(action)
            screen.refresh()

    @property
    def _density(self) -> float:
        """On a high-density display the window is measured in points, each of several pixels."""
        return self.surface.width / self.window.size[0]

    def _in_pixels(self, point: Point) -> Point:
        return round(point[0] * self._density), round(point[1] * self._density)


def _opening_size() -> Size:
    """The default size, shrunk if need be to leave room for the desktop's bars."""
    desktop = pygame.display.get_desktop_sizes()[0]
    share = min(1, 0.94 * desktop[0] / DEFAULT_SIZE[0], 0.88 * desktop[1] / DEFAULT_SIZE[1])
    width, height = (
        max(least, round(share * side)) for least, side in zip(MINIMUM_SIZE, DEFAULT_SIZE, strict=True)
    )
    return width, height
