"""The battle log: its last lines in a corner, and all of it on a page."""

from collections.abc import Callable

from game.text.fortunes import tone_for
from game.text.notes import Note, Tone
from game.ui.battle.panels.context import NoteLink, PanelContext, pointed_note
from game.ui.board.tones import TONES
from game.ui.kit import Anchored, Button, Column, Label, Link, Panel, Row, Screen, Scroll, Theme, Widget

_LAST_LINES = 5
_PAGE_LINES = 150


def log_panel(
    ctx: PanelContext, log: list[Note], foes: frozenset[int], open_all: Callable[[], object], width: float
) -> Widget:
    lines = [
        ctx.link(
            Note(note.text, note.rule, note.tone, note.detail or note.text),
            Label(note.text, "small", TONES[tone_for(note, foes)], ellipsis=True),
        )
        for note in log[-_LAST_LINES:]
    ]
    whole = Link(Label(f"All ({ctx.app.keys.label('log')})", "chip", Theme.MOVE), open_all, id="whole log")
    heading = Row([Label("BATTLE LOG", "section", Theme.MUTED, grow=1), whole])
    return Panel([heading, Column(lines, gap=0)], width=width, height=124, padding=(10, 7), gap=2, id="log")


class LogScreen(Screen):
    modal = True

    def __init__(self, log: list[Note], foes: frozenset[int] = frozenset()) -> None:
        self.log, self.foes = log, foes
        self.end = len(log)

    def build(self) -> Widget:
        start = max(0, self.end - _PAGE_LINES)
        lines = Scroll([self._line(note) for note in self.log[start : self.end]], gap=2, stick_to_end=True)
        buttons = [
            Label("Click a line for its rule.", "small", Theme.MUTED, grow=1),
            Button("Earlier", lambda: self._turn_to(start), id="earlier") if start else None,
            Button("Later", lambda: self._turn_to(self.end + _PAGE_LINES), id="later")
            if self.end < len(self.log)
            else None,
            Button("Close", self.app.pop, action="back", id="close"),
        ]
        return Anchored(
            Panel([Label("Battle log", "heading"), lines, Row(buttons)], width=640, padding=(18, 14)),
            margin=30,
        )

    def on_action(self, name: str) -> None:
        if name == "log":
            self.app.pop()
        elif name == "help" and (note := pointed_note(self.stage)):
            self.app.router.codex(note)

    def _turn_to(self, end: int) -> None:
        self.end = min(end, len(self.log))

    def _line(self, note: Note) -> Widget:
        heading = note.tone is Tone.TURN
        text = Label(note.text, "strong" if heading else "body", TONES[tone_for(note, self.foes)], wrap=True)
        detail = Label(note.detail, "small", Theme.MUTED, wrap=True) if note.detail else None
        block = Column([text, detail], gap=0, padding=(0, 6, 0, 0) if heading else (14, 0, 0, 0))
        return NoteLink(block, lambda: self.app.router.codex(note), note=note, in_tab_order=True)
