"""Computer against computer, many times over, and what came of it."""

import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from math import sqrt
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean, median
from time import perf_counter, process_time

from msgspec import Struct
from msgspec.structs import replace

from game import ai
from game.model.battle import Battle, Result
from game.model.events import (
    Attacked,
    Crashed,
    Event,
    PickedUp,
    Pinned,
    Purpose,
    Rolled,
    TakenOut,
    TurnBegan,
    TurnEnded,
)
from game.model.sheet import Kind
from game.model.unit import Mode
from game.play.garbage import fewer_collections
from game.play.match import Match
from game.play.replays import write_replay
from game.rules.actions import Attack, Command, Transform

_MOST_WORKERS = 61  # Windows refuses a larger pool
# Windows counts processor time in steps of 15.6 ms, which is longer than many turns.
_clock = perf_counter if sys.platform == "win32" else process_time

MAX_COMMANDS_A_TURN = 1000
Z_95 = 1.96
OPENING_ROUNDS = 2  # a change of form after these is counted as late


class StallError(RuntimeError):
    """A computer kept giving commands without ending its turn."""


class Series(Struct, frozen=True):
    """Games of one battle. Each depends only on its number, so they can be played anywhere, in any order."""

    battle: Battle
    players: Mapping[int, str]
    seed: int = 0
    swap: bool = False  # the players move round by one side each game
    map_path: Path | None = None
    record: Path | None = None  # the folder for replays
    forbidden: Mapping[int, tuple[str, ...]] = {}  # by side; under `swap` it goes round with the player
    first_replay: int = 1  # the number in its file's name

    def seats(self, number: int) -> dict[int, int]:
        """Which player, counted from 0, has each side in a game."""
        sides = sorted(self.players)
        return {side: (place + number * self.swap) % len(sides) for place, side in enumerate(sides)}

    def battle_for(self, number: int) -> Battle:
        first, seats = sorted(self.players), self.seats(number)
        denied = {side: self.forbidden.get(first[seat], ()) for side, seat in seats.items()}
        sides = {n: replace(side, forbidden=denied[n]) for n, side in self.battle.sides.items()}
        return replace(self.battle, sides=sides)

    @property
    def levels(self) -> list[str]:
        return [self.players[side] for side in sorted(self.players)]


class Game(Struct, frozen=True):
    result: Result
    winning_players: tuple[int, ...]
    rounds: int
    first_attack: int | None  # its round
    attacks: int  # attack rolls
    hits: int
    crashes: int  # into terrain
    actions: Counter[str]
    turn_ms: list[tuple[str, float]]  # each turn's level and thinking time
    modes: Counter[str]  # the turns that ended in each, of Cybertronians that may transform
    late_transforms: int
    takedowns: Counter[bool]  # by whether the unit was unhurt when that turn began


class Rate(Struct, frozen=True):
    """A share, with its 95% Wilson interval."""

    share: float
    low: float
    high: float

    @classmethod
    def of(cls, count: int, out_of: int) -> "Rate":
        share, spread = count / out_of, Z_95**2 / out_of
        centre = (share + spread / 2) / (1 + spread)
        margin = sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
        return cls(share, max(0, centre - margin), min(1, centre + margin))

    def __str__(self) -> str:
        return f"{self.share:.0%} ({self.low:.0%} to {self.high:.0%})"


