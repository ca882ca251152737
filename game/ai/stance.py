"""How a unit is travelling, and where that lets it go on its next turn."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, Self

from msgspec.structs import replace

from game.model.battle import Battle, Book, Options, Side, Turn
from game.model.board import Board
from game.model.geometry import Heading, Square
from game.model.sheet import Sheet
from game.model.unit import Category, Mode, Unit
from game.rules import driving, skating
from game.rules.budget import stride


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

    def taken_by(self, unit: Unit) -> Unit:
        mode, rolling, category = self.stance
        return replace(
            unit, square=self.square, heading=self.heading, mode=mode, rolling=rolling, category=category
        )


ROLLING = Stance(Mode.SKATING, rolling=True)
STOPPED = Stance(Mode.SKATING)


def lead(battle: Battle, unit: Unit, stance: Stance) -> int:
    """About how far the next Move goes with the Action still in hand."""
    if stance.mode is Mode.VEHICLE:
        return driving.allowance(battle, unit, Category(min(stance.category + 1, Category.ALL_OUT)))
    return battle.board.allowance(stride(battle, unit) * (2 if stance.mode is Mode.SKATING else 1))


def pace(battle: Battle, unit: Unit, mode: Mode) -> int:
    """About how far a turn goes on a long journey. Bends keep wheels well below their best."""
    if mode is Mode.VEHICLE:
        return driving.allowance(battle, unit, Category.HIGHWAY)
    return max(1, battle.board.allowance(stride(battle, unit) * (3 if mode is Mode.SKATING else 2)))


class Road:
    """One unit's wheels on an empty board. The others will have moved by its next turn."""

    def __init__(self, board: Board, book: Book, sheet: Sheet, side: Side) -> None:
        self._unit = Unit(1, sheet, side.number, Square(0, 0), hp=1)
        # With its Action spent, a skater is offered no sprints.
        self._battle = Battle(
            "", board, {side.number: side}, {}, Options(book), round=1, turn=Turn(1, actions=1)
        )
        self.onward = lru_cache(maxsize=4096)(self._onward)
        self.can_stop = lru_cache(maxsize=16384)(self._can_stop)

    def _onward(self, pose: Pose) -> tuple[Pose, ...]:
        """Where the next Move can end without a crash."""
        battle = self._placed(pose)
        if pose.stance.mode is Mode.SKATING:
            ends = [Pose(route.end, route.heading, ROLLING) for route in skating.routes(battle)]
            return tuple(dict.fromkeys([Pose(pose.square, pose.heading, STOPPED), *ends]))
        categories = driving.throttle_choices(battle)
        return tuple(dict.fromkeys(end for category in categories for end in _drives(battle, category)))

    def _can_stop(self, pose: Pose) -> bool:
        """Whether braking every turn from here on avoids every wall, or reaches an exit first."""
        category = pose.stance.category
        if category <= Category.ALLEY:
            return True
        battle = self._placed(pose)
        if pose.square in battle.exits(self._unit):
            return True
        return any(map(self.can_stop, _drives(battle, Category(category - 1))))

    def _placed(self, pose: Pose) -> Battle:
        return replace(self._battle, units={1: pose.taken_by(self._unit)})


def _drives(battle: Battle, category: Category) -> Iterator[Pose]:
    stance = Stance(Mode.VEHICLE, category=category)
    for route in driving.routes(battle, category):
        if route.crash is None:
            yield Pose(route.end, route.heading, stance)


_road = lru_cache(maxsize=64)(Road)


def road_of(battle: Battle, unit: Unit) -> Road:
    sheet = Sheet(size=unit.sheet.size, speed=unit.sheet.speed, form=unit.sheet.form)
    return _road(battle.board, battle.options.book, sheet, battle.sides[unit.side])
