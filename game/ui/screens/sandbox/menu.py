"""The menu over the sandbox: the table's rules, and ways to keep or use the position."""

import os
from collections.abc import Callable
from datetime import datetime
from functools import partial
from itertools import count

import pygame

from game.ai import LEVELS
from game.content.paths import home
from game.play.match import HUMAN
from game.play.sandbox import edits
from game.play.sandbox.positions import as_match, position_path
from game.ui.common import printing
from game.ui.common.errors import reporting
from game.ui.common.page import grid, section
from game.ui.common.print_buttons import print_sandbox_button
from game.ui.kit import (
    Anchored,
    Button,
    Choice,
    Dialog,
    Label,
    Panel,
    Row,
    Screen,
    Scroll,
    TextField,
    Widget,
)
from game.ui.screens.sandbox.position_editor import PositionEditor
from game.ui.screens.sandbox.position_saver import PositionSaver
from game.ui.screens.sandbox.table_rules import named, rule_controls

_DICE = {False: "The game's", True: "Real: type them in"}
_PLAYERS = {player: player.capitalize() for player in (HUMAN, *LEVELS) if player != "random"}
_LONGEST_NAME = 40


class SandboxMenu(Screen):
    modal = True
    opponent = "recruit"

    def __init__(
        self,
        position: PositionEditor,
        saver: PositionSaver,
        roll_initiative: Callable[[], object],
        image: Callable[[], pygame.Surface],
    ) -> None:
        self.position, self.sandbox = position, position.sandbox
        self.saver, self.roll_initiative, self.image = saver, roll_initiative, image
        self.name = self.sandbox.name[:_LONGEST_NAME]

    def build(self) -> Widget:
        app, battle = self.app, self.sandbox.battle
        nobody = None if battle.under_way else "Place a unit on a side first."
        name = TextField(
            self.name,
            partial(setattr, self, "name"),
            on_submit=self._ask_to_save,
            max_length=_LONGEST_NAME,
            id="name",
        )
        name.grow = 1
        others = Choice(_PLAYERS, self.opponent, partial(setattr, self, "opponent"), id="opponent", grow=1)
        small = [
            Button("Codex", app.router.codex, id="codex"),
            Button("Settings", app.router.settings, id="settings"),
            Button("Leave", partial(self._leave, self._close_sandbox), id="leave"),
        ]
        rules = rule_controls(self.position)
        dice = Choice(_DICE, self.sandbox.real_dice, partial(setattr, self.sandbox, "real_dice"), id="dice")
        rows = [
            rules.book,
            rules.scale,
            named("Dice", dice),
            rules.house,
            Button(
                "Roll initiative, and begin round 1", self._roll_initiative, refusal=nobody, id="initiative"
            ),
            section("Keep this position"),
            Row(
                [
                    name,
                    Button("Save", partial(self._ask_to_save, self.name), id="save"),
                    Button("Save a picture", self._picture, id="picture"),
                    print_sandbox_button(app, self.sandbox),
                ]
            ),
            section("Play it as a battle, against"),
            Row([others, Button("Start battle", self._play, id="start")]),
        ]
        heading = Row(
            [
                Label("The table", "title", grow=1),
                Button("Resume", app.pop, look="primary", action="back", id="resume"),
            ]
        )
        return Anchored(
            Panel([heading, Scroll(rows, gap=8), *grid(small, 3, 8)], width=500, padding=18, gap=12)
        )

    def _roll_initiative(self) -> None:
        self.app.pop()
        self.roll_initiative()

    def _ask_to_save(self, name: str) -> None:
        if not name.strip():
            self.app.toast("Type a name for the position")
        elif os.path.lexists(position_path(name)):
            buttons = [
                Button("Cancel", id="cancel"),
                Button("Replace", partial(self._save, name), look="primary", id="replace"),
            ]
            self.app.push(Dialog(f"Replace “{name.strip()}”?", "This position will take its place.", buttons))
        else:
            self._save(name)

    def _save(self, name: str) -> None:
        self.sandbox.name = name.strip()
        if self.saver.save_as(name):
            self.app.toast(f"Saved as “{name.strip()}”")

    def _picture(self) -> None:
        stem = f"table-{datetime.now():%Y%m%d-%H%M%S}"
        paths = (home() / "pictures" / f"{stem}-{number}.png" for number in count(1))
        path = next(path for path in paths if not os.path.lexists(path))
        with reporting(self.app, "No picture saved"):
            printing.save(self.image(), path)
            self.app.toast(f"The picture is {path}")

    def _play(self) -> None:
        try:
            match = as_match(self.sandbox, self.opponent)
        except edits.ImpossibleError as error:
            self.app.toast(str(error))
        else:
            self._leave(partial(self.app.router.battle, match))

    def _leave(self, go: Callable[[], object]) -> None:
        if self.saver.autosave():
            go()
            return
        buttons = [Button("Stay", look="primary", id="stay"), Button("Leave anyway", go, id="leave")]
        self.app.push(
            Dialog("The table couldn't be saved", "If you leave now, this position is lost.", buttons)
        )

    def _close_sandbox(self) -> None:
        self.app.pop()
        self.app.pop()
