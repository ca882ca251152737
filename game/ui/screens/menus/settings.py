"""The settings."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, get_args

from msgspec.structs import asdict

from game.play.settings import Grid, Settings, Speed
from game.ui.common.page import OFF_ON, Page, option, section
from game.ui.kit import (
    Anchored,
    Button,
    Choice,
    Panel,
    Scroll,
    Slider,
    Widget,
)
from game.ui.screens.menus.controls import ControlsScreen

_SPEEDS = {speed: speed.capitalize() for speed in get_args(Speed)}
_GRIDS = {grid: grid.capitalize() for grid in get_args(Grid)}
_SCALES = {scale: f"{scale}%" for scale in (75, 100, 125, 150, 200)}


class SettingsScreen(Page):
    title = "Settings"
    subtitle = "Changes take effect at once, and are remembered."

    def body(self) -> Widget:
        now, choice = self.app.settings, self._choice
        most = round(100 * self.theme.largest_scale)
        options = [
            section("Play"),
            option(
                "Animation",
                choice(_SPEEDS, now.animation_speed, "animation_speed"),
                "How quickly moves, attacks and dice play out.",
            ),
            option("Tips", choice(OFF_ON, now.tips, "tips"), "Hints on what to do, during a battle."),
            option(
                "Auto end turn",
                choice(OFF_ON, now.auto_end_turn, "auto_end_turn"),
                "A spent turn ends by itself, after a moment.",
            ),
            section("Display"),
            option(
                "Interface scale",
                choice(_SCALES, now.interface_scale, "interface_scale"),
                f"This window has room for {most}%, so that is used."
                if now.interface_scale > most
                else "The size of text and panels.",
            ),
            option(
                "Full screen",
                choice(OFF_ON, now.full_screen, "full_screen"),
                f"{self.app.keys.label('full_screen')} switches this at any time.",
            ),
            option(
                "Grid",
                choice(_GRIDS, now.grid, "grid"),
                f"Lines between the squares. {self.app.keys.label('grid')} switches this in a battle.",
            ),
            option(
                "Reduced motion",
                choice(OFF_ON, now.reduced_motion, "reduced_motion"),
                "Leaves out movement that is only for show.",
            ),
            section("Sound"),
            self._volume("Effects", "volume", now.volume),
            self._volume("Music", "music_volume", now.music_volume),
        ]
        return Anchored(Panel([Scroll(options, gap=14)], width=560, padding=(24, 18)), margin=0)

    def buttons(self) -> Sequence[Widget]:
        return [
            Button("Controls", lambda: self.app.push(ControlsScreen()), height=40, id="controls"),
            Button("Restore defaults", self._restore, height=40, id="defaults"),
        ]

    def _choice(self, labels: Mapping[Any, str], value: object, name: str) -> Widget:
        return Choice(labels, value, self._changer(name), id=name)

    def _volume(self, label: str, name: str, percent: int) -> Widget:
        meaning = f"{percent}%" if percent else "Silent"
        slider = Slider(percent, 0, 100, self._changer(name), step=5, id=name)
        return option(label, slider, meaning if self.app.sound.working else "No audio device was found.")

    def _restore(self) -> None:
        """The keys have a reset of their own."""
        self.app.change_settings(**asdict(Settings(keys=self.app.settings.keys)))

    def _changer(self, name: str) -> Callable[[object], None]:
        return lambda value: self.app.change_settings(**{name: value})
