"""Cards: weapons, armour, training and specials, each a mix of the effects below."""

from __future__ import annotations

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from game.model.checks import Dice

Amount = Annotated[int, Meta(ge=0, le=99)]
Change = Annotated[int, Meta(ge=-99, le=99)]
Squares = Annotated[int, Meta(ge=0, le=9)]


class AttackKind(StrEnum):
    MELEE = "melee"
    RANGED = "ranged"
    SPECIAL = "special"


class Situation(StrEnum):
    """When a card's bonus and damage count."""

    ALWAYS = "always"
    ADJACENT = "adjacent"
    STEADY = "steady"  # the attacker has not moved this turn and is not under way
    TARGET_MOVING = "target-moving"
    TARGET_LARGER = "target-larger"


class Trail(StrEnum):
    """What a unit can leave along its route."""

    OIL = "oil"
    SMOKE = "smoke"
    FIRE = "fire"


class Card(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    text: str = ""
    icon: str = ""

    # How it is used: as an attack of its own, or riding on a normal one.
    attack: AttackKind | None = None
    rides: AttackKind | None = None
    hands: Annotated[int, Meta(ge=0, le=2)] = 0
    charges: Amount = 0  # 0 never runs out
    windup: bool = False  # one Action to charge it, and one on the next turn to fire

    # What it does to that attack.
    bonus: Change = 0
    damage: Change = 0
    when: Situation = Situation.ALWAYS
    dice: Dice | None = None
    critical: Annotated[int, Meta(ge=1, le=7)] = 1
    multiplier: Annotated[int, Meta(ge=2, le=9)] = 2
    harmless: bool = False
    radius: Squares = 0
    stun: bool = False
    tracking: bool = False  # jamming takes its bonus away

    shield: Amount = 0

    # What it does just by being carried.
    armour: Amount = 0
    guard: Amount = 0
    against: AttackKind | None = None  # limits armour and guard to one kind of attack
    unarmed: Amount = 0
    grapple: Amount = 0
    two_weapons: bool = False
    repair: Amount = 0
    rally: Amount = 0
    stabilised: Amount = 0  # taken off the penalty that its bearer's own motion puts on shots
    blast: Annotated[int, Meta(ge=0, le=4)] = 0  # the radius of the explosion when its bearer is taken out

    # Moving the target of a hit, and when the attack is made.
    knockback: Squares = 0
    pull: Squares = 0
    rams: bool = False  # it rides on every ram
    watch: bool = False  # the attack can be held for an enemy that enters a lane

    # Orders of its own.
    quick_change: bool = False
    boost: bool = False  # a change of speed besides the throttle's
    pounce: Amount = 0  # damage for each category of speed, on a blow made in leaving vehicle form
    carve: Squares = 0
    jump: Squares = 0
    trail: Trail | None = None
    revive: Amount = 0  # the HP that a fallen ally comes back with


# Weapons that need no card. Treating them as cards gives every attack one path through the rules.
FORMED_MELEE = Card("melee", "Formed blade", icon="blade", attack=AttackKind.MELEE, hands=1)
FORMED_RANGED = Card("ranged", "Formed blaster", icon="pistol", attack=AttackKind.RANGED, hands=1)
UNARMED = Card("unarmed", "Unarmed strike", icon="fist", attack=AttackKind.MELEE)
THROWN = Card("thrown", "Thrown prop", icon="crate", attack=AttackKind.RANGED)
RAM = Card("ram", "Ram", icon="ram", attack=AttackKind.MELEE)
GRAB = Card("grab", "Grab", icon="grip", attack=AttackKind.MELEE, harmless=True)
BUILT_IN = (FORMED_MELEE, FORMED_RANGED, UNARMED, THROWN, RAM, GRAB)
