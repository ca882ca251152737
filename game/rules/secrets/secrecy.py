"""What each side is shown of what happens. Applied to its old view, that gives its new one."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from game.model import events as ev
from game.model.battle import Battle
from game.model.events import Event, Purpose
from game.rules.secrets.views import in_doubt, unknown, unseen, view

__all__ = ["view", "witnessed"]

_DOERS = ("unit", "by")
_DONE_TO = ("target", "opponent", "struck", "host")
_OF_THE_ACTOR = (ev.ActionSpent, ev.MoveEnded, ev.MoveSpent)


def witnessed(battle: Battle, events: Iterable[Event], side: int) -> tuple[Event, ...]:
    """The events that a side is shown, given the true position before the first."""
    return tuple(_witness(battle, events, side))


def _witness(before: Battle, events: Iterable[Event], side: int) -> Iterator[Event]:
    for event in events:
        after = event.apply(before)
        if isinstance(event, ev.DiceDrawn):
            pass
        elif in_doubt(before, side) or in_doubt(after, side):
            yield from _through_the_fog(event, before, after, side)
        else:
            yield event
        before = after


def _through_the_fog(event: Event, before: Battle, after: Battle, side: int) -> Iterator[Event]:
    shown, goal = view(before, side), view(after, side)
    if isinstance(event, ev.TurnBegan):
        event = ev.TurnBegan(goal.turn.unit)
        if goal.between_turns or shown.turn == goal.turn:
            yield from _difference(shown, goal)
            return
    if (public := _public(event, before, side)) is not None and not isinstance(event, ev.Disguised):
        yield public
        yield from _difference(public.apply(shown), goal)
        return
    yield from _difference(shown, goal)
    if isinstance(event, ev.Revealed | ev.Found | ev.Disguised) and _public(event, after, side):
        yield event


def _public(event: Event, battle: Battle, side: int) -> Event | None:
    """An event as a side may see it, or None if it may not."""
    secret = unknown(battle, side)
    match event:
        case ev.InitiativeRolled():
            return replace(event, placings=tuple(p for p in event.placings if p.unit not in secret))
        case ev.Rallied(by=leader) if leader in secret:
            return None
        case ev.Rallied() | ev.Refilled() | ev.Alerted():
            known = tuple(unit for unit in event.units if unit not in secret)
            return replace(event, units=known) if known else None
        case ev.FoundNothing() if not battle.same_team(battle.units[event.unit].side, side):
            return None
        case ev.Rolled(purpose=Purpose.STEALTH) if event.opponent in secret:
            return None
    doers = [battle.turn.unit] if isinstance(event, _OF_THE_ACTOR) else _named(event, _DOERS)
    # What is done to a disguised unit seems done to a civilian, so only a hidden one keeps it secret.
    hidden = any(unseen(battle, battle.units[unit], side) for unit in _named(event, _DONE_TO))
    return None if hidden or secret.intersection(doers) else event


def _named(event: Event, roles: tuple[str, ...]) -> list[int]:
    return [unit for role in roles if (unit := getattr(event, role, None)) is not None]


def _difference(shown: Battle, goal: Battle) -> Iterator[Event]:
    if shown != goal:
        changed = tuple(unit for number, unit in goal.units.items() if shown.units.get(number) != unit)
        vanished = tuple(number for number in shown.units if number not in goal.units)
        yield ev.Noticed(changed, vanished, goal.order, goal.acted, goal.turn, goal.pickups, goal.partial)
