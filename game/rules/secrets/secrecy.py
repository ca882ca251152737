"""What each side is shown of what happens. Applied to its old view, that gives its new one."""

from collections.abc import Iterable, Iterator

from game.model import events as ev
from game.model.battle import Battle
from game.model.events import Event, Purpose
from game.rules.secrets.views import in_doubt, unknown, unseen, view

__all__ = ["view", "witnessed"]


def witnessed(battle: Battle, events: Iterable[Event], side: int) -> tuple[Event, ...]:
    """The events that a side is shown, given the true position before the first."""
    return tuple(_witness(battle, events, side))


def _witness(before: Battle, events: Iterable[Event], side: int) -> Iterator[Event]:
    for event in events:
        after = event.apply(before)
        if isinstance(event, ev.DiceDrawn):
            pass
        elif event.about is None or in_doubt(before, side) or in_doubt(after, side):
            yield from _filtered(event, before, after, side)
        else:
            yield event
        before = after


def _filtered(event: Event, before: Battle, after: Battle, side: int) -> Iterator[Event]:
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
    about, secret = event.about, unknown(battle, side)
    match event:
        case ev.FoundNothing() if not battle.same_team(battle.units[event.unit].side, side):
            return None
        case ev.Rolled(purpose=Purpose.STEALTH) if event.opponent in secret:
            return None
    if about is None or secret.intersection(event.units_in(about.subjects)):
        return None
    hidden = any(unseen(battle, battle.units[unit], side) for unit in event.units_in(about.targets))
    return None if hidden or (about.actor and battle.turn.unit in secret) else event.without(secret)


def _difference(shown: Battle, goal: Battle) -> Iterator[Event]:
    if shown != goal:
        changed = tuple(unit for number, unit in goal.units.items() if shown.units.get(number) != unit)
        vanished = tuple(number for number in shown.units if number not in goal.units)
        yield ev.Noticed(changed, vanished, goal.order, goal.acted, goal.turn, goal.pickups, goal.partial)
