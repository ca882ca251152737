"""Planning the rest of a turn: every pairing of a Move with an Action, in either order."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from heapq import heappushpop, nlargest
from math import inf
from operator import attrgetter
from threading import Event
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.best_actions import BestActions, ScoredAction, TurnSoFar, position
from game.ai.caches import switch_battlefield
from game.ai.cancelling import give_up_if
from game.ai.gear_moves import gear_moves
from game.ai.moves import Move, moves
from game.ai.reasons import Reason, Why
from game.ai.routines import routine
from game.ai.scoring import Harm, Use
from game.ai.square_values import SquareValues
from game.ai.stance import STOPPED, Pose, Stance
from game.ai.stunt_options import stunt_options
from game.ai.style import VETERAN, Style
from game.ai.worth import risk_of
from game.model.battle import Battle, DiceState, Objective
from game.model.unit import Category, Mode
from game.rules import engine
from game.rules.actions import Command, EndTurn, Hide, PullStunt, Spur, Throttle, Transform
from game.rules.budget import SLOTS, actions_left, can_sprint, has_move
from game.rules.dice import SeededDice
from game.rules.movement.crews import riding
from game.rules.plans import Plan

PASSENGER = 0.5  # the cost of throwing out a friend by changing form, and the gain for a foe
HIDEOUTS = 6  # how many of the best squares are tried for hiding on
_QUIET = frozenset({Why.HACK, Why.SEARCH, Why.SCAN, Why.REPAIR, Why.SHIELD, Why.RALLY, Why.CHARGE, Why.HIDE})


class Intent(NamedTuple):
    """A way to play the rest of the turn."""

    value: float
    commands: tuple[Command, ...]
    reason: Reason
    pose: Pose
    harm: Harm = Harm()
    unseen: float = 0  # the chance that it ends the turn unknown to the enemy


class _Option(NamedTuple):
    value: float  # by the rough map
    pose: Pose
    move: Move
    scored: ScoredAction | None = None
    action_first: bool = False


def intents(view: Battle, style: Style, count: int, stop: Event | None = None) -> list[Intent]:
    """The best few ways to play on, best first. Each has at least one command."""
    switch_battlefield(view)
    if (habit := routine(view)) is not None:
        return [Intent(0, habit[:1], Reason(habit[1]), Pose.of(view.mover))]
    return _Planner(view, style, count, stop).intents()


def best_intent(view: Battle, style: Style, stop: Event | None = None) -> Intent:
    return intents(view, style, 1, stop)[0]


class _Planner:
    def __init__(self, view: Battle, style: Style, count: int, stop: Event | None) -> None:
        self._count, self._stop, self._here = count, stop, Pose.of(view.mover)
        self.view, self.style, self.unit, self.mover = view, style, view.actor, view.mover
        self.values = SquareValues(view, style)
        self.best_actions = BestActions(self.values)
        self._riding = riding(view, self.unit) and not view.turn.shifts
        # In a race the right form matters more than the Action that it costs.
        self._transform_cost = (
            VETERAN.transform_cost
            if self.values.now.goal or self.values.now.chasing
            else style.transform_cost
        )
        self._openers: dict[tuple[Stance, bool], list[ScoredAction]] = {}
        self._changes: dict[tuple[Stance, int], list[tuple[ScoredAction, Stance]]] = {}

    def intents(self) -> list[Intent]:
        for scored, _ in self.best_actions.now(Use.FREE_FIRST):
            return [Intent(0, (scored.command,), scored.reason, self._here)]
        near = moves(self.values, self.view, sprinting=False)
        geared = list(gear_moves(self.values, near))
        if not (has_move(self.view) or actions_left(self.view) or geared):
            return [self._closing(0)]
        options = list(self._options((*near, *geared)))
        if can_sprint(self.view) and self._may_hurry(options):
            far = moves(self.values, self.view, sprinting=True)
            options += self._options(move for move in far if not move.keeps_action)
        options += (*self._transforming_first(), *self._en_route(), *self._shifting(), *self._hiding(near))
        if len(options) == 1 and not self._may_stunt():
            return [self._intent(options[0])]
        best = nlargest(self._count, self._looked_into(options), key=attrgetter("value"))
        stunts = self._stunts(best[0], max(option.value for option in options))
        return nlargest(self._count, (*map(self._intent, best), *stunts), key=attrgetter("value"))

    def _turn_so_far(self, move: Move) -> TurnSoFar:
        turn, moved = self.view.turn, move.pose.square != self.unit.square
        made = turn.moves or int(move.command is not None)
        return TurnSoFar(made if move.keeps_action else SLOTS, int(moved or turn.spent > 0))

    def _may_hurry(self, options: list[_Option]) -> bool:
        """Sprints are many, so they are left out when there is fighting to be done."""
        fighting = any(option.scored and option.scored.reason.damage for option in options)
        return self.values.now.pressed or self._riding or not fighting

    def _option(
        self, move: Move, scored: ScoredAction | None = None, *, first: bool = False, pose: Pose | None = None
    ) -> _Option:
        pose = pose or move.pose
        value = self.values.estimate(pose) + move.gain
        if self.values.now.unseen and _is_quiet(scored):
            value += self.values.risks.secrecy(pose)
        return _Option(value + (scored.gain if scored else 0), pose, move, scored, first)

    def _options(self, candidates: Iterable[Move]) -> Iterator[_Option]:
        can_act = actions_left(self.view) > 0
        for move in candidates:
            give_up_if(self._stop)
            # A rider may attack on a double move. A crash ends the turn, but a pilot may act before it.
            acts = can_act and (move.keeps_action or self._riding)
            if acts or (can_act and self.mover.mode is Mode.VEHICLE):
                yield from self._acting_first(move)
            if acts and move.pose.square not in self.values.now.exits:
                yield from self._moving_first(move)
            else:
                yield self._option(move)

    def _moving_first(self, move: Move) -> Iterator[_Option]:
        so_far = self._turn_so_far(move)
        found = self.best_actions.best(move.pose, so_far, self._count)
        yield from (self._option(move, scored) for scored in found)
        if self.values.now.unseen or not found:
            yield self._option(move)
        for scored, stance in self._transformations(move.pose, so_far.moves):
            yield self._option(move, scored, pose=move.pose._replace(stance=stance))

    def _acting_first(self, move: Move) -> Iterator[_Option]:
        # An Action ends a walk that has begun.
        if move.command is None or move.comes_first or self.view.turn.spent:
            return
        if self.mover.driving and move.keeps_action and not move.pose.stance.category:
            return  # stopping is done first, since it steadies the aim
        # A vehicle acts at the speed that it is about to travel, unless that ends in a crash.
        stance = move.pose.stance if move.pose.stance.category else Stance.of(self.mover)
        key = stance, self._spurs(move)
        if engine.forbids(
            self.view, *[Spur.id] * key[1], *[Throttle.id] * self._must_throttle(stance.category)
        ):
            return
        if key not in self._openers:
            pose, so_far = self._here._replace(stance=stance), TurnSoFar(1 + key[1], 0)
            self._openers[key] = self.best_actions.best(pose, so_far, self._count)
        for opener in self._openers[key]:
            if not opener.ends_move:
                yield self._option(move, opener, first=True)

    def _spurs(self, move: Move) -> bool:
        return self._riding and not (move.keeps_action or self.view.turn.spurred)

    def _transformations(self, pose: Pose, moves_made: int) -> list[tuple[ScoredAction, Stance]]:
        """Each change of form open to a unit that is done moving, with the stance that results."""
        if (pose.stance, moves_made) not in self._changes:
            battle = position(self.view, pose, TurnSoFar(moves_made, 1))
            self._changes[pose.stance, moves_made] = changes = []
            for command, plan in engine.legal(battle, [Transform]):
                # The form that it ends in is the same however any roll comes out.
                after = engine.resolve(battle, command, SeededDice(DiceState(0))).battle.units[self.unit.id]
                if after.fighting:
                    changes.append((self._change_of_form(command, risk_of(battle, plan)), Stance.of(after)))
        return self._changes[pose.stance, moves_made]

    def _change_of_form(self, command: Command, risk: float = 0) -> ScoredAction:
        spilt = sum(1 if self.view.allied(self.unit, other) else -1 for other in self.view.crew(self.unit))
        spilt *= self.unit.driving or self.values.turns_on_foot > 1
        return ScoredAction(
            -self._transform_cost - risk - PASSENGER * spilt - self.values.now.waiting_in_ambush,
            command,
            Reason(Why.TRANSFORM),
            ends_move=False,
        )

    def _transforming_first(self) -> Iterator[_Option]:
        if self.view.turn.moves or self.unit.under_way or not has_move(self.view):
            return
        for command, _ in engine.legal(self.view, [Transform]):
            after = engine.suppose(self.view, command)
            if after is not None and after.actor.mode is not Mode.VEHICLE:
                scored, onward = self._change_of_form(command), moves(self.values, after, sprinting=False)
                yield from (self._option(move, scored, first=True) for move in onward)

    def _en_route(self) -> Iterator[_Option]:
        for scored, plan in self.best_actions.now(Use.EN_ROUTE):
            square, heading = (plan.route.end, plan.route.heading) if plan.route else Pose.of(self.unit)[:2]
            yield self._option(Move(Pose(square, heading, STOPPED)), scored)

    def _shifting(self) -> Iterator[_Option]:
        """Getting in, out or to the wheel from where it is, which needs no Action."""
        for use in (Use.ON_RIDE, Use.ABOARD) if self.unit.aboard else (Use.ON_RIDE,):
            yield from (self._option(Move(self._here), scored) for scored, _ in self.best_actions.now(use))

    def _hiding(self, near: list[Move]) -> Iterator[_Option]:
        """Hiding is for the edge of a fight, or for slipping past to a terminal."""
        values = self.values
        if (
            self.style.plain
            or self.view.scoring.target  # a hidden unit scores nothing
            or self.values.now.unseen
            or self.mover.mode is not Mode.HUMANOID
            or not actions_left(self.view)
        ):
            return
        cover, danger = values.now.ground.cover, values.risks.danger(Stance.of(self.unit))
        eager = values.now.sneaking or (self.style.hiding_value and values.now.enemies)
        spots = (
            move
            for move in near
            if (eager or values.now.engaged(move.pose) or danger[move.pose.square[::-1]])
            and (
                cover[move.pose.square[::-1]]
                or not values.now.ground.in_sight(move.pose.square, values.now.enemies)
            )
        )
        options = (
            self._option(
                move, ScoredAction(values.risks.secrecy(move.pose), Hide(), Reason(Why.HIDE), ends_move=False)
            )
            for move in spots
        )
        for option in nlargest(HIDEOUTS, options, key=attrgetter("value")):
            if isinstance(
                engine.plan(position(self.view, option.pose, self._turn_so_far(option.move)), Hide()), Plan
            ):
                yield option
                return

    def _may_stunt(self) -> bool:
        wheels = self.mover.mode is Mode.VEHICLE and self.mover.gear.drives and not self.mover.out_of_control
        allowed = not (self.style.plain or engine.forbids(self.view, PullStunt.id))
        return wheels and allowed and has_move(self.view) and actions_left(self.view) > 0

    def _stunts(self, best: _Option, hoped: float) -> Iterator[Intent]:
        """They are many, so they are tried only in a race, or when plain driving leads to a crash."""
        cornered = best.move.gain < -1 or hoped - best.value > 1
        racing = (self.values.now.pressed or self.values.now.chasing) and not (
            self.values.now.unseen or self.values.objective.planned
        )
        if self._may_stunt() and (cornered or racing):
            for value, command, pose, chance in stunt_options(self.values, cornered=cornered):
                reason = Reason(Why.STUNT, chance=chance, square=pose.square, spark=bool(command.spark))
                yield Intent(value, (command,), reason, pose)

    def _looked_into(self, options: Iterable[_Option]) -> Iterator[_Option]:
        """The most promising options in each stance, valued properly."""
        by_stance: defaultdict[Stance, list[_Option]] = defaultdict(list)
        for option in sorted(options, key=attrgetter("value"), reverse=True):
            by_stance[option.pose.stance].append(option)
        leaders = [-inf] * self._count  # a heap of the best values so far
        for stance, ranked in by_stance.items():
            on_foot = stance.mode is Mode.HUMANOID
            wanted = self._count if on_foot else self.style.routes * (1 + bool(stance.category))
            for option in ranked:
                give_up_if(self._stop)
                # The rough map is hopeful, so what it ranks below the best so far can't overtake them.
                if not wanted or option.value <= leaders[0]:
                    break
                change = self.values.value(option.pose) - self.values.estimate(option.pose)
                wanted -= change > -1
                heappushpop(leaders, option.value + change)
                yield option._replace(value=option.value + change)

    def _intent(self, option: _Option) -> Intent:
        move, scored, pose = option.move, option.scored, option.pose
        commands = [] if move.command is None else [move.command()]
        if scored is not None:
            commands.insert(0 if option.action_first else len(commands), scored.command)
            if option.action_first and self._must_throttle(pose.stance.category):
                commands.insert(0, Throttle(pose.stance.category))
            elif option.action_first and self._spurs(move):
                commands.insert(0, Spur())
        if not commands:
            return self._closing(option.value)._replace(unseen=self._unseen(pose))
        reason = replace(scored.reason if scored else self._purpose(pose), square=pose.square)
        harm = scored.harm if scored else Harm()
        return Intent(option.value, tuple(commands), reason, pose, harm, self._unseen(pose, scored))

    def _unseen(self, pose: Pose, scored: ScoredAction | None = None) -> float:
        hides = scored is not None and scored.reason.code is Why.HIDE
        stays_hidden = self.values.now.unseen and _is_quiet(scored)
        return self.values.risks.stays_unseen(pose.square) if hides or stays_hidden else 0

    def _must_throttle(self, category: Category) -> bool:
        """Acting before touching the throttle would hold it where it is."""
        return category not in (Category.STATIONARY, self.mover.category)

    def _closing(self, value: float) -> Intent:
        for scored, _ in self.best_actions.now(Use.FREE_LAST):
            return Intent(value, (scored.command,), scored.reason, self._here)
        return Intent(value, (EndTurn(),), Reason(Why.DONE), self._here)

    def _purpose(self, pose: Pose) -> Reason:
        """What a Move with no Action is for."""
        values, side = self.values, self.values.now.side
        if any(pickup.square == pose.square for pickup in self.view.pickups):
            return Reason(Why.PICK_UP)
        if values.now.goal is not None:
            return Reason(values.now.goal.why, values.now.goal.target)
        if side.objective is Objective.HOLD and (values.now.pressed or pose.square in side.squares):
            return Reason(Why.HOLD)
        danger = values.risks.danger(pose.stance)
        safer = danger[pose.square[::-1]] < danger[self.unit.square[::-1]]
        return Reason(Why.SHELTER if safer else Why.ADVANCE)


def _is_quiet(scored: ScoredAction | None) -> bool:
    return scored is None or scored.reason.code in _QUIET
