"""Changing and rewinding the sandbox's position, with the board kept in step."""

from collections.abc import Callable, Hashable, Sequence
from itertools import pairwise

from game.content.errors import BadFileError
from game.model.battle import Battle
from game.model.events import Event
from game.play.sandbox import edits
from game.play.sandbox.scenarios import why_unplayable
from game.play.sandbox.timeline import Sandbox
from game.text.narration import story
from game.text.notes import Note, Tone
from game.ui.battle.board_view import BoardView
from game.ui.board.table_picture import TablePicture
from game.ui.kit import Host, ScreenPart, Stage


class PositionEditor(ScreenPart):
    """`on_jump` hears whenever the board has gone straight to another position."""

    def __init__(
        self,
        app: Host,
        stage: Stage,
        view: BoardView,
        sandbox: Sandbox,
        picture: TablePicture,
        on_jump: Callable[[], object],
    ) -> None:
        self.app, self.stage, self.sandbox, self.picture = app, stage, sandbox, picture
        self._view, self._on_jump = view, on_jump

    @property
    def shown(self) -> Battle:
        """With its units' own names, since edits start from it."""
        return self._view.playback.position

    def edit(self, caption: str, change: Callable[[Battle], Battle], gesture: Hashable = None) -> bool:
        """Make a change, or say why it can't be made."""
        return self.design(lambda sandbox: sandbox.edit(caption, change(sandbox.battle), gesture))

    def design(self, change: Callable[[Sandbox], object]) -> bool:
        """The same, for a change to the scenario as well as the position."""
        try:
            change(self.sandbox)
        except edits.ImpossibleError as error:
            self.refuse(error)
            return False
        self.catch_up()
        return True

    def refuse(self, error: Exception | str) -> None:
        self.app.sound.play("refuse")
        self.app.toast(str(error))

    def why_not(self, error: BadFileError) -> str:
        """What stops the table's map, in the editor's own words where it has them."""
        return why_unplayable(self.sandbox) or error.paragraphs

    def play(self, events: Sequence[Event]) -> None:
        self._view.playback.add(events)
        self.stage.refresh()

    def go_to(self, moment: int) -> None:
        self.sandbox.go_to(moment)
        self.catch_up()

    def call_off(self) -> None:
        """Drop an order that is waiting for a die."""
        self.go_to(self.sandbox.now)

    def step_back(self) -> None:
        """An order that is waiting for a die is the first thing to be taken back."""
        self.go_to(self.sandbox.now - (self.sandbox.wanted is None))

    def update(self, seconds: float) -> None:
        if not self._view.busy and self.sandbox.wanted is None and self.shown is not self.sandbox.battle:
            self._view.playback.show(self.sandbox.battle)
            self._on_jump()
            self.stage.refresh()

    def catch_up(self) -> None:
        """Show the table as it now is."""
        self.picture.repaint(self.sandbox.draft.tiles)
        self._view.playback.jump(self.sandbox.battle, self._story())
        self._on_jump()
        self.stage.refresh()

    def _story(self) -> list[Note]:
        notes = []
        for before, moment in pairwise(self.sandbox.moments[: self.sandbox.now + 1]):
            notes += story(before.battle, moment.events) or [Note(moment.caption, "how-to-read", Tone.QUIET)]
        return notes
