"""Bring a fallen neighbour back with a card. A unit can be brought back once a battle."""

from collections.abc import Iterator
from typing import Self

from game.model.battle import Battle
from game.model.card import Card
from game.model.events import Giveaway, Revived
from game.model.unit import Fate, Unit
from game.rules.actions.card_order import CardOrder
from game.rules.actions.command import AimsAt
from game.rules.budget import (
    require_action,
    require_no_turret,
    spend_action,
)
from game.rules.combat.targets import require_sight
from game.rules.movement.crews import landing
from game.rules.plans import Plan
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution
from game.rules.rulebooks import rulebook
from game.rules.rulebooks.base import Health
from game.rules.secrets.stealth import reveal


class Revive(CardOrder, frozen=True):
    target: int

    id = "revive"
    effect = "revive"
    aims_at = AimsAt.UNIT

    @classmethod
    def with_card(cls, battle: Battle, card: Card) -> Iterator[Self]:
        return (cls(card.id, unit.id) for unit in fallen(battle))

    def plan(self, battle: Battle) -> Plan:
        self.ready(battle)
        require_action(battle)
        require_no_turret(battle)
        unit, target = battle.actor, battle.units.get(self.target)
        if target is None:
            raise RefusedError("reach.no_target")
        if target not in fallen(battle):
            raise RefusedError("revive.once" if target.revived else "revive.not_fallen", other=target.name)
        if (distance := unit.square.distance(target.square)) > 1:
            raise RefusedError("reach.not_adjacent", distance=distance)
        require_sight(battle, target)
        if (other := battle.occupants.get(target.square)) is not None and not battle.allied(unit, other):
            raise RefusedError("revive.stood_on", other=other.name)
        return Plan()

    def resolve(self, run: Resolution, plan: Plan) -> None:
        reveal(run, run.actor.id, Giveaway.ACTED)
        card, target = self.use(run), run.unit(self.target)
        spend_action(run)
        run.emit(
            Revived(target.id, run.actor.id, landing(run, target.square), *restored(run.battle, target, card))
        )


def fallen(battle: Battle) -> list[Unit]:
    """The acting unit's allies that could be brought back."""
    return [
        unit
        for unit in battle.units.values()
        if unit.fate is Fate.OUT and unit.is_person and not unit.revived and battle.allied(battle.actor, unit)
        if not battle.board.terrain(unit.square).barred
    ]


def restored(battle: Battle, unit: Unit, card: Card) -> Health:
    """Where there are wounds, it comes back with one."""
    return Health(min(unit.sheet.max_hp, card.revive), min(1, rulebook(battle).tiers - 1))
