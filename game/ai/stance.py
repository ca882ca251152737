"""How a unit is travelling, and where that lets it go on its next turn."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple, Self

from msgspec.structs import replace

from game.ai.caches import per_battlefield
from game.model.battle import Battle, Objective, Side, Turn
from game.model.board import Board
from game.model.geometry import Heading, Square
from game.model.sheet import Sheet
from game.model.unit import NEUTRAL, Category, Mode, Unit
from game.rules.budget import stride
from game.rules.movement import driving, skating
from game.rules.plans import Route
from game.rules.rulebooks import Rulebook, rulebook


class Stance(NamedTuple):
    mode: Mode
    rolling: bool = False
    category: Category = Category.STATIONARY

    @classmethod
    def of(cls, unit: Unit) -> Self:
        return cls(unit.mode, unit.rolling, unit.category)


class Pose(NamedTuple):
    square: Square
    heading: Heading
    stance: Stance

    @classmethod
    def of(cls, unit: Unit) -> Self:
        return cls(unit.square, unit.heading, Stance.of(unit))

    @property
    def cell(self) -> tuple[int, int, int]:
        """Its place in an array that has a layer for each heading."""
        return int(self.heading), self.square.y, self.square.x

    def taken_by(self, unit: Unit) -> Unit:
        mode, rolling, category = self.stance
        return replace(
            unit, square=self.square, heading=self.heading, mode=mode, rolling=rolling, category=category
        )


ON_FOOT = Stance(Mode.HUMANOID)
ROLLING = Stance(Mode.SKATING, rolling=True)
STOPPED = Stance(Mode.SKATING)


def next_move(battle: Battle, unit: Unit, stance: Stance) -> int:
    """About how far the next Move goes with the Action still in hand."""
    if stance.mode is Mode.VEHICLE:
        return driving.allowance(battle, unit, Category(min(stance.category + 1, Category.ALL_OUT)))
    if stance.mode is Mode.SKATING:
        return skating.allowances(battle, unit).move
    return battle.board.allowance(stride(battle, unit))


def pace(battle: Battle, unit: Unit, mode: Mode) -> int:
    """About how far a turn goes on a long journey. Bends keep wheels well below their best."""
    if mode is Mode.VEHICLE:
        return max(1, driving.allowance(battle, unit, Category.HIGHWAY))
    return max(1, battle.board.allowance(stride(battle, unit) * (3 if mode is Mode.SKATING else 2)))


class Road:
    """One unit's wheels on a board with only its fixtures. The others will have moved by its next turn."""

    def __init__(
        self,
        board: Board,
        book: Rulebook,
        sheet: Sheet,
        exits: frozenset[Square],
        fixtures: frozenset[Square],
    ) -> None:
        self._unit, self._exits = Unit(1, sheet, 1, Square(0, 0), hp=1), exits
        self._fixtures = {n: Unit(n, sheet, NEUTRAL, at, hp=1) for n, at in enumerate(fixtures, 2)}
        side = Side(1, "", 1, Objective.ESCAPE, tuple(exits))
        # With its Action spent, a skater is offered no sprints.
        self._battle = Battle("", board, {1: side}, {}, book.options, round=1, turn=Turn(1, actions=1))
        self.onward = lru_cache(maxsize=64)(self._onward)
        self.can_stop = lru_cache(maxsize=1024)(self._can_stop)

    def _onward(self, pose: Pose) -> Mapping[Pose, tuple[tuple[int, int], ...]]:
        """Where the next Move can end without a crash, each with the squares that it could crash on."""
        battle = self._placed(pose)
        if pose.stance.mode is Mode.SKATING:
            ends = [Pose(route.end, route.heading, ROLLING) for route in skating.routes(battle)]
            return dict.fromkeys([Pose(pose.square, pose.heading, STOPPED), *ends], ())
        # Plain tuples, which the garbage collector stops visiting. With so many `Square`s, its pauses show.
        return {
            end: tuple((*step.square,) for step in route.steps)
            for category in driving.throttle_choices(battle)
            for end, route in _drives(battle, category)
        }

    def _can_stop(self, pose: Pose) -> bool:
        """Whether braking every turn from here on avoids every wall, or reaches an exit first."""
        category = pose.stance.category
        if category <= Category.ALLEY or pose.square in self._exits:
            return True
        return any(self.can_stop(end) for end, _ in _drives(self._placed(pose), Category(category - 1)))

    def _placed(self, pose: Pose) -> Battle:
        return replace(self._battle, units={**self._fixtures, 1: pose.taken_by(self._unit)})


def driven(route: Route, category: Category) -> Pose:
    """How a vehicle is left by a route."""
    stopped = route.halts or route.crash is not None
    return Pose(route.end, route.heading, Stance(Mode.VEHICLE, False, Category(0 if stopped else category)))


def _drives(battle: Battle, category: Category) -> Iterator[tuple[Pose, Route]]:
    stance = Stance(Mode.VEHICLE, category=category)
    for route in driving.routes(battle, category):
        if route.crash is None:
            yield Pose(route.end, route.heading, stance), route


_road = per_battlefield(10)(Road)


def road_of(battle: Battle, unit: Unit) -> Road:
    own = unit.sheet
    sheet = Sheet(kind=own.kind, size=own.size, speed=own.speed, form=own.form)
    return _road(battle.board, rulebook(battle), sheet, battle.exits(unit), fixtures(battle))


def fixtures(battle: Battle) -> frozenset[Square]:
    """The squares that are filled by something that won't move."""
    return frozenset(at for at, other in battle.occupants.items() if other.is_prop or other.is_fixed)
