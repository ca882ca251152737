"""Go up or down a category with a card, before the throttle is set."""

from collections.abc import Iterator
from typing import Self

from game.model.battle import Battle
from game.model.card import Card
from game.model.events import Boosted
from game.model.unit import Category, Mode
from game.rules.actions.card_order import CardOrder
from game.rules.budget import (
    require_travel,
)
from game.rules.plans import Plan
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution


class Boost(CardOrder, frozen=True):
    faster: bool = True

    id = "boost"
    effect = "boost"

    @classmethod
    def applies(cls, battle: Battle) -> bool:
        return battle.mover.mode is Mode.VEHICLE and super().applies(battle)

    @classmethod
    def with_card(cls, battle: Battle, card: Card) -> Iterator[Self]:
        return (cls(card.id, faster) for faster in (True, False))

    def plan(self, battle: Battle) -> Plan:
        self.ready(battle)
        require_travel(battle, Mode.VEHICLE)
        vehicle = battle.mover
        if not vehicle.gear.drives:
            raise RefusedError("forms.cannot_drive", name=vehicle.name)
        if vehicle.out_of_control:
            raise RefusedError("control.lost")
        if battle.turn.throttled_from is not None:
            raise RefusedError("throttle.already_set", category=vehicle.category)
        if not Category.ALLEY <= self._category(battle) <= Category.ALL_OUT:
            raise RefusedError("boost.no_such_speed")
        return Plan()

    def resolve(self, run: Resolution, plan: Plan) -> None:
        self.use(run)
        run.emit(Boosted(run.battle.mover.id, Category(self._category(run.battle))))

    def _category(self, battle: Battle) -> int:
        return battle.mover.category + (1 if self.faster else -1)
