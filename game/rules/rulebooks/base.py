"""What a rulebook must supply."""

from abc import ABC, abstractmethod
from typing import ClassVar, NamedTuple

from msgspec.structs import replace

from game.model.battle import Book, HouseRule, Initiative, Options
from game.model.card import AttackKind, Card
from game.model.checks import TWO_D6, Check, Damage, Dice, Method, Term
from game.model.sheet import Sheet
from game.model.unit import Unit

AVERAGE_TASK = 10
WOUND_PENALTY = 3


class Health(NamedTuple):
    """HP of 0 means out of the battle."""

    hp: int
    wounds: int


def stats(unit: Unit, *names: str) -> tuple[Term, ...]:
    return tuple(Term(name, unit.sheet.stat(name)) for name in names)


def better(unit: Unit, *names: str) -> tuple[Term, ...]:
    """The best of some stats, where the rules give a unit the choice."""
    return stats(unit, max(names, key=unit.sheet.stat))


class Rulebook(ABC):
    """Everything in which the two rulebooks differ. Nothing else asks which one is in use."""

    id: ClassVar[Book]
    initiative: ClassVar[Initiative]
    actions: ClassVar[int]  # the most Actions in a turn
    trade: ClassVar[int]  # the most points moved between attack and damage
    tiers: ClassVar[int]  # how often HP must run out to take a unit out
    repair_dice: ClassVar[Dice]
    shown_stats: ClassVar[tuple[str, ...]]

    def __init__(self, house: frozenset[HouseRule]) -> None:
        self.house = house
        self.options = Options(self.id).with_house(house)

    @abstractmethod
    def stride(self, sheet: Sheet) -> int:
        """What one Move on foot may spend, in normal squares."""

    @abstractmethod
    def check(self, unit: Unit, stat: str, *modifiers: Term) -> Check:
        """A check named by a d8 stat: power, speed, technique or special."""

    def opposed(self, unit: Unit, other: Unit, *modifiers: Term, defending: bool = False) -> Check:
        """The attacker's Power against the defender's Power or Speed, as `unit` rolls it."""
        return replace(self._opposed(unit, other, modifiers, defending), braced=other.braced)

    @abstractmethod
    def _opposed(self, unit: Unit, other: Unit, modifiers: tuple[Term, ...], defending: bool) -> Check: ...

    @abstractmethod
    def attack(self, unit: Unit, target: Unit, kind: AttackKind, cards: tuple[Card, ...]) -> Check:
        """An attack roll, before the situation's and the cards' flat modifiers. The weapon is first."""

    @abstractmethod
    def damage(self, unit: Unit, target: Unit, kind: AttackKind, cards: tuple[Card, ...]) -> Damage:
        """That attack's damage, before flat modifiers."""

    @abstractmethod
    def health_left(self, unit: Unit) -> tuple[int, int]:
        """What is left and what there was, in the measure that decides a battle at its limit."""

    @abstractmethod
    def repaired(self, unit: Unit, rolled: int) -> Health:
        """A unit's health after a repair, given the total of `repair_dice`."""

    @property
    @abstractmethod
    def refills(self) -> bool:
        """Whether HP comes back at the start of each round."""

    def hurt(self, unit: Unit, amount: int) -> Health:
        """A unit's health after damage, which carries on from one tier into the next."""
        tiers = 1 if unit.is_prop else self.tiers
        hp, wounds = unit.hp - amount, unit.wounds
        while hp <= 0 and wounds + 1 < tiers:
            hp, wounds = hp + unit.sheet.max_hp, wounds + 1
        return Health(max(0, hp), wounds)

    def struck(self, unit: Unit, amount: int) -> Unit:
        """A unit after damage, of which its shield takes what it can."""
        shielded = min(unit.shield, amount)
        hp, wounds = self.hurt(unit, amount - shielded)
        return replace(unit, hp=hp, wounds=wounds, shield=unit.shield - shielded)

    def task(
        self, unit: Unit, names: tuple[str, ...], *modifiers: Term, difficulty: int = AVERAGE_TASK
    ) -> Check:
        """Stats + 2d6 against a difficulty. Both rulebooks use it for repairs, rallies, stuns and hacks."""
        return Check(
            Method.TASK,
            dice_of(unit),
            stats(unit, *names),
            (*wound_penalty(unit), *modifiers),
            against=(Term("difficulty", difficulty),),
        )


def dice_of(unit: Unit) -> Dice:
    """2d6, or 1d6 for a Critical unit."""
    return Dice(1, 6) if unit.wounds >= 2 else TWO_D6


def wound_penalty(unit: Unit) -> tuple[Term, ...]:
    return (Term("wounded", -WOUND_PENALTY),) if unit.wounds else ()


def contest(
    unit: Unit,
    own: tuple[Term, ...],
    other: Unit,
    against: tuple[Term, ...],
    modifiers: tuple[Term, ...],
    *,
    wins_ties: bool = False,
) -> Check:
    # The opponent's penalty is this unit's bonus, so that a check has one list of modifiers.
    weakened = tuple(Term("target_wounded", -term.value) for term in wound_penalty(other))
    modifiers = (*wound_penalty(unit), *weakened, *modifiers)
    return Check(Method.CONTEST, dice_of(unit), own, modifiers, against, dice_of(other), wins_ties)
