"""The places that are played for, and where units will arrive: how each stands, and the words for it."""

from collections import Counter
from collections.abc import Collection, Iterator
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from game.model.battle import Battle, Objective
from game.model.geometry import Square
from game.model.scoring import Drop, Zone
from game.model.unit import NEUTRAL
from game.rules import reinforcements
from game.rules.objectives import HAUL, in_play
from game.rules.objectives.control import head_count, holder
from game.rules.objectives.points import within_reach
from game.text.notes import Note
from game.text.score import team_name, teams


class Feature(StrEnum):
    """Each value is the name of its symbol."""

    ZONE = "flag"
    DROP = "drop"
    CORE = "core"
    HOME = "home"
    ARRIVAL = "arrival"


class Status(Enum):
    LIVE = auto()
    CLOSING = auto()  # live, but not next round
    COMING = auto()  # live next round
    DORMANT = auto()


class Landmark(NamedTuple):
    """`colour` is its owner's, or that of whoever would score it now. A carried core has no `squares`."""

    feature: Feature
    status: Status
    centre: Square
    squares: frozenset[Square]
    note: Note  # its text is the label on the board
    colour: int = NEUTRAL


def landmarks(battle: Battle) -> list[Landmark]:
    """Nothing here tells of any round after the next, since the computer doesn't know that either."""
    scoring, thing = battle.scoring, drop_feature(battle)
    taken = {drop.square for drop in scoring.drops if drop.carrier is None}
    return [
        *(_site(thing, site) for site in scoring.sites if site not in taken),
        *_homes(battle),
        *(_zone(battle, zone) for zone in scoring.zones),
        *_arrivals(battle),
        *(_drop(battle, thing, drop) for drop in scoring.drops if drop.carrier in (None, *battle.units)),
    ]


def drop_feature(battle: Battle) -> Feature:
    """What lands in this battle."""
    return Feature.CORE if HAUL in in_play(battle) else Feature.DROP


def middle(squares: Collection[Square]) -> Square:
    """
    >>> middle([Square(0, 0), Square(1, 0), Square(2, 0)])
    Square(x=1, y=0)
    """
    x, y = (sum(axis) / len(squares) for axis in zip(*squares, strict=True))
    return min(squares, key=lambda square: ((square.x - x) ** 2 + (square.y - y) ** 2, square))


def _next_round(battle: Battle) -> int | None:
    following = max(1, battle.round) + 1
    return following if following <= battle.options.rounds and battle.result is None else None


def _zone(battle: Battle, zone: Zone) -> Landmark:
    now, following, side = zone.live(max(1, battle.round)), _next_round(battle), NEUTRAL
    later = now if following is None else zone.live(following)
    if now:
        team, counts = holder(battle, zone), sorted(head_count(battle, zone).values(), reverse=True)
        status, label = Status.LIVE if later else Status.CLOSING, zone.name
        if battle.result is not None:
            detail = "The battle is over."
        elif team is not None and team in teams(battle):
            side, label = teams(battle)[team][0].number, f"{label} +1"
            detail = f"{team_name(battle, team)} will score it, if the round ends like this."
        elif team is None and counts:
            label += f" {counts[0]}–{counts[1]}"
            detail = "The numbers are level, so nobody would score it."
        else:
            detail = "The team with the most units here scores 1 as the round ends."
        if not later:
            label, detail = f"{label} · closing", f"{detail} It closes after this round."
    elif later:
        status, label = Status.COMING, f"{zone.name} · next round"
        detail = "It goes live next round, and scores as that round ends."
    else:
        status, label, detail = (
            Status.DORMANT,
            zone.name,
            "It isn't live. A change is announced a round ahead.",
        )
    note = Note(label, "control-zones", detail=detail)
    return Landmark(Feature.ZONE, status, middle(zone.squares), zone.area, note, battle.colour(side))


_NOUNS = {Feature.DROP: ("Drop", "salvage"), Feature.CORE: ("Core", "haul")}
_HOW_TO_TAKE = {
    Feature.DROP: "The first unit to cross a marked square scores 1. It needn't stop.",
    Feature.CORE: "Take it from a marked square, on foot or on skates, with an Action.",
}


def _site(thing: Feature, square: Square) -> Landmark:
    noun, rule = _NOUNS[thing]
    note = Note(f"{noun} site", rule, detail=f"A {noun.lower()} may land here, with a round's warning.")
    return Landmark(thing, Status.DORMANT, square, frozenset({square}), note)


def _drop(battle: Battle, thing: Feature, drop: Drop) -> Landmark:
    noun, rule = _NOUNS[thing]
    if drop.carrier is not None:
        carrier = battle.units[drop.carrier]
        note = Note(f"{carrier.name} has a core", rule, detail="Any hit knocks it loose.")
        return Landmark(
            thing, Status.LIVE, carrier.square, frozenset(), note, battle.colour(battle.side_of(carrier))
        )
    reach = frozenset(within_reach(battle, drop.square))
    if drop.lands > battle.round:
        note = Note(f"{noun} · next round", rule, detail=f"It lands next round. {_HOW_TO_TAKE[thing]}")
        return Landmark(thing, Status.COMING, drop.square, reach, note)
    return Landmark(thing, Status.LIVE, drop.square, reach, Note(noun, rule, detail=_HOW_TO_TAKE[thing]))


def _homes(battle: Battle) -> Iterator[Landmark]:
    """A home is live while its side has a core."""
    laden = {battle.side_of(unit) for unit in battle.units.values() if battle.scoring.carried_by(unit.id)}
    for side in battle.sides.values():
        if side.objective is Objective.HAUL and side.squares:
            status = Status.LIVE if side.number in laden else Status.DORMANT
            note = Note(
                f"{side.name}: home", "haul", detail=f"A core carried in here scores 1 for {side.name}."
            )
            squares = frozenset(side.squares)
            yield Landmark(Feature.HOME, status, middle(squares), squares, note, battle.colour(side.number))


def _arrivals(battle: Battle) -> Iterator[Landmark]:
    following, returned = _next_round(battle), Counter[int]()
    for each in reinforcements.due(battle, following) if following else ():
        unit, side, verb = each.unit, each.unit.side, "arrives"
        if each.returns:
            waiting = reinforcements.lost(battle, side)[returned[side] :]
            if not waiting:
                continue
            unit, verb = waiting[0], "comes back"
            returned[side] += 1
        detail = f"{unit.name} {verb} here next round, for {battle.sides[side].name}."
        note, square = Note(f"{unit.name} · next round", "reinforcements", detail=detail), each.unit.square
        yield Landmark(Feature.ARRIVAL, Status.COMING, square, frozenset({square}), note, battle.colour(side))
