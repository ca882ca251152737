"""Declare a mount's double move, so as to attack first, at its penalty, and still make it."""

from game.model.battle import Battle, Turn
from game.model.events import Spurred
from game.rules.actions.command import Command
from game.rules.budget import require_move
from game.rules.movement.crews import riding
from game.rules.plans import Plan
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution


class Spur(Command, frozen=True):
    id = "spur"

    @classmethod
    def applies(cls, battle: Battle) -> bool:
        return riding(battle, battle.actor)

    def plan(self, battle: Battle) -> Plan:
        if not riding(battle, battle.actor):
            raise RefusedError("mounts.not_riding")
        require_move(battle)
        if battle.turn != Turn(battle.turn.unit):
            raise RefusedError("mounts.too_late")
        return Plan()

    def resolve(self, run: Resolution, plan: Plan) -> None:
        run.emit(Spurred(run.actor.id))
