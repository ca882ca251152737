"""What every event has in common."""

from collections.abc import Iterable

from msgspec import Struct

from game.model.battle import Battle


class Event(Struct, frozen=True, omit_defaults=True, tag=True, tag_field="event"):
    """Something that happened. It carries its results, so applying it needs no rule and no die."""

    def apply(self, battle: Battle) -> Battle:
        """The position after it. An event that only reports leaves it as it is."""
        return battle


def apply_all(battle: Battle, events: Iterable[Event]) -> Battle:
    for event in events:
        battle = event.apply(battle)
    return battle
