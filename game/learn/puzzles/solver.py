"""Exhaustive search of a puzzle: every order, and every fall of the dice."""

from collections.abc import Hashable, Iterator
from threading import Event

from msgspec.structs import replace

from game.ai.cancelling import give_up_if
from game.ai.journeys import Traveller
from game.learn.futures import futures
from game.learn.puzzles.puzzle import Puzzle
from game.model.battle import Battle
from game.model.unit import Category, Mode
from game.rules import engine
from game.rules.actions import ACTIONS, Attack, Command, Throttle, Walk
from game.rules.budget import actions_left, has_move
from game.rules.movement import driving
from game.rules.plans import Plan
from game.rules.rulebooks import rulebook

TIE = 1e-9
_SIDE_SLIP = 2  # squares: more than any stunt adds to a Move


class TooLargeError(Exception):
    """The search has passed its limit."""


class Solver:
    """It skips only what provably can't help. Without `shortcuts` it skips nothing, to check that."""

    def __init__(self, puzzle: Puzzle, limit: int | None = None, *, shortcuts: bool = True) -> None:
        self.puzzle, self._limit, self._shortcuts = puzzle, limit, shortcuts
        self.stop: Event | None = None
        self.work = 0  # orders planned, and futures resolved
        self._known: dict[Hashable, float] = {}
        self._attacks: dict[Hashable, dict[int, float]] = {}
        self._actions = [each for each in ACTIONS if not engine.forbids(puzzle.battle, each.id)]

    def best(self, battle: Battle, *, walked: bool = False) -> float:
        """The chance of meeting the goal with the best play from here."""
        if self.puzzle.is_met(battle):
            return 1
        if battle.result is not None or (self._shortcuts and self._is_hopeless(battle)):
            return 0
        key = tuple(battle.units.values()), battle.board, battle.round, battle.turn, walked
        if key not in self._known:
            best = 0.0
            for _, chance in self.options(battle, walked=walked):
                if (best := max(best, chance)) > 1 - TIE:
                    break
            self._known[key] = best
        return self._known[key]

    def options(self, battle: Battle, *, walked: bool = False) -> Iterator[tuple[Command, float]]:
        """Every legal order, with its chance. A walk in two legs gets nowhere that one leg doesn't."""
        actions = [each for each in self._actions if not (walked and each is Walk)]
        if self._shortcuts and self.puzzle.target is None:
            actions = [each for each in actions if each is not Throttle]  # a drive sets it too
        for command in (each for action in actions for each in action.candidates(battle)):
            self._spend(1)
            if isinstance(plan := engine.plan(battle, command), Plan):
                for trade, chance in self._by_trade(battle, command, plan).items():
                    yield replace(command, trade=trade) if trade else command, chance

    def after(self, battle: Battle, command: Command, *, walked: bool = False) -> float:
        """The chance with this order, and the best play after it."""
        chance = 0.0
        for future in futures(replace(battle, dice=None), command):
            self._spend(2)
            chance += future.chance * self.best(future.battle, walked=walked)
        return chance

    def _by_trade(self, battle: Battle, command: Command, plan: Plan) -> dict[int, float]:
        """A legal order's chance with each trade that it may take."""
        if self._shortcuts and self._falls_short(battle, plan):
            return {0: 0}
        if not (self._shortcuts and isinstance(command, Attack) and self._is_last_chance(battle)):
            return self._try_trades(battle, command)
        # Where the attacker stands bears on the attack only through its plan.
        others = tuple(unit for unit in battle.units.values() if unit is not battle.actor)
        key = others, battle.board, tuple(replace(strike, distance=0) for strike in plan.strikes)
        if key not in self._attacks:
            self._attacks[key] = self._try_trades(battle, command)
        return self._attacks[key]

    def _try_trades(self, battle: Battle, plain: Command) -> dict[int, float]:
        most = rulebook(battle).trade if plain.can_trade else 0
        traded = (replace(plain, trade=trade) for trade in range(-most, most + 1) if trade)
        legal = (plain, *(each for each in traded if isinstance(engine.plan(battle, each), Plan)))
        return {each.trade: self.after(battle, each, walked=isinstance(each, Walk)) for each in legal}

    def _is_last_chance(self, battle: Battle) -> bool:
        may_crash = battle.mover.mode is Mode.VEHICLE and has_move(battle)
        return battle.round == battle.options.rounds and actions_left(battle) == 1 and not may_crash

    def _falls_short(self, battle: Battle, plan: Plan) -> bool:
        """Whether it is the last Move, and either misses the exit or sprints away the last attack."""
        if plan.route is None or battle.round < battle.options.rounds:
            return False
        if self.puzzle.target is not None:
            return plan.route.sprint and not plan.strikes
        routes = filter(None, (plan.route, plan.fallback))
        return battle.exits(battle.mover).isdisjoint(step.square for each in routes for step in each.steps)

    def _is_hopeless(self, battle: Battle) -> bool:
        if battle.round < battle.options.rounds:
            return False
        unit = battle.mover
        if self.puzzle.target is not None:
            return not (actions_left(battle) or (unit.mode is Mode.VEHICLE and has_move(battle)))
        if not has_move(battle):
            return True
        who = Traveller.of(battle, unit)
        # A change of form takes the Action that a sprint needs, and a new vehicle can't drive yet.
        reach = [who.walk[unit.mode is Mode.HUMANOID]] if who.walk else []
        reach += [who.skate[1 + (unit.mode is Mode.SKATING)]] if who.skate else []
        if unit.mode is Mode.VEHICLE:
            fastest = Category(min(unit.category + 2, Category.ALL_OUT))
            reach.append(driving.allowance(battle, unit, fastest) + _SIDE_SLIP)
        # Diagonals that were walked earlier in the turn can make the next one cheaper.
        return min(map(unit.square.distance, battle.exits(unit))) > max(reach, default=0) + 1

    def _spend(self, work: int) -> None:
        give_up_if(self.stop)
        self.work += work
        if self._limit is not None and self.work > self._limit:
            raise TooLargeError
