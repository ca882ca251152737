"""The player's files as shelves of cards: saving, loading and the replays."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from io import BytesIO
from pathlib import Path

import pygame

from game.play.files import delete_file
from game.play.records import Listing, Summary
from game.play.replays import list_replays, read_replay
from game.play.saves import list_saves, read_save, slot_path
from game.ui import keeping
from game.ui.battle.replay import ReplayScreen
from game.ui.kit import (
    Anchored,
    Button,
    Chip,
    Column,
    Dialog,
    Label,
    Panel,
    Picture,
    Pressable,
    Row,
    Scroll,
    Size,
    Spacer,
    TextField,
    Theme,
    Widget,
)
from game.ui.screens.backdrop import covering, gradient
from game.ui.screens.page import Page, grid

_CARD_WIDTH = 290
_SHELF = 60  # cards shown before the player asks for more
_LONGEST_NAME = 40


class Shelf(Page):
    """Implement `find` and `choose`. A file that can't be read gets a card that says why."""

    empty = ""
    shown = _SHELF

    def find(self) -> list[Listing]:
        raise NotImplementedError

    def choose(self, path: Path, summary: Summary) -> None:
        raise NotImplementedError

    def captions(self, summary: Summary) -> tuple[str, str]:
        """A card's heading, and the line beneath it."""
        return summary.name, _progress(summary)

    def on_open(self) -> None:
        self.files = self.find()

    def body(self) -> Widget:
        if not self.files:
            words = [Label("Nothing here yet", "heading"), Label(self.empty, colour=Theme.MUTED, wrap=True)]
            return Anchored(Panel(words, width=380, padding=(24, 18)))
        cards = [self._card(file) for file in self.files[: self.shown]]
        more = Button("Show older", self._show_more) if len(self.files) > self.shown else None
        return Scroll([*grid(cards, max(2, int(self.units_wide // _CARD_WIDTH)), 12), more], gap=12)

    def _card(self, file: Listing) -> Widget:
        delete = Button(
            "Delete", partial(self._ask_to_delete, file), id=f"delete {file.path.name}", height=26
        )
        if (summary := file.summary) is None:
            words = [
                Label("Can't be opened", "heading", Theme.THREAT),
                Label(f"{file.path.name}: {file.problem}", "small", Theme.MUTED, wrap=True),
            ]
            return Panel([*words, Spacer(), Row([delete], justify="end")], accent=Theme.THREAT)
        heading, line = self.captions(summary)
        newest = file is self.files[0] and len(self.files) > 1
        lines = [
            Picture(partial(_thumbnail, summary.thumbnail), height=110 if self.narrow else 150),
            Label(heading, "heading", ellipsis=True),
            Row([Label(line, grow=1, ellipsis=True), Chip("NEWEST", Theme.MOVE) if newest else None]),
            Row([Label(_when(summary), "small", Theme.MUTED, grow=1, wrap=True), delete]),
        ]
        choose = partial(self.choose, file.path, summary)
        return Pressable(Column(lines, gap=3), choose, id=file.path.name, selected=newest, padding=8)

    def _show_more(self) -> None:
        self.shown += _SHELF

    def _ask_to_delete(self, file: Listing) -> None:
        name = file.summary.name if file.summary else file.path.name
        buttons = [Button("Keep it", look="primary"), Button("Delete", partial(self._delete, file.path))]
        self.app.push(Dialog(f"Delete “{name}”?", "It can't be brought back.", buttons))

    def _delete(self, path: Path) -> None:
        with keeping.reporting(self.app, "Not deleted"):
            delete_file(path)
        self.files = self.find()


class LoadScreen(Shelf):
    """`leave` is handed the going to the chosen battle, so that it can first save the one under way."""

    title = "Load"
    subtitle = "Pick up a battle where you left it."
    empty = "Battles are saved here at every turn, and whenever you save from the pause menu."

    def __init__(self, leave: Callable[[Callable[[], object]], object] = lambda go: go()) -> None:
        self._leave = leave

    def find(self) -> list[Listing]:
        return list_saves()

    def captions(self, summary: Summary) -> tuple[str, str]:
        battle = f"{summary.title}, round {summary.round}"
        return battle, "Your save" if summary.name == battle else summary.name

    def choose(self, path: Path, summary: Summary) -> None:
        with keeping.reporting(self.app, "Not loaded"):
            match = read_save(path)  # first, since one more autosave may push this very file out
            self._leave(partial(keeping.play, self.app, match))


class SaveScreen(Shelf):
    title = "Save"
    subtitle = "Name a new save, or pick one to replace."
    empty = "Type a name below, and this battle will wait here for as long as you like."

    def __init__(self, battle_screen: keeping.Playing) -> None:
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
            buttons = [Button("Cancel"), Button("Replace", partial(self._save, name), look="primary")]
            self.app.push(Dialog(f"Replace “{name.strip()}”?", "This battle will take its place.", buttons))
        else:
            self._save(name)

    def _save(self, name: str) -> None:
        if keeping.save_as(self.battle_screen, name):
            self.app.pop()


class ReplaysScreen(Shelf):
    title = "Replays"
    subtitle = "Watch any finished battle again, or take over part of the way through."
    empty = "Every battle that you finish is recorded here."

    def find(self) -> list[Listing]:
        return list_replays()

    def choose(self, path: Path, summary: Summary) -> None:
        with keeping.reporting(self.app, "Not opened"):
            self.app.push(ReplayScreen(read_replay(path)))


def _progress(summary: Summary) -> str:
    if summary.result is None:
        return f"{summary.title} · round {summary.round}"
    winners = " and ".join(name for side, name in summary.sides.items() if side in summary.result.winners)
    return f"{f'{winners} won' if winners else 'A draw'} in round {summary.round}"


def _when(summary: Summary) -> str:
    written = summary.written
    with suppress(OverflowError, OSError, ValueError):  # a date that the system's calendar doesn't reach
        written = written.astimezone()
    return f"{written.day} {written:%b %Y, %H:%M} · {summary.book} rules"


def _thumbnail(jpeg: bytes, size: Size) -> pygame.Surface:
    with suppress(pygame.error, ValueError):
        return covering(pygame.image.load(BytesIO(jpeg), "thumbnail.jpg"), size)
    return gradient(size, {0: Theme.INK, 1: Theme.EDGE})
