"""Take back the wheel before travelling."""

from game.model.battle import Battle
from game.model.events import ControlChanged, Purpose
from game.rules.actions.command import Command, succeeds
from game.rules.budget import has_move, require_action, spend_action
from game.rules.plans import Attempt, Plan
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution
from game.rules.rulebooks import rulebook
from game.rules.spark import with_spark


class RegainControl(Command, frozen=True):
    spark: tuple[int, ...] = ()

    id = "regain-control"

    @classmethod
    def applies(cls, battle: Battle) -> bool:
        return battle.mover.out_of_control

    def plan(self, battle: Battle) -> Plan:
        unit, vehicle = battle.actor, battle.mover
        if not vehicle.out_of_control:
            raise RefusedError("control.in_control")
        require_action(battle)
        just_took_the_wheel = battle.turn.shifts and vehicle.id not in battle.acted
        if not (has_move(battle) or just_took_the_wheel):
            raise RefusedError("control.too_late")
        attempt = Attempt(unit.id, Purpose.REGAIN_CONTROL, rulebook(battle).check(unit, "technique"))
        return with_spark(battle, Plan(attempt=attempt), self.spark)

    def resolve(self, run: Resolution, plan: Plan) -> None:
        spend_action(run, keeps_throttle_open=True)
        if succeeds(run, plan.attempt):
            run.emit(ControlChanged(run.battle.mover.id, lost=False))
