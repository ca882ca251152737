"""A best of three or five: its score, and its next game."""

from typing import NamedTuple

from msgspec.structs import replace

from game.content.errors import BadFileError
from game.content.paths import STOCK_MAPS
from game.content.scenario import Scenario, load_scenario
from game.play.lineup import Series, Setup, colours_of
from game.play.match import HUMAN, Match

LENGTHS = (3, 5)


class Standing(NamedTuple):
    """A series as of one of its games. Both pairs are in the order of the first game's sides."""

    series: Series  # with this game counted, if it is over
    game: int  # from 1
    sides: tuple[int, ...]  # the rivals' in this game
    names: tuple[str, ...]


def opening_setup(setup: Setup, maps: tuple[str, ...]) -> Setup:
    """The rivals get names and colours of their own, since their sides' will change from game to game."""
    colours, seats = colours_of(setup.seats), {}
    for place, (side, seat) in enumerate(sorted(setup.seats.items()), 1):
        name = f"Player {place}" if seat.player == HUMAN else f"{seat.player.capitalize()} {place}"
        seats[side] = replace(seat, name=seat.name.strip() or name, colour=colours[side], team=None)
    return replace(setup, seats=seats, series=Series(maps))


def standing(match: Match) -> Standing | None:
    series, battle = match.setup.series, match.battle
    if series is None or len(battle.sides) != 2 or match.setup.seats.keys() != battle.sides.keys():
        return None
    game = len(series.winners) + 1
    sides = tuple(sorted(battle.sides, reverse=game % 2 == 0))
    if battle.result is not None:
        winner = next((place for place, side in enumerate(sides) if side in battle.result.winners), None)
        series = replace(series, winners=(*series.winners, winner))
    return Standing(series, game, sides, tuple(battle.sides[side].name for side in sides))


def next_game(match: Match) -> Match | None:
    """None unless a game has ended and left its series open. Raises `BadFileError` if its map is gone.

    Its dice follow from this game's, so it is the same battle however often it is asked for.
    """
    now = standing(match)
    if now is None or match.battle.result is None or now.series.decided:
        return None
    return _game(match.setup, now.series, seed=match.seed + 1)


def new_series(match: Match) -> Match:
    """The same rivals and maps from nil all, with the sides swapped once more. Raises `BadFileError`."""
    now = standing(match)
    assert now is not None
    return _game(match.setup, Series(now.series.maps), seed=None)


def swapped(setup: Setup, scenario: Scenario) -> Setup:
    """The setup for another map for two, with the rivals on each other's sides."""
    seats = [seat for _, seat in sorted(setup.seats.items(), reverse=True)]
    return replace(setup, seats=dict(zip(sorted(scenario.battle.sides), seats, strict=True)), squares={})


def _game(setup: Setup, series: Series, seed: int | None) -> Match:
    scenario = load_scenario(STOCK_MAPS / series.maps[len(series.winners)]).playable()
    if len(scenario.battle.sides) != 2:
        raise BadFileError(scenario.path, "a series needs maps for two sides, and this one no longer is.")
    setup = replace(swapped(setup, scenario), series=series)
    players = {side: seat.player or HUMAN for side, seat in setup.seats.items()}
    return Match.begin(setup.applied(scenario).battle, players, scenario.path, seed, setup=setup)
