"""A battle's review: each turn's chances, its luck, and its decisions."""

from collections.abc import Collection, Iterator, Sequence
from threading import Event as Stop
from typing import NamedTuple

from game.ai.cancelling import give_up_if
from game.learn.review.decisions import GRAIN, NOISE, Decision, judge
from game.learn.review.estimate import Chances, chances
from game.learn.review.futures import futures
from game.learn.review.turns import Span, spans
from game.model.battle import Battle
from game.play.match import HUMAN, Match
from game.rules import engine
from game.rules.actions import Command
from game.rules.plans import Plan
from game.rules.secrets.views import unknown, view

TURNING_POINTS = 3


class Moment(NamedTuple):
    """A decision, and how many entries of the history came before it."""

    entry: int
    decision: Decision

    @property
    def is_mistake(self) -> bool:
        return self.decision.loss >= NOISE

    @property
    def is_good(self) -> bool:
        return self.decision.gain >= 2 * NOISE


class TurnReview(NamedTuple):
    """`chance` is at its start. `luck` is what its dice did to each side, and `loss` is the acting side's."""

    span: Span
    side: int
    chance: Chances
    luck: Chances
    loss: float
    moment: Moment | None  # the decision that cost most, or else the one that gained most


class Totals(NamedTuple):
    luck: float
    loss: float  # of the mistakes alone: the rest is noise
    gifts: float  # the same, of its rivals


def graph(match: Match, stop: Stop | None = None) -> Iterator[Chances]:
    """The chances as each turn begins, and at the end."""
    for entries in (*(span.start for span in spans(match)), len(match.history)):
        give_up_if(stop)
        yield chances(match.position(entries))


def review(match: Match, stop: Stop | None = None) -> Iterator[TurnReview]:
    return (review_turn(match, span, stop) for span in spans(match))


def review_turn(match: Match, span: Span, stop: Stop | None = None) -> TurnReview:
    start, moments = match.position(span.start), moments_of(match, span, stop)
    loss = min(1, sum(moment.decision.loss for moment in moments))
    told = max(moments, key=lambda m: (m.is_mistake * m.decision.loss, m.decision.gain), default=None)
    return TurnReview(span, start.actor.side, chances(start), luck_of(match, span), loss, told)


def luck_of(match: Match, span: Span) -> Chances:
    """How much better each side stood after the turn's rolls than it could expect to."""
    luck = dict.fromkeys(match.opening.sides, 0.0)
    for entry in range(*span):
        before, command = match.position(entry), match.history[entry].command
        if command is None or not isinstance(engine.plan(before, command), Plan):
            continue  # it was given under other rules
        if len(ways := list(futures(before, command, GRAIN))) > 1:
            for battle, weight in ((match.position(entry + 1), 1), *((w.battle, -w.chance) for w in ways)):
                for side, chance in chances(battle).items():
                    luck[side] += weight * chance
    return luck


def moments_of(match: Match, span: Span, stop: Stop | None = None) -> list[Moment]:
    """A turn holds a new decision after each roll, and after each secret that comes out."""
    side, moments, first = match.position(span.start).actor.side, [], span.start
    commands: list[Command] = []
    for entry in range(*span):
        before, after, command = match.position(entry), match.position(entry + 1), match.history[entry].command
        assert command is not None  # a span holds only orders
        commands.append(command)
        if entry + 1 == span.end or _brings_news(before, command, after, side):
            if (decision := judge(view(match.position(first), side), commands, stop)) is not None:
                moments.append(Moment(first, decision))
            first, commands = entry + 1, []
    return moments


def _brings_news(before: Battle, command: Command, after: Battle, side: int) -> bool:
    if unknown(before, side) != unknown(after, side) or not isinstance(engine.plan(before, command), Plan):
        return True
    return engine.suppose(view(before, side), command) is None


def turning_points(turns: Sequence[TurnReview], side: int) -> list[TurnReview]:
    """The side's worst mistakes, in the order played."""
    mistakes = [turn for turn in turns if turn.side == side and turn.moment and turn.moment.is_mistake]
    worst = sorted(mistakes, key=lambda turn: -turn.moment.decision.loss if turn.moment else 0)
    return sorted(worst[:TURNING_POINTS], key=lambda turn: turn.span)


def best_move(turns: Sequence[TurnReview], side: int) -> TurnReview | None:
    good = [turn for turn in turns if turn.side == side and turn.moment and turn.moment.is_good]
    return max(good, key=lambda turn: turn.moment.decision.gain if turn.moment else 0, default=None)


def totals(battle: Battle, turns: Collection[TurnReview], side: int) -> Totals:
    mistakes = [turn for turn in turns if turn.moment and turn.moment.is_mistake]
    return Totals(
        sum(turn.luck[side] for turn in turns),
        sum(turn.loss for turn in mistakes if turn.side == side),
        sum(turn.loss for turn in mistakes if not battle.same_team(turn.side, side)),
    )


def try_again(match: Match, entries: int) -> Match:
    """The battle from a decision on, with its side played by hand."""
    return match.branch(entries, {**match.players, match.position(entries).actor.side: HUMAN})
