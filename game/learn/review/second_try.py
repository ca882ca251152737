"""A decision that is played again from a review, set beside the first try."""

from collections.abc import Sequence
from threading import Event as Stop
from typing import NamedTuple

from game.learn.review.decisions import NOISE, judge
from game.learn.review.review import Remark, orders_between_news
from game.learn.review.turns import Span, spans
from game.learn.review.wording import compared
from game.play.match import Match
from game.rules.actions import Command
from game.rules.secrets.views import view


class Verdict(NamedTuple):
    title: str
    improved: bool
    chances: dict[str, float]  # to win, for each play by its label


def orders_tried(match: Match, mistake: Remark) -> Sequence[Command]:
    """There are none until the turn is over, nor if an undo has led to another position."""
    entry, start, now = mistake.entry, mistake.decision.played.start, match.battle
    span = next((span for span in spans(match) if span.start <= entry < span.end), None)
    if span is None or view(match.position(entry), start.actor.side) != start:
        return ()
    if now.result is None and (now.round, now.turn.unit) == (start.round, start.turn.unit):
        return ()
    return next(orders_between_news(match, Span(entry, span.end)))[1]


def verdict(mistake: Remark, orders: Sequence[Command], stop: Stop | None = None) -> Verdict:
    """As a review would judge them: before any roll."""
    first, best = mistake.decision.played, mistake.decision.best
    played, better = compared(mistake)
    known = {"First try": played.chance, "Review's move": better.chance}
    if (decision := judge(first.start, orders, stop)) is None:
        return Verdict("The review can't judge that", False, known)
    tried = decision.played
    if best.lead_over(tried) < min(NOISE, tried.lead_over(first)):
        title, improved = "Well played", True
    elif tried.lead_over(first) >= NOISE:
        title, improved = "Better, but not the best", True
    else:
        title, improved = "Worse than before" if first.lead_over(tried) >= NOISE else "No better", False
    # The first try's figure is rounded against the review's move, and the same play must show the same.
    chance = tried.chance if improved else max(0, played.chance + tried.chance - first.chance)
    return Verdict(title, improved, {"This try": chance, **known})
