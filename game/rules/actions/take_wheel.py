"""Move into the empty pilot's seat of a plain vehicle. It takes a Move."""

from game.model.battle import Battle
from game.model.events import TookControl
from game.rules.actions.command import Command
from game.rules.budget import require_shift, spend_shift
from game.rules.plans import Plan
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution


class TakeWheel(Command, frozen=True):
    id = "take-wheel"

    @classmethod
    def applies(cls, battle: Battle) -> bool:
        return battle.host(battle.actor).is_plain_vehicle and not battle.actor.piloting

    def plan(self, battle: Battle) -> Plan:
        host = battle.host(battle.actor)
        if not host.is_plain_vehicle:
            raise RefusedError("passengers.no_wheel")
        if (pilot := battle.pilot(host)) is not None:
            raise RefusedError("passengers.wheel_taken", other=pilot.name)
        require_shift(battle)
        return Plan()

    def resolve(self, run: Resolution, plan: Plan) -> None:
        run.emit(TookControl(run.actor.id, run.battle.host(run.actor).id))
        spend_shift(run)
