"""Finding and loading a map, as a battle that is ready to start."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from game.content.advice import stand_ins
from game.content.deployment import connected, deployed, has_two_teams, stock_squad
from game.content.errors import BadFileError
from game.content.fields import suggestion
from game.content.muster import mustered, zone_of
from game.content.paths import STOCK_MAPS, home
from game.content.placing import SKIRMISH_SPARK
from game.content.reading import Reader
from game.content.tiled import FlawedMapError, Picture, TiledMap, read_map
from game.model.battle import Battle, Side
from game.model.board import Scale
from game.model.geometry import Square
from game.model.sheet import Sheet

MAP_SUFFIXES = (".tmx", ".tmj", ".json")
# The kinds of scenario that are not picked for a battle, and the folder that holds each.
SERIES = {"lesson": "lessons", "campaign": "campaign"}

_NO_ROOM = (
    "battle needs two teams, and there is no room for a stock squad. "
    "Paint some open ground, or put units on two teams."
)


class Scenario(Struct, frozen=True):
    path: Path
    description: str
    battle: Battle
    picture: Picture
    warnings: tuple[str, ...]
    vacant: tuple[Side, ...] = ()  # the sides with no units, as the map describes them
    marked: Mapping[int, tuple[Square, ...]] = {}  # each side's `deploy` areas
    featured: bool = False
    assumed: str = ""  # what was made of a map that names no terrain; it is also the first warning

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def kind(self) -> str:
        for kind, folder in SERIES.items():
            if self.path.resolve().parent in ((STOCK_MAPS / folder).resolve(), (home() / folder).resolve()):
                return kind
        return "chase" if self.battle.board.scale is Scale.CHASE else "skirmish"

    def zone(self, side: int) -> tuple[Square, ...]:
        """Where one of the battle's sides may deploy."""
        return zone_of(self.battle, side, self.marked.get(side, ()))

    def with_squad(
        self, side: int, sheets: Sequence[Sheet], squares: Sequence[Square] = (), spark: int = SKIRMISH_SPARK
    ) -> Self:
        """These sheets in place of a side's Cybertronians, with `spark` Spark Points besides their own.

        A vacant side joins the battle, if the map marks where it deploys.
        """
        sides = {**{each.number: each for each in self.vacant if each.number == side}, **self.battle.sides}
        battle = replace(self.battle, sides=dict(sorted(sides.items())))
        zone = zone_of(battle, side, self.marked.get(side, ()))
        return replace(
            self,
            battle=mustered(battle, side, sheets, zone, squares, spark),
            vacant=tuple(each for each in self.vacant if each.number != side),
            marked={**self.marked, side: self.marked.get(side) or zone},
        )

    def playable(self) -> Self:
        """A map is valid with any units or none, but a battle takes two teams: stock squads make them up."""
        filled = self
        if sides := [each.number for each in self.vacant if self.marked.get(each.number)]:
            areas = connected(self.battle, self.marked)
            for side in sides:
                # Where the battle's own ground is full, a sealed area is better than none.
                filled = (
                    filled._manned(side, areas[side]) or filled._manned(side, self.marked[side]) or filled
                )
        if has_two_teams(filled.battle):
            return filled
        if (battle := deployed(filled.battle, filled.vacant)) is None:
            raise BadFileError(self.path, f"a {_NO_ROOM}")
        vacant = tuple(side for side in filled.vacant if side.number not in battle.sides)
        return replace(filled, battle=battle, vacant=vacant)

    def as_played(self) -> Self:
        """With the stock squads that a battle would have, or as it is if they have no room."""
        with suppress(BadFileError):
            return self.playable()
        return self

    def _manned(self, side: int, area: tuple[Square, ...]) -> Self | None:
        manned = replace(self, marked={**self.marked, side: area}).with_squad(side, stock_squad(side))
        return manned if manned.battle.squad(side) else None


def stock_maps() -> list[Path]:
    return _maps_in(STOCK_MAPS)


def series_maps(parent: Path = STOCK_MAPS) -> list[Path]:
    """The lessons' and the campaign's maps."""
    return [path for folder in SERIES.values() for path in _maps_in(parent / folder)]


def user_maps() -> list[Path]:
    """The maps in the player's folder, and in the folders that `new-map` makes there."""
    folder = home() / "maps"
    # Further down, a plain .json file is more likely a tileset or a project's settings.
    return _maps_in(folder) + [path for path in _maps_in(folder, "*/*") if path.suffix.lower() != ".json"]


def _maps_in(folder: Path, pattern: str = "*") -> list[Path]:
    return sorted(p for p in folder.glob(pattern) if p.suffix.lower() in MAP_SUFFIXES and p.name[0] != ".")


def find_map(name: str) -> Path:
    """A path, or else the stock scenario or the player's map of this name."""
    known = (*series_maps(home()), *user_maps(), *series_maps(), *stock_maps())
    named = {path.stem.lower(): path for path in known}
    path = Path(name)
    try:
        if path.is_file():
            return path
    except OSError as error:
        raise BadFileError(path, f"it can't be read: {error.strerror}.") from error
    if (found := named.get(name.strip().lower())) is not None:
        return found
    if path.is_dir():
        raise BadFileError(path, "it is a folder. Name a file in it.")
    hint = suggestion(name, named) or " `sparkgrid list` names the stock scenarios."
    raise BadFileError(path, f"there is no such file or stock scenario.{hint}")


def load_scenario(path: Path) -> Scenario:
    """Read a map, or raise `BadFileError` with all that is wrong with it."""
    try:
        tiled, flaws = read_map(path), tuple[str, ...]()
    except FlawedMapError as error:
        tiled, flaws = error.rest, error.problems
    # A lesson's steps were worked out on the ground that its map names.
    guess = not path.with_suffix(".toml").is_file()
    scenario = _read(path, tiled, flaws, guess=guess)
    has_room = has_two_teams(scenario.battle) or has_two_teams(scenario.as_played().battle)
    if scenario.assumed and not has_room:
        scenario = _read(path, tiled, flaws, guess=False)
        has_room = has_two_teams(scenario.as_played().battle)
    squads = stand_ins(scenario.battle) if has_room else [f"A {_NO_ROOM}"]
    return replace(scenario, warnings=(*scenario.warnings, *squads))


def _read(path: Path, tiled: TiledMap, flaws: tuple[str, ...], *, guess: bool) -> Scenario:
    reader = Reader(path, tiled, flaws=flaws, guess=guess)
    reading = reader.read()
    return Scenario(path, reading.battle.briefing, picture=reader.picture, **reading._asdict())
