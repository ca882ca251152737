"""How far a goal is on wheels. A vehicle turns once a round, so a twisting short cut is the long way.

A chase is worked out more closely, as a `Race`: the turns to the exit, with stunts taken at their odds.
"""

from heapq import heappop, heappush
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai.board_maps import FAR, Grid, maps_of, shifted
from game.ai.caches import per_battlefield
from game.ai.journeys import Traveller
from game.ai.stance import Pose, fixtures, pace
from game.model.battle import Battle
from game.model.board import Board, Scale, Terrain
from game.model.geometry import HEADINGS, OFFSETS, Square, step_cost
from game.model.unit import Category, Mode, Stunt, Unit
from game.rules.actions import PullStunt
from game.rules.checks import chance
from game.rules.rulebooks import rulebook

BEND = 1 / 3  # the share of a turn's travel that each 45° costs
LARGEST_RACE = 4000  # squares: on a larger board, working one out would hold up the turn
FASTEST_RACER = 24  # squares a turn: and so would a longer Move
LONGEST_RACE = 40  # turns
CRASH = 6  # the turns that a crash is as bad as
ACTION = 0.2  # of a turn: the shot that is given up for a stunt, a sprint or a change of form
_NEVER = 999.0
_ROUND = len(HEADINGS)
_FACING = np.arange(_ROUND)[:, None]

_Ends = NDArray[np.int32]


def way_out(view: Battle, runner: Unit) -> Grid:
    """How far a runner in vehicle form is from its exit, as [heading, y, x]."""
    exits = view.sides[view.side_of(runner)].squares
    if runner.sheet.form.flies:
        away = maps_of(view.board, flying=True).distances(exits)
        return np.broadcast_to(away, (_ROUND, *away.shape))
    return driving_distances(
        view.board.flattened, exits, max(1, round(BEND * pace(view, runner, Mode.VEHICLE)))
    )


