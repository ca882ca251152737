"""How hard one unit hits another, found by asking the rules about a duel on two squares."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.ai.board_maps import Grid
from game.ai.stance import Stance
from game.model.battle import Battle, Side, Turn
from game.model.board import Board
from game.model.card import RAM, AttackKind, Card
from game.model.checks import Check, Damage
from game.model.geometry import Square
from game.model.sheet import Sheet
from game.model.unit import Mode, Unit, Windup
from game.rules import engine
from game.rules.actions import Attack, Command
from game.rules.combat.strikes import aim
from game.rules.combat.weapons import reach
from game.rules.odds import odds
from game.rules.plans import Strike
from game.rules.rulebooks import Rulebook

Volley = tuple[Strike, ...]

_SIDES = {number: Side(number, "", number) for number in (1, 2)}
_OPEN, _COVERED = Board(("..",)), Board((".+",))


class MeanDamage(NamedTuple):
    """The best mean damage of one Action, next to the target and from `reach` normal squares off."""

    near: float
    far: float
    reach: int


class Fighter(NamedTuple):
    """As much of a unit as bears on an attack, so that duels are worked out once."""

    sheet: Sheet
    wounds: int
    stance: Stance
    charges_used: tuple[str, ...] = ()
    charged: str | None = None

    def unit(self, number: int) -> Unit:
        return Unit(
            number,
            self.sheet,
            side=number,
            square=Square(number - 1, 0),
            hp=self.sheet.max_hp,
            mode=self.stance.mode,
            rolling=self.stance.rolling,
            category=self.stance.category,
            wounds=self.wounds,
            charges_used=self.charges_used,
            windup=None if self.charged is None else Windup(self.charged, 0),
        )


def attacker(unit: Unit, stance: Stance | None = None) -> Fighter:
    empty = [card for card in unit.sheet.cards if unit.charges_used and unit.charges_left(card) == 0]
    used = tuple(card.id for card in empty for _ in range(card.charges))
    charged = None if unit.windup is None else unit.windup.card
    return Fighter(unit.sheet, unit.wounds, stance or Stance.of(unit), used, charged)


def defender(unit: Unit, stance: Stance | None = None) -> Fighter:
    _, rolling, category = stance or Stance.of(unit)
    return Fighter(unit.sheet, unit.wounds, Stance(Mode.HUMANOID, rolling, category))


@lru_cache(maxsize=2048)
def best_damage(book: Rulebook, one: Fighter, other: Fighter, in_cover: bool = False) -> MeanDamage:
    near, far = volleys(book, one, other, in_cover)
    duel = _duel(book, one, other, in_cover)
    return MeanDamage(
        _mean(near), _mean(far), min((reach(duel, duel.actor, s.weapon) for s in far), default=1)
    )


def volleys(book: Rulebook, one: Fighter, other: Fighter, in_cover: bool) -> tuple[Volley, Volley]:
    """The best attack from next to the target, and the best from further off."""
    duel = _duel(book, one, other, in_cover)
    # Wounds, speed and cover seldom change which weapon is best, so that is settled without them.
    fresh = one._replace(wounds=0, stance=Stance(one.stance.mode))
    close, distant = _favourites(book, fresh, Fighter(other.sheet, 0, Stance(Mode.HUMANOID)))
    far = () if distant is None else distant.plan(duel).strikes
    near = far if close is None or close == distant else close.plan(duel).strikes
    ram = (aim(duel, duel.units[2], RAM),) if one.stance.rolling else ()
    return max(far, near, ram, key=_mean), far


@lru_cache(maxsize=512)
def _favourites(book: Rulebook, one: Fighter, other: Fighter) -> tuple[Command | None, Command | None]:
    """The best attack of all, and the best that needs no melee weapon."""
    attacks = engine.legal(_duel(book, one, other, in_cover=False), [Attack])
    ranked = sorted(attacks, key=lambda attack: _mean(attack[1].strikes), reverse=True)
    distant = (
        command for command, plan in ranked if all(s.kind is not AttackKind.MELEE for s in plan.strikes)
    )
    return ranked[0][0] if ranked else None, next(distant, None)


def spread(strike: Strike) -> Grid:
    """The chance of each amount of damage, with a miss as 0. It is shared, so it must not be changed."""
    return _spread(strike.check, strike.damage, strike.coup_de_grace)


@lru_cache(maxsize=1024)
def _spread(check: Check | None, damage: Damage | None, coup_de_grace: bool) -> Grid:
    exact = odds(Strike(0, AttackKind.MELEE, RAM, 1, check, damage, coup_de_grace=coup_de_grace))
    chances = np.zeros(max(exact.amounts, default=0) + 1)
    chances[list(exact.amounts)] = [share.numerator / share.denominator for share in exact.amounts.values()]
    chances[0] += 1 - float(exact.hit)
    return chances


def _mean(volley: Volley) -> float:
    return sum(float(odds(strike).mean_damage) for strike in volley)


@lru_cache(maxsize=256)
def mean_damage(book: Rulebook, one: Fighter, other: Fighter, weapon: Card) -> float:
    """With one weapon, whether or not it is ready."""
    duel = _duel(book, one, other, in_cover=False)
    return float(odds(aim(duel, duel.units[2], weapon)).mean_damage)


def _duel(book: Rulebook, one: Fighter, other: Fighter, in_cover: bool) -> Battle:
    units = {1: one.unit(1), 2: other.unit(2)}
    return Battle("", _COVERED if in_cover else _OPEN, _SIDES, units, book.options, round=1, turn=Turn(1))
