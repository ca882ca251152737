"""Put a shield on yourself, or on an ally within special reach. It soaks up damage until it is gone."""

from collections.abc import Iterator
from typing import Self

from game.model.battle import Battle
from game.model.card import Card
from game.model.events import ChargeUsed, Shielded
from game.model.unit import Unit
from game.rules.actions.command import AimsAt, Command
from game.rules.budget import require_action, spend_action
from game.rules.combat import targets
from game.rules.combat.weapons import distinct_cards, find_card
from game.rules.plans import Plan
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution


class Shield(Command, frozen=True):
    target: int
    card: str

    id = "shield"
    aims_at = AimsAt.UNIT

    @classmethod
    def candidates(cls, battle: Battle) -> Iterator[Self]:
        unit = battle.actor
        for card in shields(unit):
            yield from (cls(target.id, card.id) for target in (unit, *battle.allies(unit)))

    def plan(self, battle: Battle) -> Plan:
        require_action(battle)
        card = find_card(battle.actor, shields(battle.actor), self.card)
        target = targets.find(battle, self.target)
        if not battle.allied(battle.actor, target):
            raise RefusedError("reach.not_ally", other=target.name)
        targets.require_reach(battle, target, card)
        if target.shield >= card.shield:
            raise RefusedError("cards.already_shielded", other=target.name)
        return Plan()

    def resolve(self, run: Resolution, plan: Plan) -> None:
        card = find_card(run.actor, shields(run.actor), self.card)
        spend_action(run)
        if card.charges:
            run.emit(ChargeUsed(run.actor.id, card.id))
        run.emit(Shielded(self.target, run.actor.id, card))


def shields(unit: Unit) -> list[Card]:
    return [card for card in distinct_cards(unit) if card.shield]