@per_battlefield(8)
def driving_distances(board: Board, goals: tuple[Square, ...], bend: int) -> Grid:
    """As [heading, y, x], with diagonals at 1.5 and each 45° of turn at `bend` squares."""
    found: dict[tuple[Square, int], float] = {}
    queue = sorted((0.0, goal, int(heading)) for goal in goals for heading in HEADINGS)
    while queue:
        cost, square, heading = heappop(queue)
        if (square, heading) in found:
            continue
        found[square, heading] = cost
        for turned in ((heading + 1) % _ROUND, (heading - 1) % _ROUND):
            if (square, turned) not in found:
                heappush(queue, (cost + bend, square, turned))
        if (behind := board.ways(square).get(HEADINGS[heading - _ROUND // 2])) is not None:
            step = board.terrain(square).cost * (1.5 if heading % 2 else 1)
            heappush(queue, (cost + step, behind.square, heading))
    distances = np.full((_ROUND, board.height, board.width), FAR, np.float32)
    for ((x, y), heading), cost in found.items():
        distances[heading, y, x] = cost
    return distances


class _Courses(NamedTuple):
    """Where each Move of one length ends, as [course, heading, square]."""

    straight: _Ends
    gentle: _Ends  # with a turn of 45°
    sharp: _Ends  # of 90°
    slips: _Ends

    def within(self, angle: int) -> _Ends:
        return np.concatenate((self.straight, self.gentle, self.sharp)[: 1 + angle // 45])


class _Track:
    """Every Move on a board at once. An end numbers a heading and a square, or else is `out` or `crash`."""

    def __init__(
        self, board: Board, blocked: frozenset[Square], exits: tuple[Square, ...], *, flying: bool
    ) -> None:
        letters = np.array([list(row) for row in board.rows])
        inside = ~np.isin(letters, [terrain.value for terrain in Terrain if terrain.solid])
        ground = ~np.isin(letters, [terrain.value for terrain in Terrain if terrain.barred])
        free, passable = ground.copy(), inside if flying else ground
        for x, y in blocked:
            free[y, x] = False
        self.size = int(inside.sum())
        self.numbers = np.where(inside, inside.cumsum().reshape(inside.shape) - 1, 0)
        self.out, self.crash = _ROUND * self.size, _ROUND * self.size + 1
        self.exits = np.isin(np.arange(self.size), [self.numbers[y, x] for x, y in exits if inside[y, x]])
        prices = np.ones(inside.shape, np.int32)
        for terrain in () if flying else Terrain:
            prices[letters == terrain.value] = terrain.cost
        steps = [OFFSETS[heading] for heading in HEADINGS]
        self.ahead = np.array([np.roll(self.numbers, (-dy, -dx), (0, 1))[inside] for dx, dy in steps])
        entered = inside if flying else free
        self.clear = np.array(
            [
                (shifted(entered, dx, dy) & shifted(passable, dx, 0) & shifted(passable, 0, dy))[inside]
                for dx, dy in steps
            ]
        )
        # As [whether an odd number of diagonals came before, heading, square].
        bases = np.array([[[step_cost(heading, odd)] for heading in HEADINGS] for odd in (0, 1)])
        self.costs = bases * np.array([np.roll(prices, (-dy, -dx), (0, 1))[inside] for dx, dy in steps])
        self._stay = np.where(free[inside], np.arange(self.out).reshape(_ROUND, -1), self.crash)

    def courses(self, allowance: int) -> _Courses:
        runs, at = self._runs(allowance), np.tile(np.arange(self.size), (_ROUND, 1))
        odd, left, going = 0 * _FACING, np.full(at.shape, allowance), np.ones(at.shape, np.bool_)
        turns: dict[int, list[NDArray[np.int_]]] = {1: [], 2: []}
        slips = []
        for _ in range(allowance):
            for eighths in (1, -1, 2, -2):
                way = (_FACING + eighths) % _ROUND
                made = going & (self.costs[odd, way, at] <= left)
                turns[abs(eighths)].append(np.where(made, runs[left, odd, way, at], self.crash))
                if abs(eighths) == 2:
                    slipped = runs[left, odd, _FACING, self.ahead[way, at]]
                    slips.append(np.where(going & self.clear[way, at], slipped, self.crash))
            left = left - self.costs[odd, _FACING, at]
            going &= self.clear[_FACING, at] & (left >= 0)
            at, odd, left = self.ahead[_FACING, at], odd ^ _FACING % 2, np.maximum(left, 0)
        return _Courses(*(np.array(ends, np.int32) for ends in (runs[-1, :1], turns[1], turns[2], slips)))

    def _runs(self, allowance: int) -> _Ends:
        """Where going straight ends, as [what is left to spend, odd diagonals, heading, square]."""
        runs = np.zeros((allowance + 1, *self.costs.shape), np.int32)
        then = np.arange(2)[:, None, None] ^ _FACING % 2
        for left in range(allowance + 1):
            onward = runs[np.maximum(left - self.costs, 0), then, _FACING, self.ahead]
            onward = np.where(self.clear, np.where(self.exits[self.ahead], self.out, onward), self.crash)
            runs[left] = np.where(self.costs > left, self._stay, onward)
        return runs


class Race:
    """The mean turns to an exit from every pose, found by working back from it until nothing improves.

    `odds` are those of each stunt that the driver may use. Units that can move are left out.
    """

    def __init__(
        self,
        board: Board,
        blocked: frozenset[Square],
        exits: tuple[Square, ...],
        who: Traveller,
        stunts: frozenset[Stunt],
        odds: float,
    ) -> None:
        self._who, self._stunts, self._odds = who, stunts, odds
        self._change = ACTION if who.transforms else _NEVER
        ground = _Track(board, blocked, exits, flying=False)
        air = _Track(board, blocked, exits, flying=True) if who.flies else ground
        self._numbers = ground.numbers
        self._foot = np.where(ground.exits & bool(who.walk), 0.5, _NEVER)
        self._stopped = self._parked = np.full(ground.size, _NEVER)
        self._rolling = np.full((_ROUND, ground.size), _NEVER)
        self._driving = np.full((len(who.drive) + 1, _ROUND, ground.size), _NEVER)
        self._skidding = self._driving.copy()
        drives = [air.courses(course.most) for course in who.drive]
        skates = [ground.courses(most) for most in range(1, who.skate[2] + 1)] if who.skate else []
        for _ in range(LONGEST_RACE):
            before = self._driving.copy()
            self._upright(ground, skates)
            self._drive(drives)
            if np.abs(before - self._driving).max() < ACTION / 4:
                break

    def turns(self, pose: Pose) -> float:
        at, (mode, rolling, category) = self._numbers.item(pose.square[::-1]), pose.stance
        if category:
            return float(self._driving.item(category, pose.heading, at))
        if rolling:
            return float(self._rolling.item(pose.heading, at))
        at_rest = {Mode.HUMANOID: self._foot, Mode.SKATING: self._stopped, Mode.VEHICLE: self._parked}
        return float(at_rest[mode].item(at))

    def lost_by_skidding(self, pose: Pose) -> float:
        """The turns that it adds to be out of control."""
        at = self._numbers.item(pose.square[::-1])
        return float(self._skidding.item(pose.stance.category, pose.heading, at)) - self.turns(pose)

    def _upright(self, ground: _Track, skates: list[_Courses]) -> None:
        who, pushed_off = self._who, np.full(ground.size, _NEVER)
        at_rest = np.minimum(self._foot, self._parked) + self._change
        if who.skate:
            least, move, _, sharpest = who.skate
            changed = np.minimum(self._foot, self._driving[Category.ALLEY]) + self._change
            moved, sprinted = _listed(np.minimum(self._rolling, changed)), _listed(self._rolling + ACTION)
            rolling, stopped = np.minimum(self._rolling, 1 + self._stopped), 1 + at_rest
            for length, courses in enumerate(skates, 1):
                then = moved if length <= move else sprinted
                stopped = np.minimum(stopped, 1 + _best(then, courses.straight).min(axis=0))
                if length <= move:
                    pushed_off = np.minimum(pushed_off, _best(sprinted, courses.straight).min(axis=0))
                if length >= least:
                    rolling = np.minimum(rolling, 1 + _best(then, courses.within(sharpest)))
            self._rolling, self._stopped = rolling, stopped
        changed = 1 + np.minimum(at_rest, pushed_off if who.transforms else _NEVER)
        self._parked = np.minimum(self._parked, changed)
        if who.walk:
            step = np.where(ground.clear, ground.costs.mean(axis=0) * (1 + ACTION) / who.walk[1], _NEVER)
            self._foot = np.minimum(self._foot, changed)
            for _ in range(2 * who.walk[1]):
                self._foot = np.minimum(self._foot, (self._foot[ground.ahead] + step).min(axis=0))

    def _drive(self, drives: list[_Courses]) -> None:
        odds, crashed = self._odds, np.minimum(self._parked + CRASH, _NEVER)
        halted = np.broadcast_to(self._parked, self._rolling.shape)
        # By the category travelled at: the best plain route, the best stunt on the way, and a failed stunt.
        plain, tricks, failed = [halted], [halted + _NEVER], [halted]
        for category, courses in enumerate(drives, 1):
            driving = self._driving[category]
            # Only skates carry on from a moving form with no risk.
            change = self._change if category <= Category.STREET else _NEVER
            then, angle = _listed(driving), self._who.drive[category - 1].sharpest
            plain.append(_best(_listed(np.minimum(driving, self._rolling + change)), courses.within(angle)))
            ways = {Stunt.TURN: courses.sharp, Stunt.SLIP: courses.slips}
            tried = (_best(then, ends) for stunt, ends in ways.items() if stunt in self._stunts)
            tricks.append(np.minimum.reduce([tricks[0], *tried]))
            straight_on = np.minimum(1 + _best(then, courses.straight), crashed)
            self._skidding[category] = ACTION + odds * driving + (1 - odds) * straight_on
            failed.append(np.minimum(_best(_listed(self._skidding[category]), courses.straight), crashed))
            if category == Category.ALLEY:
                self._parked = np.minimum(self._parked, 1 + _best(then, courses.straight).min(axis=0))
        speeds, shifts = range(len(plain)), [stunt.gears for stunt in self._stunts if stunt.gears]
        best = []
        for throttle in speeds:
            geared = (plain[throttle + gears] for gears in shifts if throttle + gears in speeds)
            stunt = odds * np.minimum.reduce([tricks[throttle], *geared]) + (1 - odds) * failed[throttle]
            best.append(np.minimum(plain[throttle], stunt + ACTION))
        for category in speeds[1:]:
            self._driving[category] = np.minimum(1 + np.min(best[category - 1 : category + 2], 0), crashed)


def _listed(turns: Grid) -> Grid:
    """The turns from each end of a `_Track`."""
    return np.append(turns, (0, _NEVER)).astype(np.float32)


def _best(turns: Grid, ends: _Ends) -> Grid:
    best: Grid = turns.take(ends).min(axis=0)
    return best


_race = per_battlefield(32)(Race)


def race_of(view: Battle, mover: Unit, exits: tuple[Square, ...]) -> Race | None:
    """None outside a chase, past the limits, and for a unit that has no wheels or no way to these exits."""
    board = view.board
    if board.scale is not Scale.CHASE or board.width * board.height > LARGEST_RACE or not exits:
        return None
    who, driver = Traveller.of(view, mover), view.pilot(mover) or mover
    if (
        len(who.drive) < Category.ALL_OUT
        or who.drive[-1].most > FASTEST_RACER
        or driver.side not in view.sides
    ):
        return None
    if view.crew(mover):
        who = who._replace(walk=None, skate=None, transforms=False)  # it would throw them out
    denied = view.sides[driver.side].forbidden
    stunts = frozenset(s for s in Stunt if PullStunt.id not in denied and f"{PullStunt.id}:{s}" not in denied)
    odds = float(chance(rulebook(view).check(driver, "technique"))) if stunts else 0
    # Flimsy ground is left out even for feet, or each fence that fell would mean working it out again.
    race = _race(board.flattened, fixtures(view), exits, who, stunts if odds > 0.5 else frozenset(), odds)
    return race if race.turns(Pose.of(mover)) < LONGEST_RACE else None
