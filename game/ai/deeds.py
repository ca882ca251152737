"""The best use of an Action from any square. Squares that the rules can't tell apart are scored once."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.covert import is_upgrade, signals
from game.ai.errands import fits
from game.ai.outlook import Outlook
from game.ai.question import Harm, Question, Use
from game.ai.reasons import Reason
from game.ai.scorers import PLAIN_SCORERS, SCORERS
from game.ai.stance import Pose, Stance, lead
from game.ai.worth import is_foe
from game.model.battle import Battle
from game.model.board import Terrain
from game.model.card import THROWN
from game.model.sheet import Kind
from game.model.unit import Mode, Unit
from game.rules import engine
from game.rules.actions import Command
from game.rules.actions.scan import SCAN_RANGE, machines
from game.rules.combat.targets import on_board
from game.rules.combat.weapons import reach, weapons
from game.rules.movement.crews import riding
from game.rules.plans import Plan
from game.rules.rulebooks import rulebook


class Deed(NamedTuple):
    gain: float
    command: Command
    reason: Reason
    roots: bool
    harm: Harm = Harm()


class Moment(NamedTuple):
    """The state of the turn when the Action is taken."""

    moves: int
    spent: int


class Deeds:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook, view, unit = outlook, outlook.view, outlook.unit
        self._scorers = PLAIN_SCORERS if outlook.style.plain else SCORERS
        arms = [*weapons(unit), *([THROWN] if view.load(unit) else [])]
        self._reaches = sorted(
            {1} | {reach(unit, card) for card in (*arms, *(c for c in unit.sheet.cards if c.shield))}
        )
        longest = self._reaches[-1]
        reaches = {Use.ON_FOE: longest, Use.ON_FRIEND: longest, Use.ON_MACHINE: SCAN_RANGE}
        travel = lead(view, view.mover, Stance.of(view.mover)) * (2 if riding(view, unit) else 1)
        self._targets = [
            (other, use, outlook.ground.sight(other.square, reaches.get(use, 1)))
            for other, use in self._others()
            if unit.square.distance(other.square) <= travel + reaches.get(use, 1)
        ]
        self._signals = [] if outlook.style.plain else signals(outlook)
        self._known: dict[object, Deed | None] = {}

    def best(self, pose: Pose, moment: Moment, count: int) -> list[Deed]:
        """The best few Actions worth taking in this pose, each with a different target."""
        unit, square = self._outlook.unit, pose.square
        setting = self._outlook.engaged(pose), *(square in squares for squares in self._signals)
        found = [self._best_on(unit, (Use.ALONE, Use.ON_FRIEND), setting, pose, moment)]
        for target, use, distances in self._targets:
            if (distance := distances.get(square)) is not None:
                band = bisect_left(self._reaches, distance), distance == 1 and self._on_brink(target, pose)
                found.append(self._best_on(target, (use,), band, pose, moment))
        return sorted(filter(None, found), key=_gain, reverse=True)[:count]

    def now(self, use: Use) -> Iterator[tuple[Deed, Plan]]:
        """Each worthwhile command of one kind, as things stand."""
        view = self._outlook.view
        for command, plan in engine.legal(view, self._actions((use,))):
            deed = self._scored(view, command)
            if deed is not None and deed.gain > 0:
                yield self._polished(view, deed), plan

    def _others(self) -> Iterator[tuple[Unit, Use]]:
        view, unit = self._outlook.view, self._outlook.unit
        for other in on_board(view):
            if is_foe(view, other) or self._outlook.in_the_way(other):
                yield other, Use.ON_FOE
            if other.sheet.kind is Kind.MOUNT or (other.mode is Mode.VEHICLE and fits(unit, other)):
                yield other, Use.ON_RIDE
        yield from ((view.units[terminal.unit], Use.ON_TERMINAL) for terminal in view.terminals)
        if not self._outlook.style.plain:
            yield from ((ally, Use.ON_FRIEND) for ally in view.allies(unit))
            yield from ((other, Use.ON_PROP) for other in view.occupants.values() if other.is_prop)
            yield from (
                (other, Use.ON_MACHINE) for other in machines(view) if is_upgrade(self._outlook, other)
            )

    def _on_brink(self, target: Unit, pose: Pose) -> bool:
        behind = target.square.step(pose.square.heading_to(target.square))
        return self._outlook.view.board.terrain(behind) is Terrain.PIT

    def _actions(self, uses: tuple[Use, ...]) -> list[type[Command]]:
        return [action for action, scorer in self._scorers.items() if scorer.use in uses]

    def _best_on(
        self, target: Unit, uses: tuple[Use, ...], band: object, pose: Pose, moment: Moment
    ) -> Deed | None:
        key = target.id, uses[0].value, band, pose.stance, moment
        if key not in self._known:
            battle = position(self._outlook.view, pose, moment)
            deed = _best(
                self._scored(battle, command)
                for action in self._actions(uses)
                for command in action.candidates(battle)
                if getattr(command, "target", battle.turn.unit) == target.id
            )
            self._known[key] = self._polished(battle, deed) if deed and deed.gain > 0 else None
        return self._known[key]

    def _scored(self, battle: Battle, command: Command) -> Deed | None:
        plan = engine.plan(battle, command)
        if not isinstance(plan, Plan):
            return None
        target = battle.units[getattr(command, "target", battle.turn.unit)]
        scorer = self._scorers[type(command)]
        gain, reason, harm = scorer.score(
            Question(self._outlook, battle, plan, target, getattr(command, "card", None))
        )
        gain *= self._outlook.style.tastes.get(reason.code, 1)
        if getattr(command, "spark", ()) and self._outlook.rounds_left:
            gain -= self._outlook.style.spark
        return Deed(gain, command, reason, scorer.roots, harm)

    def _polished(self, battle: Battle, deed: Deed) -> Deed:
        """The same deed with the best trade, and a Spark Point if it earns one."""
        if self._outlook.style.plain:
            return deed
        best = self._traded(battle, deed)
        if hasattr(deed.command, "spark") and battle.actor.spare_spark:
            sparked = self._scored(battle, _with(best.command, spark=(0,)))
            best = _best((best, sparked and self._traded(battle, sparked))) or best
        return best

    def _traded(self, battle: Battle, deed: Deed) -> Deed:
        """Climb towards the best trade, two points at a time."""
        most, start = rulebook(battle).trade, deed
        if most and hasattr(deed.command, "trade"):
            for step in (2, -2):
                while (trade := max(-most, min(most, _trade(deed.command) + step))) != _trade(deed.command):
                    tried = self._scored(battle, _with(deed.command, trade=trade))
                    if tried is None or tried.gain <= deed.gain:
                        break
                    deed = tried
                if deed is not start:
                    break
        return deed


def position(view: Battle, pose: Pose, moment: Moment) -> Battle:
    """The view, supposing that the acting unit, or what it steers, had taken up this pose."""
    mover, turn = view.mover, view.turn
    # A walk stays open until an Action ends it, so that the walker may still board something.
    over = turn.move_over or (moment.spent > 0 and pose.stance.mode is not Mode.HUMANOID)
    crew = {member.id: replace(member, square=pose.square) for member in view.crew(mover)}
    return replace(
        view,
        units={**view.units, **crew, mover.id: pose.taken_by(mover)},
        turn=replace(turn, moves=moment.moves, spent=moment.spent, move_over=over),
    )


def _best(deeds: Iterable[Deed | None]) -> Deed | None:
    return max(filter(None, deeds), key=_gain, default=None)


def _with(command: Command, **changes: object) -> Command:
    return replace(command, **changes)


_gain, _trade = attrgetter("gain"), attrgetter("trade")
