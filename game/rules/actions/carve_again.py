"""Turn once more with a card, after the Move on skates, and roll a little further."""

from collections.abc import Iterator
from typing import Self

from game.model.battle import Battle
from game.model.card import Card
from game.model.geometry import Heading, Square
from game.model.unit import Mode
from game.rules.actions.card_order import CardOrder
from game.rules.actions.command import AimsAt
from game.rules.movement.skating import carve_limit
from game.rules.movement.steering import trace
from game.rules.movement.travel import travel
from game.rules.plans import Plan, Route
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution


class CarveAgain(CardOrder, frozen=True):
    square: Square

    id = "carve-again"
    effect = "carve"
    aims_at = AimsAt.SQUARE

    @classmethod
    def applies(cls, battle: Battle) -> bool:
        return battle.actor.mode is Mode.SKATING and super().applies(battle)

    @classmethod
    def with_card(cls, battle: Battle, card: Card) -> Iterator[Self]:
        if _has_skated(battle):
            yield from (cls(card.id, route.end) for route in _routes(battle, card))

    def plan(self, battle: Battle) -> Plan:
        card = self.ready(battle)
        if not _has_skated(battle):
            raise RefusedError("second-carve.skate_first")
        if (route := next((r for r in _routes(battle, card) if r.end == self.square), None)) is None:
            most = battle.board.allowance(card.carve)
            raise RefusedError("second-carve.no_route", angle=carve_limit(battle), most=most)
        return Plan(route)

    def resolve(self, run: Resolution, plan: Plan) -> None:
        assert plan.route is not None
        self.use(run)
        travel(run, plan.route)


def _has_skated(battle: Battle) -> bool:
    """A vehicle that has just changed to skates is rolling too, but its Move was a drive."""
    turn = battle.turn
    return battle.actor.rolling and turn.spent > 0 and turn.throttled_from is None


def _routes(battle: Battle, card: Card) -> Iterator[Route]:
    unit = battle.actor
    for heading in Heading:
        if 0 < (angle := unit.heading.angle_to(heading)) <= carve_limit(battle):
            steps = trace(battle, heading, 0, battle.board.allowance(card.carve)).steps
            yield from (Route(unit.square, steps[: n + 1], heading, 0, angle) for n in range(len(steps)))
