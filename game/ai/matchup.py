"""How hard one unit hits another, found by asking the rules about a duel on two squares."""

from functools import lru_cache
from typing import NamedTuple

from game.ai.stance import Stance
from game.model.battle import Battle, Book, Options, Side, Turn
from game.model.board import Board
from game.model.card import RAM, AttackKind, Card
from game.model.geometry import Square
from game.model.sheet import Sheet
from game.model.unit import Mode, Unit, Windup
from game.rules import engine
from game.rules.actions import Attack
from game.rules.odds import odds
from game.rules.strikes import aim
from game.rules.weapons import reach

_SIDES = {number: Side(number, "", number) for number in (1, 2)}
_OPEN, _COVERED = Board(("..",)), Board((".+",))


class Blows(NamedTuple):
    """The best mean damage of one Action, next to the target and from as far as `reach`."""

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


@lru_cache(maxsize=16384)
def blows(book: Book, one: Fighter, other: Fighter, in_cover: bool = False) -> Blows:
    duel = _duel(book, one, other, in_cover)
    near, (far, distance) = 0.0, (0.0, 1)
    for _, plan in engine.legal(duel, [Attack]):
        mean = sum(float(odds(strike).mean_damage) for strike in plan.strikes)
        near = max(near, mean)
        if mean > far and all(strike.kind is not AttackKind.MELEE for strike in plan.strikes):
            far, distance = mean, min(reach(duel.actor, strike.weapon) for strike in plan.strikes)
    if one.stance.rolling:
        near = max(near, mean_damage(book, one, other, RAM))
    return Blows(near, far, distance)


@lru_cache(maxsize=4096)
def mean_damage(book: Book, one: Fighter, other: Fighter, weapon: Card) -> float:
    """With one weapon, whether or not it is ready."""
    duel = _duel(book, one, other, in_cover=False)
    return float(odds(aim(duel, duel.units[2], weapon)).mean_damage)


def _duel(book: Book, one: Fighter, other: Fighter, in_cover: bool) -> Battle:
    units = {1: one.unit(1), 2: other.unit(2)}
    return Battle("", _COVERED if in_cover else _OPEN, _SIDES, units, Options(book), round=1, turn=Turn(1))
