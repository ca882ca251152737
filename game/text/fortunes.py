"""Whose news an event is, so that an enemy's success never reads as the viewer's."""

from collections.abc import Collection

from game.model import events as ev
from game.model.battle import Battle
from game.model.unit import NEUTRAL
from game.text.notes import Note, Tone


def sides_concerned(event: ev.Event, battle: Battle) -> tuple[int, ...]:
    """The sides that an event is good for, if it is good for any."""
    if isinstance(event, ev.BattleEnded):
        return event.result.winners
    if isinstance(event, ev.ZoneScored):
        return tuple(side.number for side in battle.sides.values() if side.team == event.team)
    return tuple(battle.side_of(battle.units[unit]) for unit in event.all_units[:1] if unit in battle.units)


def foes_of(battle: Battle, viewer: int | None) -> frozenset[int]:
    """Someone who watches from no side has none."""
    if viewer is None or viewer == NEUTRAL:
        return frozenset()
    return frozenset(side for side in battle.sides if not battle.same_team(side, viewer))


def all_foes(sides: Collection[int], foes: frozenset[int]) -> bool:
    return bool(sides) and foes.issuperset(sides)


def tone_for(note: Note, foes: frozenset[int]) -> Tone:
    return Tone.COSTLY if note.tone is Tone.GOOD and all_foes(note.sides, foes) else note.tone
