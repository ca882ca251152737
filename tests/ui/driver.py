"""Drives the app as a player does, through real mouse and key events."""

from itertools import combinations

import pygame

from game.ui.app import App
from game.ui.kit import Button, Chip, Floating, Label, Panel, Scroll, TextField
from game.ui.kit.widget import Control

FRAME = 1 / 60
MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT, "alt": pygame.KMOD_LALT}


class Driver:
    """Use as `with Driver(screen) as player`, or call `close`. Points are in surface pixels."""

    def __init__(self, screen=None, size=(1280, 720), app=None):
        self.app = app or App(size)
        pygame.event.clear()
        if screen is not None:
            self.app.push(screen)
        if self.app.screens:
            self.app.step(0)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.app.window.destroy()

    @property
    def screen(self):
        return self.app.screen

    @property
    def focused(self):
        """The id of the control that has the focus."""
        control = self.screen.stage.focused
        return control.name if control else None

    def find(self, name, within=None):
        """The widget with this id or else this text, inside the widget `within` if that is given."""
        widgets = list((self.find(within) if within else self.screen.stage.root).walk())
        found = [widget for widget in widgets if name == widget.id]
        found += [widget for widget in widgets if text_of(widget) == name]
        assert found, f"No {name!r} among {self.texts()}"
        return found[0]

    def point_of(self, name, within=None):
        """The middle of a widget, once scrolled into view."""
        for scroll in self.screen.stage.root.walk():
            if isinstance(scroll, Scroll) and self.find(name, within) in scroll.children[0].walk():
                scroll.reveal(self.screen.stage.context, self.find(name, within).rect)
        return self.find(name, within).rect.center

    def click(self, name, within=None):
        self.click_at(self.point_of(name, within))

    def hover(self, name, within=None):
        self.move_to(self.point_of(name, within))

    def click_at(self, point, button=pygame.BUTTON_LEFT):
        self.move_to(point)
        self.post(pygame.MOUSEBUTTONDOWN, pos=point, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=point, button=button)

    def move_to(self, point, buttons=(0, 0, 0)):
        before = self.app.pointer or point
        moved = (point[0] - before[0], point[1] - before[1])
        self.post(pygame.MOUSEMOTION, pos=point, rel=moved, buttons=buttons)

    def drag(self, start, end, button=pygame.BUTTON_LEFT):
        self.move_to(start)
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=button)
        self.move_to(end, buttons=tuple(int(button == held) for held in (1, 2, 3)))
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=button)

    def wheel(self, notches):
        """Turn the wheel where the pointer is. Positive is away from the player."""
        self.post(pygame.MOUSEWHEEL, x=0, y=notches, precise_x=0.0, precise_y=notches / 5)

    def press(self, *names, seconds=0):
        """Press keys in turn by pygame's names ("t", "return", "shift+tab"), holding each for `seconds`."""
        for name in names:
            *modifiers, key = name.split("+") if "[" not in name else [name]
            fields = {"key": pygame.key.key_code(key), "mod": sum(MODIFIERS[held] for held in modifiers)}
            self.post(pygame.KEYDOWN, **fields)
            self.wait(seconds)
            self.post(pygame.KEYUP, **fields)

    def type(self, text):
        for letter in text:
            self.post(pygame.KEYDOWN, key=ord(letter.lower()[0]), mod=0)
            self.post(pygame.TEXTINPUT, text=letter)
            self.post(pygame.KEYUP, key=ord(letter.lower()[0]), mod=0)

    def wait(self, seconds, frame=0.1):
        """Let game time pass, in long frames so that tests stay quick."""
        while seconds > 1e-9:
            self.app.step(min(frame, seconds))
            seconds -= frame

    def resize(self, size):
        self.app.window.size = size
        self.app.step(FRAME)

    def set_scale(self, scale):
        self.app.change_settings(interface_scale=round(100 * scale))

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, fields))
        self.app.step(FRAME)

    def texts(self):
        """All the text of the top screen's widgets, then the tooltip and the toast if they show."""
        texts = [text_of(widget) for widget in self.screen.stage.root.walk()]
        return [text for text in (*texts, self.screen.stage.tooltip, self.app.toast_text) if text]

    def screenshot(self, path):
        self.app.draw()
        pygame.image.save(self.app.surface, path)

    def layout_faults(self):
        """Clipped text, and controls or panels that are off screen, out of their panel or overlapping."""
        stage = self.screen.stage
        faults = [
            f"{describe(widget)} is clipped" for widget in stage.root.walk() if clipped(widget, stage.context)
        ]
        solids = []

        def visit(widget, bounds, where, view, outer):
            solid = isinstance(widget, Control | Panel)
            if (solid or text_of(widget)) and not bounds.contains(widget.rect):
                faults.append(f"{describe(widget)} is {where}")
            if solid and view is not None:
                solids.append((widget, widget.rect.clip(view), outer))
            if isinstance(widget, Floating):
                view = None
            if isinstance(widget, Scroll):
                bounds, view = widget.children[0].rect, view and view.clip(widget.rect)
            elif solid:
                bounds, where = widget.rect, f"outside {describe(widget)}"
            for child in widget.children:
                visit(child, bounds, where, view, [*outer, widget])

        visit(stage.root, stage.area, "off screen", stage.area, [])
        for (first, first_rect, _), (second, second_rect, outer) in combinations(solids, 2):
            backdrop = first.rect == stage.area
            if first not in outer and not backdrop and first_rect.colliderect(second_rect):
                faults.append(f"{describe(first)} overlaps {describe(second)}")
        return faults


def text_of(widget):
    if isinstance(widget, Button):
        return widget.label
    return widget.text if isinstance(widget, Label | Chip | TextField) else None


def describe(widget):
    name = widget.id or next(filter(None, map(text_of, widget.walk())), "")
    return f"{type(widget).__name__} {name!r}"


def clipped(widget, context):
    if isinstance(widget, Button):
        return context.theme.typeface("strong").width(widget.label) > widget.label_room(context)
    if not isinstance(widget, Label | Chip):
        return False
    face = context.theme.typeface(widget.style)
    if isinstance(widget, Label) and widget.wrap:
        return face.height * len(face.wrap(widget.text, widget.rect.width)) > widget.rect.height
    too_wide = face.width(widget.text) > widget.rect.width and not getattr(widget, "ellipsis", False)
    return too_wide or face.height > widget.rect.height
