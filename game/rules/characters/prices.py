"""What a squad costs under each rulebook. tests/bench/prices.py measures how fair that is."""

from collections.abc import Mapping, Sequence
from math import ceil

from msgspec import Struct

from game.model.battle import Book
from game.model.card import Card
from game.model.sheet import STATS, Sheet
from game.rules.card_effects import effects_of
from game.rules.combat.shoving import force_of

MAX_SQUAD = 6
BUDGET = 100
BUDGETS = (50, BUDGET, 150, 200)
FREE_STAT = 6


class PriceList(Struct, frozen=True):
    sizes: tuple[int, ...]  # from Size 1 up
    rank: int  # each above the first
    points: Mapping[str, int]  # each above `FREE_STAT`, by stat


def _points(usual: int, **others: int) -> dict[str, int]:
    return dict.fromkeys(STATS, usual) | {"intelligence": 1, "courage": 1} | others


PRICES = {
    Book.D8: PriceList(sizes=(16, 17, 19, 24, 32), rank=3, points=_points(3, firepower=1)),
    Book.TWO_D6: PriceList(sizes=(11, 12, 19, 32, 92), rank=4, points=_points(5, strength=4, firepower=7)),
}


def card_price(card: Card, book: Book) -> int:
    """It comes from the card's effects, so that a player's own cards have a price too."""
    worth = sum(effect.prices[list(Book).index(book)] * effect.units(card) for effect in effects_of(card))
    # A one-handed card is also a second attack each turn, and a cannon takes two turns.
    return max(1, ceil(round(worth / (1 + card.windup), 2))) + (card.hands == 1 and not force_of([card]))


def bill(sheet: Sheet, book: Book) -> dict[str, int]:
    """What a character's price is made of.

    >>> bill(Sheet(), Book.D8) == {"Size 3": PRICES[Book.D8].sizes[2]}
    True
    """
    prices = PRICES[book]
    beyond = max(0, sheet.size - len(prices.sizes))  # no legal build is, but a map's unit may be
    items = {
        f"Size {sheet.size}": prices.sizes[sheet.size - beyond - 1] << beyond,
        f"Rank {sheet.rank}": prices.rank * (sheet.rank - 1),
        **{
            f"{stat.capitalize()} {sheet.stat(stat)}": each * max(0, sheet.stat(stat) - FREE_STAT)
            for stat, each in prices.points.items()
        },
        "cards": sum(card_price(card, book) for card in sheet.cards),
    }
    return {item: cost for item, cost in items.items() if cost}


def price(sheets: Sequence[Sheet], book: Book) -> int:
    return sum(sum(bill(sheet, book).values()) for sheet in sheets)


def why_unaffordable(sheets: Sequence[Sheet], book: Book, budget: int) -> str | None:
    """Why a budget doesn't buy this squad, or None if it does."""
    if len(sheets) > MAX_SQUAD:
        return f"A squad has {MAX_SQUAD} members at the most."
    cost = price(sheets, book)
    if cost > budget:
        return f"That comes to {cost} under the {book} rules: {cost - budget} over the budget of {budget}."
    return None
