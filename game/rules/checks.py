"""How a check comes out, and its exact odds from that same function."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import product

from msgspec.structs import replace

from game.model.checks import D6, NO_DICE, Check, Dice, Method, Outcome, Term, total


def judge(check: Check, rolled: int, against: int = 0, swing: int = 0) -> Outcome:
    """The outcome for these dice totals. `swing` is the Spark die less the bracing die."""
    bonus = total(check.modifiers) + swing
    if check.method is not Method.UNDER:
        margin = total(check.stats) + rolled + bonus - total(check.against) - against
        return Outcome.SUCCESS if margin > 0 or (margin == 0 and check.wins_ties) else Outcome.FAILURE
    if check.fumbles and rolled == check.dice.sides:
        return Outcome.FUMBLE
    if rolled == 1 or rolled - bonus < total(check.stats):
        return Outcome.CRITICAL if rolled <= check.critical_on else Outcome.SUCCESS
    return Outcome.FAILURE


@lru_cache(maxsize=256)
def totals(dice: Dice) -> Mapping[int, int]:
    """How many ways there are to roll each total.

    >>> totals(Dice(2, 6))[7]
    6
    """
    ways = Counter({0: 1})
    for _ in range(dice.count):
        before, ways = ways, Counter()
        for (subtotal, count), face in product(before.items(), range(1, dice.sides + 1)):
            ways[subtotal + face] += count
    return dict(ways)


@lru_cache(maxsize=2048)
def outcomes(check: Check) -> Mapping[Outcome, Fraction]:
    """The chance of each outcome."""
    # Only the sums bear on the result, and many checks share theirs.
    stats, modifiers, against = (
        (Term("sum", total(terms)),) for terms in (check.stats, check.modifiers, check.against)
    )
    return _outcomes(replace(check, stats=stats, modifiers=modifiers, against=against))


@lru_cache(maxsize=2048)
def _outcomes(check: Check) -> Mapping[Outcome, Fraction]:
    swings: Counter[int] = Counter()
    for spark, brace in product(
        totals(D6 if check.spark else NO_DICE), totals(D6 if check.braced else NO_DICE)
    ):
        swings[spark - brace] += 1
    # Each point on the opponent's dice counts as a point off the swing, so they are judged together.
    shifts: Counter[int] = Counter()
    for (against, other), (swing, extra) in product(totals(check.against_dice).items(), swings.items()):
        shifts[swing - against] += other * extra
    ways: Counter[Outcome] = Counter()
    for (rolled, own), (shift, others) in product(totals(check.dice).items(), shifts.items()):
        ways[judge(check, rolled, swing=shift)] += own * others
    return {outcome: Fraction(ways[outcome], ways.total()) for outcome in Outcome}


def chance(check: Check) -> Fraction:
    """The chance of success.

    >>> from game.model.checks import D8, Term
    >>> chance(Check(Method.UNDER, D8, (Term("technique", 6),)))
    Fraction(5, 8)
    """
    odds = outcomes(check)
    return odds[Outcome.SUCCESS] + odds[Outcome.CRITICAL]
