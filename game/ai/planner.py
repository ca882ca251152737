"""Planning the rest of a turn: every pairing of a Move with an Action, in either order."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from heapq import nlargest
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.deeds import Deed, Deeds, Moment, position
from game.ai.moves import Move, moves
from game.ai.outlook import Outlook
from game.ai.reasons import Reason, Why
from game.ai.scorers import Use
from game.ai.stance import STOPPED, Pose, Stance
from game.ai.style import VETERAN, Style
from game.ai.worth import per_point
from game.model.battle import Battle, DiceState, Objective
from game.model.unit import Category, Mode
from game.rules import engine
from game.rules.actions import Command, EndTurn, Throttle, Transform
from game.rules.budget import actions_left, has_move
from game.rules.dice import SeededDice
from game.rules.odds import amounts

FUSS = 0.01  # what a change of form must gain, so that a unit doesn't flicker between two


class Intent(NamedTuple):
    """A way to play the rest of the turn. `gain` is the part of its value that the Action earns."""

    value: float
    gain: float
    commands: tuple[Command, ...]
    reason: Reason


class _Option(NamedTuple):
    value: float  # by the rough map
    pose: Pose
    move: Move
    deed: Deed | None = None
    deed_first: bool = False


def intents(view: Battle, style: Style, count: int = 1) -> list[Intent]:
    """The best few ways to play on, best first. Each has at least one command."""
    return _Planner(view, style).intents(count)


def strongest_blow(view: Battle) -> float:
    """The most harm that the acting unit can expect to do this turn, with no thought for its own safety."""
    return max((deed.gain for deed in _Planner(view, VETERAN).blows()), default=0)


class _Planner:
    def __init__(self, view: Battle, style: Style) -> None:
        self.view, self.style, self.unit = view, style, view.actor
        self.outlook = Outlook(view, style)
        self.deeds = Deeds(self.outlook)
        self._openers: dict[Stance, Deed | None] = {}
        self._changes: dict[tuple[Stance, int], list[tuple[Deed, Stance]]] = {}

    def intents(self, count: int) -> list[Intent]:
        for deed, _ in self.deeds.now(Use.FREE_FIRST):
            return [Intent(0, 0, (deed.command,), deed.reason)]
        if not (has_move(self.view) or actions_left(self.view)):
            return [self._closing(0)]
        options = list(self._options(moves(self.view, sprinting=False)))
        if self.view.turn.actions == 0 and self.unit.mode is not Mode.VEHICLE and self._may_hurry(options):
            sprints = (move for move in moves(self.view, sprinting=True) if not move.keeps_action)
            options += (self._option(move) for move in sprints)
        options += self._transforming_first()
        options += self._en_route()
        if len(options) > 1:
            options = nlargest(count, self._looked_into(options, count), key=attrgetter("value"))
        return [self._intent(option) for option in options]

    def blows(self) -> Iterator[Deed]:
        yield from (deed for deed, _ in self.deeds.now(Use.EN_ROUTE))
        for move in moves(self.view, sprinting=False):
            if move.keeps_action and (deed := self.deeds.best(move.pose, self._moment(move), hostile=True)):
                yield deed

    def _moment(self, move: Move) -> Moment:
        turn, moved = self.view.turn, move.pose.square != self.unit.square
        return Moment(turn.moves or int(move.command is not None), int(moved or turn.spent > 0))

    def _may_hurry(self, options: list[_Option]) -> bool:
        """Sprints are many, so they are left out when there is fighting to be done."""
        return self.outlook.pressed or not any(
            option.deed and option.deed.reason.damage for option in options
        )

    def _option(
        self, move: Move, deed: Deed | None = None, *, first: bool = False, pose: Pose | None = None
    ) -> _Option:
        pose = pose or move.pose
        value = self.outlook.rough(pose.stance).item(pose.square[::-1]) + move.gain
        return _Option(value + (deed.gain if deed else 0), pose, move, deed, first)

    def _options(self, candidates: list[Move]) -> Iterator[_Option]:
        can_act = actions_left(self.view) > 0
        for move in candidates:
            # A crash ends the turn, but a pilot may act before it.
            if can_act and (move.keeps_action or self.unit.mode is Mode.VEHICLE):
                yield from self._acting_first(move)
            if can_act and move.keeps_action and move.pose.square not in self.outlook.side.exits:
                yield from self._moving_first(move)
            else:
                yield self._option(move)

    def _moving_first(self, move: Move) -> Iterator[_Option]:
        moment = self._moment(move)
        yield self._option(move, self.deeds.best(move.pose, moment))
        for deed, stance in self._transformations(move.pose, moment.moves):
            yield self._option(move, deed, pose=move.pose._replace(stance=stance))

    def _acting_first(self, move: Move) -> Iterator[_Option]:
        # An Action ends a walk that has begun.
        if move.command is None or self.view.turn.spent:
            return
        if self.unit.driving and move.keeps_action and not move.pose.stance.category:
            return  # stopping is done first, since it steadies the aim
        # A vehicle acts at the speed that it is about to travel, unless that ends in a crash.
        stance = move.pose.stance if move.pose.stance.category else Stance.of(self.unit)
        if stance not in self._openers:
            self._openers[stance] = self.deeds.best(Pose.of(self.unit)._replace(stance=stance), Moment(1, 0))
        if (opener := self._openers[stance]) is not None and not opener.roots:
            yield self._option(move, opener, first=True)

    def _transformations(self, pose: Pose, moves_made: int) -> list[tuple[Deed, Stance]]:
        """Each change of form open to a unit that is done moving, with the stance that results."""
        if (pose.stance, moves_made) not in self._changes:
            battle = position(self.view, pose, Moment(moves_made, 1))
            self._changes[pose.stance, moves_made] = changes = []
            for command, plan in engine.legal(battle, [Transform]):
                risk = sum(float(n * p) for n, p in amounts(plan.risk).items()) if plan.risk else 0
                deed = _change_of_form(command, risk * per_point(battle, self.unit))
                # The form that it ends in is the same however any roll comes out.
                after = engine.resolve(battle, command, SeededDice(DiceState(0))).battle.units[self.unit.id]
                if after.fighting:
                    changes.append((deed, Stance.of(after)))
        return self._changes[pose.stance, moves_made]

    def _transforming_first(self) -> Iterator[_Option]:
        if self.view.turn.moves or self.unit.under_way or not has_move(self.view):
            return
        for command, _ in engine.legal(self.view, [Transform]):
            after = engine.suppose(self.view, command)
            if after is not None and after.actor.mode is not Mode.VEHICLE:
                deed = _change_of_form(command)
                yield from (self._option(move, deed, first=True) for move in moves(after, sprinting=False))

    def _en_route(self) -> Iterator[_Option]:
        for deed, plan in self.deeds.now(Use.EN_ROUTE):
            square, heading = (plan.route.end, plan.route.heading) if plan.route else Pose.of(self.unit)[:2]
            yield self._option(Move(Pose(square, heading, STOPPED)), deed)

    def _looked_into(self, options: Iterable[_Option], count: int) -> Iterator[_Option]:
        """The most promising options in each stance, valued properly."""
        by_stance: defaultdict[Stance, list[_Option]] = defaultdict(list)
        for option in sorted(options, key=attrgetter("value"), reverse=True):
            by_stance[option.pose.stance].append(option)
        found: list[float] = []
        for stance, ranked in by_stance.items():
            wanted = (
                count if stance.mode is Mode.HUMANOID else self.style.routes * (1 + bool(stance.category))
            )
            for option in ranked:
                # The rough map is hopeful, so what it ranks below the best so far can't overtake them.
                if not wanted or (len(found) >= count and option.value <= nlargest(count, found)[-1]):
                    break
                rough = self.outlook.rough(stance).item(option.pose.square[::-1])
                change = self.outlook.value(option.pose) - rough
                wanted -= change > -1
                found.append(option.value + change)
                yield option._replace(value=option.value + change)

    def _intent(self, option: _Option) -> Intent:
        move, deed, pose = option.move, option.deed, option.pose
        commands = [] if move.command is None else [move.command()]
        if deed is not None:
            commands.insert(0 if option.deed_first else len(commands), deed.command)
            if option.deed_first and self._must_throttle(pose.stance.category):
                commands.insert(0, Throttle(pose.stance.category))
        if not commands:
            return self._closing(option.value)
        reason = deed.reason if deed else Reason(self._purpose(pose))
        reason = replace(reason, square=pose.square)
        return Intent(option.value, deed.gain if deed else 0, tuple(commands), reason)

    def _must_throttle(self, category: Category) -> bool:
        """Acting before touching the throttle would hold it where it is."""
        return category not in (Category.STATIONARY, self.unit.category)

    def _closing(self, value: float) -> Intent:
        for deed, _ in self.deeds.now(Use.FREE_LAST):
            return Intent(value, 0, (deed.command,), deed.reason)
        return Intent(value, 0, (EndTurn(),), Reason(Why.DONE))

    def _purpose(self, pose: Pose) -> Why:
        """What a Move with no Action is for."""
        outlook, side = self.outlook, self.outlook.side
        if side.exits:
            return Why.ESCAPE
        if any(pickup.square == pose.square for pickup in self.view.pickups):
            return Why.PICK_UP
        if side.objective is Objective.HOLD and (outlook.pressed or pose.square in side.squares):
            return Why.HOLD
        danger = outlook.danger(pose.stance)
        return Why.SHELTER if danger[pose.square[::-1]] < danger[self.unit.square[::-1]] else Why.ADVANCE


def _change_of_form(command: Command, risk: float = 0) -> Deed:
    return Deed(-FUSS - risk, command, Reason(Why.TRANSFORM), roots=False)
