"""The settings, and the list of controls."""

from collections.abc import Callable, Sequence
from typing import get_args

from msgspec.structs import asdict

from game.play.settings import Settings, Speed
from game.ui.kit import (
    Anchored,
    Button,
    Chip,
    Choice,
    Label,
    Panel,
    Row,
    Scroll,
    Slider,
    Theme,
    Widget,
)
from game.ui.screens.page import OFF_ON, Page, grid, option, section

_SPEEDS = {speed: speed.capitalize() for speed in get_args(Speed)}
_SCALES = {scale: f"{scale}%" for scale in (75, 100, 125, 150, 200)}
_MOUSE = {
    "Point": "Preview a move or an attack",
    "Click": "Give the order shown",
    "Right click": "Inspect a unit, or cancel",
    "Drag": "Pan",
    "Wheel": "Zoom",
}


class SettingsScreen(Page):
    title = "Settings"
    subtitle = "Changes take effect at once, and are remembered."

    def body(self) -> Widget:
        now, change = self.app.settings, self._changer
        volume = Slider(now.volume, 0, 100, change("volume"), step=5)
        options = [
            section("Play"),
            option(
                "Animation",
                Choice(_SPEEDS, now.animation_speed, change("animation_speed")),
                "How quickly moves, attacks and dice play out.",
            ),
            option("Tips", Choice(OFF_ON, now.tips, change("tips")), "Hints on what to do, during a battle."),
            section("Display"),
            option(
                "Interface scale",
                Choice(_SCALES, now.interface_scale, change("interface_scale")),
                "The size of text and panels.",
            ),
            option(
                "Full screen",
                Choice(OFF_ON, now.full_screen, change("full_screen")),
                f"{self.app.keys.label('full_screen')} switches this at any time.",
            ),
            option(
                "Reduced motion",
                Choice(OFF_ON, now.reduced_motion, change("reduced_motion")),
                "Leaves out movement that is only for show.",
            ),
            section("Sound"),
            option("Volume", volume, f"{now.volume}%" if now.volume else "Silent"),
        ]
        return Anchored(Panel([Scroll(options, gap=14)], width=560, padding=(24, 18)), margin=0)

    def buttons(self) -> Sequence[Widget]:
        return [
            Button("Controls", lambda: self.app.push(ControlsScreen()), height=40),
            Button("Restore defaults", lambda: self.app.change_settings(**asdict(Settings())), height=40),
        ]

    def _changer(self, name: str) -> Callable[[object], None]:
        return lambda value: self.app.change_settings(**{name: value})


class ControlsScreen(Page):
    title = "Controls"
    subtitle = "In any menu, Tab and the arrows move the focus and Enter presses."

    def body(self) -> Widget:
        keys, columns = self.app.keys, 2 if self.narrow else 4
        mouse = [_control(use, meaning) for use, meaning in _MOUSE.items()]
        bound = [_control(keys.label(action), key.description) for action, key in keys.bindings.items()]
        rows = [section("Mouse"), *grid(mouse, columns, 16), section("Keyboard"), *grid(bound, columns, 16)]
        return Anchored(Panel([Scroll(rows, gap=12)], padding=(24, 18)), margin=0)


def _control(cap: str, meaning: str) -> Widget:
    key = Chip(cap, text_colour=Theme.MOVE, radius=5, width=72, height=26)
    return Row([key, Label(meaning, wrap=True, grow=1)], gap=12)
