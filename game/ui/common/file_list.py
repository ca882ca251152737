"""A page that lists the player's saves, replays or positions as cards."""

from contextlib import suppress
from functools import partial
from io import BytesIO
from pathlib import Path

import pygame

from game.play.files import delete_file
from game.play.records import Listing, Summary
from game.ui.common.backdrop import covering, gradient
from game.ui.common.errors import reporting
from game.ui.common.page import Page, grid
from game.ui.kit import (
    Anchored,
    Button,
    Chip,
    Column,
    Dialog,
    ImageBox,
    Label,
    Panel,
    Pressable,
    Row,
    Scroll,
    Size,
    Spacer,
    Theme,
    Widget,
)

_CARD_WIDTH = 290
_AT_FIRST = 60  # cards shown before the player asks for more


class FileListPage(Page):
    """Implement `find` and `choose`. A file that can't be read gets a card that says why."""

    empty = ""
    shown = _AT_FIRST

    def find(self) -> list[Listing]:
        raise NotImplementedError

    def choose(self, path: Path, summary: Summary) -> None:
        raise NotImplementedError

    def captions(self, path: Path, summary: Summary) -> tuple[str, str]:
        """A card's heading, and the line beneath it."""
        return summary.name, _progress(summary)

    def on_open(self) -> None:
        self.files = self.find()

    def body(self) -> Widget:
        if not self.files:
            words = [Label("Nothing here yet", "heading"), Label(self.empty, colour=Theme.MUTED, wrap=True)]
            return Anchored(Panel(words, width=380, padding=(24, 18)))
        cards = [self._card(file) for file in self.files[: self.shown]]
        more = (
            Button("Show older", self._show_more, id="show older") if len(self.files) > self.shown else None
        )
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
        heading, line = self.captions(file.path, summary)
        newest = file is self.files[0] and len(self.files) > 1
        lines = [
            ImageBox(partial(_thumbnail, summary.thumbnail), height=110 if self.narrow else 150),
            Label(heading, "heading", ellipsis=True),
            Label(occasion, "small", Theme.EXTRA, ellipsis=True)
            if (occasion := _occasion(summary))
            else None,
            Row([Label(line, grow=1, ellipsis=True), Chip("NEWEST", Theme.MOVE) if newest else None]),
            Row([Label(_when(summary), "small", Theme.MUTED, grow=1, wrap=True), delete]),
        ]
        choose = partial(self.choose, file.path, summary)
        return Pressable(Column(lines, gap=3), choose, id=file.path.name, selected=newest, padding=8)

    def _show_more(self) -> None:
        self.shown += _AT_FIRST

    def _ask_to_delete(self, file: Listing) -> None:
        name = file.summary.name if file.summary else file.path.name
        buttons = [
            Button("Keep it", look="primary", id="keep"),
            Button("Delete", partial(self._delete, file.path), id="delete"),
        ]
        self.app.push(Dialog(f"Delete “{name}”?", "It can't be brought back.", buttons))

    def _delete(self, path: Path) -> None:
        with reporting(self.app, "Not deleted"):
            delete_file(path)
        self.files = self.find()


def _progress(summary: Summary) -> str:
    if summary.result is None:
        return f"{summary.title} · round {summary.round}"
    winners = " and ".join(name for side, name in summary.sides.items() if side in summary.result.winners)
    return f"{f'{winners} won' if winners else 'A draw'} in round {summary.round}"


def _occasion(summary: Summary) -> str:
    """Who played, if they gave their names, and which game of a series it is; or that it is a mission."""
    if summary.stake is not None:
        return "Campaign mission"
    names = " v ".join(summary.sides.values()) if summary.people else ""
    series = summary.series
    return f"{names} · game {len(series.winners) + 1} of {len(series.maps)}" if series else names


def _when(summary: Summary) -> str:
    written = summary.written
    with suppress(OverflowError, OSError, ValueError):  # a date that the system's calendar doesn't reach
        written = written.astimezone()
    return f"{written.day} {written:%b %Y, %H:%M} · {summary.book} rules"


def _thumbnail(jpeg: bytes, size: Size) -> pygame.Surface:
    with suppress(pygame.error, ValueError):
        return covering(pygame.image.load(BytesIO(jpeg), "thumbnail.jpg"), size)
    return gradient(size, {0: Theme.INK, 1: Theme.EDGE})
