"""Sides taking characters in turn from one pool, each within its budget."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from game.model.battle import Book
from game.model.sheet import Sheet
from game.rules.characters.prices import price

_POOL_PER_SIDE = 6


class Allowance(NamedTuple):
    budget: int
    room: int  # the most members that the maps have places for


def pool_for(characters: Sequence[Sheet], sides: int, random: Random) -> list[Sheet]:
    return random.sample(characters, min(len(characters), _POOL_PER_SIDE * sides))


class SquadDraft:
    """The order turns back at each end (1, 2, 2, 1, 1…), so that going first is worth little.

    A side that can afford nobody is passed over. `picks` are (side, place in the pool).
    """

    def __init__(self, pool: Sequence[Sheet], allowances: Mapping[int, Allowance], book: Book) -> None:
        self.pool, self.allowances, self.book = pool, allowances, book
        self.picks: list[tuple[int, int]] = []
        self._order = [*allowances, *reversed(list(allowances))]
        self._turns = [0]  # the place in the order before each pick, and now

    @property
    def picker(self) -> int | None:
        """Whose pick it is, or None once nobody can take another."""
        turn = self._next_turn()
        return None if turn is None else self._order[turn % len(self._order)]

    def squad(self, side: int) -> tuple[Sheet, ...]:
        return tuple(self.pool[place] for owner, place in self.picks if owner == side)

    def owner(self, place: int) -> int | None:
        return next((side for side, taken in self.picks if taken == place), None)

    def cost(self, place: int) -> int:
        return price([self.pool[place]], self.book)

    def left(self, side: int) -> int:
        return self.allowances[side].budget - price(self.squad(side), self.book)

    def choices(self, side: int) -> list[int]:
        if len(self.squad(side)) >= self.allowances[side].room:
            return []
        return [place for place in self._free() if self.cost(place) <= self.left(side)]

    def pick(self, place: int) -> None:
        side, turn = self.picker, self._next_turn()
        if side is None or turn is None or place not in self.choices(side):
            raise ValueError("that character can't be picked")
        self.picks.append((side, place))
        self._turns.append(turn + 1)

    def take_back(self) -> None:
        del self.picks[-1], self._turns[-1]

    def computers_pick(self) -> int:
        """The dearest of those that leave it the means for the largest squad."""
        side = self.picker
        assert side is not None

        def members_after(place: int) -> int:
            left, count = self.left(side) - self.cost(place), len(self.squad(side)) + 1
            # Its rivals may take the cheapest first, so it counts on every other one.
            for cost in sorted(self.cost(other) for other in self._free() if other != place)[::2]:
                if cost <= left and count < self.allowances[side].room:
                    left, count = left - cost, count + 1
            return count

        return max(self.choices(side), key=lambda place: (members_after(place), self.cost(place)))

    def _free(self) -> list[int]:
        return [place for place in range(len(self.pool)) if self.owner(place) is None]

    def _next_turn(self) -> int | None:
        turns = range(self._turns[-1], self._turns[-1] + len(self._order))
        return next((turn for turn in turns if self.choices(self._order[turn % len(self._order)])), None)
