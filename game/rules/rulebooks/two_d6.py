"""The 2d6 rulebook: roll against the opponent, and track wounds."""

from game.model.battle import Book, HouseRule, Initiative
from game.model.card import RAM, THROWN, AttackKind, Card
from game.model.checks import D6, NO_DICE, Check, Damage, Term
from game.model.geometry import divide_up
from game.model.sheet import Sheet
from game.model.unit import Fate, Unit
from game.rules.rulebooks.base import Health, Rulebook, better, contest, stats, wound_penalty

METRES_A_SQUARE = 4
_COMES_FROM = {"power": "strength", "speed": "speed", "technique": "skill", "special": "firepower"}


class TwoD6Rulebook(Rulebook):
    id = Book.TWO_D6
    initiative = Initiative.TWO_D6
    actions = 2
    trade = 5
    tiers = 3
    repair_dice = NO_DICE
    shown_stats = ("strength", "speed", "firepower", "skill")

    def stride(self, sheet: Sheet) -> int:
        return divide_up(sheet.speed * sheet.height, METRES_A_SQUARE)

    def check(self, unit: Unit, stat: str, *modifiers: Term) -> Check:
        return self.task(unit, (_COMES_FROM[stat],), *modifiers)

    def _opposed(self, unit: Unit, other: Unit, modifiers: tuple[Term, ...], defending: bool) -> Check:
        own = better(unit, "strength", "speed") if defending else stats(unit, "strength")
        against = stats(other, "strength") if defending else better(other, "strength", "speed")
        return contest(unit, own, other, against, modifiers, wins_ties=defending)

    def attack(self, unit: Unit, target: Unit, kind: AttackKind, cards: tuple[Card, ...]) -> Check:
        if kind is AttackKind.MELEE:
            own = stats(unit, "speed") if cards[0] is RAM else better(unit, "strength", "speed")
            return contest(unit, own, target, better(target, "strength", "speed"), ())
        smaller_by = target.sheet.size - unit.sheet.size
        size = (Term("smaller" if smaller_by > 0 else "target_smaller", smaller_by),) if smaller_by else ()
        own = stats(unit, _force(kind, cards[0]), "skill")
        return contest(unit, own, target, stats(target, "speed", "skill"), size)

    def damage(self, unit: Unit, target: Unit, kind: AttackKind, cards: tuple[Card, ...]) -> Damage:
        (force,) = stats(unit, _force(kind, cards[0]))
        larger_by = unit.sheet.size - target.sheet.size
        factor = abs(larger_by) if HouseRule.SIZE_DIFFERENCE in self.house else 1 + max(0, larger_by)
        size = (Term("size_factor", force.value * (factor - 1)),) if factor != 1 else ()
        wound = wound_penalty(unit) if HouseRule.WOUNDS_ON_DAMAGE in self.house else ()
        return Damage(D6, (force, *size, *wound))

    def health_left(self, unit: Unit) -> tuple[int, int]:
        return (0 if unit.fate is Fate.OUT else self.tiers - unit.wounds), self.tiers

    def repaired(self, unit: Unit, rolled: int) -> Health:
        return Health(unit.hp, max(0, unit.wounds - 1))

    @property
    def refills(self) -> bool:
        return HouseRule.LASTING_DAMAGE not in self.house


def _force(kind: AttackKind, weapon: Card) -> str:
    """The stat behind an attack's damage."""
    if weapon is RAM:
        return "speed"
    return "strength" if kind is AttackKind.MELEE or weapon is THROWN else "firepower"
