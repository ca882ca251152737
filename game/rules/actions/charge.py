"""Charge a weapon that takes two turns. It can fire on the unit's next turn, and only then."""

from collections.abc import Iterator
from typing import Self

from game.model.battle import Battle
from game.model.card import Card
from game.model.events import WindupBegan
from game.model.unit import Unit
from game.rules.actions.command import Command
from game.rules.budget import require_action, spend_action
from game.rules.combat.weapons import find_card, weapons
from game.rules.plans import Plan
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution


class Charge(Command, frozen=True):
    card: str

    id = "charge"

    @classmethod
    def candidates(cls, battle: Battle) -> Iterator[Self]:
        return (cls(card.id) for card in _slow_weapons(battle.actor))

    def plan(self, battle: Battle) -> Plan:
        require_action(battle)
        unit = battle.actor
        card = find_card(unit, _slow_weapons(unit), self.card)
        if unit.windup is not None and unit.windup.round == battle.round:
            raise RefusedError("cards.still_charging", card=card.name)
        return Plan()

    def resolve(self, run: Resolution, plan: Plan) -> None:
        spend_action(run)
        run.emit(WindupBegan(run.actor.id, find_card(run.actor, _slow_weapons(run.actor), self.card)))


def _slow_weapons(unit: Unit) -> list[Card]:
    return [card for card in weapons(unit) if card.windup]
