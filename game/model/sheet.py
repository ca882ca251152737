"""The character sheet."""

from __future__ import annotations

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from game.model.card import Card

MAX_STAT = 99
MAX_SIZE = 10
MAX_HP = 9999
MAX_SPARK = 999
STATS = ("strength", "intelligence", "speed", "endurance", "courage", "firepower", "skill")
DEVICES = ("crate", "turret", "terminal")  # the machines that stand still, by the names of their forms

Stat = Annotated[int, Meta(ge=0, le=MAX_STAT)]
Shade = Annotated[str, Meta(pattern=r"^(#[0-9a-f]{6})?\Z")]  # like "#ff8800"; blank is no choice


class Motive(StrEnum):
    """What a character is played for. Keeping to it earns a Spark Point."""

    PROTECTOR = "protector"  # repairs, shields or rallies an ally, or hits whoever hurt one
    DUELLIST = "duellist"  # takes out an enemy up close
    DAREDEVIL = "daredevil"  # rams, pulls a stunt, or attacks while rolling or driving
    HUNTER = "hunter"  # takes out an enemy from a distance
    TRICKSTER = "trickster"  # hides, hacks, jams, scans, stuns or pushes
    SURVIVOR = "survivor"  # is hurt, and is not taken out


class Kind(StrEnum):
    CYBERTRONIAN = "cybertronian"
    HUMAN = "human"
    MOUNT = "mount"
    VEHICLE = "vehicle"  # a plain one, which belongs to whoever is at its wheel
    TURRET = "turret"
    PROP = "prop"
    TRAP = "trap"
    TERMINAL = "terminal"


class Form(Struct, frozen=True):
    """A kind of machine: a plain vehicle, or a Cybertronian's alternate form. Its name picks the look."""

    name: str = "racer"
    speed: Stat = 6
    seats: Stat = 1  # for passengers, besides any pilot's
    drives: bool = True
    flies: bool = False
    gun: Card | None = None
    repair: Stat = 0
    detection: Stat = 0  # a radar's bonus

    @property
    def shell(self) -> Form:
        """The look alone, with none of the functions."""
        return Form(self.name, speed=0, seats=0, drives=False)


class Sheet(Struct, frozen=True):
    """Who a unit is. The defaults are the sheet of a unit that a map says nothing about.

    >>> Sheet().technique, Sheet().max_hp, Sheet(stated_technique=5).technique
    (6, 12, 5)
    """

    name: str = "Robot"
    gender: str = ""
    faction: str = ""
    last_word: str = ""
    kind: Kind = Kind.CYBERTRONIAN
    rank: Annotated[int, Meta(ge=1, le=MAX_STAT)] = 1
    size: Annotated[int, Meta(ge=1, le=MAX_SIZE)] = 3
    strength: Stat = 4
    intelligence: Stat = 3
    speed: Stat = 4
    endurance: Annotated[int, Meta(ge=1, le=MAX_STAT)] = 4
    courage: Stat = 2
    firepower: Stat = 4
    skill: Stat = 4
    stated_power: Stat | None = None
    stated_technique: Stat | None = None
    stated_special: Stat | None = None
    stated_hp: Annotated[int, Meta(ge=1, le=MAX_HP)] | None = None
    form: Form = Form()
    cards: tuple[Card, ...] = ()
    motive: Motive | None = None
    role: str = ""
    motto: str = ""  # a line of character
    paint: Shade = ""
    glow: Shade = ""  # of its visor, lamps and flames
    spark: Annotated[int, Meta(ge=0, le=MAX_SPARK)] = 0  # Spark Points kept between battles
    earned: Stat = 0  # stat points bought with Spark Points or gained with Rank, on top of the first 25

    @property
    def power(self) -> int:
        return self.strength + 2 if self.stated_power is None else self.stated_power

    @property
    def technique(self) -> int:
        return self.skill + 2 if self.stated_technique is None else self.stated_technique

    @property
    def special(self) -> int:
        return self.firepower + 2 if self.stated_special is None else self.stated_special

    @property
    def max_hp(self) -> int:
        return self.endurance * self.size if self.stated_hp is None else self.stated_hp

    @property
    def height(self) -> int:
        """In metres: Size 1 is 1 m, and each Size doubles it."""
        return 1 << (self.size - 1)

    @property
    def hacking(self) -> int:
        return self.intelligence + self.skill

    @property
    def ecm(self) -> int:
        return self.firepower + self.skill

    @property
    def stealth(self) -> int:
        return self.skill

    @property
    def detection(self) -> int:
        return self.intelligence

    def stat(self, name: str) -> int:
        """One of the seven stats, or a derived one, by its name."""
        value: int = getattr(self, name)
        return value


def civilian(form: Form) -> Sheet:
    """The sheet of an ordinary machine of this form."""
    device = form.name in DEVICES
    return Sheet(
        form.name.capitalize(),
        kind=Kind.PROP if device else Kind.VEHICLE,
        size=2 if device else 3,
        endurance=3 if device else 4,
        speed=form.speed,
        strength=0,
        intelligence=0,
        courage=0,
        firepower=0,
        skill=0,
        form=form,
    )
