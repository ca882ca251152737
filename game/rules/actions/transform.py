"""Change between humanoid, skating and vehicle."""

from collections.abc import Iterator
from typing import Self

from game.model.battle import Battle
from game.model.events import Cause, MoveEnded, Purpose, Transformed
from game.model.sheet import Kind
from game.model.unit import Category, Mode, Unit
from game.rules.actions.command import Command, succeeds
from game.rules.budget import has_move, require_action, spend_action
from game.rules.harm import hurt
from game.rules.plans import Attempt, Plan
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution
from game.rules.rulebooks import rulebook
from game.rules.spark import with_spark
from game.rules.weapons import require_both_hands


class Transform(Command, frozen=True):
    mode: Mode
    spark: tuple[int, ...] = ()

    @classmethod
    def candidates(cls, battle: Battle) -> Iterator[Self]:
        return (cls(mode) for mode in Mode if mode is not battle.actor.mode)

    def plan(self, battle: Battle) -> Plan:
        unit = battle.actor
        if unit.sheet.kind is not Kind.CYBERTRONIAN:
            raise RefusedError("modes.not_cybertronian", name=unit.name)
        if unit.mode is self.mode:
            raise RefusedError("modes.already", name=unit.name)
        require_action(battle)
        if unit.held_by is not None or unit.carried_by is not None:
            raise RefusedError("modes.held", name=unit.name)
        if self.mode is Mode.VEHICLE:
            require_both_hands(battle)
        if unit.under_way and has_move(battle):
            raise RefusedError("modes.move_first", name=unit.name)
        plan = Plan()
        if unit.driving and not self._keeps_rolling(unit):
            attempt = Attempt(unit.id, Purpose.JUMP_OUT, rulebook(battle).check(unit, "speed"))
            plan = Plan(attempt=attempt, risk=unit.category.jumping_out)
        return with_spark(battle, plan, self.spark)

    def resolve(self, run: Resolution, plan: Plan) -> None:
        unit = run.actor
        spend_action(run, keeps_throttle_open=True)
        category = Category.ALLEY if unit.rolling and self.mode is Mode.VEHICLE else Category.STATIONARY
        run.emit(Transformed(unit.id, unit.mode, self.mode, self._keeps_rolling(unit), category))
        if self.mode is Mode.VEHICLE and has_move(run.battle):
            # A new vehicle first throttles on its next turn.
            run.emit(MoveEnded())
        if plan.risk is not None and not succeeds(run, plan.attempt):
            hurt(run, unit.id, run.damage(unit.id, plan.risk), Cause.JUMPING_OUT)

    def _keeps_rolling(self, unit: Unit) -> bool:
        return self.mode is Mode.SKATING and unit.category in (Category.ALLEY, Category.STREET)
