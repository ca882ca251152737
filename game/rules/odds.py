"""Exact odds of a planned attack, from the functions that resolve it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from game.model.battle import Battle
from game.model.checks import Check, Damage, Outcome, Term, total
from game.model.unit import Unit
from game.rules.checks import chance, outcomes, totals
from game.rules.combat.shoving import SLAM_DAMAGE
from game.rules.combat.strikes import as_things_stand, stun_resistance, survival
from game.rules.movement.driving import can_dodge, dodge_check, felt
from game.rules.plans import Strike
from game.rules.rulebooks import rulebook

NEVER = Fraction(0)


class Odds(Struct, frozen=True):
    hit: Fraction
    critical: Fraction
    mean_damage: Fraction  # a miss counts 0, and HP is no cap
    amounts: Mapping[int, Fraction]  # the chance of hitting for each amount; they add up to `hit`


class Prospects(Struct, frozen=True):
    """The chances of what an order's attacks leave their target with."""

    wound: Fraction  # at least one tier lost, being taken out included
    out: Fraction
    stun: Fraction


@lru_cache(maxsize=1024)
def amounts(damage: Damage, critical: bool = False) -> Mapping[int, Fraction]:
    """The chance of each amount of a damage roll."""
    ways = totals(damage.dice)
    found: defaultdict[int, Fraction] = defaultdict(Fraction)
    for rolled, count in ways.items():
        found[damage.amount(rolled, critical)] += Fraction(count, sum(ways.values()))
    return dict(found)


def mean_of(damage: Damage) -> float:
    return float(sum(amount * share for amount, share in amounts(damage).items()))


def odds(strike: Strike) -> Odds:
    return _odds(strike.check, strike.damage, strike.coup_de_grace)


@lru_cache(maxsize=2048)
def _odds(check: Check | None, damage: Damage | None, always_critical: bool) -> Odds:
    if check is None:
        normal, critical = Fraction(not always_critical), Fraction(always_critical)
    else:
        normal, critical = outcomes(check)[Outcome.SUCCESS], outcomes(check)[Outcome.CRITICAL]
    # Only the sum of the terms bears on the amount, and many attacks share theirs.
    return _weighed(normal, critical, damage and replace(damage, terms=(Term("sum", total(damage.terms)),)))


@lru_cache(maxsize=2048)
def _weighed(normal: Fraction, critical: Fraction, damage: Damage | None) -> Odds:
    found: defaultdict[int, Fraction] = defaultdict(Fraction)
    for share, is_critical in ((normal, False), (critical, True)):
        if share:
            for amount, likelihood in (amounts(damage, is_critical) if damage else {0: Fraction(1)}).items():
                found[amount] += share * likelihood
    mean = sum((amount * likelihood for amount, likelihood in found.items()), NEVER)
    return Odds(normal + critical, critical, mean, dict(found))


def prospects(battle: Battle, strikes: Sequence[Strike]) -> Prospects:
    """Follow every way that these attacks on one target can go."""
    target = battle.units[strikes[0].target]
    futures = {target: Fraction(1)}
    for strike in strikes:
        before, futures = futures, defaultdict[Unit, Fraction](Fraction)
        for unit, share in before.items():
            for after, likelihood in _futures(battle, unit, strike):
                futures[after] += share * likelihood
    return Prospects(
        wound=sum((p for u, p in futures.items() if u.hp == 0 or u.wounds > target.wounds), NEVER),
        out=sum((p for u, p in futures.items() if u.hp == 0), NEVER),
        stun=sum((p for u, p in futures.items() if u.hp > 0 and u.stunned), NEVER),
    )


def _futures(battle: Battle, unit: Unit, strike: Strike) -> list[tuple[Unit, Fraction]]:
    if unit.hp == 0:
        return [(unit, Fraction(1))]
    attack = odds(as_things_stand(battle, strike, unit))
    found = [(unit, 1 - attack.hit)]
    for amount, share in attack.amounts.items():
        after = rulebook(battle).struck(unit, amount)
        if strike.shove and strike.shove.into_pit:
            after = replace(after, hp=0)
        elif strike.shove and strike.shove.obstacle is not None:
            after = rulebook(battle).struck(after, SLAM_DAMAGE) if after.hp else after
        if after.hp == 0 or unit.is_prop or not (strike.coup_de_grace or strike.stuns):
            found.append((after, share))
            continue
        if strike.coup_de_grace:
            saved, worse = chance(survival(battle, after)), replace(after, hp=0)
        else:
            saved, worse = (
                chance(stun_resistance(battle, after)),
                replace(after, stunned_by=battle.turn.unit, rolling=False),
            )
        found += [(after, share * saved), (worse, share * (1 - saved))]
    return found


def wrecked(battle: Battle, unit: Unit, damage: Damage) -> Fraction:
    """The chance that taking all of a damage roll, as a crashing vehicle does, takes a unit out."""
    struck = rulebook(battle).struck
    return sum((p for amount, p in amounts(damage).items() if not struck(unit, amount).hp), NEVER)


def struck_amounts(battle: Battle, unit: Unit, damage: Damage) -> Mapping[int, Fraction]:
    """The chance of each amount that a unit takes when a vehicle runs into it."""
    dodges = chance(dodge_check(battle, unit)) if can_dodge(unit) else NEVER
    found: defaultdict[int, Fraction] = defaultdict(Fraction)
    for amount, share in amounts(damage).items():
        for dodged, likelihood in ((True, dodges), (False, 1 - dodges)):
            found[felt(unit, amount, dodged=dodged)] += share * likelihood
    return found
