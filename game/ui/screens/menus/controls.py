"""The list of controls, on which any key can be rebound."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.ui.common.page import Page, grid, section
from game.ui.kit import (
    Anchored,
    Button,
    Chip,
    Dialog,
    Label,
    Panel,
    Pressable,
    Row,
    Screen,
    Scroll,
    Theme,
    Widget,
)
from game.ui.kit.keys import GROUPS, Binding, Key

_MOUSE = {
    "Point": "Preview a move or an attack",
    "Click": "Give the order shown",
    "Right click": "Inspect a unit, or cancel",
    "Drag": "Pan",
    "Wheel": "Zoom",
}


class ControlsScreen(Page):
    title = "Controls"
    subtitle = "Pick an action to give it another key. Tab and the arrows always move the focus in a menu."

    def body(self) -> Widget:
        columns, rows = 2 if self.narrow else 4, list[Widget]()
        for name, group in GROUPS.items():
            rows += [section(name), *grid([self._binding(each.action) for each in group], columns, 6)]
        mouse = [Row(_control([use], meaning), padding=(6, 4)) for use, meaning in _MOUSE.items()]
        rows += [section("Mouse"), *grid(mouse, columns, 6)]
        return Anchored(Panel([Scroll(rows, gap=6)], padding=(18, 14)), margin=0)

    def buttons(self) -> Sequence[Widget]:
        refusal = None if self.app.settings.keys else "Every key is as it came."
        return [Button("Reset keys", self._ask_to_reset, refusal=refusal, height=40, id="reset keys")]

    def _binding(self, action: str) -> Widget:
        binding, usual = self.app.keys.bindings[action], self.app.keys.usual[action]
        return Pressable(
            Row(_control([key.label for key in binding.keys] or ["None"], binding.description)),
            lambda: self.app.push(_Listening(binding)),
            accent=None if binding == usual else Theme.EXTRA,
            hint=None if binding == usual else f"It was {usual.keys[0].label}.",
            padding=(6, 4),
            id=binding.action,
        )

    def _ask_to_reset(self) -> None:
        buttons = [
            Button("Cancel", id="cancel"),
            Button("Reset", partial(self.app.change_settings, keys={}), look="primary", id="reset"),
        ]
        self.app.push(Dialog("Reset the keys?", "Every action gets its usual key back.", buttons))


class _Listening(Screen):
    """Takes the next key. If another action has it, the next press of the same key swaps the two."""

    modal = True
    _contested: Key | None = None

    def __init__(self, binding: Binding) -> None:
        self.binding = binding

    def build(self) -> Widget:
        cancels = "Tab" if self.binding.action == "back" else "Esc"
        text, swap = f"Press the new key, alone or with Ctrl, Alt or Shift. {cancels} cancels.", None
        if (key := self._contested) is not None and (rival := self._rival(key)) is not None:
            kept = [own for own in rival.keys if own != key] or self.binding.keys
            fate = f"which would then be on {kept[0].label}" if kept else "which would then have no key"
            text = f"{key.label} is “{rival.description}”, {fate}. Press it again to take it, or try another."
            swap = Button("Take it", partial(self._bind, key), look="primary", id="swap")
        content = [
            Label(self.binding.description, "heading", wrap=True),
            Label(text, colour=Theme.EXTRA if swap else Theme.TEXT, wrap=True),
            Row([Button("Cancel", self.app.pop, id="cancel"), swap], justify="end"),
        ]
        return Anchored(Panel(content, width=440, padding=(22, 18), gap=10))

    def on_key(self, key: Key) -> bool:
        if key == Key(pygame.K_TAB) or (key == Key(pygame.K_ESCAPE) and self.binding.action != "back"):
            self.app.pop()
        elif key.bindable and self._rival(key) and key != self._contested:
            self._contested = key
        elif key.bindable:
            self._bind(key)
        return True

    def _rival(self, key: Key) -> Binding | None:
        others = (other for other in self.app.keys.bindings.values() if other.action != self.binding.action)
        return next((other for other in others if key in other.keys), None)

    def _bind(self, key: Key) -> None:
        self.app.pop()
        self.app.keys.rebind(self.binding.action, key)
        self.app.change_settings(keys=self.app.keys.changes)


def _control(caps: Sequence[str], meaning: str) -> list[Widget | None]:
    chips = (Chip(cap, Theme.INK, text_colour=Theme.MOVE, radius=5, height=24) for cap in caps)
    return [Label(meaning, wrap=True, grow=1), *chips]
