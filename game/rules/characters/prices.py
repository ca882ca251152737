"""What a squad costs under each rulebook. tests/bench/prices.py measures how fair that is."""

from collections.abc import Mapping, Sequence
from math import ceil

from msgspec import Struct

from game.model.battle import Book
from game.model.card import Card, Situation
from game.model.checks import D8
from game.model.sheet import STATS, Sheet

MAX_SQUAD = 6
BUDGET = 100
BUDGETS = (50, BUDGET, 150, 200)
FREE_STAT = 6


class PriceList(Struct, frozen=True):
    sizes: tuple[int, ...]  # from Size 1 up
    rank: int  # each above the first
    points: Mapping[str, int]  # each above `FREE_STAT`, by stat
    effects: Mapping[str, float]  # each unit of a card's effect


def _points(usual: int, **others: int) -> dict[str, int]:
    return dict.fromkeys(STATS, usual) | {"intelligence": 1, "courage": 1} | others


_EFFECTS = {"bonus": 1, "damage": 0.5, "radius": 1, "stun": 2, "shield": 0.3, "guard": 2, "training": 0.3}
PRICES = {
    Book.D8: PriceList(
        sizes=(16, 17, 19, 24, 32),
        rank=3,
        points=_points(3, firepower=1),
        effects=_EFFECTS | {"armour": 4, "dice": 0.5, "critical": 0.5},
    ),
    Book.TWO_D6: PriceList(
        sizes=(11, 12, 19, 32, 92),
        rank=4,
        points=_points(5, strength=4, firepower=7),
        effects=_EFFECTS | {"armour": 3, "dice": 0, "critical": 0},
    ),
}


def card_price(card: Card, book: Book) -> int:
    """It comes from the card's effects, so that a player's own cards have a price too."""
    sometimes = 1 if card.when is Situation.ALWAYS else 0.5
    narrow = 1 if card.against is None else 0.5
    dice = card.dice or D8
    amounts = {
        "bonus": card.bonus * sometimes,
        "damage": card.damage * sometimes,
        "dice": (dice.count * (dice.sides + 1) - (D8.sides + 1)) / 2,
        "critical": card.critical - 1 + card.multiplier - 2,
        "radius": card.radius,
        "stun": card.stun,
        "shield": card.shield * max(1, card.charges),
        "armour": card.armour * narrow,
        "guard": card.guard * narrow,
        "training": card.unarmed + card.grapple + card.repair + card.rally + 5 * card.two_weapons,
    }
    worth = sum(PRICES[book].effects[effect] * amount for effect, amount in amounts.items())
    # A one-handed card is also a second attack each turn, and a cannon takes two turns.
    return max(1, ceil(round(worth / (1 + card.windup), 2))) + (card.hands == 1)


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
