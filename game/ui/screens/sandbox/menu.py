"""The menu over the sandbox: the table's rules, and ways to keep or use the position."""

import os
from collections.abc import Callable
from datetime import datetime
from functools import partial
from itertools import count

from msgspec.structs import replace

from game.ai import LEVELS
from game.content.paths import home
from game.model.battle import Book
from game.model.board import Scale
from game.play.match import HUMAN
from game.play.sandbox import edits
from game.play.sandbox.positions import as_match, position_path
from game.text.house_rules import house_titles
from game.ui.board.grid import draw_grid
from game.ui.board.snapshot import snapshot
from game.ui.common import printing
from game.ui.common.errors import reporting
from game.ui.common.house_rules import Switches, house_rules_button
from game.ui.common.page import grid, section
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
    Theme,
    Widget,
)
from game.ui.screens.sandbox.position_editor import PositionEditor
from game.ui.screens.sandbox.position_saver import PositionSaver

_BOOKS = {book: book.value for book in Book}
_SCALES = {scale: scale.capitalize() for scale in Scale}
_DICE = {False: "The game's", True: "Real: type them in"}
_PLAYERS = {player: player.capitalize() for player in (HUMAN, *LEVELS) if player != "random"}
_LONGEST_NAME = 40
_PRINTED_LINE = 3  # pixels: a finer grid vanishes when the picture is shrunk to a page


class SandboxMenu(Screen):
    modal = True
    opponent = "recruit"

    def __init__(
        self, position: PositionEditor, saver: PositionSaver, roll_initiative: Callable[[], object]
    ) -> None:
        self.position, self.sandbox = position, position.sandbox
        self.saver, self.roll_initiative = saver, roll_initiative
        self.name = self.sandbox.battle.title[:_LONGEST_NAME]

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
        rows = [
            _option("Rulebook", Choice(_BOOKS, battle.options.book, self._set_book, id="book")),
            _option("Scale", Choice(_SCALES, battle.board.scale, self._set_scale, id="scale")),
            _option(
                "Dice",
                Choice(_DICE, self.sandbox.real_dice, partial(setattr, self.sandbox, "real_dice"), id="dice"),
            ),
            house_rules_button(app, lambda: self.sandbox.battle, self._switch),
            Button(
                "Roll initiative, and begin round 1", self._roll_initiative, refusal=nobody, id="initiative"
            ),
            section("Keep this position"),
            Row(
                [
                    name,
                    Button("Save", partial(self._ask_to_save, self.name), id="save"),
                    Button("Save a picture", self._picture, id="picture"),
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

    def _set_book(self, book: Book) -> None:
        self.position.edit(f"The rulebook is now {book}", partial(edits.with_book, book=book))

    def _set_scale(self, scale: Scale) -> None:
        self.position.edit(f"The scale is now {scale}", partial(edits.with_scale, scale=scale))

    def _switch(self, switches: Switches) -> None:
        options = self.sandbox.battle.options.switched(switches)
        caption = f"House rules: {house_titles(options.house) or 'none'}"
        self.position.edit(caption, lambda battle: replace(battle, options=options))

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
        if self.saver.save_as(name):
            self.app.toast(f"Saved as “{name.strip()}”")

    def _picture(self) -> None:
        battle, stem = self.sandbox.battle, f"table-{datetime.now():%Y%m%d-%H%M%S}"
        paths = (home() / "pictures" / f"{stem}-{number}.png" for number in count(1))
        path = next(path for path in paths if not os.path.lexists(path))
        square = printing.square_for(battle.board)
        picture = snapshot(battle, self.position.picture, self.app.sprites, Theme(), square)
        draw_grid(picture, (0, 0), square, battle.board, _PRINTED_LINE)
        with reporting(self.app, "No picture saved"):
            printing.save(picture, path)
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


def _option(name: str, control: Widget) -> Widget:
    control.grow = 1
    return Row([Label(name, "strong", width=120), control])
