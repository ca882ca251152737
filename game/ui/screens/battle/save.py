"""Saving the battle under a name."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.play.records import Listing, Summary
from game.play.saves import list_saves, slot_path
from game.ui.common import saving
from game.ui.common.file_list import FileListPage
from game.ui.kit import (
    Button,
    Dialog,
    TextField,
    Widget,
)

_LONGEST_NAME = 40


class SaveScreen(FileListPage):
    title = "Save"
    subtitle = "Name a new save, or pick one to replace."
    empty = "Type a name below, and this battle will wait here for as long as you like."

    def __init__(self, battle_screen: saving.Playing) -> None:
        self.battle_screen = battle_screen
        battle = battle_screen.match.battle
        self.name = f"{battle.title}, round {battle.round}"[:_LONGEST_NAME]

    def find(self) -> list[Listing]:
        return [save for save in list_saves() if save.summary and save.path == slot_path(save.summary.name)]

    def on_open(self) -> None:
        super().on_open()
        self.focus("name")

    def choose(self, path: Path, summary: Summary) -> None:
        self._ask_to_save(summary.name)

    def buttons(self) -> Sequence[Widget]:
        field = TextField(
            self.name,
            partial(setattr, self, "name"),
            on_submit=self._ask_to_save,
            placeholder="A name for this save",
            max_length=_LONGEST_NAME,
            suggested=True,
            id="name",
            width=300,
            height=40,
        )
        save = partial(self._ask_to_save, self.name)
        return [field, Button("Save", save, look="primary", id="save", width=120, height=40)]

    def _ask_to_save(self, name: str) -> None:
        if not name.strip():
            self.app.toast("Type a name for the save")
        elif os.path.lexists(slot_path(name)):
            buttons = [
                Button("Cancel", id="cancel"),
                Button("Replace", partial(self._save, name), look="primary", id="replace"),
            ]
            self.app.push(Dialog(f"Replace “{name.strip()}”?", "This battle will take its place.", buttons))
        else:
            self._save(name)

    def _save(self, name: str) -> None:
        if saving.save_as(self.battle_screen, name):
            self.app.pop()
