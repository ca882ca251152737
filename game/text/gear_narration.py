"""The battle log's lines for gear and breaking ground."""

from game.model import events as ev
from game.model.battle import Battle
from game.text.notes import Note, Tone
from game.text.words import category_name, listed, plural


def _boosted(event: ev.Boosted, battle: Battle) -> Note:
    return Note(f"{battle.units[event.unit].name} is at {category_name(event.category)} speed", "boost")


def _shoved(event: ev.Shoved, battle: Battle) -> Note:
    name, by = battle.units[event.unit].name, battle.units[event.by].name
    how = f"pulls {name} nearer" if event.pulled else f"knocks {name} back"
    other = None if event.obstacle is None else battle.occupants.get(event.obstacle)
    into = "" if event.obstacle is None else f", into {other.name if other else 'a wall'}"
    if event.obstacle is not None and battle.board.terrain(event.obstacle).drop:
        into = ", and it catches the edge of the pit"
    return Note(f"{by} {how}{into}", "knockback", Tone.COSTLY, plural(len(event.path), "square"))


def _watch_ended(event: ev.WatchEnded, battle: Battle) -> Note:
    name = battle.units[event.unit].name
    if event.target is None:
        return Note(f"{name} stops watching", "watch", Tone.QUIET)
    return Note(f"{name} was waiting for {battle.units[event.target].name}", "watch", Tone.COSTLY)


def _flattened(event: ev.Flattened, battle: Battle) -> Note:
    kinds = dict.fromkeys(battle.board.terrain(square).id for square in event.squares)
    return Note(f"Flattened: {listed(kinds)}", "terrain", Tone.QUIET)


LINES = (_boosted, _shoved, _watch_ended, _flattened)
