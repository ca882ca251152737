"""What a decision cost, judged on one side's view and over every fall of the dice."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from threading import Event as Stop
from typing import NamedTuple

from game.ai import Reason
from game.ai.cancelling import give_up_if
from game.ai.planner import best_intent
from game.ai.style import ELITE, RECRUIT, Style
from game.learn.futures import Future, futures
from game.learn.review.estimate import chances
from game.model.battle import Battle
from game.model.events import TurnEnded
from game.rules import engine
from game.rules.actions import Command, Hack, Jam, LayTrail, Search, WatchLane
from game.rules.plans import Plan

NOISE = 0.05  # a smaller difference between two plays may be the estimate's own error
GRAIN = 0.03
LONGEST_TURN = 12  # orders


class Order(NamedTuple):
    """A command, in the likeliest position in which it would be given."""

    battle: Battle
    command: Command
    plan: Plan


@dataclass(frozen=True)
class Play:
    """A way to play the rest of a turn. `reason` is the computer's, if it chose the first order."""

    orders: tuple[Order, ...]
    ends: tuple[Future, ...]
    reason: Reason | None

    @cached_property
    def chance(self) -> float:
        """The side's, on average over the ends."""
        return self.mean(lambda end: chances(end)[self.start.actor.side])

    @property
    def start(self) -> Battle:
        return self.orders[0].battle

    @property
    def likeliest(self) -> Battle:
        return max(self.ends, key=lambda end: end.chance).battle

    def lead_over(self, other: "Play") -> float:
        """0 if it has none. Most plays are the same as the other, and so need no estimate."""
        same = [order.command for order in self.orders] == [order.command for order in other.orders]
        return 0.0 if same else max(0.0, self.chance - other.chance)

    def mean(self, measure: Callable[[Battle], float]) -> float:
        return sum(end.chance * measure(end.battle) for end in self.ends)


class Decision(NamedTuple):
    """`best` is what elite would do, and `obvious` what a recruit would, unless that is clearly better."""

    played: Play
    best: Play
    obvious: Play
    given: int  # how many of the played orders were the player's, and not elite's ending of the turn

    @property
    def loss(self) -> float:
        return self.best.lead_over(self.played)

    @property
    def gain(self) -> float:
        """Over the obvious play, if no better one was found."""
        return self.played.lead_over(self.obvious) if self.loss < NOISE / 3 else 0


def judge(view: Battle, commands: Sequence[Command], stop: Stop | None = None) -> Decision | None:
    """Orders given with no news between them. None if they can't be judged, or today's rules refuse them.

    If they leave a part of the turn, elite plays it: what the player did with it is another decision.
    """
    player = _Player(view, stop)
    if (played := player.play(commands, ELITE)) is None:
        return None
    if any(map(_is_beyond_the_estimate, played.orders[: len(commands)])):
        return None
    best = player.play((), ELITE) or played
    # Once a turn is under way there is little left to choose, and planning is most of the work.
    obvious = (None if view.turn.moves or view.turn.actions else player.play((), RECRUIT)) or best
    # The planner knows things that the estimate doesn't, so it is overruled only by a clear margin.
    return Decision(played, obvious if obvious.lead_over(best) > NOISE else best, obvious, len(commands))


def _is_beyond_the_estimate(order: Order) -> bool:
    """It would see only the cost of these, and so call each a mistake."""
    battle, command, _ = order
    if isinstance(command, Hack):
        return not any(terminal.goal for terminal in battle.terminals if terminal.unit == command.target)
    return isinstance(command, Jam | LayTrail | WatchLane) or (isinstance(command, Search) and battle.partial)


class _Player:
    """Plays that begin alike share their work, and their lots, so the same play gets the same value."""

    def __init__(self, view: Battle, stop: Stop | None) -> None:
        self._start, self._stop = Future(view, (), 1), stop
        # Positions go by identity, which is safe while `_futures` keeps them all alive.
        self._futures: dict[tuple[int, Command], list[Future]] = {}
        self._intents: dict[tuple[int, bool], tuple[Command, Reason]] = {}

    def play(self, commands: Sequence[Command], style: Style) -> Play | None:
        """Each order is chosen for the likeliest future, and given in all those where it is legal."""
        going, ends, orders, reason = [self._start], list[Future](), list[Order](), None
        for number in range(len(commands) + LONGEST_TURN):
            if not going:
                break
            give_up_if(self._stop)
            battle = max(going, key=lambda future: future.chance).battle
            command, why = (commands[number], None) if number < len(commands) else self._intent(battle, style)
            if not isinstance(plan := engine.plan(battle, command), Plan):
                return None
            if sum(end.chance for end in ends) < 0.5:
                orders.append(Order(battle, command, plan))
            reason = reason if number else why
            onward = [after for future in going for after in self._after(future, command)]
            ends += (future for future in onward if _is_over(future))
            going = [future for future in onward if not _is_over(future)]
        return Play(tuple(orders), (*ends, *going), reason)

    def _intent(self, battle: Battle, style: Style) -> tuple[Command, Reason]:
        if (key := (id(battle), style.plain)) not in self._intents:
            intent = best_intent(battle, style, self._stop)
            self._intents[key] = intent.commands[0], intent.reason
        return self._intents[key]

    def _after(self, future: Future, command: Command) -> list[Future]:
        if (key := (id(future.battle), command)) not in self._futures:
            found = [future]
            if isinstance(engine.plan(future.battle, command), Plan):
                found = [
                    Future(battle, future.events + events, future.chance * chance)
                    for battle, events, chance in futures(future.battle, command, GRAIN / future.chance)
                ]
            self._futures[key] = found
        return self._futures[key]


def _is_over(future: Future) -> bool:
    return future.battle.result is not None or any(isinstance(event, TurnEnded) for event in future.events)
