"""Finish the turn."""

from game.model.battle import Battle
from game.rules.actions.command import Command
from game.rules.movement import driving
from game.rules.plans import Plan
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution
from game.rules.turns import end_turn


class EndTurn(Command, frozen=True):
    id = "end-turn"

    def plan(self, battle: Battle) -> Plan:
        if driving.must_travel(battle):
            raise RefusedError("throttle.must_travel", name=battle.mover.name, category=battle.mover.category)
        return Plan()

    def resolve(self, run: Resolution, plan: Plan) -> None:
        end_turn(run)
