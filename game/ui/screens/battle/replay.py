"""Watching a recorded battle."""

from bisect import bisect_right
from functools import partial

from game.model.events import TurnBegan
from game.play.match import HUMAN, Match
from game.text.narration import story
from game.text.notes import Note
from game.text.objectives import result_title
from game.ui.battle.board_view import IDLE_RATE, BoardView
from game.ui.battle.hud import TOASTS_AT, Hud, HudPanels
from game.ui.board.repainting import picture_of
from game.ui.kit import Button, Choice, Label, Panel, Row, Screen, Slider, Theme, Widget

REVIEW_HINT = "What the dice did, and what could have been played better."

_PACES = {0.5: "½×", 1.0: "1×", 2.0: "2×", 4.0: "4×"}


class ReplayScreen(Screen):
    """It shows the true state from the recorded events, so it needs neither the rules nor the dice."""

    music = "battle"
    arrows_move_focus = False
    idle_rate = IDLE_RATE
    toasts_at = TOASTS_AT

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
    def turn(self) -> int:
        return bisect_right(self.turns, self.played) - 1

    def on_open(self) -> None:
        picture, start = picture_of(self.record), self.record.position(1)
        people = [side for side, player in self.record.players.items() if player == HUMAN]
        viewer = people[0] if len(people) == 1 else None
        self.view = BoardView(
            self.app, self.stage, picture, start, viewer=lambda: viewer, speed=lambda: self.pace
        )
        self.view.playback.log = self._story()
        self.hud = Hud(self.app, self.stage, self.view)
        self.parts = self.view, self.hud
        self.view.centre(at_once=True)

    def build(self) -> Widget:
        close = Button("Close", self.app.pop, action="back", id="close")
        review = Button("Review", self._review, hint=REVIEW_HINT, id="review")
        return self.hud.build(self.hud.headline(), [review, close], HudPanels(self._controls()))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.playing and not self.view.busy:
            self.playing = self.played < len(self.record.history)
            self.step()
            self.refresh()

    def step(self) -> None:
        """Show the next order."""
        self.view.playback.skip()
        if self.played < len(self.record.history):
            self.view.playback.add(self.record.history[self.played].events)
            self.played += 1

    def go_to(self, played: int) -> None:
        self.played, self.playing = max(1, played), False
        self.view.playback.jump(self.record.position(self.played), self._story())
        self.view.centre()

    def toggle(self) -> None:
        if self.played == len(self.record.history) and not self.playing:
            self.go_to(1)
        self.playing = not self.playing

    def take_over(self) -> None:
        """Play on from here, as the side whose turn it is."""
        record = self.record
        players = {**record.players, record.position(self.played).actor.side: HUMAN}
        self.app.router.battle(record.branch(self.played, players))

    def _controls(self) -> Widget:
        here, glyph = self.record.position(self.played), self.hud.ctx.glyph
        over = "The battle is over. Go back a turn first." if here.result else None
        label = "Pause" if self.playing else "Play"
        buttons = [
            Button("Back", partial(self.go_to, self.played - 1), icon=glyph("step-back"), id="back"),
            Button(label, self.toggle, icon=glyph(label.lower()), action="end_turn", width=136, id="play"),
            Button("Step", self._step_once, icon=glyph("step-forward"), id="step"),
            Choice(_PACES, self.pace, partial(setattr, self, "pace"), id="pace"),
            Button(
                "Take over",
                self.take_over,
                look="primary",
                refusal=over,
                hint="Play on from here yourself.",
                id="take over",
            ),
        ]
        last = max(1, len(self.turns) - 1)
        scrub = Slider(self.turn, 0, last, self._scrub, grow=1, id="turns")
        place = result_title(here) if self.view.battle.result else f"Turn {self.turn + 1} of {last}"
        return Panel(
            [Row([scrub, Label(place, "small", Theme.MUTED)]), Row(buttons, gap=4)], padding=(10, 8), gap=4
        )

    def _review(self) -> None:
        """A replay that has been stopped part of the way through is reviewed from there."""
        stopped = not self.playing and self.played < len(self.record.history)
        self.app.router.review(self.record, self.played if stopped else None)

    def _scrub(self, turn: int) -> None:
        self.go_to(self.turns[min(turn, len(self.turns) - 1)])

    def _step_once(self) -> None:
        self.playing = False
        self.step()

    def _story(self) -> list[Note]:
        shown = self.record.history[: self.played]
        return story(self.record.opening, (event for entry in shown for event in entry.events))
