"""Every way in which the dice can fall for an order, found by resolving it with each of them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from random import Random
from typing import NamedTuple

from game.model.battle import Battle
from game.model.checks import D6, NO_DICE, Check, Dice, Outcome
from game.model.events import Event, Rolled
from game.rules import engine
from game.rules.actions import Command
from game.rules.checks import judge, outcomes, totals
from game.rules.dice import Call, RealDice

_Faces = tuple[int, ...]
_Branch = tuple[_Faces, float]


class Future(NamedTuple):
    battle: Battle
    events: tuple[Event, ...]
    chance: float


class _Probe(RealDice):
    """It notes the first call that its script can't answer, and how many events came before that."""

    unscripted: tuple[Call, int] | None = None
    _filler = Random(0)  # any faces will do but constant ones, since ties for initiative are rolled again

    def answer(self, call: Call, events: Iterable[Event]) -> _Faces:
        if len(self.left) >= call.dice.count:
            return super().answer(call, events)
        self.unscripted = self.unscripted or (call, len(list(events)))
        return tuple(self._filler.randint(1, call.dice.sides) for _ in range(call.dice.count))


def futures(battle: Battle, command: Command, grain: float = 0) -> Iterator[Future]:
    """Their chances add up to 1. Raises `RefusedError`.

    With no `grain` they are exact. With one, futures that are less likely than it are pooled with their
    neighbours, and one drawn by lot stands for each pool. That bounds the work, and biases no mean.
    """
    pending: list[_Branch] = [((), 1.0)]
    while pending:
        faces, chance = pending.pop()
        dice = _Probe(faces)
        after, events = engine.resolve(battle, command, dice)
        if dice.unscripted is None:
            yield Future(after, events, chance)
            continue
        call, place = dice.unscripted
        rolled = events[place] if place < len(events) else None
        ways = _by_outcome(rolled.check) if isinstance(rolled, Rolled) else _by_total(call.dice)
        lots = Random(f"{battle.round} {battle.turn.unit} {faces}")
        pending += ((faces + more, chance * share) for more, share in _pooled(ways, grain / chance, lots))


def _pooled(ways: tuple[_Branch, ...], least: float, lots: Random) -> Iterator[_Branch]:
    pool: list[_Branch] = []
    for number, way in enumerate(ways, 1):
        pool.append(way)
        faces, shares = zip(*pool, strict=True)
        if sum(shares) >= least or number == len(ways):
            yield lots.choices(faces, shares)[0], sum(shares)
            pool.clear()


@lru_cache(maxsize=256)
def _by_total(dice: Dice) -> tuple[_Branch, ...]:
    ways = sorted(totals(dice).items())
    return tuple((_faces(dice, total), count / dice.sides**dice.count) for total, count in ways)


@lru_cache(maxsize=1024)
def _by_outcome(check: Check) -> tuple[_Branch, ...]:
    """Nothing but its outcome comes of a check, so one set of faces stands for all that give the same."""
    dice = check.dice, check.against_dice, D6 if check.spark else NO_DICE, D6 if check.braced else NO_DICE
    possible = {outcome: float(chance) for outcome, chance in outcomes(check).items() if chance}
    found: dict[Outcome, _Faces] = {}
    for sums in product(*map(totals, dice)):
        if (outcome := judge(check, sums[0], sums[1], sums[2] - sums[3])) not in found:
            found[outcome] = tuple(face for pair in zip(dice, sums, strict=True) for face in _faces(*pair))
            if len(found) == len(possible):
                break
    return tuple((found[outcome], chance) for outcome, chance in possible.items())


def _faces(dice: Dice, total: int) -> _Faces:
    """
    >>> _faces(Dice(3, 6), 11)
    (3, 4, 4)
    """
    return tuple((total + die) // dice.count for die in range(dice.count))
