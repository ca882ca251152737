"""A Tiled map, read as a battle that is ready to start."""

from collections import defaultdict
from pathlib import Path

from msgspec import Struct

from game.content.errors import BadFileError
from game.content.fields import Fields, suggestion, words
from game.content.library import Library
from game.content.paths import STOCK_MAPS, home
from game.content.placing import place_pickup, place_prop, place_unit
from game.content.tiled import MapObject, Picture, TiledMap, read_map
from game.model.battle import (
    MAX_ROUNDS,
    MAX_SIDES,
    MAX_UNITS,
    Battle,
    Book,
    Initiative,
    Objective,
    Options,
    Pickup,
    Side,
)
from game.model.board import Board, Scale, Terrain
from game.model.geometry import Square
from game.model.unit import NEUTRAL, Unit

MAP_SUFFIXES = (".tmx", ".tmj", ".json")
PLACED_KINDS = frozenset({"unit", "prop", "pickup"})  # the game draws these, not the map
_AREA_KINDS = ("zone", "exit")
_AREA_OF = {Objective.HOLD: "zone", Objective.ESCAPE: "exit", Objective.INTERCEPT: "exit"}
_TERRAIN = {"": Terrain.OPEN} | {terrain.name.lower(): terrain for terrain in Terrain}


class Scenario(Struct, frozen=True):
    path: Path
    description: str
    battle: Battle
    picture: Picture
    warnings: tuple[str, ...]

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def kind(self) -> str:
        return "chase" if self.battle.board.scale is Scale.CHASE else "skirmish"

    def require_playable(self) -> None:
        """A map is valid with any units or none, but a battle takes two teams."""
        if len({side.team for side in self.battle.sides.values()}) < 2:
            raise BadFileError(
                self.path,
                "a battle needs units of two teams. Add objects of class unit with side 1 and side 2.",
            )


def stock_maps() -> list[Path]:
    return _maps_in(STOCK_MAPS)


def user_maps() -> list[Path]:
    return _maps_in(home() / "maps")


def _maps_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if path.suffix.lower() in MAP_SUFFIXES)


def find_map(name: str) -> Path:
    """A path, or else the stock scenario of this name."""
    stock = {path.stem: path for path in stock_maps()}
    path = Path(name)
    try:
        if path.is_file():
            return path
    except OSError as error:
        raise BadFileError(path, f"it can't be read: {error.strerror}.") from error
    if (found := stock.get(name.strip().lower())) is not None:
        return found
    hint = suggestion(name, stock) or f" The stock scenarios are {', '.join(stock)}."
    raise BadFileError(path, f"there is no such file or stock scenario.{hint}")


def load_scenario(path: Path) -> Scenario:
    """Read a map, or raise `BadFileError` with all that is wrong with it."""
    return _Reader(path, read_map(path)).scenario()


