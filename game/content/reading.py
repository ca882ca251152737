"""Reading a Tiled map's properties and objects as a battle, and finding all that is wrong with them."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.content.advice import advice, once_each
from game.content.errors import BadFileError
from game.content.fields import Fields, slip_for, tidy, words
from game.content.fixtures import Placed, fitted, keeps_secrets_from, named, numbered
from game.content.ground import read_ground
from game.content.library import Library
from game.content.lighting import LAMP_CLASS, read_lamp, read_lighting
from game.content.placing import PLACERS, place_pickup, place_reinforcement
from game.content.scoring import SITE_KINDS, ScoringReader
from game.content.terrain import GROUND_CLASS, TERRAINS
from game.content.tiled import MapObject, TiledMap
from game.content.tiled.lights import Lamp
from game.model.battle import (
    HOUSE_RULE_NAMES,
    MAX_ROUNDS,
    MAX_SIDES,
    MAX_UNITS,
    Battle,
    Book,
    Initiative,
    Objective,
    Options,
    Pickup,
    Reinforcement,
    Side,
)
from game.model.board import Board, Scale
from game.model.geometry import Square
from game.model.unit import NEUTRAL, Unit
from game.rules.objectives import OBJECTIVES

# The game draws these, not the map.
PLACED_KINDS = frozenset({*PLACERS, *SITE_KINDS, "pickup", "reinforcement", "door"})
MAP_CLASS = "scenario"  # what a Tiled project calls a map
_GOAL_AREAS = tuple(dict.fromkeys(rules.area for rules in OBJECTIVES.values() if rules.area))
AREA_KINDS = (*_GOAL_AREAS, "shielded", "deploy")
_MOST_AREAS, _MOST_AREA_SQUARES = 200, 2**19
_OWN_KINDS = (*sorted(PLACED_KINDS), *AREA_KINDS)


class MapReading(NamedTuple):
    battle: Battle
    warnings: tuple[str, ...]
    vacant: tuple[Side, ...]
    marked: Mapping[int, tuple[Square, ...]]
    featured: bool
    assumed: str


def _names_a_side(thing: MapObject) -> bool:
    return Fields("", thing.properties, []).number("side", None, 1, MAX_SIDES) is not None


class Reader:
    def __init__(
        self,
        path: Path,
        tiled: TiledMap,
        fields_type: type[Fields] = Fields,
        flaws: tuple[str, ...] = (),
        guess: bool = True,
    ) -> None:
        """`flaws` are those of the parts that are missing from `tiled`. `guess` is as for `read_ground`."""
        self.path, self.tiled, self.library = path, tiled, Library()
        self.fields_type, self.is_whole = fields_type, not flaws
        self.problems = list(flaws)
        self.warnings: list[str] = []
        self.fields = fields_type("map properties", tiled.properties, self.problems)
        self.last_read = {MAP_CLASS: self.fields}  # by class
        self.ground = ground = read_ground(tiled, PLACED_KINDS, guess=guess)
        self.problems += ground.problems
        self.warnings += ground.warnings
        # A map with nobody on a side was probably made for another game, and has properties of its own.
        self.is_foreign = not any(_names_a_side(thing) for thing in tiled.objects)
        self.board = Board(ground.rows, self.fields.choice("scale", words(Scale), Scale.NORMAL))
        self.placed: list[Placed] = []
        self.units: dict[int, Unit] = {}
        self.doors: list[MapObject] = []
        self.lamps: list[Lamp] = []
        self.pickups: list[Pickup] = []
        self.reinforcements: list[Reinforcement] = []
        self.scoring = ScoringReader()
        self.teams: dict[int, int] = {}
        self.areas: defaultdict[tuple[str, int], set[Square]] = defaultdict(set)

    def read(self) -> MapReading:
        """Raises `BadFileError` with every problem at once."""
        if (
            count := sum(thing.kind in (*PLACERS, "reinforcement") for thing in self.tiled.objects)
        ) > MAX_UNITS:
            raise BadFileError(
                self.path, f"it has {count} units and props; the limit is {MAX_UNITS}. Remove some."
            )
        self._limit_areas()
        for thing in self.tiled.objects:
            self._read_object(thing)
        self.units = numbered(self.placed)
        fields = self.fields
        options = Options(
            book=fields.choice("rules", words(Book), Book.D8),
            initiative=fields.optional("initiative", words(Initiative)),
            explore=fields.flag("explore"),
            lasting_damage=fields.flag("lasting_damage"),
            rounds=fields.number("rounds", Options().rounds, 1, MAX_ROUNDS),
        )
        options = options.with_house(
            options.house.union(*fields.several("house_rules", HOUSE_RULE_NAMES) or ())
        )
        every_side = [self._side(number) for number in range(1, MAX_SIDES + 1)]
        sides = {side.number: side for side in every_side if self._squad(side.number)}
        title, description = fields.text("title", self.path.stem), fields.text("description")
        shielded = sorted(
            set().union(*(area for (kind, _), area in self.areas.items() if kind == "shielded"))
        )
        battle = Battle(
            title, self.board, sides, self.units, options, tuple(self.pickups), shielded=tuple(shielded)
        )
        battle, told = fitted(battle, self.placed, self.doors), fields.flag("secrets")
        wary = {n: replace(side, wary=told or keeps_secrets_from(battle, n)) for n, side in sides.items()}
        scoring, arrivals = self.scoring.read(fields, every_side), tuple(self.reinforcements)
        battle = replace(battle, briefing=description, sides=wary, scoring=scoring, reinforcements=arrivals)
        featured = fields.flag("featured")
        self.picture = replace(self.tiled.picture, lighting=read_lighting(fields, self.lamps))
        for side in every_side if self.is_whole else ():
            own = f"side{side.number}_objective"
            named_by = own if fields.text(own) else "objective"
            playing = named_by == own or side.number in sides or side.number <= 2
            for need in OBJECTIVES[side.objective].needs(battle, side) if playing else ():
                fields.complain(f"{named_by} is {side.objective}, so the map needs {need}.")
        self.warnings += fields.unknown(slips_only=True)
        if self.problems:
            raise BadFileError(
                self.path,
                *dict.fromkeys(self.problems),
                *(f"warning: {text}" for text in once_each(self.warnings)),
            )
        vacant = tuple(
            replace(side, wary=told or battle.has_secrets) for side in every_side if side.number not in sides
        )
        marked = {side: tuple(sorted(area)) for (kind, side), area in self.areas.items() if kind == "deploy"}
        warnings = (*filter(None, [self.ground.assumed]), *once_each(self.warnings), *advice(battle, marked))
        return MapReading(battle, warnings, vacant, marked, featured, self.ground.assumed)

    def _read_object(self, thing: MapObject) -> None:
        place = thing.place
        fields = self.fields_type(place, thing.properties, self.problems)
        if thing.kind == "door":
            self._mark_area(thing, NEUTRAL)
            self.doors.append(thing)
        elif thing.kind == GROUND_CLASS or (thing.kind and thing.kind in TERRAINS):
            return  # its terrain is in the board already
        elif thing.kind == LAMP_CLASS:
            self.lamps.append(read_lamp(thing, fields))
        elif thing.kind in PLACED_KINDS:
            self._place(thing, fields)
        elif thing.kind == "deploy":
            self._mark_area(thing, fields.number("side", 1, 1, MAX_SIDES))
        elif thing.kind in AREA_KINDS:
            owned = thing.kind in _GOAL_AREAS
            self._mark_area(thing, fields.number("side", NEUTRAL, NEUTRAL, MAX_SIDES) if owned else NEUTRAL)
            if thing.kind == "zone":
                self.scoring.add_zone(thing, fields)
        else:
            if hint := slip_for(thing.kind, _OWN_KINDS):
                self.warnings.append(f"{place}: the game doesn't know this class.{hint}")
            elif not thing.kind and (_names_a_side(thing) or self._names_a_sheet(thing)):
                self.warnings.append(
                    f"{place}: it has no class, so the game skips it. Set its class to unit."
                )
            return
        self.last_read[thing.kind] = fields
        if thing.kind in AREA_KINDS:
            fields.text("terrain")  # which is in the board already
        self.warnings += fields.unknown(slips_only=self.is_foreign)

    def _names_a_sheet(self, thing: MapObject) -> bool:
        return tidy(thing.properties.get("sheet", "")) in self.library.sheet_files

    def _limit_areas(self) -> None:
        areas = [thing for thing in self.tiled.objects if thing.kind in ("door", *AREA_KINDS)]
        totals = accumulate(len(thing.squares) for thing in areas)
        if len(areas) > _MOST_AREAS or any(total > _MOST_AREA_SQUARES for total in totals):
            raise BadFileError(
                self.path,
                f"its areas are past the limit of {_MOST_AREAS}, or {_MOST_AREA_SQUARES:,} squares in all. "
                "Use fewer or smaller ones.",
            )

    def _mark_area(self, thing: MapObject, side: int) -> None:
        if not thing.squares:
            self.warnings.append(
                f"{thing.kind} (object {thing.id}): it is off the map. Move it onto the map."
            )
        self.areas[thing.kind, side].update(map(Square._make, thing.squares))

    def _place(self, thing: MapObject, fields: Fields) -> None:
        square = Square(*thing.square)
        at = f"({square.x}, {square.y})"
        if not self.board.contains(square):
            fields.complain(f"it is off the map, at {at}. Move it onto the map.")
        elif (terrain := self.board.terrain(square)).barred:
            fields.complain(f"it stands on a {terrain.id} at {at}. Move it to open ground.")
        if thing.kind == "pickup":
            if (pickup := place_pickup(thing, fields, self.library)) is not None:
                self.pickups.append(pickup)
            return
        if thing.kind in SITE_KINDS:
            self.scoring.add_site(thing, fields)
            return
        if thing.kind == "reinforcement":
            self.reinforcements.append(place_reinforcement(thing, fields, self.library))
            return
        self.placed.append(PLACERS[thing.kind](len(self.placed) + 1, thing, fields, self.library))
        unit = self.placed[-1].unit
        team = fields.number("team", None, NEUTRAL, 99) if thing.kind == "unit" else None
        if team and unit.side != NEUTRAL and self.teams.setdefault(unit.side, team) != team:
            fields.complain(
                f"team is {team}, but others of side {unit.side} are in team {self.teams[unit.side]}."
            )

    def _squad(self, side: int) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.side == side]

    def _side(self, number: int) -> Side:
        fields, prefix = self.fields, f"side{number}"
        name = fields.text(f"{prefix}_name")
        objective = fields.optional(f"{prefix}_objective", words(Objective))
        escapes = fields.number(f"{prefix}_escapes", 1, 1, MAX_UNITS)
        squad = self._squad(number)
        if not squad and (name or objective) and self.is_whole and ("deploy", number) not in self.areas:
            self.warnings.append(f"Side {number} has a name or an objective, but no units. Add some.")
        shared = fields.choice("objective", words(Objective), Objective.ELIMINATE)
        objective = objective or shared
        rules = OBJECTIVES[objective]
        owners = range(MAX_SIDES + 1) if rules.uses_rivals_area else (NEUTRAL, number)
        squares = set[Square]().union(*(self.areas[rules.area, owner] for owner in owners))
        if escapes > len(squad) > 0 and self.is_whole:
            fields.complain(f"{prefix}_escapes is {escapes}, but the side has only {len(squad)} units.")
        team, prize = self.teams.get(number, number), self._prize(prefix, objective)
        side = Side(number, name or f"Side {number}", team, objective, tuple(sorted(squares)), escapes, prize)
        return replace(side, briefing=fields.text(f"{prefix}_briefing"))

    def _prize(self, prefix: str, objective: Objective) -> int | None:
        name, choices = f"{prefix}_prize", [(item.thing, item.unit) for item in self.placed]
        typed = self.fields.text(name)
        prizes = named(self.fields, name, typed, choices) if self.is_whole else []
        if prizes and (objective is not Objective.ESCAPE or len(prizes) > 1 or prizes[0].hidden):
            self.fields.complain(f"{name} must name one unit in plain sight, for a side that is to escape.")
        return prizes[0].id if prizes else None
