"""A sheet on the board. Props are units too: they fill a square, take damage and never act."""

from __future__ import annotations

from enum import IntEnum, StrEnum

from msgspec import Struct

from game.model.card import Card
from game.model.checks import NO_DICE, Damage, Dice, Term
from game.model.geometry import Heading, Square
from game.model.sheet import Kind, Sheet

NEUTRAL = 0


class Mode(StrEnum):
    HUMANOID = "humanoid"
    SKATING = "skating"
    VEHICLE = "vehicle"


class Category(IntEnum):
    """How fast a vehicle is going. The value is both its multiple of Speed and its penalty to hit."""

    STATIONARY = 0
    ALLEY = 1
    STREET = 2
    HIGHWAY = 3
    ALL_OUT = 4

    @property
    def word(self) -> str:
        """As it is spelt in maps and on the command line."""
        return self.name.lower().replace("_", "-")

    @property
    def collision(self) -> Damage:
        """
        >>> str(Category.HIGHWAY.collision.dice)
        '6d8'
        """
        return Damage(Dice(2 * self, 8))

    @property
    def jumping_out(self) -> Damage:
        if self <= Category.ALLEY:
            return Damage(NO_DICE, (Term("jumping_out", int(self)),))
        return Damage(Dice(self - 1, 8))


class Fate(StrEnum):
    FIGHTING = "fighting"
    OUT = "out"
    ESCAPED = "escaped"


class Windup(Struct, frozen=True):
    """A weapon being charged, and the round in which that began."""

    card: str
    round: int


class Unit(Struct, frozen=True, omit_defaults=True):
    id: int
    sheet: Sheet
    side: int
    square: Square
    hp: int
    heading: Heading = Heading.E
    mode: Mode = Mode.HUMANOID
    rolling: bool = False
    category: Category = Category.STATIONARY
    out_of_control: bool = False
    fate: Fate = Fate.FIGHTING
    wounds: int = 0
    initiative: int | None = None
    spark: int = 0
    braced: bool = False
    rallied: bool = False
    repaired: bool = False
    shield: int = 0
    charges_used: tuple[str, ...] = ()  # a card's id for each use
    windup: Windup | None = None
    stunned_by: int | None = None
    held_by: int | None = None
    pinned: bool = False
    carried_by: int | None = None

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def fighting(self) -> bool:
        return self.fate is Fate.FIGHTING

    @property
    def is_prop(self) -> bool:
        return self.sheet.kind is Kind.PROP

    @property
    def stunned(self) -> bool:
        return self.stunned_by is not None

    @property
    def driving(self) -> bool:
        return self.category is not Category.STATIONARY

    @property
    def under_way(self) -> bool:
        return self.rolling or self.driving

    @property
    def spare_spark(self) -> int:
        """Spark Points that are not set aside for bracing."""
        return self.spark - self.braced

    def charges_left(self, card: Card) -> int | None:
        """Uses left over all its copies of a card, or None if the card never runs out."""
        if not card.charges:
            return None
        copies = sum(own.id == card.id for own in self.sheet.cards)
        return card.charges * copies - self.charges_used.count(card.id)
