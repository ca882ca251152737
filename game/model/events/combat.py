"""Events of attacking, rolling and being hurt."""

from enum import StrEnum

from game.model.battle import Battle
from game.model.card import AttackKind, Card
from game.model.checks import Check, Damage, Outcome
from game.model.events.base import About, Event
from game.model.unit import Category, Fate, Mode


class Purpose(StrEnum):
    """What a check is for."""

    ATTACK = "attack"
    DODGE = "dodge"
    JUMP_OUT = "jump-out"
    REGAIN_CONTROL = "regain-control"
    RESIST_STUN = "resist-stun"
    SURVIVE = "survive"
    REPAIR = "repair"
    RALLY = "rally"
    HOLD = "hold"
    PIN = "pin"
    BREAK_OUT = "break-out"
    LIFT = "lift"
    PUSH = "push"
    STUNT = "stunt"
    STEALTH = "stealth"
    BREAK_JAM = "break-jam"
    HACK = "hack"


class Cause(StrEnum):
    """What hurt a unit or took it out."""

    ATTACK = "attack"
    FUMBLE = "fumble"
    COLLISION = "collision"
    JUMPING_OUT = "jumping-out"
    COUP_DE_GRACE = "coup-de-grace"
    PIT = "pit"
    THROWN = "thrown"
    TRAP = "trap"
    SLAM = "slam"
    FIRE = "fire"
    BLAST = "blast"
    CONCEDING = "conceding"


class Attacked(Event, frozen=True):
    """An attack is declared. Its rolls and results follow."""

    unit: int
    target: int
    kind: AttackKind
    weapon: Card
    rider: Card | None = None
    splash: bool = False  # a further target caught in the same burst
    coup_de_grace: bool = False

    about = About("unit", targets="target")

    def apply(self, battle: Battle) -> Battle:
        unit, target = battle.units[self.unit], battle.units[self.target]
        # Only a walker's heading is free to follow its aim.
        turns = unit.mode is Mode.HUMANOID and unit.square != target.square and not self.splash
        heading = unit.square.heading_to(target.square) if turns else unit.heading
        return battle.with_unit(self.unit, heading=heading, rallied=False)


class Rolled(Event, frozen=True):
    unit: int
    purpose: Purpose
    check: Check
    faces: tuple[int, ...]
    outcome: Outcome
    opponent: int | None = None
    against_faces: tuple[int, ...] = ()
    spark_face: int = 0
    brace_face: int = 0

    about = About("unit", targets="opponent")

    def apply(self, battle: Battle) -> Battle:
        if self.check.spark:
            battle = battle.with_unit(self.unit, spark=battle.units[self.unit].spark - 1)
        if self.check.braced and self.opponent is not None:
            spark = battle.units[self.opponent].spark - 1
            battle = battle.with_unit(self.opponent, spark=spark, braced=False)
        return battle


class DamageRolled(Event, frozen=True):
    unit: int
    damage: Damage
    faces: tuple[int, ...]
    amount: int
    critical: bool = False

    about = About("unit")


class Damaged(Event, frozen=True):
    """`amount` is what reached the unit, after its Endurance, a dodge and its shield took their parts."""

    unit: int
    cause: Cause
    amount: int
    hp: int
    wounds: int = 0
    by: int | None = None
    shielded: int = 0
    endured: int = 0
    dodged: int = 0

    about = About("unit by")

    def apply(self, battle: Battle) -> Battle:
        shield = battle.units[self.unit].shield - self.shielded
        return battle.with_unit(self.unit, hp=self.hp, wounds=self.wounds, shield=shield)


class TakenOut(Event, frozen=True):
    unit: int
    cause: Cause
    by: int | None = None

    about = About("unit by")

    def apply(self, battle: Battle) -> Battle:
        return battle.with_unit(
            self.unit,
            fate=Fate.OUT,
            hp=0,
            rolling=False,
            category=Category.STATIONARY,
            out_of_control=False,
            carried_by=None,
            stunned_by=None,
            windup=None,
            aboard=None,
            piloting=False,
            jam=None,
            watch=None,
        )


class Refilled(Event, frozen=True):
    """These units have all their HP again."""

    units: tuple[int, ...]

    about = About(group="units")

    def apply(self, battle: Battle) -> Battle:
        for unit in self.units:
            battle = battle.with_unit(unit, hp=battle.units[unit].sheet.max_hp)
        return battle
