"""A battle's review: each turn's chances, its luck, and its decisions."""

from collections.abc import Iterator
from threading import Event as Stop
from typing import NamedTuple

from game.ai.cancelling import give_up_if
from game.learn.futures import futures
from game.learn.review.decisions import GRAIN, NOISE, Decision, Order, judge
from game.learn.review.estimate import Chances, chances
from game.learn.review.reasons import plan_behind, why_better
from game.learn.review.turns import Span, spans
from game.model.battle import Battle
from game.play.match import HUMAN, Match
from game.rules import engine
from game.rules.actions import Command
from game.rules.plans import Plan
from game.rules.secrets.views import unknown, view
from game.text.notes import Note


class Remark(NamedTuple):
    """A mistake or a good move, after so many entries of the history. `reason` is for the better play."""

    entry: int
    decision: Decision
    reason: Note

    @property
    def is_mistake(self) -> bool:
        return self.decision.loss >= NOISE

    @property
    def size(self) -> float:
        """What it cost, or what it gained."""
        return self.decision.loss if self.is_mistake else self.decision.gain


class TurnReview(NamedTuple):
    """`luck` is what its dice did to each side. `loss` is the acting side's, noise and all."""

    span: Span
    side: int
    before: Chances
    after: Chances
    luck: Chances
    loss: float
    remark: Remark | None  # on its worst decision, or else its best


def review(match: Match) -> Iterator[TurnReview]:
    return (review_turn(match, span) for span in spans(match))


def review_turn(match: Match, span: Span, stop: Stop | None = None) -> TurnReview:
    start, decisions = match.position(span.start), dict(decisions_in(match, span, stop))
    before, after = chances(start), chances(match.position(span.end))
    loss = min(1.0, sum((decision.loss for decision in decisions.values()), 0.0))
    return TurnReview(
        span, start.actor.side, before, after, luck_of(match, span, stop), loss, _remark(decisions)
    )


def luck_of(match: Match, span: Span, stop: Stop | None = None) -> Chances:
    """How much better each side stood after the turn's rolls than it could expect to."""
    luck = dict.fromkeys(match.opening.sides, 0.0)
    for entry, (before, command, _) in orders_in(match, span).items():
        if len(ways := list(futures(before, command, GRAIN))) > 1:
            for battle, weight in ((match.position(entry + 1), 1), *((w.battle, -w.chance) for w in ways)):
                give_up_if(stop)
                for side, chance in chances(battle).items():
                    luck[side] += weight * chance
    return luck


def orders_in(match: Match, span: Span) -> dict[int, Order]:
    """By entry. One that was given under other rules, and that today's refuse, is left out."""
    given = ((entry, match.position(entry), match.history[entry].command) for entry in range(*span))
    return {
        entry: Order(before, command, plan)
        for entry, before, command in given
        if command is not None and isinstance(plan := engine.plan(before, command), Plan)
    }


def decisions_in(match: Match, span: Span, stop: Stop | None = None) -> Iterator[tuple[int, Decision]]:
    """Each with its entry."""
    side = match.position(span.start).actor.side
    for first, commands in orders_between_news(match, span):
        if (decision := judge(view(match.position(first), side), commands, stop)) is not None:
            yield first, decision


def orders_between_news(match: Match, span: Span) -> Iterator[tuple[int, list[Command]]]:
    """Each run with its first entry. A new decision follows each roll, and each secret that comes out."""
    side, first = match.position(span.start).actor.side, span.start
    commands: list[Command] = []
    for entry in range(*span):
        before, after, command = (
            match.position(entry),
            match.position(entry + 1),
            match.history[entry].command,
        )
        assert command is not None  # a span holds only orders
        commands.append(command)
        if entry + 1 == span.end or _brings_news(before, command, after, side):
            yield first, commands
            first, commands = entry + 1, []


def try_again(match: Match, entries: int) -> Match:
    """The battle from a decision on, with its side played by hand."""
    return match.branch(entries, {**match.players, match.position(entries).actor.side: HUMAN})


def _brings_news(before: Battle, command: Command, after: Battle, side: int) -> bool:
    if unknown(before, side) != unknown(after, side) or not isinstance(engine.plan(before, command), Plan):
        return True
    return engine.suppose(view(before, side), command) is None


def _remark(decisions: dict[int, Decision]) -> Remark | None:
    """There is none for a difference that may be noise, nor for a gain that can't be explained."""
    for entry, decision in sorted(decisions.items(), key=lambda each: -each[1].loss):
        if decision.loss >= NOISE:
            return Remark(
                entry, decision, why_better(decision.best, decision.played) or plan_behind(decision.best)
            )
    for entry, decision in sorted(decisions.items(), key=lambda each: -each[1].gain):
        if decision.gain >= NOISE and (reason := why_better(decision.played, decision.obvious)):
            return Remark(entry, decision, reason)
    return None
