"""What is played for in a battle for points, and the score."""

from collections.abc import Mapping
from functools import cached_property

from msgspec import Struct

from game.model.geometry import Square

MAX_AT_ONCE = 8


class Zone(Struct, frozen=True, dict=True):
    name: str
    squares: tuple[Square, ...]
    rounds: tuple[int, ...] = ()  # in which it scores; none is all

    def live(self, round: int) -> bool:
        return not self.rounds or round in self.rounds

    @cached_property
    def area(self) -> frozenset[Square]:
        return frozenset(self.squares)


class Drop(Struct, frozen=True):
    """Salvage or a core. Until round `lands` begins, it is only announced."""

    square: Square  # for a core that is being carried, where it last lay
    lands: int
    carrier: int | None = None


class Scoring(Struct, frozen=True, omit_defaults=True):
    target: int
    points: Mapping[int, int] = {}  # by team
    zones: tuple[Zone, ...] = ()
    sites: tuple[Square, ...] = ()  # where drops may land
    drops: tuple[Drop, ...] = ()
    every: int = 2  # rounds from one announcement of salvage to the next
    at_once: int = 1

    def of(self, team: int) -> int:
        return self.points.get(team, 0)

    def lying(self, round: int) -> list[Drop]:
        """The drops that have landed, and that nobody has."""
        return [drop for drop in self.drops if drop.lands <= round and drop.carrier is None]

    def carried_by(self, unit: int) -> Drop | None:
        return next((drop for drop in self.drops if drop.carrier == unit), None)


NO_SCORING = Scoring(0)
