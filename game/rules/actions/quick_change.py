"""Change form with a card, at no cost in Actions."""

from collections.abc import Iterator
from typing import Self

from game.model.battle import Battle
from game.model.card import Card
from game.model.events import MoveEnded
from game.model.unit import Mode
from game.rules.actions.card_order import CardOrder
from game.rules.actions.transform import Transform, change, open_up, plan_change, require_other_mode
from game.rules.budget import (
    has_move,
)
from game.rules.plans import Plan
from game.rules.resolution import Resolution
from game.rules.spark import with_spark


class QuickChange(CardOrder, frozen=True):
    mode: Mode
    spark: tuple[int, ...] = ()

    id = "quick-change"
    effect = "quick_change"

    @property
    def choices(self) -> tuple[str, ...]:
        return Transform.id, *Transform(self.mode).choices

    @classmethod
    def with_card(cls, battle: Battle, card: Card) -> Iterator[Self]:
        return (cls(card.id, mode) for mode in Mode if mode is not battle.actor.mode)

    def plan(self, battle: Battle) -> Plan:
        self.ready(battle)
        require_other_mode(battle, self.mode)
        return with_spark(battle, plan_change(battle, self.mode), self.spark)

    def resolve(self, run: Resolution, plan: Plan) -> None:
        self.use(run)
        open_up(run)
        if run.battle.turn.moves and has_move(run.battle):
            run.emit(MoveEnded())  # a Move that has begun can't go on in another mode
        change(run, self.mode, plan)
