"""Stop rolling. It takes a skater's whole Move."""

from game.model.battle import Battle
from game.model.events import MoveEnded, Stopped
from game.model.unit import Mode
from game.rules.actions.command import Command
from game.rules.budget import require_mode, require_move
from game.rules.plans import Plan
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution


class Brake(Command, frozen=True):
    id = "brake"

    @classmethod
    def applies(cls, battle: Battle) -> bool:
        return battle.actor.rolling

    def plan(self, battle: Battle) -> Plan:
        require_mode(battle, Mode.SKATING)
        if not battle.actor.rolling:
            raise RefusedError("skating.not_rolling")
        require_move(battle)
        return Plan()

    def resolve(self, run: Resolution, plan: Plan) -> None:
        run.emit(Stopped(run.actor.id))
        run.emit(MoveEnded())
