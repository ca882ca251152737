"""How well a character fights, found by asking the rules about a duel with an ordinary robot."""

from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from game.model.battle import Battle, Book, Options, Side, Turn
from game.model.board import Board
from game.model.card import AttackKind
from game.model.geometry import Square
from game.model.sheet import Sheet
from game.model.unit import Unit
from game.rules import engine
from game.rules.actions import Attack
from game.rules.combat.weapons import reach, weapons
from game.rules.odds import odds
from game.rules.rulebooks import rulebook

_ORDINARY = Sheet(endurance=5, skill=5)
_LEAST_STRIDE = 3  # one that is slower loses little, since the enemy comes to it
_LEAST_DAMAGE = 0.5  # even one that can't hit can push, and hold ground


class Strength(NamedTuple):
    damage: float  # the mean of its best attacks
    toughness: float  # how many ordinary attacks its HP lasts
    reach: int
    stride: int


@lru_cache(maxsize=256)
def strength(sheet: Sheet, book: Book) -> Strength:
    duel = _duel(sheet, _ORDINARY, book)
    hp = sheet.max_hp + sum(card.shield for card in sheet.cards) / 2
    toughness = hp / _damage(_duel(_ORDINARY, sheet, book))
    longest = max(reach(duel, duel.actor, weapon) for weapon in weapons(duel.actor) if not weapon.harmless)
    return Strength(_damage(duel), toughness, longest, max(_LEAST_STRIDE, rulebook(duel).stride(sheet)))


def _damage(duel: Battle) -> float:
    """Half of its attacks are made from a distance, and half with a card's charge, if that is better."""
    attacks = [
        (
            any(strike.kind is AttackKind.MELEE for strike in plan.strikes),
            any(card and card.charges for strike in plan.strikes for card in (strike.weapon, strike.rider)),
            float(sum(odds(strike).mean_damage for strike in plan.strikes)),
        )
        for _, plan in engine.legal(duel, [Attack])
    ]
    return _LEAST_DAMAGE + fmean(
        max((mean for melee, charged, mean in attacks if melee <= close and charged <= lavish), default=0)
        for close in (False, True)
        for lavish in (False, True)
    )


def _duel(attacker: Sheet, defender: Sheet, book: Book) -> Battle:
    units = {n: Unit(n, each, n, Square(n - 1, 0), each.max_hp) for n, each in ((1, attacker), (2, defender))}
    sides = {n: Side(n, "", n) for n in units}
    return Battle("", Board(("..",)), sides, units, Options(book), round=1, turn=Turn(1))
