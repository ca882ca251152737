"""The two rulebooks."""

from game.model.battle import Battle, Book
from game.rules.rulebooks.base import Rulebook
from game.rules.rulebooks.d8 import D8Rulebook
from game.rules.rulebooks.two_d6 import TwoD6Rulebook

RULEBOOKS: dict[Book, Rulebook] = {Book.D8: D8Rulebook(), Book.TWO_D6: TwoD6Rulebook()}


def rulebook(battle: Battle) -> Rulebook:
    return RULEBOOKS[battle.options.book]


__all__ = ["RULEBOOKS", "Rulebook", "rulebook"]
