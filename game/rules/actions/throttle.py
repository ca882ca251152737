"""Set the throttle without travelling yet, so as to attack first at the new speed."""

from collections.abc import Iterator
from typing import Self

from game.model.battle import Battle
from game.model.unit import Category, Mode
from game.rules.actions.command import Command
from game.rules.budget import set_throttle
from game.rules.movement import driving
from game.rules.plans import Plan
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution


class Throttle(Command, frozen=True):
    category: Category

    id = "throttle"

    @classmethod
    def candidates(cls, battle: Battle) -> Iterator[Self]:
        if battle.mover.mode is Mode.VEHICLE:
            yield from map(cls, driving.throttle_choices(battle))

    def plan(self, battle: Battle) -> Plan:
        driving.require_throttle(battle, self.category)
        if battle.turn.throttled_from is not None:
            raise RefusedError("throttle.already_set", category=battle.mover.category)
        return Plan()

    def resolve(self, run: Resolution, plan: Plan) -> None:
        set_throttle(run, self.category)
