"""The d8 rulebook: roll under a stat."""

from game.model.battle import Book, HouseRule, Initiative
from game.model.card import RAM, THROWN, UNARMED, AttackKind, Card
from game.model.checks import D8, NO_DICE, Check, Damage, Method, Term
from game.model.sheet import Sheet
from game.model.unit import Unit
from game.rules.rulebooks.base import Health, Rulebook, better, stats

RAM_BONUS = 2
_STAT = {AttackKind.MELEE: "power", AttackKind.RANGED: "technique", AttackKind.SPECIAL: "special"}


class D8Rulebook(Rulebook):
    id = Book.D8
    initiative = Initiative.TWO_D8
    actions = 1
    trade = 0
    tiers = 1
    repair_dice = D8
    shown_stats = ("power", "speed", "technique", "special")

    def stride(self, sheet: Sheet) -> int:
        return sheet.speed

    def check(self, unit: Unit, stat: str, *modifiers: Term) -> Check:
        fumbles = HouseRule.EIGHTS_ONLY_MISS not in self.house
        return Check(Method.UNDER, D8, stats(unit, stat), modifiers, fumbles=fumbles)

    def _opposed(self, unit: Unit, other: Unit, modifiers: tuple[Term, ...], defending: bool) -> Check:
        own = better(unit, "power", "speed") if defending else stats(unit, "power")
        against = stats(other, "power") if defending else better(other, "power", "speed")
        return Check(Method.CONTEST, D8, own, modifiers, against, D8, wins_ties=defending)

    def attack(self, unit: Unit, target: Unit, kind: AttackKind, cards: tuple[Card, ...]) -> Check:
        if cards[0] is RAM:
            under = (*stats(unit, "speed"), Term("ram", RAM_BONUS))
        else:
            under = stats(unit, "power" if cards[0] is THROWN else _STAT[kind])
        return Check(Method.UNDER, D8, under, critical_on=max(card.critical for card in cards))

    def damage(self, unit: Unit, target: Unit, kind: AttackKind, cards: tuple[Card, ...]) -> Damage:
        weapon, multiplier = cards[0], max(card.multiplier for card in cards)
        if weapon is RAM or weapon is UNARMED:
            return Damage(NO_DICE, stats(unit, "speed" if weapon is RAM else "power"), multiplier)
        return Damage(weapon.dice or D8, multiplier=multiplier)

    def health_left(self, unit: Unit) -> tuple[int, int]:
        return unit.hp, unit.sheet.max_hp

    def repaired(self, unit: Unit, rolled: int) -> Health:
        return Health(min(unit.sheet.max_hp, unit.hp + rolled), 0)

    @property
    def refills(self) -> bool:
        return False
