"""A sheet on the board. Props are units too: they fill a square, take damage and never act."""

from __future__ import annotations

from enum import IntEnum, StrEnum

from msgspec import Struct

from game.model.card import Card
from game.model.checks import NO_DICE, Damage, Dice, Term
from game.model.geometry import Heading, Square, Step
from game.model.sheet import Form, Kind, Sheet

NEUTRAL = 0
_NO_GEAR = Form().shell
_PROPS = frozenset({Kind.PROP, Kind.TRAP, Kind.TERMINAL})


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


class Stunt(StrEnum):
    TURN = "turn"
    SLIP = "slip"
    DASH = "dash"
    HARD_BRAKE = "hard-brake"
    AVOID = "avoid"

    @property
    def gears(self) -> int:
        """The categories that it adds to the throttle's."""
        return {Stunt.DASH: 1, Stunt.HARD_BRAKE: -1}.get(self, 0)


class Fate(StrEnum):
    FIGHTING = "fighting"
    OUT = "out"
    ESCAPED = "escaped"


class Windup(Struct, frozen=True):
    """A weapon being charged, and the round in which that began."""

    card: str
    round: int


class Momentum(Struct, frozen=True):
    """What is left of a motion that a change of form ended. It lasts to the end of the unit's next turn."""

    heading: Heading
    sharpest: int  # the turn that the motion allowed, in degrees
    round: int


class Watch(Struct, frozen=True):
    """An attack with this card, held for the first enemy to enter the lane, while its unit stays put."""

    card: str
    origin: Square
    lane: tuple[Square, ...]


class Guise(Struct, frozen=True, omit_defaults=True):
    """What enemies see of a disguised unit. Its `steps` are shown only when the civilians move."""

    sheet: Sheet
    square: Square
    heading: Heading
    category: Category
    steps: tuple[Step, ...] = ()


class Jamming(Struct, frozen=True, omit_defaults=True):
    difficulty: int
    until: int  # it ends as the jammer's turn in this round begins
    through: tuple[int, ...] = ()  # the units that have beaten it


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
    aboard: int | None = None  # the vehicle that it is in, or the mount that it rides
    piloting: bool = False  # it holds the wheel, or the reins
    cruise: Category = Category.STATIONARY  # the speed that a civilian keeps to, where it can
    patrolling: bool = False
    hidden: bool = False
    found_by: tuple[int, ...] = ()
    guise: Guise | None = None
    jam: Jamming | None = None
    owner: int = NEUTRAL  # the side that set a trap, or last hacked a terminal
    momentum: Momentum | None = None
    watch: Watch | None = None
    revived: bool = False

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def fighting(self) -> bool:
        return self.fate is Fate.FIGHTING

    @property
    def is_prop(self) -> bool:
        return self.sheet.kind in _PROPS

    @property
    def is_plain_vehicle(self) -> bool:
        return self.sheet.kind is Kind.VEHICLE

    @property
    def is_person(self) -> bool:
        """Whether it can ride, take a seat and work a terminal."""
        return self.sheet.kind in (Kind.CYBERTRONIAN, Kind.HUMAN)

    @property
    def is_mount(self) -> bool:
        return self.sheet.kind is Kind.MOUNT

    @property
    def is_ride(self) -> bool:
        return self.is_mount or self.mode is Mode.VEHICLE

    @property
    def is_fixed(self) -> bool:
        return self.sheet.kind in (Kind.TURRET, Kind.TRAP)

    @property
    def gear(self) -> Form:
        """The machine that it is just now. Out of its vehicle form, it has none of the functions."""
        return self.sheet.form if self.mode is Mode.VEHICLE else _NO_GEAR

    @property
    def undetected(self) -> bool:
        """Whether it is concealed, and no enemy has found it."""
        return self.concealed and not self.found_by

    @property
    def concealed(self) -> bool:
        return self.hidden or self.guise is not None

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
        copies = max(1, sum(own.id == card.id for own in self.sheet.cards))
        return card.charges * copies - self.charges_used.count(card.id)
