"""How many turns a goal is from every square, heading, mode and speed, with changes of form on the way.

It searches back from the goal a whole turn at a time. Units that can move are left out, since they will.
"""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from functools import partial, reduce
from operator import or_
from threading import Lock
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from game.ai.caches import per_battlefield
from game.ai.square_sets import NOWHERE, ByHeading, Course, SquareSets, Starts
from game.ai.stance import Pose, fixtures
from game.model.battle import Battle
from game.model.board import Board
from game.model.geometry import HEADINGS, Square
from game.model.sheet import Kind
from game.model.unit import Category, Mode, Unit
from game.rules.actions.transform import Transform, has_skates
from game.rules.budget import stride
from game.rules.movement import driving, skating

LARGEST_BOARD = 12_000  # squares: on a larger one a turn's search would take too long
LONGEST = 10  # turns: any further, and walking distance is guide enough
_SPEEDS = tuple(Category)[1:]


class Arrival(Enum):
    STAY = auto()  # end a turn there, able to stay
    PASS = auto()  # enter it, at any speed that leaves a way to stop
    ACT = auto()  # be there with hands and the Action


class Traveller(NamedTuple):
    """All that a unit's journeys depend on. A mode that is closed to it has no allowance."""

    walk: tuple[int, int] | None  # without sprinting, and with
    skate: (
        tuple[int, int, int, int] | None
    )  # the least, the most without and with sprinting, the sharpest turn
    drive: tuple[Course, ...]  # from Alley up
    flies: bool
    transforms: bool

    @classmethod
    def of(cls, battle: Battle, unit: Unit) -> Self:
        """`unit` is what moves: for a pilot or a rider, its ride."""
        side = battle.sides.get(unit.side)
        denied = side.forbidden if side else ()
        transforms = unit.sheet.kind is Kind.CYBERTRONIAN and Transform.id not in denied

        def can_be(mode: Mode) -> bool:
            return unit.mode is mode or (transforms and Transform(mode).choices[0] not in denied)

        one, two = (battle.board.allowance(moves * stride(battle, unit)) for moves in (1, 2))
        skates = can_be(Mode.SKATING) and (unit.mode is Mode.SKATING or has_skates(battle, unit))
        drive = (
            Course(driving.allowance(battle, unit, c), None, driving.turn_limit(unit, c)) for c in _SPEEDS
        )
        longest = battle.board.width + battle.board.height
        return cls(
            (one, two) if can_be(Mode.HUMANOID) else None,
            (*skating.allowances(battle, unit), skating.carve_limit(battle)) if skates else None,
            tuple(each for each in drive if 0 < each.most < 2 * longest) if can_be(Mode.VEHICLE) else (),
            unit.sheet.form.flies,
            transforms,
        )


class _States(NamedTuple):
    """A set of squares for each way of being on one."""

    foot: int = 0
    stopped: int = 0
    parked: int = 0
    rolling: ByHeading = NOWHERE
    driving: tuple[ByHeading, ...] = (NOWHERE,) * len(_SPEEDS)

    @property
    def layers(self) -> list[int]:
        return [self.foot, self.stopped, self.parked, *self.rolling, *(s for by in self.driving for s in by)]


def _layer(pose: Pose) -> int:
    mode, rolling, category = pose.stance
    if rolling or category:
        return 3 + len(HEADINGS) * category + pose.heading
    return 0 if mode is Mode.HUMANOID else 1 if mode is Mode.SKATING else 2


def _either(*sets: ByHeading | int) -> ByHeading:
    """A plain set stands for itself on every heading."""
    by_heading = ([each] * len(HEADINGS) if isinstance(each, int) else each for each in sets)
    return [reduce(or_, each) for each in zip(*by_heading, strict=True)]


