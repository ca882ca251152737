"""What each side is allowed to know. Players and the computer are shown nothing else."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.model.battle import Battle
from game.model.events import DiceDrawn, Event


def view(battle: Battle, side: int) -> Battle:
    """The battle as a side knows it: everything but the dice to come."""
    return replace(battle, dice=None)


def witnessed(events: Iterable[Event], side: int) -> tuple[Event, ...]:
    """The events that a side is shown. Applied to its old view, they give its new one."""
    return tuple(event for event in events if not isinstance(event, DiceDrawn))
