"""What the orders that a card gives have in common."""

from collections.abc import Iterator
from typing import ClassVar, Self

from game.model.battle import Battle
from game.model.card import Card
from game.model.events import CardUsed, ChargeUsed
from game.rules.actions.command import Command
from game.rules.budget import require_free
from game.rules.combat.weapons import distinct_cards, find_card
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution


class CardOrder(Command, frozen=True):
    """Each card gives its order once a turn at the most."""

    card: str

    effect: ClassVar[str]  # the field of `Card` that allows it

    @classmethod
    def cards(cls, battle: Battle) -> list[Card]:
        """Those of the acting unit's cards that give this order."""
        return [card for card in distinct_cards(battle.actor) if getattr(card, cls.effect)]

    @classmethod
    def applies(cls, battle: Battle) -> bool:
        return bool(cls.cards(battle))

    @classmethod
    def candidates(cls, battle: Battle) -> Iterator[Self]:
        for card in cls.cards(battle) if cls.applies(battle) else ():
            if battle.actor.charges_left(card) != 0 and card.id not in battle.turn.cards:
                yield from cls.with_card(battle, card)

    @classmethod
    def with_card(cls, battle: Battle, card: Card) -> Iterator[Self]:
        """The candidates for one card."""
        yield cls(card.id)

    def ready(self, battle: Battle) -> Card:
        card = find_card(battle.actor, self.cards(battle), self.card)
        require_free(battle)
        if card.id in battle.turn.cards:
            raise RefusedError("cards.once_a_turn", card=card.name)
        return card

    def use(self, run: Resolution) -> Card:
        card = self.ready(run.battle)
        run.emit(CardUsed(run.actor.id, card))
        if card.charges:
            run.emit(ChargeUsed(run.actor.id, card.id))
        return card
