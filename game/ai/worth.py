"""What units, and harm to them, are worth. A fresh, ordinary unit is worth about 1."""

from collections import defaultdict
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from game.ai.matchup import Fighter, blows
from game.ai.stance import Stance
from game.model.battle import Battle, Book
from game.model.sheet import Sheet
from game.model.unit import Mode, Unit
from game.rules.odds import odds
from game.rules.plans import Strike
from game.rules.rulebooks import RULEBOOKS, rulebook

LAST_LEGS = 0.35  # a unit on its last HP still fights, so it keeps this much of its worth
WOUND = 0.55  # the share of its worth that a unit keeps with each wound
_ORDINARY = Fighter(Sheet(), 0, Stance(Mode.HUMANOID))


class Toll(NamedTuple):
    """What some attacks are expected to take from their target."""

    value: float
    out: float  # the chance of taking it out


@lru_cache(maxsize=1024)
def might(book: Book, sheet: Sheet) -> float:
    """Lanchester's law: fighting strength goes as the root of damage dealt times damage borne."""

    def product(fighter: Fighter) -> float:
        dealt, taken = blows(book, fighter, _ORDINARY), blows(book, _ORDINARY, fighter)
        return (1 + dealt.near + dealt.far) * fighter.sheet.max_hp / (1 + taken.near + taken.far)

    return sqrt(product(_ORDINARY._replace(sheet=sheet)) / product(_ORDINARY))


def vigour(book: Book, unit: Unit, hp: int, wounds: int, lasting: float = 1) -> float:
    """The share of its worth that a unit has at this health. `lasting` is how much lost HP counts."""
    if hp == 0:
        return 0
    last_tier = wounds + 1 == RULEBOOKS[book].tiers
    drop = 1 - (LAST_LEGS if last_tier else WOUND)
    return WOUND**wounds * (1 - drop * lasting * (1 - hp / unit.sheet.max_hp))


def worth(battle: Battle, unit: Unit) -> float:
    if unit.is_prop or not unit.fighting:
        return 0
    book, lasting = battle.options.book, not rulebook(battle).refills(battle.options)
    return might(book, unit.sheet) * vigour(book, unit, unit.hp, unit.wounds, lasting)


def staying_power(battle: Battle, unit: Unit) -> int:
    """The damage that would take a unit out."""
    return unit.shield + unit.hp + (rulebook(battle).tiers - 1 - unit.wounds) * unit.sheet.max_hp


def per_point(battle: Battle, unit: Unit) -> float:
    """What a point of mean damage to a unit is worth. Some of any blow is wasted on a weak one."""
    return worth(battle, unit) / (staying_power(battle, unit) + 3)


def toll(book: Book, target: Unit, strikes: tuple[Strike, ...], lasting: float) -> Toll:
    bare = Unit(0, target.sheet, 0, _ORDINARY.unit(1).square, target.hp, wounds=target.wounds)
    return _toll(book, bare, target.shield, strikes, lasting)


@lru_cache(maxsize=16384)
def _toll(book: Book, target: Unit, shield: int, strikes: tuple[Strike, ...], lasting: float) -> Toll:
    before, rules = vigour(book, target, target.hp, target.wounds, lasting), RULEBOOKS[book]
    lost = out = 0.0
    for amount, chance in _totals(strikes).items():
        hp, wounds = rules.hurt(target, max(0, amount - shield))
        worn = min(amount, shield) * (1 - LAST_LEGS) / (target.sheet.max_hp * rules.tiers)
        lost += chance * (before - vigour(book, target, hp, wounds, lasting) + worn)
        out += chance * (hp == 0)
    return Toll(lost * might(book, target.sheet), out)


def _totals(strikes: tuple[Strike, ...]) -> dict[int, float]:
    """The chance of each total of damage."""
    totals = {0: 1.0}
    for strike in strikes:
        exact = odds(strike)
        amounts = [
            (0, 1 - float(exact.hit)),
            *((n, p.numerator / p.denominator) for n, p in exact.amounts.items()),
        ]
        before, totals = totals, defaultdict[int, float](float)
        for total, share in before.items():
            for amount, chance in amounts:
                totals[total + amount] += share * chance
    return totals
