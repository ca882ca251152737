"""What every event has in common."""

from collections.abc import Iterable, Set
from typing import Any, ClassVar, NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from game.model.battle import Battle
from game.model.geometry import Square


class About(NamedTuple):
    """The attributes of an event that hold units and squares: one, several or None each."""

    subjects: str = ""  # the event is secret if one of these units is hidden or disguised
    targets: str = ""  # only if it is hidden: what is done to a disguised unit seems done to a civilian
    group: str = ""  # one attribute, which is shown with the secret units taken out
    squares: str = ""
    actor: bool = False  # the acting unit is a subject


class Event(Struct, frozen=True, omit_defaults=True, tag=True, tag_field="event"):
    """Something that happened. It carries its results, so applying it needs no rule and no die."""

    about: ClassVar[About | None] = None  # no side is shown an event that doesn't say

    def apply(self, battle: Battle) -> Battle:
        """The position after it. An event that only reports leaves it as it is."""
        return battle

    def without(self, secret: Set[int]) -> Self | None:
        """The event with these units left out of its group, or None if nothing is left to show."""
        group = (self.about or About()).group
        if not group:
            return self
        known = tuple(unit for unit in self.units_in(group) if unit not in secret)
        return replace(self, **{group: known}) if known else None

    def units_in(self, attributes: str) -> list[int]:
        return [unit for value in self._values(attributes) for unit in _several(value, int)]

    @property
    def all_units(self) -> list[int]:
        about = self.about or About()
        return self.units_in(f"{about.subjects} {about.targets} {about.group}")

    @property
    def all_squares(self) -> list[Square]:
        values = self._values((self.about or About()).squares)
        return [square for value in values for square in _several(value, Square)]

    def _values(self, attributes: str) -> list[Any]:
        return [getattr(self, name) for name in attributes.split()]


def _several(value: Any, kind: type) -> Iterable[Any]:
    return (value,) if isinstance(value, kind) else value or ()


def apply_all(battle: Battle, events: Iterable[Event]) -> Battle:
    for event in events:
        battle = event.apply(battle)
    return battle
