"""What is about to be rolled: dice, named numbers, checks and damage."""

from __future__ import annotations

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct


class Dice(Struct, frozen=True, array_like=True):
    """A handful of like dice.

    >>> str(Dice(2, 6))
    '2d6'
    """

    count: Annotated[int, Meta(ge=0, le=20)]
    sides: Annotated[int, Meta(ge=1, le=100)]

    def __str__(self) -> str:
        return f"{self.count}d{self.sides}"


NO_DICE = Dice(0, 1)
D6 = Dice(1, 6)
D8 = Dice(1, 8)
TWO_D6 = Dice(2, 6)


class Term(Struct, frozen=True, omit_defaults=True):
    """A named number in a sum. As a modifier, above zero is a bonus and below zero a penalty."""

    code: str
    value: int
    card: str = ""  # the card's name, where the code is "card"


def total(terms: tuple[Term, ...]) -> int:
    return sum([term.value for term in terms])


class Method(StrEnum):
    UNDER = "under"  # the die must come out strictly below the stat
    TASK = "task"  # stat and dice must beat a difficulty
    CONTEST = "contest"  # stat and dice must beat the opponent's


class Outcome(StrEnum):
    FUMBLE = "fumble"
    FAILURE = "failure"
    SUCCESS = "success"
    CRITICAL = "critical"

    @property
    def succeeded(self) -> bool:
        return self in (Outcome.SUCCESS, Outcome.CRITICAL)


class Check(Struct, frozen=True, omit_defaults=True):
    """Any roll that succeeds or fails, from the point of view of the unit that makes it."""

    method: Method
    dice: Dice
    stats: tuple[Term, ...]
    modifiers: tuple[Term, ...] = ()
    against: tuple[Term, ...] = ()
    against_dice: Dice = NO_DICE
    wins_ties: bool = False
    critical_on: int = 0  # the highest natural roll that makes a success critical
    spark: bool = False
    braced: bool = False
    fumbles: bool = True  # rolling under, the highest face fails whatever the stat


class Damage(Struct, frozen=True, omit_defaults=True):
    """A damage roll: dice plus flat terms, all multiplied on a critical hit."""

    dice: Dice
    terms: tuple[Term, ...] = ()
    multiplier: int = 2

    def amount(self, rolled: int, critical: bool) -> int:
        """
        >>> Damage(D8, (Term("card", 2),)).amount(5, critical=True)
        14
        """
        return max(0, rolled + total(self.terms)) * (self.multiplier if critical else 1)
