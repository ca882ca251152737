"""Who is playing for points, and what a route would do for the score."""

from collections.abc import Iterator

from game.model.battle import Battle, Side
from game.model.geometry import Square
from game.rules.objectives import CONTROL, HAUL, OBJECTIVES, SALVAGE
from game.rules.objectives.control import holder
from game.rules.objectives.points import PointsObjective
from game.rules.plans import Route
from game.text.notes import Note, Tone
from game.text.words import listed


def teams(battle: Battle) -> dict[int, list[Side]]:
    """The sides that play for points, by team. It is empty in any other battle."""
    found: dict[int, list[Side]] = {}
    for side in battle.sides.values():
        if isinstance(OBJECTIVES[side.objective], PointsObjective):
            found.setdefault(side.team, []).append(side)
    return found


def team_name(battle: Battle, team: int) -> str:
    return listed(side.name for side in battle.sides.values() if side.team == team)


def gains(battle: Battle, route: Route) -> Iterator[tuple[Square, Note]]:
    """What the acting unit would score by a route, and where on the board to say so."""
    mover, path = battle.mover, [step.square for step in route.steps]
    for drop in SALVAGE.collected(battle, mover, path):
        yield drop.square, Note("Takes it +1", "salvage", Tone.GOOD)
    aboard = filter(None, (mover, battle.load(mover), *battle.crew(mover)))
    if cores := sum(HAUL.delivers(battle, unit, path) for unit in aboard):
        yield route.end, Note(f"Core home +{cores}", "haul", Tone.GOOD)
    if path and (team := CONTROL.team_of(battle, mover)) is not None:
        for zone in battle.scoring.zones:
            if zone.live(battle.round) and route.end in zone.area:
                leader = holder(battle.with_moved(mover.id, route.end), zone)
                standing = "Leads" if leader == team else "Level" if leader is None else "Outnumbered"
                tone = Tone.GOOD if leader == team else Tone.COSTLY
                yield route.end, Note(f"{standing} in {zone.name}", "control-zones", tone)
