"""A review that is worked out a piece at a time, off the window's thread."""

from functools import partial
from threading import Event as Stop

from game.ai.cancelling import give_up_if
from game.learn.review.estimate import Chances, chances
from game.learn.review.review import TurnReview, review_turn
from game.learn.review.turns import spans
from game.play.background import BackgroundTask
from game.play.match import Match

_POINTS_AT_ONCE = 8


class RunningReview:
    """The `graph` fills first, and then the `turns`. It goes on only while `advance` is being called."""

    def __init__(self, match: Match) -> None:
        self.match, self.spans = match, spans(match)
        self.entries = [*(span.start for span in self.spans), len(match.history)]  # of the graph's points
        self.graph: list[Chances] = []
        self.turns: list[TurnReview] = []
        self._points: BackgroundTask[list[Chances]] = BackgroundTask()
        self._turn: BackgroundTask[TurnReview] = BackgroundTask()

    @property
    def done(self) -> bool:
        return len(self.graph) == len(self.entries) and len(self.turns) == len(self.spans)

    def advance(self) -> bool:
        """Returns whether there is more to show. It never waits for longer than a part of a frame."""
        self._start()
        if (points := self._points.result(self.graph)) is not None:
            self.graph += points
        elif (turn := self._turn.result(self.turns)) is not None:
            self.turns.append(turn)
        else:
            return False
        self._start()
        return True

    def cancel(self) -> None:
        self._points.cancel()
        self._turn.cancel()

    def _start(self) -> None:
        if entries := self.entries[len(self.graph) :][:_POINTS_AT_ONCE]:
            self._points.start(self.graph, partial(self._chances_at, entries))
        elif not self.done:
            self._turn.start(self.turns, partial(review_turn, self.match, self.spans[len(self.turns)]))

    def _chances_at(self, entries: list[int], stop: Stop) -> list[Chances]:
        found = []
        for entry in entries:
            give_up_if(stop)
            found.append(chances(self.match.position(entry)))
        return found
