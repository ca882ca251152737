"""The self-play that the estimate is fitted on and measured on. The two share no map and no seed."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from msgspec.structs import replace

from game import ai
from game.content.generator import RECIPES, SKIRMISHES, THEMES
from game.content.library import Library
from game.content.scenario import find_map, load_scenario
from game.model.battle import Battle, Book, Objective
from game.model.sheet import Kind, Sheet
from game.model.unit import Mode
from game.play.garbage import fewer_collections
from game.play.match import Match
from game.play.new_maps import write_map
from game.play.replays import read_replay, write_replay

GAMES_A_MAP = 4  # in a row, so that the computer's caches are used again
SLIPS = {"random": 0.06, "recruit": 0.06}  # the share of a varied game's turns that each of these plays
FEWEST_ROUNDS = 5
GENERATED = ("hold", "eliminate", "survive", "chase", "control", "salvage", "haul")


class Corpus(NamedTuple):
    """A game depends only on its number. `maps` are stock maps' names, or kinds from `GENERATED`.

    With `varied`, half the games have other squads and round limits, and some badly played turns, so that
    the fit sees the kinds of position that people get into.
    """

    name: str
    maps: tuple[str, ...]
    first_seed: int
    varied: bool

    def map_of(self, number: int) -> str:
        return self.maps[number // GAMES_A_MAP % len(self.maps)]

    def begin(self, number: int, levels: tuple[str, ...] = ("veteran",)) -> Match:
        """The game, yet to be played. The levels take the sides in turn."""
        name, seed = self.map_of(number), self.first_seed + number
        battle = _generated(name, seed // GAMES_A_MAP) if name in GENERATED else _stock(name)
        battle = replace(battle, options=replace(battle.options, book=list(Book)[number % 2]))
        if self.varies(number):
            battle = _varied(battle, Random(seed))
        players = {side: levels[place % len(levels)] for place, side in enumerate(battle.sides)}
        return Match.begin(battle, players, None if name in GENERATED else find_map(name), seed)

    def game(self, number: int, folder: Path, levels: tuple[str, ...] = ("veteran",)) -> Match:
        """The finished game. It is kept in the folder, and read from there the next time."""
        if (path := self.path(number, folder, levels)).exists():
            return read_replay(path)
        match = self.begin(number, levels)
        with fewer_collections():
            _play(match, SLIPS if self.varies(number) else {})
        write_replay(path, match)
        return match

    def path(self, number: int, folder: Path, levels: tuple[str, ...] = ("veteran",)) -> Path:
        return folder / f"{self.name}-{'-'.join(dict.fromkeys(levels))}-{number:04}.json"

    def games(self, count: int, folder: Path) -> Iterator[Match]:
        return (self.game(number, folder) for number in range(count))

    def varies(self, number: int) -> bool:
        return self.varied and number % GAMES_A_MAP >= GAMES_A_MAP // 2


FITTED = Corpus(
    "fitted",
    (
        *("dry-wells", "foundry-junction", "four-winds", "last-gate", "lights-out", "last-light"),
        *("listening-post", "cold-storage", "reactor-nine", "salt-gate", "market-day"),
        *("devils-elbow", "hot-cargo", "rush-hour", "salt-road", "thin-ice"),
        *("long-parade", "crucible-run", "starfall-speedway", *GENERATED),
    ),
    first_seed=0,
    varied=True,
)
HELD_OUT = Corpus(
    "held-out",
    (
        *("cold-harbour", "three-bridges", "the-toll", "dead-letters", "mesa-run"),
        *("mirror-lake", "mother-lode", "shatter-shelf", *GENERATED),
    ),
    first_seed=1_000_000,
    varied=False,
)


def _play(match: Match, slips: Mapping[str, float]) -> None:
    while (battle := match.battle).result is None:
        turn = Random(f"{match.seed} {battle.round} {battle.turn.unit}")
        (level,) = turn.choices([*slips, match.player], [*slips.values(), 1 - sum(slips.values())])
        match.order(ai.computer(level, match.seed).choose(match.view(battle.actor.side)))


@cache
def _stock(name: str) -> Battle:
    return load_scenario(find_map(name)).battle


@lru_cache(maxsize=1)
def _generated(kind: str, seed: int) -> Battle:
    """No recipe is for eliminating or surviving, so those are played on the ground of one for holding."""
    recipe = RECIPES.get(kind) or SKIRMISHES.get(Objective(kind), RECIPES["skirmish"])
    with TemporaryDirectory() as folder:
        path = Path(folder, "map.tmx")
        write_map(recipe.draw(Random(seed).choice(list(THEMES)), *recipe.usual, seed), path)
        battle = load_scenario(path).battle
    if kind not in (Objective.ELIMINATE, Objective.SURVIVE):
        return battle
    aims = (Objective(kind), Objective.ELIMINATE)
    sides = {n: replace(side, objective=aims[(n + seed) % 2], squares=()) for n, side in battle.sides.items()}
    rounds = 6 if kind == Objective.SURVIVE else battle.options.rounds
    return replace(battle, sides=sides, options=replace(battle.options, rounds=rounds))


def _varied(battle: Battle, random: Random) -> Battle:
    for unit in battle.fighters():
        plain = unit.mode is Mode.HUMANOID and not (unit.concealed or unit.aboard or battle.is_prize(unit))
        if unit.sheet.kind is Kind.CYBERTRONIAN and plain and random.random() < 0.5:
            sheet = random.choice(_robots())
            battle = battle.with_unit(unit.id, sheet=replace(sheet, name=unit.name), hp=sheet.max_hp)
    rounds = max(FEWEST_ROUNDS, battle.options.rounds + random.randint(-5, 2))
    return replace(battle, options=replace(battle.options, rounds=rounds))


@cache
def _robots() -> list[Sheet]:
    library = Library()
    sheets = map(library.named, sorted(library.sheet_files))
    return [sheet for sheet in sheets if sheet.kind is Kind.CYBERTRONIAN]
