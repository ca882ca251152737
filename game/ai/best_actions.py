"""The best use of an Action from any square. Squares that the rules can't tell apart are scored once."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from heapq import nlargest
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.reasons import Reason
from game.ai.scorers import PLAIN_SCORERS, SCORERS
from game.ai.scoring import Candidate, Harm, Use
from game.ai.secret_scorers import is_upgrade, signals
from game.ai.square_values import SquareValues
from game.ai.stance import Pose, Stance, next_move
from game.ai.worth import is_foe
from game.model.battle import Battle
from game.model.card import THROWN
from game.model.geometry import Square
from game.model.unit import Mode, Unit
from game.rules import engine
from game.rules.actions import Command, Pounce, Revive
from game.rules.actions.revive import fallen
from game.rules.actions.scan import SCAN_RANGE, machines
from game.rules.combat.blasts import chain, radius_of
from game.rules.combat.shoving import force_of, shove_of
from game.rules.combat.targets import on_board
from game.rules.combat.weapons import reach, weapons
from game.rules.movement.crews import fits_aboard, riding
from game.rules.objectives.points import within_reach
from game.rules.plans import Plan
from game.rules.rulebooks import rulebook


class ScoredAction(NamedTuple):
    gain: float
    command: Command
    reason: Reason
    ends_move: bool
    harm: Harm = Harm()


class TurnSoFar(NamedTuple):
    """The state of the turn when the Action is taken."""

    moves: int
    spent: int


class BestActions:
    def __init__(self, values: SquareValues) -> None:
        self._values, view, unit = values, values.now.view, values.now.unit
        self._scorers = PLAIN_SCORERS if values.now.style.plain else SCORERS
        arms = [*weapons(unit), *([THROWN] if view.load(unit) else [])]
        self._force = max(
            (force_of([card]) for card in unit.sheet.cards if not card.rams), key=abs, default=0
        )
        self._pounces = any(card.pounce for card in unit.sheet.cards)
        self._reaches = sorted(
            {1, Pounce.reach(view) if self._pounces else 1}
            | {reach(view, unit, card) for card in (*arms, *(c for c in unit.sheet.cards if c.shield))}
        )
        longest = self._reaches[-1]
        reaches = {Use.ON_FOE: longest, Use.ON_FRIEND: longest, Use.ON_MACHINE: SCAN_RANGE}
        travel = next_move(view, view.mover, Stance.of(view.mover)) * (2 if riding(view, unit) else 1)
        self._targets = [
            (other, use, values.now.ground.sight(other.square, reaches.get(use, 1)))
            for other, use in self._others(travel + longest)
            if unit.square.distance(other.square) <= travel + reaches.get(use, 1)
        ]
        self._signals = [] if values.now.style.plain else signals(values)
        self._signals += (within_reach(view, drop.square) for drop in view.scoring.lying(view.round))
        # Where it would be caught in a blast of its own making.
        self._blasts = {
            other.id: {square for blast in chain(view, other) for square in blast.squares}
            for other, _, _ in self._targets
            if radius_of(other)
        }
        self._known: dict[object, ScoredAction | None] = {}

    def best(self, pose: Pose, so_far: TurnSoFar, count: int) -> list[ScoredAction]:
        """The best few Actions worth taking in this pose, each with a different target."""
        unit, square = self._values.now.unit, pose.square
        setting = self._values.now.engaged(pose), *(square in squares for squares in self._signals)
        found = [self._best_on(unit, (Use.ALONE, Use.ON_FRIEND), setting, pose, so_far)]
        for target, use, distances in self._targets:
            if (distance := distances.get(square)) is not None:
                band = (
                    bisect_left(self._reaches, distance),
                    distance == 1 and self._next_to_drop(target, pose),
                    square in self._blasts.get(target.id, ()),
                    self._force and use is Use.ON_FOE and self._shove(target, square),
                    self._pounces and pose.stance.category and pose,
                )
                found.append(self._best_on(target, (use,), band, pose, so_far))
        return nlargest(count, filter(None, found), key=attrgetter("gain"))

    def now(self, use: Use) -> Iterator[tuple[ScoredAction, Plan]]:
        """Each worthwhile command of one kind, as things stand."""
        view = self._values.now.view
        for command, plan in engine.legal(view, self._actions((use,))):
            scored = self._scored(view, command)
            if scored is not None and scored.gain > 0:
                yield self._with_extras(view, scored), plan

    def _others(self, in_range: int) -> Iterator[tuple[Unit, Use]]:
        view, unit = self._values.now.view, self._values.now.unit
        for other in on_board(view):
            if is_foe(view, other) or self._values.now.in_the_way(other):
                yield other, Use.ON_FOE
            if fits_aboard(unit, other):
                yield other, Use.ON_RIDE
        yield from ((view.units[terminal.unit], Use.ON_TERMINAL) for terminal in view.terminals)
        if not self._values.now.style.plain:
            yield from (
                (other, Use.ON_FOE)
                for other in view.occupants.values()
                if unit.square.distance(other.square) <= in_range and self._worth_setting_off(other)
            )
            yield from ((ally, Use.ON_WRECK) for ally in (fallen(view) if Revive.applies(view) else ()))
            yield from ((ally, Use.ON_FRIEND) for ally in view.allies(unit))
            yield from ((other, Use.ON_PROP) for other in view.occupants.values() if other.is_prop)
            yield from (
                (other, Use.ON_MACHINE) for other in machines(view) if is_upgrade(self._values, other)
            )

    def _worth_setting_off(self, other: Unit) -> bool:
        now = self._values.now
        if not (other.is_prop and radius_of(other)):
            return False
        return any(enemy.square in blast.squares for blast in chain(now.view, other) for enemy in now.enemies)

    def _shove(self, target: Unit, square: Square) -> object:
        now = self._values.now
        moved = shove_of(now.view, replace(now.unit, square=square), target, self._force)
        return moved and (moved.path[-1:], moved.obstacle)

    def _next_to_drop(self, target: Unit, pose: Pose) -> bool:
        behind = target.square.step(pose.square.heading_to(target.square))
        return self._values.now.view.board.terrain(behind).drop

    def _actions(self, uses: tuple[Use, ...]) -> list[type[Command]]:
        return [action for action, scorer in self._scorers.items() if scorer.use in uses]

    def _best_on(
        self, target: Unit, uses: tuple[Use, ...], band: object, pose: Pose, so_far: TurnSoFar
    ) -> ScoredAction | None:
        key = target.id, uses[0].value, band, pose.stance, so_far
        if key not in self._known:
            battle = position(self._values.now.view, pose, so_far)
            scored = _best(
                self._scored(battle, command)
                for action in self._actions(uses)
                for command in action.candidates(battle)
                if (command.target or battle.turn.unit) == target.id
            )
            self._known[key] = self._with_extras(battle, scored) if scored and scored.gain > 0 else None
        return self._known[key]

    def _scored(self, battle: Battle, command: Command) -> ScoredAction | None:
        plan = engine.plan(battle, command)
        if not isinstance(plan, Plan):
            return None
        target = battle.units[command.target or battle.turn.unit]
        scorer = self._scorers[type(command)]
        gain, reason, harm = scorer.score(Candidate(self._values, battle, plan, target, command.card))
        gain *= self._values.now.style.preferences.get(reason.code, 1)
        if command.spark and self._values.now.rounds_left:
            gain -= self._values.now.style.spark
        return ScoredAction(gain, command, replace(reason, spark=bool(command.spark)), scorer.ends_move, harm)

    def _with_extras(self, battle: Battle, scored: ScoredAction) -> ScoredAction:
        """The same action with the best trade, and a Spark Point if it earns one."""
        if self._values.now.style.plain:
            return scored
        best = self._traded(battle, scored)
        if scored.command.can_spark and battle.actor.spare_spark:
            sparked = self._scored(battle, _with(best.command, spark=(0,)))
            best = _best((best, sparked and self._traded(battle, sparked))) or best
        return best

    def _traded(self, battle: Battle, scored: ScoredAction) -> ScoredAction:
        """Climb towards the best trade, two points at a time."""
        most, start = rulebook(battle).trade, scored
        if most and scored.command.can_trade:
            for step in (2, -2):
                while (trade := max(-most, min(most, scored.command.trade + step))) != scored.command.trade:
                    tried = self._scored(battle, _with(scored.command, trade=trade))
                    if tried is None or tried.gain <= scored.gain:
                        break
                    scored = tried
                if scored is not start:
                    break
        return scored


def position(view: Battle, pose: Pose, so_far: TurnSoFar) -> Battle:
    """The view, supposing that the acting unit, or what it steers, had taken up this pose."""
    mover, turn = view.mover, view.turn
    # A walk stays open until an Action ends it, so that the walker may still board something.
    over = turn.move_over or (so_far.spent > 0 and pose.stance.mode is not Mode.HUMANOID)
    crew = {member.id: replace(member, square=pose.square) for member in view.crew(mover)}
    return replace(
        view,
        units={**view.units, **crew, mover.id: pose.taken_by(mover)},
        turn=replace(turn, moves=so_far.moves, spent=so_far.spent, move_over=over),
    )


def _best(best_actions: Iterable[ScoredAction | None]) -> ScoredAction | None:
    return max(filter(None, best_actions), key=attrgetter("gain"), default=None)


def _with(command: Command, **changes: object) -> Command:
    return replace(command, **changes)
