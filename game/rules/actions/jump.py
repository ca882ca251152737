"""Leap with a card, over everything but walls, in place of a walk."""

from collections.abc import Iterator
from typing import Self

from game.model.battle import Battle
from game.model.card import Card
from game.model.events import Giveaway, MoveEnded
from game.model.geometry import Square, Step
from game.model.unit import Mode, Unit
from game.rules.actions.card_order import CardOrder
from game.rules.actions.command import AimsAt
from game.rules.budget import (
    has_move,
    require_mode,
    require_move,
)
from game.rules.combat.sight import sees
from game.rules.movement.crews import require_on_the_ground
from game.rules.movement.travel import travel
from game.rules.plans import Plan, Route
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution
from game.rules.secrets.stealth import reveal


class Jump(CardOrder, frozen=True):
    square: Square

    id = "jump"
    effect = "jump"
    aims_at = AimsAt.SQUARE

    @classmethod
    def applies(cls, battle: Battle) -> bool:
        return battle.actor.mode is Mode.HUMANOID and super().applies(battle)

    @classmethod
    def with_card(cls, battle: Battle, card: Card) -> Iterator[Self]:
        if has_move(battle) and not battle.turn.moves:
            yield from (
                cls(card.id, at) for at in battle.actor.square.within(battle.board.allowance(card.jump))
            )

    def plan(self, battle: Battle) -> Plan:
        card, unit = self.ready(battle), battle.actor
        require_on_the_ground(unit)
        require_mode(battle, Mode.HUMANOID)
        require_move(battle)
        if battle.turn.moves:
            raise RefusedError("jump.whole_move")
        if (load := battle.load(unit)) is not None:
            raise RefusedError("cards.hands_full", other=load.name)
        distance, most = unit.square.distance(self.square), battle.board.allowance(card.jump)
        if distance > most:
            raise RefusedError("jump.too_far", distance=distance, most=most)
        if not can_land(battle, self.square):
            raise RefusedError("jump.no_landing")
        return Plan(leap(unit, self.square))

    def resolve(self, run: Resolution, plan: Plan) -> None:
        assert plan.route is not None
        reveal(run, run.actor.id, Giveaway.ACTED)
        self.use(run)
        run.emit(MoveEnded())
        travel(run, plan.route)


def can_land(battle: Battle, square: Square) -> bool:
    free = square not in battle.occupants and not battle.board.terrain(square).barred
    return free and sees(battle.board, battle.actor.square, square)


def leap(unit: Unit, square: Square) -> Route:
    heading = unit.square.heading_to(square)
    return Route(unit.square, (Step(square, heading, unit.square.distance(square)),), heading, leap=True)
