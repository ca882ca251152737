"""Release a held unit, for free."""

from game.model.battle import Battle
from game.rules.actions.command import Command
from game.rules.combat.harm import end_grapple
from game.rules.plans import Plan
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution


class LetGo(Command, frozen=True):
    id = "let-go"

    @classmethod
    def applies(cls, battle: Battle) -> bool:
        return battle.captive(battle.actor) is not None

    def plan(self, battle: Battle) -> Plan:
        if battle.captive(battle.actor) is None:
            raise RefusedError("grapple.not_holding")
        return Plan()

    def resolve(self, run: Resolution, plan: Plan) -> None:
        end_grapple(run, run.actor.id)
