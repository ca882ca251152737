"""Changing and rewinding the sandbox's position, with the board kept in step."""

from collections.abc import Callable, Hashable, Sequence
from itertools import pairwise

from game.model.battle import Battle
from game.model.events import Event
from game.play.sandbox import edits
from game.play.sandbox.timeline import Sandbox
from game.text.narration import story
from game.text.notes import Note, Tone
from game.ui.battle.board_view import BoardView
from game.ui.board.repainting import RepaintedPicture
from game.ui.kit import Host, ScreenPart, Stage


class PositionEditor(ScreenPart):
    """`on_jump` hears whenever the board has gone straight to another position."""

    def __init__(
        self,
        app: Host,
        stage: Stage,
        view: BoardView,
        sandbox: Sandbox,
        picture: RepaintedPicture,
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
        try:
            self.sandbox.edit(caption, change(self.sandbox.battle), gesture)
        except edits.ImpossibleError as error:
            self.refuse(error)
            return False
        self._jump()
        return True

    def refuse(self, error: Exception) -> None:
        self.app.sound.play("refuse")
        self.app.toast(str(error))

    def play(self, events: Sequence[Event]) -> None:
        self._view.playback.add(events)
        self.stage.refresh()

    def go_to(self, moment: int) -> None:
        self.sandbox.go_to(moment)
        self._jump()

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

    def _jump(self) -> None:
        self.picture.repaint(self.sandbox.battle)
        self._view.playback.jump(self.sandbox.battle, self._story())
        self._on_jump()
        self.stage.refresh()

    def _story(self) -> list[Note]:
        notes = []
        for before, moment in pairwise(self.sandbox.moments[: self.sandbox.now + 1]):
            notes += story(before.battle, moment.events) or [Note(moment.caption, "how-to-read", Tone.QUIET)]
        return notes
