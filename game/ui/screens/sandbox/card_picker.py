"""Choosing a card."""

from collections.abc import Callable, Iterable
from functools import partial

from game.model.card import Card
from game.text.cards import describe
from game.ui.kit import (
    Anchored,
    Button,
    Column,
    ImageBox,
    Label,
    Panel,
    Pressable,
    Row,
    Screen,
    Scroll,
    Theme,
    Widget,
)


class CardPicker(Screen):
    modal = True

    def __init__(self, cards: Iterable[Card], take: Callable[[Card], object]) -> None:
        self.cards, self.take = sorted(cards, key=lambda card: card.name), take

    def build(self) -> Widget:
        heading = Row(
            [
                Label("Add a card", "heading", grow=1),
                Button("Cancel", self.app.pop, action="back", id="cancel"),
            ]
        )
        rows = Scroll([self._row(card) for card in self.cards], gap=4)
        return Anchored(Panel([heading, rows], width=520, padding=(18, 14)), margin=30)

    def _row(self, card: Card) -> Widget:
        icon = ImageBox(lambda size: self.app.icons.card(card.icon, size[0]), width=32, height=32)
        words = [
            Label(card.name, "strong", ellipsis=True),
            Label(describe(card), "small", Theme.MUTED, wrap=True),
        ]
        return Pressable(
            Row([icon, Column(words, gap=0, grow=1)], gap=10), partial(self._choose, card), id=card.id
        )

    def _choose(self, card: Card) -> None:
        self.app.pop()
        self.take(card)
