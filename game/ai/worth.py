"""What units, and harm to them, are worth. A fresh, ordinary unit is worth about 1."""

from functools import lru_cache, reduce
from math import sqrt
from typing import NamedTuple

import numpy as np

from game.ai.board_maps import Grid
from game.ai.matchup import Fighter, best_damage, spread
from game.ai.stance import Stance
from game.model.battle import Battle
from game.model.geometry import Square, divide_up
from game.model.sheet import Kind, Sheet
from game.model.unit import NEUTRAL, Mode, Unit
from game.rules.odds import mean_of
from game.rules.plans import Plan, Strike
from game.rules.rulebooks import Rulebook, rulebook

LAST_HP = 0.35  # a unit on its last HP still fights, so it keeps this much of its worth
WOUND = 0.55  # the share of its worth that a unit keeps with each wound
PRIZE = 2.5
_ORDINARY = Fighter(Sheet(), 0, Stance(Mode.HUMANOID))


class Loss(NamedTuple):
    """What some attacks are expected to take from their target."""

    value: float
    out: float  # the chance of taking it out


@lru_cache(maxsize=128)
def strength(book: Rulebook, sheet: Sheet) -> float:
    """Lanchester's law: fighting strength goes as the root of damage dealt times damage borne."""

    def product(fighter: Fighter) -> float:
        dealt, taken = best_damage(book, fighter, _ORDINARY), best_damage(book, _ORDINARY, fighter)
        return (1 + dealt.near + dealt.far) * fighter.sheet.max_hp / (1 + taken.near + taken.far)

    return sqrt(product(_ORDINARY._replace(sheet=sheet)) / product(_ORDINARY))


def health_factor(book: Rulebook, unit: Unit, hp: int, wounds: int, lasting: float = 1) -> float:
    """The share of its worth that a unit has at this health. `lasting` is how much lost HP counts."""
    if hp == 0:
        return 0
    last_tier = wounds + 1 == book.tiers
    drop = 1 - (LAST_HP if last_tier else WOUND)
    return WOUND**wounds * (1 - drop * lasting * (1 - hp / unit.sheet.max_hp))


def is_foe(battle: Battle, other: Unit) -> bool:
    """Whether the acting unit's team gains by harm to a unit. Its own prize is spared, whoever drives it."""
    team = battle.sides[battle.actor.side].team
    if claims := [side.team for side in battle.sides.values() if side.prize == other.id]:
        return team not in claims
    return battle.side_of(other) != NEUTRAL and not battle.allied(battle.actor, other)


def weight(battle: Battle, unit: Unit) -> float:
    """What a unit would be worth unhurt, with all that depends on it."""
    book, prizes = rulebook(battle), [side.prize for side in battle.sides.values()]
    if unit.is_plain_vehicle:
        aboard = sum(strength(book, member.sheet) for member in battle.crew(unit))
        own = aboard * (0.9 if battle.exits(unit) else 0.3)
    else:
        own = strength(book, unit.sheet) * (0.6 if unit.sheet.kind is Kind.TURRET else 1)
    return own + PRIZE * (unit.id in prizes) + PRIZE / 2 * (unit.piloting and unit.aboard in prizes)


def worth(battle: Battle, unit: Unit) -> float:
    if unit.is_prop or not unit.fighting:
        return 0
    book, lasting = rulebook(battle), not rulebook(battle).refills
    return weight(battle, unit) * health_factor(book, unit, unit.hp, unit.wounds, lasting)


def staying_power(battle: Battle, unit: Unit) -> int:
    """The damage that would take a unit out."""
    return unit.shield + unit.hp + (rulebook(battle).tiers - 1 - unit.wounds) * unit.sheet.max_hp


def per_point(battle: Battle, unit: Unit) -> float:
    """What a point of mean damage to a unit is worth. Some of any blow is wasted on a weak one."""
    return worth(battle, unit) / (staying_power(battle, unit) + 3)


def risk_of(battle: Battle, plan: Plan) -> float:
    """What the acting unit stands to lose if a plan's attempt fails."""
    mean = mean_of(plan.risk) if plan.risk else 0
    return mean * per_point(battle, battle.actor)


def expected_loss(battle: Battle, target: Unit, strikes: tuple[Strike, ...], lasting: float) -> Loss:
    chances = reduce(np.convolve, map(spread, strikes))
    health = target.sheet.max_hp, target.hp, target.wounds, target.shield
    # Rounded up, so that attacks of about the same size share one table.
    losses = _losses(rulebook(battle), *health, lasting, 64 * divide_up(len(chances), 64))
    share, out = losses[:, : len(chances)] @ chances
    return Loss(float(share) * weight(battle, target), float(out))


@lru_cache(maxsize=512)
def _losses(
    book: Rulebook, max_hp: int, hp: int, wounds: int, shield: int, lasting: float, count: int
) -> Grid:
    """For each amount of damage, the share of a unit's worth that it takes, and whether it takes it out."""
    unit = Unit(0, Sheet(stated_hp=max_hp), 0, Square(0, 0), hp, wounds=wounds, shield=shield)
    before = health_factor(book, unit, hp, wounds, lasting)
    losses = np.ones((2, count))
    for amount in range(count):
        after = book.struck(unit, amount)
        worn = (shield - after.shield) * (1 - LAST_HP) / (max_hp * book.tiers)
        losses[:, amount] = (
            before - health_factor(book, unit, after.hp, after.wounds, lasting) + worn,
            after.hp == 0,
        )
        if after.hp == 0:
            losses[0, amount:] = losses[0, amount]
            break
    return losses
