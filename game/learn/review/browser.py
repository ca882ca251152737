"""Looking through a review: the turn that is shown, and the side that it is summed up for."""

from bisect import bisect_right

from game.learn.review.decisions import Order
from game.learn.review.review import Remark, TurnReview, orders_in
from game.learn.review.running import RunningReview
from game.learn.review.summary import Summary, summary
from game.model.battle import Battle
from game.play.match import Match
from game.rules.secrets.views import view


class ReviewBrowser:
    """It starts at the turn after so many `entries`, or else goes to the first turning point found."""

    def __init__(self, match: Match, entries: int | None = None) -> None:
        self.match, self.review = match, RunningReview(match)
        self.side = min(match.people or match.opening.sides)
        self.turn = max(0, bisect_right(self.review.entries, entries or 0) - 1)
        self._steered = entries is not None

    @property
    def at_end(self) -> bool:
        """One past the last turn is how the battle ended."""
        return self.turn == len(self.review.spans)

    @property
    def judged(self) -> TurnReview | None:
        """Once the review has come to this turn."""
        return self.review.turns[self.turn] if self.turn < len(self.review.turns) else None

    @property
    def remark(self) -> Remark | None:
        return self.judged.remark if self.judged else None

    @property
    def entry(self) -> int:
        """A remark may be about a decision in the middle of its turn."""
        return self.remark.entry if self.remark else self.review.entries[self.turn]

    @property
    def position(self) -> Battle:
        """As the acting side saw it."""
        battle = self.match.position(self.entry)
        return battle if self.at_end else view(battle, battle.actor.side)

    @property
    def orders(self) -> list[Order]:
        return [] if self.at_end else list(orders_in(self.match, self.review.spans[self.turn]).values())

    @property
    def summary(self) -> Summary:
        """Empty until the review is done, or its turning points would keep changing."""
        return summary(self.match.opening, self.review.turns if self.review.done else (), self.side)

    def name_of(self, side: int) -> str | None:
        """None for the only person playing, who is "you"."""
        return None if self.match.people == (side,) else self.match.opening.sides[side].name

    def advance(self) -> bool:
        """Returns whether there is more to show."""
        advanced = self.review.advance()
        if advanced and not self._steered and (highlights := self.summary.highlights):
            self.go_to(highlights[0])
        return advanced

    def go_to(self, turn: int) -> None:
        self.turn, self._steered = max(0, min(turn, len(self.review.spans))), True

    def go_to_highlight(self, way: int) -> None:
        """The next, or with -1 the one before."""
        onward = [turn for turn in self.summary.highlights if (turn - self.turn) * way > 0]
        self.go_to(min(onward, key=lambda turn: turn * way, default=self.turn))

    def choose_side(self, side: int) -> None:
        self.side = side
        self.go_to(next(iter(self.summary.highlights), self.turn))
