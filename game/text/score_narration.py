"""The battle log's lines for points, drops and arrivals."""

from game.model import events as ev
from game.model.battle import Battle
from game.rules.objectives import HAUL, in_play
from game.text.namesakes import told_apart
from game.text.notes import Note, Tone
from game.text.words import listed, whereabouts


def _scored(event: ev.ZoneScored | ev.Salvaged | ev.CoreDelivered, battle: Battle) -> Note:
    team = listed(side.name for side in battle.sides.values() if side.team == event.team)
    if isinstance(event, ev.ZoneScored):
        text, rule = f"{battle.scoring.zones[event.zone].name} scores for {team}", "control-zones"
    elif isinstance(event, ev.Salvaged):
        text, rule = f"{battle.units[event.unit].name} takes the drop", "salvage"
    else:
        text, rule = f"{battle.units[event.unit].name} brings the core home", "haul"
    return Note(
        text, rule, Tone.GOOD, f"{team}: {battle.scoring.of(event.team) + 1} of {battle.scoring.target}"
    )


def _zones_announced(event: ev.ZonesAnnounced, battle: Battle) -> Note:
    names = listed([battle.scoring.zones[index].name for index in event.zones] or ["no zone"])
    return Note(f"Live next round: {names}", "control-zones", Tone.COSTLY)


def _drop(event: ev.DropAnnounced | ev.DropLanded, battle: Battle) -> Note:
    thing, rule = ("core", "haul") if HAUL in in_play(battle) else ("drop", "salvage")
    when = "lands next round" if isinstance(event, ev.DropAnnounced) else "lands"
    return Note(f"A {thing} {when}, {whereabouts(battle.board, event.square)}", rule, Tone.COSTLY)


def _arrived(event: ev.Arrived, battle: Battle) -> Note:
    verb = "is back" if event.unit in battle.units else "arrives"
    name = told_apart(event.apply(battle)).units[event.unit].name
    return Note(f"{name} {verb}", "reinforcements", Tone.COSTLY)


LINES = (_scored, _zones_announced, _drop, _arrived)
