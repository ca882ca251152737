"""The whole state of a battle."""

from __future__ import annotations

from collections.abc import Mapping
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.model.board import Board
from game.model.card import Card
from game.model.geometry import Square
from game.model.unit import NEUTRAL, Category, Unit

MAX_SIDES = 4
MAX_UNITS = 200
MAX_ROUNDS = 999


class Book(StrEnum):
    D8 = "d8"
    TWO_D6 = "2d6"


class Initiative(StrEnum):
    TWO_D8 = "2d8"
    TWO_D6 = "2d6"
    SPEED = "speed"
    NO_ORDER = "no-order"


class Options(Struct, frozen=True):
    """What the table agrees on before the battle."""

    book: Book = Book.D8
    initiative: Initiative | None = None  # None is the rulebook's own method
    explore: bool = False  # no order until the first attack
    lasting_damage: bool = False
    rounds: Annotated[int, Meta(ge=1, le=MAX_ROUNDS)] = 20


class Objective(StrEnum):
    ELIMINATE = "eliminate"
    HOLD = "hold"
    ESCAPE = "escape"
    INTERCEPT = "intercept"
    SURVIVE = "survive"


class Side(Struct, frozen=True, dict=True):
    number: Annotated[int, Meta(ge=1, le=MAX_SIDES)]
    name: str
    team: int
    objective: Objective = Objective.ELIMINATE
    squares: tuple[Square, ...] = ()  # the zone to hold, or the exit to reach or guard
    escapes: int = 1  # how many units must reach the exit

    @cached_property
    def exits(self) -> frozenset[Square]:
        """The squares by which this side's units leave the battle."""
        return frozenset(self.squares if self.objective is Objective.ESCAPE else ())


class Pickup(Struct, frozen=True):
    square: Square
    card: Card


class Turn(Struct, frozen=True, omit_defaults=True):
    """What the acting unit has used so far."""

    unit: int = 0
    moves: int = 0  # 2 is a sprint
    actions: int = 0
    spent: int = 0
    diagonals: int = 0
    move_over: bool = False
    throttled_from: Category | None = None


class Ending(StrEnum):
    LAST_STANDING = "last-standing"
    ESCAPED = "escaped"
    STOPPED = "stopped"
    OBJECTIVE = "objective"
    HEALTH = "health"
    LEVEL = "level"


class Result(Struct, frozen=True):
    winners: tuple[int, ...]  # sides; none is a draw
    ending: Ending

    @property
    def at_limit(self) -> bool:
        return self.ending in (Ending.OBJECTIVE, Ending.HEALTH, Ending.LEVEL)


class DiceState(Struct, frozen=True):
    """All that decides the rolls to come."""

    seed: int
    drawn: int = 0


class Battle(Struct, frozen=True, dict=True):
    """A position. It changes only by applying events, each of which gives a new one."""

    title: str
    board: Board
    sides: Mapping[int, Side]
    units: Mapping[int, Unit]
    options: Options = Options()
    pickups: tuple[Pickup, ...] = ()
    dice: DiceState | None = None  # left out of every view
    round: int = 0  # 0 until the battle starts
    order: tuple[int, ...] = ()  # empty while there is no order
    acted: tuple[int, ...] = ()
    turn: Turn = Turn()
    result: Result | None = None

    @property
    def actor(self) -> Unit:
        """The unit whose turn it is."""
        return self.units[self.turn.unit]

    @property
    def under_way(self) -> bool:
        return self.round > 0 and self.result is None

    @cached_property
    def occupants(self) -> Mapping[Square, Unit]:
        """Who stands on each filled square. A load shares its carrier's square and is not listed."""
        return {u.square: u for u in self.units.values() if u.fighting and u.carried_by is None}

    def fighters(self, side: int | None = None) -> list[Unit]:
        """The units that are still in the battle and take turns."""
        return [u for u in self.units.values() if u.fighting and u.side != NEUTRAL and side in (None, u.side)]

    def squad(self, side: int) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.side == side]

    def allied(self, one: Unit, other: Unit) -> bool:
        if NEUTRAL in (one.side, other.side):
            return False
        return self.sides[one.side].team == self.sides[other.side].team

    def allies(self, unit: Unit) -> list[Unit]:
        return [other for other in self.fighters() if other.id != unit.id and self.allied(unit, other)]

    def enemies(self, unit: Unit) -> list[Unit]:
        if unit.side == NEUTRAL:
            return []
        return [other for other in self.fighters() if not self.allied(unit, other)]

    def exits(self, unit: Unit) -> frozenset[Square]:
        return frozenset() if unit.side == NEUTRAL else self.sides[unit.side].exits

    def captive(self, unit: Unit) -> Unit | None:
        """Whom a unit is holding."""
        return self._captives.get(unit.id)

    def load(self, unit: Unit) -> Unit | None:
        """What a unit is carrying."""
        return self._loads.get(unit.id)

    def grappling_with(self, unit: Unit) -> Unit | None:
        return self.captive(unit) if unit.held_by is None else self.units[unit.held_by]

    def with_unit(self, unit: int, **changes: object) -> Self:
        return replace(self, units={**self.units, unit: replace(self.units[unit], **changes)})

    def with_turn(self, **changes: object) -> Self:
        return replace(self, turn=replace(self.turn, **changes))

    def as_turn_of(self, unit: int) -> Self:
        """The same position, supposing that a fresh turn of this unit had begun."""
        return replace(self, turn=Turn(unit), round=max(1, self.round), result=None)

    @cached_property
    def _captives(self) -> Mapping[int, Unit]:
        return {unit.held_by: unit for unit in self.units.values() if unit.held_by is not None}

    @cached_property
    def _loads(self) -> Mapping[int, Unit]:
        return {unit.carried_by: unit for unit in self.units.values() if unit.carried_by is not None}
