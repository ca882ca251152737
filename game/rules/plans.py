"""What an order would do, worked out before any die is rolled."""

from __future__ import annotations

from msgspec import Struct

from game.model.card import AttackKind, Card
from game.model.checks import Check, Damage
from game.model.events import Purpose, Step
from game.model.geometry import Heading, Square
from game.model.sheet import Form
from game.model.unit import Category
from game.rules.movement.steering import Slip


class Crash(Struct, frozen=True):
    obstacle: Square
    speed: Category
    struck: int | None = None

    @property
    def damage(self) -> Damage:
        return self.speed.collision


class Route(Struct, frozen=True):
    """A way across the board. For a skater or a vehicle, `heading` and `turn_after` say how it steers."""

    start: Square
    steps: tuple[Step, ...]
    heading: Heading
    turn_after: int = 0  # steps taken before the turn
    angle: int = 0
    sprint: bool = False
    crash: Crash | None = None
    slip: Slip | None = None
    halts: bool = False  # it stops short of a crash, unharmed
    obstacle: Square | None = None  # what it crashes into or stops short of
    leap: bool = False

    @property
    def end(self) -> Square:
        return self.steps[-1].square if self.steps else self.start

    @property
    def cost(self) -> int:
        return sum(step.cost for step in self.steps)

    @property
    def length(self) -> int:
        """In squares. A leap is one step, however far it goes."""
        return self.start.distance(self.end) if self.leap else len(self.steps)


class Shove(Struct, frozen=True):
    """Where a hit moves its target. A moving vehicle stays on its square, and `slows` instead."""

    path: tuple[Square, ...] = ()
    pulled: bool = False
    obstacle: Square | None = None  # the wall, the unit or the pit's edge that it slams into
    into_pit: bool = False
    slows: bool = False


class Strike(Struct, frozen=True):
    """One attack on one target. With no check it simply hits."""

    target: int
    kind: AttackKind
    weapon: Card
    distance: int
    check: Check | None
    damage: Damage | None
    rider: Card | None = None
    trade: int = 0
    second: bool = False
    splash: bool = False
    coup_de_grace: bool = False
    shove: Shove | None = None
    speed: Category = Category.STATIONARY  # what a pounce carries into the blow

    @property
    def stuns(self) -> bool:
        return self.weapon.stun or (self.rider is not None and self.rider.stun)


class Attempt(Struct, frozen=True):
    """A check other than an attack roll."""

    unit: int
    purpose: Purpose
    check: Check
    opponent: int | None = None


class Plan(Struct, frozen=True):
    """An order's parts, in the order in which they happen."""

    route: Route | None = None
    strikes: tuple[Strike, ...] = ()
    attempt: Attempt | None = None
    risk: Damage | None = None  # what the actor takes if the attempt fails
    square: Square | None = None  # where something is pushed or put
    fallback: Route | None = None  # the route if the attempt fails
    form: Form | None = None  # what a scan copies
    area: tuple[Square, ...] = ()  # the lane that is watched, or the trail that is laid
