"""Watching a recorded battle."""

from bisect import bisect_right
from functools import partial

from game.model.battle import Battle
from game.model.events import TurnBegan
from game.play.match import HUMAN, Match
from game.text.narration import story
from game.text.notes import Note
from game.text.objectives import result_title
from game.ui.battle.table import Table
from game.ui.board.map_picture import MapPicture
from game.ui.board.repainting import picture_of
from game.ui.kit import Button, Choice, Label, Panel, Row, Slider, Theme, Widget

_PACES = {0.5: "½×", 1.0: "1×", 2.0: "2×", 4.0: "4×"}


class ReplayScreen(Table):
    """It shows the true state from the recorded events, so it needs neither the rules nor the dice."""

    rests = True

    def __init__(self, record: Match) -> None:
        self.record = record
        self.played = 1  # how many entries of the history have been shown, or begun
        self.playing = True
        self.pace = 1.0
        # After how many entries each turn begins, and the end.
        begun = (
            n
            for n, entry in enumerate(record.history, 1)
            if any(isinstance(e, TurnBegan) for e in entry.events)
        )
        self.turns = sorted({1, *begun, len(record.history)})

    @property
    def speed(self) -> float | None:
        return self.pace

    @property
    def turn(self) -> int:
        return bisect_right(self.turns, self.played) - 1

    def opening(self) -> tuple[MapPicture, Battle, list[Note]]:
        return picture_of(self.record), self.record.position(1), self._story()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.playing and not self.playback.busy:
            self.playing = self.played < len(self.record.history)
            self.step()
            self.refresh()

    def step(self) -> None:
        """Show the next order."""
        self.playback.skip()
        if self.played < len(self.record.history):
            self.playback.add(self.record.history[self.played].events)
            self.played += 1

    def go_to(self, played: int) -> None:
        self.played, self.playing = max(1, played), False
        self.playback.jump(self.record.position(self.played), self._story())
        self.centre()

    def toggle(self) -> None:
        if self.played == len(self.record.history) and not self.playing:
            self.go_to(1)
        self.playing = not self.playing

    def take_over(self) -> None:
        """Play on from here, as the side whose turn it is."""
        record = self.record
        players = {**record.players, record.position(self.played).actor.side: HUMAN}
        self.app.router.battle(record.branch(self.played, players))

    def tools(self) -> list[Widget | None]:
        return [Button("Close", self.app.pop, action="back")]

    def controls(self) -> Widget:
        here, glyph = self.record.position(self.played), self.ctx.glyph
        over = "The battle is over. Go back a turn first." if here.result else None
        label = "Pause" if self.playing else "Play"
        buttons = [
            Button("Back", partial(self.go_to, self.played - 1), icon=glyph("step-back")),
            Button(label, self.toggle, icon=glyph(label.lower()), action="end_turn", width=136, id="play"),
            Button("Step", self._step_once, icon=glyph("step-forward")),
            Choice(_PACES, self.pace, partial(setattr, self, "pace"), id="pace"),
            Button(
                "Take over", self.take_over, look="primary", refusal=over, hint="Play on from here yourself."
            ),
        ]
        last = max(1, len(self.turns) - 1)
        scrub = Slider(self.turn, 0, last, self._scrub, grow=1, id="turns")
        place = result_title(here) if self.shown.result else f"Turn {self.turn + 1} of {last}"
        return Panel(
            [Row([scrub, Label(place, "small", Theme.MUTED)]), Row(buttons, gap=4)], padding=(10, 8), gap=4
        )

    def _scrub(self, turn: int) -> None:
        self.go_to(self.turns[min(turn, len(self.turns) - 1)])

    def _step_once(self) -> None:
        self.playing = False
        self.step()

    def _story(self) -> list[Note]:
        shown = self.record.history[: self.played]
        return story(self.record.opening, (event for entry in shown for event in entry.events))
