"""Set a Spark Point aside, for free, against the next attack roll made at this unit."""

from game.model.battle import Battle
from game.model.events import Braced
from game.rules.actions.command import Command
from game.rules.budget import require_free
from game.rules.plans import Plan
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution


class Brace(Command, frozen=True):
    id = "brace"

    def plan(self, battle: Battle) -> Plan:
        require_free(battle)
        if battle.actor.braced:
            raise RefusedError("spark.already_braced")
        if not battle.actor.spark:
            raise RefusedError("spark.none_left", left=0)
        return Plan()

    def resolve(self, run: Resolution, plan: Plan) -> None:
        run.emit(Braced(run.actor.id))
