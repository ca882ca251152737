"""Give every ally a bonus on its next attack."""

from game.model.battle import Battle
from game.model.events import Purpose, Rallied
from game.rules.actions.command import Command, succeeds
from game.rules.budget import require_action, require_no_turret, spend_action
from game.rules.combat.modifiers import from_cards
from game.rules.plans import Attempt, Plan
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution
from game.rules.rulebooks import rulebook
from game.rules.secrets.electronics import in_contact
from game.rules.spark import with_spark


class Rally(Command, frozen=True):
    spark: tuple[int, ...] = ()

    id = "rally"

    def plan(self, battle: Battle) -> Plan:
        require_action(battle)
        require_no_turret(battle)
        unit = battle.actor
        if not _listeners(battle):
            raise RefusedError("rally.nobody")
        check = rulebook(battle).task(unit, ("courage", "rank"), *from_cards(unit, lambda card: card.rally))
        return with_spark(battle, Plan(attempt=Attempt(unit.id, Purpose.RALLY, check)), self.spark)

    def resolve(self, run: Resolution, plan: Plan) -> None:
        spend_action(run)
        if succeeds(run, plan.attempt):
            run.emit(Rallied(run.actor.id, _listeners(run.battle)))


def _listeners(battle: Battle) -> tuple[int, ...]:
    unit = battle.actor
    return tuple(
        ally.id for ally in battle.allies(unit) if not ally.rallied and in_contact(battle, unit, ally)
    )
