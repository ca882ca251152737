"""Struggle free of a hold or a pin."""

from game.model.battle import Battle
from game.model.events import Freed, Purpose
from game.rules.actions.command import Command, succeeds
from game.rules.budget import require_action, spend_action
from game.rules.combat.grappling import grapple_check
from game.rules.plans import Attempt, Plan
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution
from game.rules.spark import with_spark


class BreakOut(Command, frozen=True):
    spark: tuple[int, ...] = ()

    id = "break-out"

    @classmethod
    def applies(cls, battle: Battle) -> bool:
        return battle.actor.held_by is not None

    def plan(self, battle: Battle) -> Plan:
        unit = battle.actor
        if unit.held_by is None:
            raise RefusedError("grapple.not_held")
        require_action(battle, even_pinned=True)
        check = grapple_check(battle, unit, battle.units[unit.held_by], breaking_out=True)
        attempt = Attempt(unit.id, Purpose.BREAK_OUT, check, unit.held_by)
        return with_spark(battle, Plan(attempt=attempt), self.spark)

    def resolve(self, run: Resolution, plan: Plan) -> None:
        spend_action(run)
        if succeeds(run, plan.attempt):
            run.emit(Freed(run.actor.id))
