"""Look for hidden units, disguises and traps. It is allowed whether or not there are any."""

from game.model.battle import Battle
from game.model.events import FoundNothing, Searched
from game.rules.actions.command import Command
from game.rules.budget import require_action, spend_action
from game.rules.plans import Plan
from game.rules.resolution import Resolution
from game.rules.secrets.stealth import look_for, near_enough


class Search(Command, frozen=True):
    id = "search"

    def plan(self, battle: Battle) -> Plan:
        require_action(battle)
        return Plan()

    def resolve(self, run: Resolution, plan: Plan) -> None:
        spend_action(run)
        battle, unit = run.battle, run.actor
        run.emit(Searched(unit.id))
        for other in battle.units.values():
            foreign = not battle.same_team(unit.side, other.side or other.owner)
            if (
                other.concealed
                and foreign
                and unit.id not in other.found_by
                and near_enough(battle, unit, other)
            ):
                look_for(run, unit, other)
        if run.battle.units == battle.units:
            run.emit(FoundNothing(unit.id))
