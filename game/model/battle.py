"""The whole state of a battle."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.model.board import Board
from game.model.card import Card, Trail
from game.model.geometry import Square
from game.model.scoring import NO_SCORING, Scoring
from game.model.sheet import Sheet
from game.model.unit import NEUTRAL, Category, Guise, Unit

MAX_SIDES = 4
COLOURS = 4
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


class HouseRule(StrEnum):
    """A switch for the table. All but the last play the tabletop's text where a ruling overrides it."""

    SIZE_DIFFERENCE = "size-difference"
    WOUNDS_ON_DAMAGE = "wounds-on-damage"
    FULL_COLLISIONS = "full-collisions"
    SCALED_RANGES = "scaled-ranges"
    ANY_COUP = "any-coup"
    FORMED_PAIR = "formed-pair"
    JAM_ALLIES = "jam-allies"
    EIGHTS_ONLY_MISS = "eights-only-miss"
    SKATES_FROM_FORM = "skates-from-form"
    LASTING_DAMAGE = "lasting-damage"


AS_WRITTEN = frozenset(HouseRule) - {HouseRule.LASTING_DAMAGE}
# What each name that a person may type switches on.
HOUSE_RULE_NAMES = {**{rule.value: frozenset({rule}) for rule in HouseRule}, "as-written": AS_WRITTEN}


class Options(Struct, frozen=True, dict=True):
    """What the table agrees on before the battle."""

    book: Book = Book.D8
    initiative: Initiative | None = None  # None is the rulebook's own method
    explore: bool = False  # no order until the first attack
    lasting_damage: bool = False
    rounds: Annotated[int, Meta(ge=1, le=MAX_ROUNDS)] = 20
    endless: bool = False  # in the sandbox, play goes on when a side has won
    house_rules: tuple[HouseRule, ...] = ()  # all but lasting damage, which released files keep apart

    @cached_property
    def house(self) -> frozenset[HouseRule]:
        """Every house rule that is on."""
        return frozenset((*self.house_rules, *[HouseRule.LASTING_DAMAGE] * self.lasting_damage))

    def with_house(self, rules: Collection[HouseRule]) -> Self:
        listed = tuple(rule for rule in HouseRule if rule in rules and rule in AS_WRITTEN)
        return replace(self, house_rules=listed, lasting_damage=HouseRule.LASTING_DAMAGE in rules)

    def switched(self, switches: Mapping[HouseRule, bool]) -> Self:
        """With these house rules on or off, and the rest as they were."""
        return self.with_house([rule for rule in HouseRule if switches.get(rule, rule in self.house)])


class Objective(StrEnum):
    ELIMINATE = "eliminate"
    HOLD = "hold"
    ESCAPE = "escape"
    INTERCEPT = "intercept"
    SURVIVE = "survive"
    HACK = "hack"
    CONTROL = "control"
    SALVAGE = "salvage"
    HAUL = "haul"


class Side(Struct, frozen=True, dict=True):
    number: Annotated[int, Meta(ge=1, le=MAX_SIDES)]
    name: str
    team: int
    objective: Objective = Objective.ELIMINATE
    squares: tuple[Square, ...] = ()  # the zone to hold, the exit to reach or guard, or its home
    escapes: int = 1  # how many units must reach the exit
    prize: int | None = None  # the one unit that must, in place of any others
    wary: bool = False  # it has been told that enemies may be hidden
    forbidden: tuple[str, ...] = ()  # actions that it is denied, such as "transform", to measure their worth
    colour: Annotated[int, Meta(ge=0, le=COLOURS)] = 0  # 0 is the one of its own number
    briefing: str = ""  # in place of the battle's

    @cached_property
    def exits(self) -> frozenset[Square]:
        """The squares by which this side's units leave the battle."""
        return frozenset(self.squares if self.objective is Objective.ESCAPE else ())


class Pickup(Struct, frozen=True):
    square: Square
    card: Card


class Patch(Struct, frozen=True):
    """Oil, smoke or fire on the ground, to the end of round `until`."""

    trail: Trail
    squares: tuple[Square, ...]
    until: int


class Door(Struct, frozen=True, omit_defaults=True):
    """While it is closed, the board has a wall on its square."""

    square: Square
    open: bool = False


class Terminal(Struct, frozen=True, omit_defaults=True):
    """What hacking one of the units does."""

    unit: int
    difficulty: int = 10
    doors: tuple[Square, ...] = ()
    turrets: tuple[int, ...] = ()
    reveals: bool = False
    goal: bool = False


class Reinforcement(Struct, frozen=True, omit_defaults=True):
    """As each of some rounds begins, a copy of `unit` arrives, or a lost one of its side does instead."""

    rounds: tuple[int, ...]
    unit: Unit
    returns: bool = False


class Turn(Struct, frozen=True, omit_defaults=True):
    """What the acting unit has used so far."""

    unit: int = 0
    moves: int = 0  # 2 is a sprint
    actions: int = 0
    spent: int = 0
    diagonals: int = 0
    move_over: bool = False
    throttled_from: Category | None = None
    shifts: int = 0  # Moves spent on getting in, out or to the wheel
    spurred: bool = False  # a rider has declared a double move
    cards: tuple[str, ...] = ()  # those whose own orders it has given
    track: tuple[Square, ...] = ()  # the squares that it has been on, if it has a trail to lay on them


