"""The card that says how a review's Try again went."""

from functools import partial

from game.learn.review.review import Remark
from game.learn.review.second_try import Verdict, orders_tried, verdict
from game.learn.review.wording import chance_text
from game.play.background import BackgroundTask
from game.play.match import Match
from game.ui.kit import Button, Label, Panel, Row, Theme, Widget


class SecondTry:
    """Judges the turn once it is over, and afresh if it is undone and played again."""

    def __init__(self, match: Match, mistake: Remark) -> None:
        self._match, self._mistake = match, mistake
        self._judging: BackgroundTask[Verdict] = BackgroundTask()
        self._position, self._orders = match.battle, orders_tried(match, mistake)
        self._verdict: Verdict | None = None
        self._closed = False

    def follow(self) -> bool:
        """Returns whether the card has changed."""
        if self._match.battle is not self._position:
            self._position = self._match.battle
            if (orders := orders_tried(self._match, self._mistake)) != self._orders:
                self.cancel()
                self._orders, self._verdict, self._closed = orders, None, False
                return True
        if not self._orders or self._verdict is not None:
            return False
        self._judging.start(self._orders, partial(verdict, self._mistake, self._orders))
        self._verdict = self._judging.result(self._orders)
        return self._verdict is not None

    def card(self, width: float) -> Widget | None:
        if self._verdict is None or self._closed:
            return None
        title, improved, chances = self._verdict
        rows = [
            Row([Label(name, "small", Theme.MUTED, grow=1), Label(f"{chance_text(chance)} to win", "strong")])
            for name, chance in chances.items()
        ]
        close = Button("OK", partial(setattr, self, "_closed", True), height=24, id="second try ok")
        lines = [
            Label(title, "strong", Theme.SUCCESS if improved else Theme.EXTRA, wrap=True),
            *rows,
            Row([Label("Judged before any roll.", "small", Theme.MUTED, grow=1, ellipsis=True), close]),
        ]
        return Panel(lines, width=width, padding=(10, 7), gap=2, id="second try")

    def cancel(self) -> None:
        self._judging.cancel()