class _Turns:
    """One traveller's turns on one board, backwards."""

    def __init__(self, board: Board, blocked: frozenset[Square], who: Traveller) -> None:
        self.who, self.ground = who, _sets(board, blocked, False)
        self._air = _sets(board.flattened, blocked, who.flies)
        # A vehicle is safe where braking every turn avoids a crash.
        free, safe = self.ground.free, [_either(self.ground.free)]
        for course in who.drive[:-1]:
            safe.append(self._air.courses(safe[-1], course).under_way)
        self.safe = _States(free, free, free, _either(free), (*safe, *[NOWHERE] * (len(_SPEEDS) - len(safe))))

    def before(self, then: _States, *, passing: int = 0, keeping_action: bool = False) -> _States:
        """The states from which one turn leads to one of these, having entered `passing` if there is one."""
        who, changes = self.who, self.who.transforms and not keeping_action
        foot, stopped = then.foot * bool(who.walk), then.stopped * bool(who.skate)
        parked, rolling = then.parked * bool(who.drive), then.rolling if who.skate else NOWHERE
        at_rest = foot | stopped | parked
        here = passing or -1

        def unless_changing(same: int) -> int:
            return (at_rest if changes else same) & here

        walked = sprinted = walked_to_change = 0
        if who.walk:
            walked = self.ground.walks(foot & here, who.walk[0])
            sprinted = walked if keeping_action else self.ground.walks(foot & here, who.walk[1])
            walked_to_change = self.ground.walks(at_rest & here, who.walk[0]) if changes else 0

        pushed_off, rolled, rolled_from_rest = 0, NOWHERE, 0
        if who.skate:
            least, move, sprint, sharpest = who.skate
            skates = partial(self.ground.courses, passing=passing)
            most = move if keeping_action else sprint
            pushed_off = skates(rolling, Course(move, 1, 0)).from_rest if changes else 0
            rolled = skates(rolling, Course(most, least, sharpest)).under_way
            rolled_from_rest = skates(rolling, Course(most, 1, 0)).from_rest
            if changes:
                changed = _either(foot, then.driving[0] if who.drive else 0)
                rolled = _either(rolled, skates(changed, Course(move, least, sharpest)).under_way)
                rolled_from_rest |= skates(changed, Course(move, 1, 0)).from_rest

        drove = [Starts(_either(unless_changing(parked)), 0)]
        for index, course in enumerate(who.drive):
            # Only skates carry on from a moving form with no risk.
            ends = _either(then.driving[index], rolling if changes and index < Category.STREET else 0)
            drove.append(self._air.courses(ends, course, passing))
        drove += [Starts(NOWHERE, 0)] * (len(_SPEEDS) + 2 - len(drove))

        changed_first = (walked | pushed_off) * changes
        return _States(
            sprinted | walked_to_change | pushed_off,
            unless_changing(stopped) | rolled_from_rest | changed_first,
            unless_changing(parked) | drove[1].from_rest | changed_first,
            _either(unless_changing(stopped), rolled),
            tuple(_either(*(each.under_way for each in drove[c - 1 : c + 2])) for c in _SPEEDS),
        )


class Journey:
    """It is worked out only as far as it has been asked about, which never changes an answer."""

    def __init__(self, turns: _Turns, goal: tuple[Square, ...], arrival: Arrival) -> None:
        self._turns, self._lock, there = turns, Lock(), turns.ground.of(goal) & turns.ground.free
        self._depth, self._settled = int(arrival is not Arrival.STAY), False
        if arrival is Arrival.STAY:
            self._reached = _States(
                there, there, there, _either(there), (_either(there), *_States().driving[1:])
            )
        elif arrival is Arrival.ACT:
            self._reached = turns.before(_States(there, there, 0, _either(there)), keeping_action=True)
        else:
            self._reached = turns.before(turns.safe, passing=there) if there else _States()
        self._counts = np.where(turns.ground.unpacked(self._reached.layers), self._depth, 255).astype(
            np.uint8
        )

    def seen_from(self, start: Pose) -> Callable[[Pose], int]:
        """The turns that each pose needs. Those that are worse than a turn lost from `start` count alike."""
        with self._lock:
            while self._depth < min(LONGEST, self._count(start) + 1) and not self._settled:
                self._deepen()
        most = min(LONGEST, self._count(start) + 1) + 1
        return lambda pose: min(most, self._count(pose))

    def _count(self, pose: Pose) -> int:
        return self._counts.item(_layer(pose), pose.square.y, pose.square.x)

    def _deepen(self) -> None:
        old, new = self._reached, self._turns.before(self._reached)
        self._reached = _States(
            old.foot | new.foot,
            old.stopped | new.stopped,
            old.parked | new.parked,
            _either(old.rolling, new.rolling),
            tuple(map(_either, old.driving, new.driving)),
        )
        self._depth, self._settled = self._depth + 1, self._reached.layers == old.layers
        fresh = (self._turns.ground.unpacked(self._reached.layers) > 0) & (self._counts > self._depth)
        self._counts[fresh] = self._depth


@per_battlefield(16)
def _sets(board: Board, blocked: frozenset[Square], flying: bool) -> SquareSets:
    return SquareSets(board, blocked, flying=flying)


_turns = per_battlefield(16)(_Turns)
_journey = per_battlefield(96)(Journey)


def can_plan(board: Board) -> bool:
    return board.width * board.height <= LARGEST_BOARD


def journey(view: Battle, unit: Unit, goal: tuple[Square, ...], arrival: Arrival) -> Journey:
    return _journey(_turns(view.board, fixtures(view), Traveller.of(view, unit)), goal, arrival)


def stopping_room(view: Battle, unit: Unit, blocked: Iterable[Square]) -> Callable[[Pose], bool]:
    """Whether a vehicle can brake to a stop from a pose, with these squares filled."""
    safe = _safe(view.board, frozenset(blocked), Traveller.of(view, unit)._replace(walk=None, skate=None))
    return lambda pose: pose.stance.category <= Category.ALLEY or bool(safe[_layer(pose), *pose.square[::-1]])


@per_battlefield(24)
def _safe(board: Board, blocked: frozenset[Square], who: Traveller) -> NDArray[np.uint8]:
    turns = _Turns(board, blocked, who)
    return turns.ground.unpacked(turns.safe.layers)