class _Reader:
    def __init__(self, path: Path, tiled: TiledMap) -> None:
        self.path, self.tiled, self.library = path, tiled, Library()
        self.problems: list[str] = []
        self.warnings: list[str] = []
        self.fields = Fields("map properties", tiled.properties, self.problems)
        self.board = Board(self._rows(), self.fields.choice("scale", words(Scale), Scale.NORMAL))
        self.units: dict[int, Unit] = {}
        self.pickups: list[Pickup] = []
        self.teams: dict[int, int] = {}
        self.areas: defaultdict[tuple[str, int], set[Square]] = defaultdict(set)

    def scenario(self) -> Scenario:
        if (count := sum(thing.kind in ("unit", "prop") for thing in self.tiled.objects)) > MAX_UNITS:
            raise BadFileError(self.path, f"it has {count} units and props; the limit is {MAX_UNITS}.")
        for thing in self.tiled.objects:
            self._read_object(thing)
        fields = self.fields
        options = Options(
            book=fields.choice("rules", words(Book), Book.D8),
            initiative=fields.optional("initiative", words(Initiative)),
            explore=fields.flag("explore"),
            lasting_damage=fields.flag("lasting_damage"),
            rounds=fields.number("rounds", Options().rounds, 1, MAX_ROUNDS),
        )
        sides = {number: side for number in range(1, MAX_SIDES + 1) if (side := self._side(number))}
        title, description = fields.text("title", self.path.stem), fields.text("description")
        if self.problems:
            raise BadFileError(self.path, *self.problems)
        self.warnings += fields.unknown(near_misses_only=True)
        if len({side.team for side in sides.values()}) < 2:
            self.warnings.append("Only one team has units." if sides else "No side has any units.")
        battle = Battle(title, self.board, sides, self.units, options, tuple(self.pickups))
        return Scenario(self.path, description, battle, self.tiled.picture, tuple(self.warnings))

    def _rows(self) -> tuple[str, ...]:
        terrain = self.tiled.terrain
        for word in sorted(set().union(*terrain) - _TERRAIN.keys()):
            x, y = next((row.index(word), y) for y, row in enumerate(terrain) if word in row)
            hint = suggestion(word, _TERRAIN) or f" Use one of: {', '.join(filter(None, _TERRAIN))}."
            self.problems.append(
                f'square ({x}, {y}): its terrain is "{word}", which the game doesn\'t know.{hint}'
            )
        return tuple("".join([_TERRAIN.get(word, Terrain.OPEN) for word in row]) for row in terrain)

    def _read_object(self, thing: MapObject) -> None:
        name = f' "{thing.name}"' if thing.name else ""
        place = f"{thing.kind or 'object'}{name} (object {thing.id})"
        fields = Fields(place, thing.properties, self.problems)
        if thing.kind in PLACED_KINDS:
            self._place(thing, fields)
        elif thing.kind in _AREA_KINDS:
            side = fields.number("side", NEUTRAL, NEUTRAL, MAX_SIDES)
            self.areas[thing.kind, side].update(Square(*square) for square in thing.squares)
        else:
            if hint := suggestion(thing.kind, [*sorted(PLACED_KINDS), *_AREA_KINDS]):
                self.warnings.append(f"{place}: the game doesn't know this class.{hint}")
            return
        self.warnings += fields.unknown()

    def _place(self, thing: MapObject, fields: Fields) -> None:
        square = Square(*thing.square)
        at = f"({square.x}, {square.y})"
        if not self.board.contains(square):
            fields.complain(f"it is off the map, at {at}. Move it onto the map.")
        elif (terrain := self.board.terrain(square)).barred:
            fields.complain(f"it stands on a {terrain.name.lower()} at {at}. Move it to open ground.")
        if thing.kind == "pickup":
            if (pickup := place_pickup(thing, fields, self.library)) is not None:
                self.pickups.append(pickup)
            return
        for other in self.units.values():
            if other.square == square:
                fields.complain(f"it shares {at} with {other.name}. Move one of them.")
        number, place = len(self.units) + 1, place_unit if thing.kind == "unit" else place_prop
        self.units[number] = unit = place(number, thing, fields, self.library)
        team = fields.number("team", None, NEUTRAL, 99)
        if team and unit.side != NEUTRAL and self.teams.setdefault(unit.side, team) != team:
            fields.complain(
                f"team is {team}, but others of side {unit.side} are in team {self.teams[unit.side]}."
            )

    def _side(self, number: int) -> Side | None:
        fields, prefix = self.fields, f"side{number}"
        name = fields.text(f"{prefix}_name")
        objective = fields.optional(f"{prefix}_objective", words(Objective))
        escapes = fields.number(f"{prefix}_escapes", 1, 1, MAX_UNITS)
        squad = [unit for unit in self.units.values() if unit.side == number]
        if not squad:
            if name or objective:
                self.warnings.append(f"Side {number} has a name or an objective, but no units.")
            return None
        objective = objective or Objective.ELIMINATE
        squares: set[Square] = set()
        if (area := _AREA_OF.get(objective)) is not None:
            owners = range(MAX_SIDES + 1) if objective is Objective.INTERCEPT else (NEUTRAL, number)
            squares = squares.union(*(self.areas[area, owner] for owner in owners))
            if not squares:
                fields.complain(
                    f"{prefix}_objective is {objective}, so the map needs an object of class {area}."
                )
        if escapes > len(squad):
            fields.complain(f"{prefix}_escapes is {escapes}, but the side has only {len(squad)} units.")
        team = self.teams.get(number, number)
        return Side(number, name or f"Side {number}", team, objective, tuple(sorted(squares)), escapes)
