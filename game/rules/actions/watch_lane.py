"""Hold an attack with a card, for the first enemy to enter a lane before the unit's next turn."""

from collections.abc import Iterator
from typing import Self

from game.model.battle import Battle
from game.model.card import AttackKind, Card
from game.model.events import CardUsed, MoveEnded, WatchBegan
from game.model.geometry import OFFSETS, Heading, Square
from game.model.unit import Watch
from game.rules.actions.card_order import CardOrder
from game.rules.actions.command import AimsAt
from game.rules.budget import (
    has_move,
    require_action,
    spend_action,
)
from game.rules.combat.sight import sees
from game.rules.combat.weapons import reach, ready_weapon
from game.rules.movement.crews import require_on_the_ground
from game.rules.plans import Plan
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution


class WatchLane(CardOrder, frozen=True):
    """The lane runs on the heading that points most nearly at `square`."""

    square: Square

    id = "watch-lane"
    effect = "watch"
    aims_at = AimsAt.SQUARE
    hostile = True

    @classmethod
    def with_card(cls, battle: Battle, card: Card) -> Iterator[Self]:
        headings = [battle.actor.heading] if card.attack is AttackKind.MELEE else Heading
        return (cls(card.id, battle.actor.square.step(heading)) for heading in headings)

    def plan(self, battle: Battle) -> Plan:
        self.ready(battle)
        require_action(battle)
        unit, weapon = battle.actor, ready_weapon(battle, self.card)
        require_on_the_ground(unit)
        if (other := battle.grappling_with(unit)) is not None:
            raise RefusedError("grapple.only_each_other", other=other.name)
        if unit.under_way:
            raise RefusedError("watch.stand_still")
        if not (squares := lane(battle, weapon, unit.square.heading_to(self.square))):
            raise RefusedError("watch.no_lane")
        return Plan(area=squares)

    def resolve(self, run: Resolution, plan: Plan) -> None:
        unit = run.actor
        run.emit(CardUsed(unit.id, self.ready(run.battle)))  # a charge is spent only if it attacks
        spend_action(run)
        if has_move(run.battle):
            run.emit(MoveEnded())
        run.emit(WatchBegan(unit.id, Watch(self.card, unit.square, plan.area)))


def lane(battle: Battle, weapon: Card, heading: Heading) -> tuple[Square, ...]:
    """Three squares wide, as far as a gun reaches and its bearer sees. A melee weapon covers all round."""
    here, (dx, dy) = battle.actor.square, OFFSETS[heading]

    def ahead(square: Square) -> bool:
        x, y = square.x - here.x, square.y - here.y
        return x * dx + y * dy > 0 and abs(x * dy - y * dx) <= 1

    return tuple(
        at
        for at in here.within(reach(battle, battle.actor, weapon))
        if (at != here if weapon.attack is AttackKind.MELEE else ahead(at))
        if not battle.board.terrain(at).barred and sees(battle.board, here, at)
    )
