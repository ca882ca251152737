"""The zones, drop sites and target of a map that is played for points."""

from collections.abc import Iterable
from string import ascii_uppercase

from game.content.fields import Fields
from game.content.tiled import MapObject
from game.model.battle import MAX_ROUNDS, Side
from game.model.geometry import Square
from game.model.scoring import MAX_AT_ONCE, NO_SCORING, Scoring, Zone
from game.rules.objectives import OBJECTIVES
from game.rules.objectives.points import PointsObjective

MAX_SITES = 64
_FOR_POINTS = {each.id: each for each in OBJECTIVES.values() if isinstance(each, PointsObjective)}
SITE_KINDS = tuple(each.sites for each in _FOR_POINTS.values() if each.sites != "zone")


class ScoringReader:
    def __init__(self) -> None:
        self._zones: list[Zone] = []
        self._sites: dict[str, list[Square]] = {kind: [] for kind in SITE_KINDS}

    def add_zone(self, thing: MapObject, fields: Fields) -> None:
        name = thing.name.strip() or ascii_uppercase[len(self._zones) % len(ascii_uppercase)]
        rounds, squares = (
            fields.numbers("rounds", MAX_ROUNDS),
            tuple(sorted(map(Square._make, thing.squares))),
        )
        if squares:
            self._zones.append(Zone(name, squares, rounds))

    def add_site(self, thing: MapObject, fields: Fields) -> None:
        sites = self._sites[thing.kind]
        sites.append(Square(*thing.square))
        if len(sites) == MAX_SITES + 1:
            fields.complain(f"it is past the limit of {MAX_SITES} of its class. Remove some.")

    def read(self, fields: Fields, sides: Iterable[Side]) -> Scoring:
        """`fields` are the map's own properties."""
        target = fields.number("points_to_win", None, 1, 999)
        every = fields.number("drop_every", NO_SCORING.every, 1, MAX_ROUNDS)
        at_once = fields.number("drops_at_once", NO_SCORING.at_once, 1, MAX_AT_ONCE)
        kinds = list(dict.fromkeys(side.objective for side in sides if side.objective in _FOR_POINTS))
        if len(kinds) > 1:
            fields.complain(
                f"its sides play for both {kinds[0]} and {kinds[1]}. A map has one score: keep one."
            )
        if not kinds:
            return NO_SCORING
        rules = _FOR_POINTS[kinds[0]]
        zones = tuple(self._zones) if rules.sites == "zone" else ()
        sites = tuple(dict.fromkeys(self._sites.get(rules.sites, ())))
        return Scoring(target or rules.usual_target, {}, zones, sites, (), every, at_once)
