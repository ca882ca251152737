"""Choosing one of a long list."""

from collections.abc import Callable, Mapping
from functools import partial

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


class ListPicker(Screen):
    """`options` gives each value's name, and a line about it."""

    modal = True

    def __init__(
        self, title: str, options: Mapping[str, tuple[str, str]], take: Callable[[str], object]
    ) -> None:
        self._title, self._options, self._take = title, options, take
        self.wanted = ""

    def on_open(self) -> None:
        self.focus("search")

    def build(self) -> Widget:
        search = TextField(self.wanted, partial(setattr, self, "wanted"), placeholder="Search", id="search")
        cancel = Button("Cancel", self.app.pop, action="back", id="cancel")
        wanted = self.wanted.strip().casefold()
        rows = [
            Pressable(
                Column([Label(name, "strong", ellipsis=True), aside(about)], gap=0),
                partial(self._choose, value),
                id=value,
            )
            for value, (name, about) in self._options.items()
            if wanted in f"{name} {about}".casefold()
        ]
        heading = Row([Label(self._title, "heading", grow=1), search, cancel])
        content = [heading, Scroll(rows or [aside("Nothing has those words.")], gap=4)]
        return Anchored(Panel(content, width=560, padding=(18, 14)), "top", margin=30)

    def _choose(self, value: str) -> None:
        self.app.pop()
        self._take(value)
