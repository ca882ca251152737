"""What a squad costs under each rulebook. tests/bench/prices.py measures how fair that is."""

from collections.abc import Mapping, Sequence
from math import ceil, prod

from msgspec import Struct

from game.model.battle import Book
from game.model.card import Card
from game.model.sheet import STATS, Sheet
from game.rules.card_effects import effects_of
from game.rules.characters.strength import strength
from game.rules.combat.shoving import force_of

MAX_SQUAD = 6
BUDGET = 100
BUDGETS = (50, BUDGET, 150, 200)
FREE_STAT = 6
FREE_HP = 16


class PriceList(Struct, frozen=True):
    sizes: tuple[int, ...]  # from Size 1 up
    rank: int  # each above the first
    points: Mapping[str, int]  # each above `FREE_STAT`, by stat
    strength: float  # what multiplies the product of each part of `Strength`, raised to its power
    powers: tuple[float, float, float, float]  # fitted to battles between random builds and the stock squads
    hp: int = 0  # each above `FREE_HP`. Where HP refills, enough of it can't be worn down at all


def _points(usual: int) -> dict[str, int]:
    return dict.fromkeys(STATS, usual) | {"intelligence": 1, "courage": 1}


PRICES = {
    Book.D8: PriceList((17, 17, 17, 17, 34), 3, _points(3), strength=1.8, powers=(0.55, 0.5, 0.36, 0.38)),
    Book.TWO_D6: PriceList(
        (17, 17, 17, 20, 56), 4, _points(3), strength=2.55, powers=(0.67, 0.57, 0, 0.18), hp=2
    ),
}


def card_price(card: Card, book: Book) -> int:
    """It comes from the card's effects, so that a player's own cards have a price too."""
    worth = sum(effect.prices[list(Book).index(book)] * effect.units(card) for effect in effects_of(card))
    # A one-handed card is also a second attack each turn, and a cannon takes two turns.
    return max(1, ceil(round(worth / (1 + card.windup), 2))) + (card.hands == 1 and not force_of([card]))


def worth(sheet: Sheet, book: Book) -> int:
    """The least that its Size, weapons and armour cost. They multiply each other, which no list can price."""
    prices = PRICES[book]
    return round(prices.strength * prod(map(pow, strength(sheet, book), prices.powers)))


def _fights(card: Card) -> bool:
    """Whether it counts in a character's strength."""
    hurts = (card.attack and not card.harmless) or (card.rides and card.damage)
    return bool(hurts or card.armour or card.guard or card.shield or card.two_weapons)


def bill(sheet: Sheet, book: Book) -> dict[str, int]:
    """What a character's price is made of.

    >>> list(bill(Sheet(skill=6, endurance=6), Book.D8))
    ['Size 3', 'fighting strength']
    """
    prices = PRICES[book]
    beyond = max(0, sheet.size - len(prices.sizes))  # no legal build is, but a map's unit may be
    size = prices.sizes[sheet.size - beyond - 1] << beyond
    paid = size + sum(card_price(card, book) for card in sheet.cards if _fights(card))
    items = {
        f"Size {sheet.size}": size,
        f"Rank {sheet.rank}": prices.rank * (sheet.rank - 1),
        **{
            f"{stat.capitalize()} {sheet.stat(stat)}": each * max(0, sheet.stat(stat) - FREE_STAT)
            for stat, each in prices.points.items()
        },
        f"{sheet.max_hp} HP": prices.hp * max(0, sheet.max_hp - FREE_HP),
        "cards": sum(card_price(card, book) for card in sheet.cards),
        "fighting strength": max(0, worth(sheet, book) - paid),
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
