"""The two rulebooks, each as a table's house rules leave it."""

from functools import cache

from game.model.battle import Battle, Book, HouseRule
from game.rules.rulebooks.base import Rulebook
from game.rules.rulebooks.d8 import D8Rulebook
from game.rules.rulebooks.two_d6 import TwoD6Rulebook

_KINDS: dict[Book, type[Rulebook]] = {kind.id: kind for kind in (D8Rulebook, TwoD6Rulebook)}


@cache
def rulebook_for(book: Book, house: frozenset[HouseRule]) -> Rulebook:
    """Equal rules are one object, so a rulebook can be a cache's key."""
    return _KINDS[book](house)


def rulebook(battle: Battle) -> Rulebook:
    return rulebook_for(battle.options.book, battle.options.house)


__all__ = ["Rulebook", "rulebook", "rulebook_for"]
