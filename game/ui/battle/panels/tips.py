"""One-time tips during a battle, and the record of those already seen."""

from contextlib import suppress
from functools import partial

import msgspec
from msgspec import Struct

from game.content.errors import BadFileError
from game.content.paths import home
from game.content.toml_file import read_toml
from game.learn.tips import next_tip
from game.model.battle import Battle
from game.play.files import write_file
from game.text.codex import CodexEntry
from game.text.notes import Note
from game.ui.kit import Button, Host, Label, Panel, Row, Scroll, Spacer, Stage, Theme, Widget

_FILE = "tips.toml"


class _SeenTips(Struct):
    seen: set[str]


class Tips:
    """At most one tip a turn. It stays until it is closed or the player's next turn begins."""

    def __init__(self, app: Host, stage: Stage) -> None:
        self._app, self._stage = app, stage
        self.showing: CodexEntry | None = None
        self._seen: set[str] = set()
        self._turn: tuple[int, int] | None = None
        self._lines_read = 0
        # A record that is missing or broken costs only some tips shown again.
        with suppress(BadFileError, msgspec.ValidationError):
            self._seen = msgspec.convert(read_toml(home() / _FILE), _SeenTips).seen

    def follow(self, view: Battle, log: list[Note]) -> None:
        """Call while the board waits for the player."""
        turn = view.round, view.turn.unit
        if turn == self._turn or not self._app.settings.tips:
            return
        self.showing = next_tip(view, log[self._lines_read :], self._seen)
        self._turn, self._lines_read = turn, len(log)
        if self.showing:
            self._seen.add(self.showing.id)
            with suppress(BadFileError):
                write_file(home() / _FILE, msgspec.toml.encode(_SeenTips(self._seen), order="deterministic"))
        self._stage.refresh()

    def card(self) -> Widget | None:
        app, entry = self._app, self.showing
        if entry is None or not app.settings.tips:
            return None
        buttons = [
            Button("More…", partial(app.router.codex, Note("", entry.id)), height=24, id="tip rule"),
            Button("No more tips", self._turn_off, height=24, id="tips off"),
            Spacer(),
            Button("OK", partial(setattr, self, "showing", None), height=24, id="tip ok"),
        ]
        lines = [
            Label(f"TIP · {entry.title.upper()}", "section", Theme.EXTRA, ellipsis=True),
            Scroll([Label(entry.tip, "small", wrap=True)], id="tip text"),
            Row(buttons, gap=4),
        ]
        return Panel(lines, width=250, padding=(10, 7), gap=4, id="tip")

    def _turn_off(self) -> None:
        self._app.change_settings(tips=False)
        self._app.toast("Tips are off. Settings can turn them on again.")
