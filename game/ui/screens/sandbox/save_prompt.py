"""Naming a scenario or a lesson as it is saved."""

import os
from collections.abc import Callable, Collection, Iterator
from functools import partial
from pathlib import Path

from game.ui.common.sharing import share
from game.ui.kit import Anchored, Button, Dialog, Host, Label, Panel, Row, Screen, TextField, Widget
from game.ui.screens.sandbox.form import aside


class SavePrompt(Screen):
    """`places` gives the paths that a title may take, and `own` those that are replaced unasked."""

    modal = True

    def __init__(
        self,
        noun: str,
        title: str,
        places: Callable[[str], Iterator[Path]],
        own: Collection[Path | None],
        save: Callable[[str, Path], object],
    ) -> None:
        self._noun, self.title, self._places, self._own, self._save = noun, title, places, own, save

    def on_open(self) -> None:
        self.focus("title")

    def build(self) -> Widget:
        field = TextField(
            self.title,
            partial(setattr, self, "title"),
            on_submit=lambda _: self._ask(),
            placeholder="Its title",
            max_length=40,
            suggested=True,
            id="title",
        )
        buttons = [
            Button("Cancel", self.app.pop, action="back", id="cancel"),
            Button("Save", self._ask, look="primary", id="save"),
        ]
        safe = aside("It goes among your own files. Only a map that you made here is ever replaced.")
        content = [Label(f"Save as {self._noun}", "heading"), field, safe, Row(buttons, gap=8, justify="end")]
        return Anchored(Panel(content, width=440, padding=(22, 18), gap=10))

    def _ask(self) -> None:
        if not (title := self.title.strip()):
            self.app.toast(f"Type a title for the {self._noun}")
            return
        self.app.pop()
        taken = []
        for free in self._places(title):
            if free in self._own or not os.path.lexists(free):
                break
            taken.append(free)
        if free in self._own or not taken:
            self._save(title, free)
            return
        buttons = [
            Button("Cancel", id="cancel"),
            Button("Replace", partial(self._save, title, taken[0]), id="replace"),
            Button("Keep both", partial(self._save, title, free), look="primary", id="keep both"),
        ]
        self.app.push(
            Dialog(f"Replace “{title}”?", f"You have made another {self._noun} of that name.", buttons)
        )


def saved_buttons(app: Host, path: Path) -> list[Button]:
    """For the notice that a scenario or a lesson is saved."""
    send = Button("Share", partial(share, app, path), hint="Make one file that has all it needs", id="share")
    return [send, Button("OK", look="primary", action="confirm", id="ok")]