class Timing(Struct, frozen=True):
    median: float
    p99: float

    @classmethod
    def of(cls, times: Sequence[float]) -> "Timing":
        ranked = sorted(times) or [0.0]
        return cls(round(median(ranked), 2), round(ranked[len(ranked) * 99 // 100], 2))


class PlayerRecord(Struct, frozen=True):
    level: str
    wins: int
    rate: Rate


class SeriesSummary(Struct, frozen=True, omit_defaults=True):
    games: int
    seed: int
    wins: dict[int, int]
    win_rates: dict[int, Rate]
    draws: int
    at_limit: int
    rounds_mean: float
    first_attack_mean: float | None
    hit_rate: float | None
    crashes: int
    actions: dict[str, int]
    turn_ms: Timing
    endings: dict[str, int]
    modes: dict[str, float]
    attacks_mean: float
    late_transforms_mean: float
    players: list[PlayerRecord] | None = None  # only when they swap sides


def play_out(match: Match) -> list[tuple[str, float]]:
    """Let the computers finish a match. Returns each turn's level and thinking time, in ms of CPU."""
    computers = {side: ai.computer(level, match.seed) for side, level in match.players.items()}
    times: list[tuple[str, float]] = []
    thought, commands = 0.0, 0
    while match.battle.result is None:
        side, began = match.battle.actor.side, _clock()
        command = computers[side].choose(match.view(side))
        thought, commands = thought + _clock() - began, commands + 1
        if commands > MAX_COMMANDS_A_TURN:
            raise StallError(f"{match.player} never ended the turn of {match.battle.actor.name}")
        events = match.order(command)
        if match.battle.result is not None or any(isinstance(event, TurnBegan) for event in events):
            times.append((match.players[side], 1000 * thought))
            thought, commands = 0.0, 0
    return times


def play(series: Series, number: int) -> Game:
    seats = series.seats(number)
    players = {side: series.levels[seat] for side, seat in seats.items()}
    match = Match.begin(
        series.battle_for(number), players, series.map_path, seed=series.seed * 1_000_000 + number
    )
    with fewer_collections():
        times = play_out(match)
    if series.record is not None:
        write_replay(series.record / f"game-{series.first_replay + number:04}.json", match)
    result = match.battle.result
    assert result is not None
    events = [event for entry in match.history for event in entry.events]
    rolls = [event for event in events if isinstance(event, Rolled) and event.purpose is Purpose.ATTACK]
    attack_rounds = (
        match.position(index).round
        for index, entry in enumerate(match.history)
        if any(isinstance(event, Attacked) for event in entry.events)
    )
    return Game(
        result,
        winning_players=tuple(seats[side] for side in result.winners),
        rounds=match.battle.round,
        first_attack=next(attack_rounds, None),
        attacks=len(rolls),
        hits=sum(roll.outcome.succeeded for roll in rolls),
        crashes=sum(isinstance(event, Crashed) and event.struck is None for event in events),
        actions=Counter(name for e in match.history if e.command for name in _names(e.command, e.events)),
        turn_ms=times,
        modes=Counter(_modes(match)),
        late_transforms=sum(
            isinstance(entry.command, Transform) and match.position(index).round > OPENING_ROUNDS
            for index, entry in enumerate(match.history)
        ),
        takedowns=Counter(_sudden_takedowns(match)),
    )


def _sudden_takedowns(match: Match) -> Iterator[bool]:
    began = match.opening
    for index, entry in enumerate(match.history):
        for event in entry.events:
            if isinstance(event, TakenOut) and (unit := began.units.get(event.unit)) and unit.side:
                yield unit.hp == unit.sheet.max_hp and not unit.wounds
        if any(isinstance(event, TurnBegan) for event in entry.events):
            began = match.position(index + 1)


def _modes(match: Match) -> Iterator[str]:
    for index, entry in enumerate(match.history):
        after = match.position(index + 1)
        for unit in (after.units[event.unit] for event in entry.events if isinstance(event, TurnEnded)):
            if unit.sheet.kind is Kind.CYBERTRONIAN and Transform.id not in after.sides[unit.side].forbidden:
                yield unit.mode.value


def _names(command: Command, events: Sequence[Event]) -> Iterator[str]:
    """An action's name, and those of the choices and free happenings that went with it."""
    yield command.id
    yield from command.choices
    extras = {"trade": command.trade, "spark": command.spark, "rider": command.rider}
    yield from (extra for extra, used in extras.items() if used)
    for event in events:
        if isinstance(event, Attacked) and isinstance(command, Attack) and not event.splash:
            yield f"attack:{event.weapon.id}"
        elif isinstance(event, Pinned | PickedUp):
            yield "pin" if isinstance(event, Pinned) else "pick-up"


def play_series(series: Series, games: int, jobs: int = 1) -> Iterator[Game]:
    """The games in order, from this many processes."""
    if min(jobs, games) == 1:
        yield from (play(series, number) for number in range(games))
        return
    # Spawned, not forked: the same on every system, and safe beside the progress bar's thread.
    pool = ProcessPoolExecutor(min(jobs, games, _MOST_WORKERS), get_context("spawn"))
    try:
        yield from pool.map(play, [series] * games, range(games))
    finally:
        pool.shutdown(cancel_futures=True)


def summarise(series: Series, games: Sequence[Game]) -> SeriesSummary:
    wins = {side: sum(side in game.result.winners for game in games) for side in sorted(series.players)}
    by_player = [sum(seat in game.winning_players for game in games) for seat in range(len(series.levels))]
    players = [
        PlayerRecord(level, count, Rate.of(count, len(games)))
        for level, count in zip(series.levels, by_player, strict=True)
    ]
    openings = [game.first_attack for game in games if game.first_attack is not None]
    attacks = sum(game.attacks for game in games)
    modes = sum((game.modes for game in games), Counter[str]())
    return SeriesSummary(
        games=len(games),
        seed=series.seed,
        wins=wins,
        win_rates={side: Rate.of(count, len(games)) for side, count in wins.items()},
        draws=sum(not game.result.winners for game in games),
        at_limit=sum(game.result.at_limit for game in games),
        rounds_mean=fmean(game.rounds for game in games),
        first_attack_mean=fmean(openings) if openings else None,
        hit_rate=sum(game.hits for game in games) / attacks if attacks else None,
        crashes=sum(game.crashes for game in games),
        actions=dict(sorted(sum((game.actions for game in games), Counter[str]()).items())),
        turn_ms=Timing.of([ms for game in games for _, ms in game.turn_ms]),
        endings=dict(Counter(game.result.ending.value for game in games).most_common()),
        modes={mode.value: modes[mode] / (modes.total() or 1) for mode in Mode},
        attacks_mean=attacks / len(games),
        late_transforms_mean=fmean(game.late_transforms for game in games),
        players=players if series.swap else None,
    )
