"""Pick up a core from the ground. It takes an Action, and hands."""

from game.model.battle import Battle, Objective
from game.model.events import CoreTaken, Giveaway
from game.model.unit import Mode
from game.rules.actions.command import Command
from game.rules.budget import require_action, spend_action
from game.rules.objectives.points import within_reach
from game.rules.plans import Plan
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution
from game.rules.secrets.stealth import reveal


class TakeCore(Command, frozen=True):
    id = "take-core"

    @classmethod
    def applies(cls, battle: Battle) -> bool:
        hauling = any(side.objective is Objective.HAUL for side in battle.sides.values())
        return hauling and battle.scoring.carried_by(battle.turn.unit) is None

    def plan(self, battle: Battle) -> Plan:
        unit = battle.actor
        if not self.applies(battle):
            raise RefusedError("haul.has_one" if battle.scoring.carried_by(unit.id) else "haul.none_near")
        require_action(battle)
        if unit.mode is Mode.VEHICLE or not unit.is_person:
            raise RefusedError("haul.by_hand")
        if (other := battle.grappling_with(unit)) is not None:
            raise RefusedError("cards.hands_full", other=other.name)
        for core in battle.scoring.lying(battle.round):
            if unit.square in within_reach(battle, core.square):
                return Plan(square=core.square)
        raise RefusedError("haul.none_near")

    def resolve(self, run: Resolution, plan: Plan) -> None:
        assert plan.square is not None
        reveal(run, run.actor.id, Giveaway.ACTED)
        spend_action(run)
        run.emit(CoreTaken(run.actor.id, plan.square))