class Ending(StrEnum):
    LAST_STANDING = "last-standing"
    ESCAPED = "escaped"
    STOPPED = "stopped"
    HACKED = "hacked"
    POINTS = "points"
    OBJECTIVE = "objective"
    HEALTH = "health"
    LEVEL = "level"
    CONCEDED = "conceded"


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
    # Each kind of secret roll is counted apart, so that it never shifts one that another side sees.
    streams: tuple[tuple[str, int], ...] = ()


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
    doors: tuple[Door, ...] = ()
    terminals: tuple[Terminal, ...] = ()
    shielded: tuple[Square, ...] = ()  # where no radio reaches
    briefing: str = ""
    partial: bool = False  # only in a view: its side knows that enemies may be missing from it
    scoring: Scoring = NO_SCORING
    reinforcements: tuple[Reinforcement, ...] = ()
    patches: tuple[Patch, ...] = ()

    @property
    def actor(self) -> Unit:
        """The unit whose turn it is."""
        return self.units[self.turn.unit]

    @cached_property
    def mover(self) -> Unit:
        """What moves on this turn: the acting unit, or the vehicle or mount that it steers."""
        unit = self.actor
        return self.host(unit) if unit.piloting else unit

    def plays(self, rule: HouseRule) -> bool:
        return rule in self.options.house

    @property
    def under_way(self) -> bool:
        return self.round > 0 and self.result is None

    @property
    def between_turns(self) -> bool:
        return self.turn.unit == 0 or self.turn.unit in self.acted

    @cached_property
    def occupants(self) -> Mapping[Square, Unit]:
        """Who stands on each filled square. Loads, riders and passengers are not listed."""
        standing = (u for u in self.units.values() if u.carried_by is None and u.aboard is None)
        return {unit.square: unit for unit in standing if unit.fighting}

    @cached_property
    def has_secrets(self) -> bool:
        return any(unit.hidden or unit.guise for unit in self.units.values())

    @cached_property
    def jammers(self) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.jam is not None]

    def covered_by(self, trail: Trail) -> frozenset[Square]:
        return frozenset(at for patch in self.patches if patch.trail is trail for at in patch.squares)

    def fighters(self, side: int | None = None) -> list[Unit]:
        """The units that are still in the battle and take turns."""
        return [u for u in self.units.values() if u.fighting and u.side != NEUTRAL and side in (None, u.side)]

    def squad(self, side: int) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.side == side]

    def allied(self, one: Unit, other: Unit) -> bool:
        return self.same_team(one.side or self.side_of(one), other.side or self.side_of(other))

    def same_team(self, one: int, other: int) -> bool:
        sides = self.sides
        return one in sides and other in sides and sides[one].team == sides[other].team

    def colour(self, side: int) -> int:
        """Which paint and emblem a side wears."""
        return (side in self.sides and self.sides[side].colour) or side

    def side_of(self, unit: Unit) -> int:
        """A plain vehicle or a stray mount is on the side of whoever steers it."""
        pilot = None if unit.side else self.pilot(unit)
        return unit.side if pilot is None else pilot.side

    def host(self, unit: Unit) -> Unit:
        """What a unit is in or on, or else the unit itself."""
        return unit if unit.aboard is None else self.units[unit.aboard]

    def crew(self, host: Unit) -> tuple[Unit, ...]:
        """Everyone in a vehicle, or the rider of a mount."""
        return self._crews.get(host.id, ())

    def pilot(self, host: Unit) -> Unit | None:
        return next((unit for unit in self.crew(host) if unit.piloting), None)

    def allies(self, unit: Unit) -> list[Unit]:
        return [other for other in self.fighters() if other.id != unit.id and self.allied(unit, other)]

    def enemies(self, unit: Unit) -> list[Unit]:
        if unit.side == NEUTRAL:
            return []
        return [other for other in self.fighters() if not self.allied(unit, other)]

    def exits(self, unit: Unit) -> frozenset[Square]:
        side = self.sides.get(self.side_of(unit))
        if side is None or side.prize not in (None, unit.id, *(member.id for member in self.crew(unit))):
            return frozenset()
        return side.exits

    def is_prize(self, unit: Unit) -> bool:
        return any(side.prize == unit.id for side in self.sides.values())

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

    def with_moved(self, unit: int, square: Square) -> Self:
        """Put a unit on a square, with all that it carries."""
        host = self.units[unit]
        along = filter(None, (host, self.load(host), *self.crew(host)))
        return replace(self, units={**self.units, **{u.id: replace(u, square=square) for u in along}})

    def with_guise(self, unit: int, sheet: Sheet) -> Self:
        own = self.units[unit]
        return self.with_unit(unit, guise=Guise(sheet, own.square, own.heading, own.category))

    def without(self, units: Iterable[int]) -> Self:
        gone = set(units)
        return replace(
            self, units={number: unit for number, unit in self.units.items() if number not in gone}
        )

    def with_turn(self, **changes: object) -> Self:
        return replace(self, turn=replace(self.turn, **changes))

    def with_scoring(self, **changes: object) -> Self:
        return replace(self, scoring=replace(self.scoring, **changes))

    def as_turn_of(self, unit: int) -> Self:
        """The same position, supposing that a fresh turn of this unit had begun."""
        return replace(self, turn=Turn(unit), round=max(1, self.round), result=None)

    @cached_property
    def _captives(self) -> Mapping[int, Unit]:
        return {unit.held_by: unit for unit in self.units.values() if unit.held_by is not None}

    @cached_property
    def _crews(self) -> Mapping[int, tuple[Unit, ...]]:
        crews: dict[int, tuple[Unit, ...]] = {}
        for unit in self.units.values():
            if unit.aboard is not None:
                crews[unit.aboard] = (*crews.get(unit.aboard, ()), unit)
        return crews

    @cached_property
    def _loads(self) -> Mapping[int, Unit]:
        return {unit.carried_by: unit for unit in self.units.values() if unit.carried_by is not None}
