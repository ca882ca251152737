"""Hand a core to an adjacent ally, or load it on a ride. It takes an Action."""

from collections.abc import Iterator
from typing import Self

from game.model.battle import Battle
from game.model.events import CorePassed, Giveaway
from game.rules.actions.command import AimsAt, Command
from game.rules.budget import require_action, spend_action
from game.rules.combat import targets
from game.rules.plans import Plan
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution
from game.rules.secrets.stealth import reveal


class PassCore(Command, frozen=True):
    target: int

    id = "pass-core"
    aims_at = AimsAt.UNIT

    @classmethod
    def applies(cls, battle: Battle) -> bool:
        return battle.scoring.carried_by(battle.turn.unit) is not None

    @classmethod
    def candidates(cls, battle: Battle) -> Iterator[Self]:
        if cls.applies(battle):
            yield from (cls(other.id) for other in targets.others_within(battle, 1))

    def plan(self, battle: Battle) -> Plan:
        if not self.applies(battle):
            raise RefusedError("haul.no_core")
        require_action(battle)
        other = targets.adjacent(battle, self.target)
        if not battle.allied(battle.actor, other):
            raise RefusedError("reach.not_ally", other=other.name)
        busy = other.stunned or battle.grappling_with(other) or battle.scoring.carried_by(other.id)
        if busy or other.is_fixed:
            raise RefusedError("haul.cannot_take", other=other.name)
        return Plan()

    def resolve(self, run: Resolution, plan: Plan) -> None:
        reveal(run, self.target, Giveaway.ACTED)
        spend_action(run)
        run.emit(CorePassed(self.target, run.actor.id))
