"""What an objective must declare."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import ClassVar, NamedTuple

from game.model.battle import Battle, Ending, Objective, Side
from game.model.events import Event
from game.model.geometry import Square
from game.model.sheet import Kind
from game.model.unit import Unit
from game.rules.resolution import Resolution


class Phrase(NamedTuple):
    """The name of one of an objective's lines in the codex, and what goes into it."""

    name: str
    values: Mapping[str, int | str | tuple[str, ...]] = {}


class ObjectiveRules(ABC):
    """Nothing outside `rules/objectives` decides whether an objective is met."""

    id: ClassVar[Objective]
    area: ClassVar[str] = ""  # the class of map object that gives a side its `squares`
    destination: ClassVar[str] = "its goal"  # what a warning calls its destinations, if they are no area
    uses_rivals_area: ClassVar[bool] = False

    @abstractmethod
    def met(self, battle: Battle, side: Side) -> bool:
        """Whether it would count as met, were the rounds to run out now."""

    @abstractmethod
    def destinations(self, battle: Battle, side: Side) -> tuple[Square, ...]:
        """Where it wants the side's units to be. The computer makes for the nearest."""

    def won(self, battle: Battle, side: Side) -> Ending | None:
        """How it has ended the battle in the side's favour, if it has."""
        return None

    def possible(self, battle: Battle, side: Side) -> bool:
        """Whether a side that still has units can win."""
        return True

    def react(self, run: Resolution, event: Event) -> None:  # noqa: B027
        """What follows from an event. It is asked once an order has been carried out."""

    def end_round(self, run: Resolution) -> None:  # noqa: B027
        """After the civilians have moved, and before the round limit is looked at."""

    def goal(self, battle: Battle, side: Side) -> Phrase:
        return Phrase("goal")

    def progress(self, battle: Battle, side: Side) -> Phrase | None:
        """How it stands, where there is something to count."""
        return None

    def needs(self, battle: Battle, side: Side) -> Iterator[str]:
        """What a map lacks for it to be played."""
        if self.area and not side.squares:
            yield f"an object of class {self.area}"


def troops(battle: Battle, side: int | None = None) -> list[Unit]:
    """The units that keep a side in the battle. Turrets don't."""
    return [unit for unit in battle.fighters(side) if unit.sheet.kind is not Kind.TURRET]


def rivals(battle: Battle, side: Side) -> list[Side]:
    return [other for other in battle.sides.values() if other.team != side.team]
