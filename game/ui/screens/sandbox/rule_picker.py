"""Choosing one of the codex's entries."""

from collections.abc import Callable
from functools import partial

from game.text.codex import stock_codex
from game.ui.kit import (
    Anchored,
    Button,
    Column,
    Label,
    Panel,
    Pressable,
    Row,
    Screen,
    Scroll,
    TextField,
    Widget,
)
from game.ui.screens.sandbox.form import aside


class RulePicker(Screen):
    """`take` is given the entry's id."""

    modal = True
    wanted = ""

    def __init__(self, take: Callable[[str], object]) -> None:
        self._take = take

    def on_open(self) -> None:
        self.focus("search")

    def build(self) -> Widget:
        codex = stock_codex()
        found = (
            [hit.entry for hit in codex.search(self.wanted)]
            if self.wanted.strip()
            else codex.entries.values()
        )
        search = TextField(self.wanted, partial(setattr, self, "wanted"), placeholder="Search", id="search")
        cancel = Button("Cancel", self.app.pop, action="back", id="cancel")
        rows = [
            Pressable(
                Column([Label(entry.title, "strong", ellipsis=True), aside(entry.summary)], gap=0),
                partial(self._choose, entry.id),
                id=f"rule {entry.id}",
            )
            for entry in found
        ]
        heading = Row([Label("The rule that it teaches", "heading", grow=1), search, cancel])
        content = [heading, Scroll(rows or [aside("No rule has those words.")], gap=4)]
        return Anchored(Panel(content, width=600, padding=(18, 14)), "top", margin=30)

    def _choose(self, entry: str) -> None:
        self.app.pop()
        self._take(entry)
