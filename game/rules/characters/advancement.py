"""Spending Spark Points on Rank, stats, cards and mending."""

from collections.abc import Collection

from msgspec.structs import replace

from game.model.battle import Book
from game.model.card import Card
from game.model.sheet import MAX_SPARK, STATS, Sheet
from game.rules.characters.building import MAX_CARDS, MOST_STAT, RAISES_A_RANK
from game.rules.characters.prices import card_price
from game.rules.refusal import RefusedError

RANK_PRICE = 10
STAT_PRICE = 3
MEND_PRICE = 2


def rank_price(sheet: Sheet) -> int:
    return RANK_PRICE * sheet.rank


def stat_price(sheet: Sheet, stat: str) -> int:
    return STAT_PRICE * sheet.stat(stat)


def raisable(sheet: Sheet) -> list[str]:
    return [stat for stat in STATS if sheet.stat(stat) < MOST_STAT]


def with_stat(sheet: Sheet, stat: str) -> Sheet:
    """The sheet with one more point of a stat, paid for. Raises `RefusedError`.

    >>> after = with_stat(Sheet(skill=4, spark=13), "skill")
    >>> after.skill, after.spark
    (5, 1)
    """
    return paid(_raised(sheet, [stat]), stat_price(sheet, stat))


def with_rank(sheet: Sheet, stats: Collection[str]) -> Sheet:
    """The sheet with the next Rank and one more point of three stats, paid for. Raises `RefusedError`."""
    if not len(stats) == len(set(stats)) == RAISES_A_RANK:
        raise RefusedError("advancement.three_stats", count=RAISES_A_RANK)
    return paid(replace(_raised(sheet, stats), rank=sheet.rank + 1), rank_price(sheet))


def store_price(card: Card) -> int:
    return card_price(card, Book.D8)


def with_card(sheet: Sheet, card: Card) -> Sheet:
    """The sheet with one more card. Raises `RefusedError`."""
    if len(sheet.cards) >= MAX_CARDS:
        raise RefusedError("advancement.no_room", name=sheet.name, most=MAX_CARDS)
    return replace(sheet, cards=(*sheet.cards, card))


def dent(sheet: Sheet) -> int:
    """The HP that a character is short of in the mission after it was wrecked.

    >>> dent(Sheet(endurance=5, size=3)), dent(Sheet(endurance=1, size=1))
    (5, 0)
    """
    return sheet.max_hp // 3


def with_points(sheet: Sheet, change: int) -> Sheet:
    """The sheet after winning or losing Spark Points."""
    return replace(sheet, spark=max(0, min(sheet.spark + change, MAX_SPARK)))


def _raised(sheet: Sheet, stats: Collection[str]) -> Sheet:
    for stat in stats:
        if stat not in raisable(sheet):
            raise RefusedError("advancement.at_the_top", stat=stat, most=MOST_STAT)
    return replace(sheet, earned=sheet.earned + len(stats), **{stat: sheet.stat(stat) + 1 for stat in stats})


def paid(sheet: Sheet, price: int) -> Sheet:
    """The sheet less a price in Spark Points. Raises `RefusedError`."""
    if sheet.spark < price:
        raise RefusedError("advancement.too_dear", price=price, name=sheet.name, has=sheet.spark)
    return replace(sheet, spark=sheet.spark - price)
