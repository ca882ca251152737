"""The computer against itself on a scenario, in other processes: who wins, how soon, and where they fight."""

import os
from collections import Counter
from multiprocessing import get_context
from statistics import fmean
from typing import NamedTuple

from game.model.battle import Battle, Result
from game.model.events import Attacked
from game.model.geometry import Square
from game.play.garbage import fewer_collections
from game.play.match import Match
from game.play.selfplay import Rate, play_out

_MOST_WORKERS = 6


class Fight(NamedTuple):
    result: Result
    rounds: int
    attacks: Counter[Square]  # by where the target stood


def fight(battle: Battle, level: str, seed: int) -> Fight:
    match = Match.begin(battle, dict.fromkeys(battle.sides, level), seed=seed)
    with fewer_collections():
        play_out(match)
    position, attacks = match.opening, Counter[Square]()
    for event in (event for entry in match.history for event in entry.events):
        if isinstance(event, Attacked) and not event.splash:
            attacks[position.units[event.target].square] += 1
        position = event.apply(position)
    assert match.battle.result is not None
    return Fight(match.battle.result, match.battle.round, attacks)


class BalanceRun:
    """It starts at once. Call `collect` now and then, and `stop` when it is no longer wanted."""

    def __init__(self, battle: Battle, level: str, games: int) -> None:
        self.battle, self.games = battle, games
        self.fights: list[Fight] = []
        self.attacks = Counter[Square]()
        self.failure: str | None = None
        # Spawned, as in self-play, and one core is left for the window.
        self._pool = get_context("spawn").Pool(min(games, _MOST_WORKERS, max(1, (os.cpu_count() or 1) - 1)))
        self._waiting = [self._pool.apply_async(fight, (battle, level, seed)) for seed in range(games)]

    @property
    def running(self) -> bool:
        return bool(self._waiting)

    def collect(self) -> bool:
        """Take in ended games in order, so that quick ones are not favoured. Returns if there were any."""
        before = len(self._waiting)
        while self._waiting and self._waiting[0].ready():
            try:
                self.fights.append(self._waiting.pop(0).get())
                self.attacks.update(self.fights[-1].attacks)
            except Exception as error:  # a fault in there must not take the unsaved table with it
                self.failure = f"Game {len(self.fights) + 1} could not be finished: {error!r}"
                self._waiting.clear()
        if before and not self._waiting:
            self.stop()
        return len(self._waiting) < before

    def stop(self) -> None:
        self._waiting.clear()
        self._pool.terminate()

    def wins(self, side: int) -> int:
        return sum(side in each.result.winners for each in self.fights)

    def rate(self, side: int) -> Rate:
        return Rate.of(self.wins(side), len(self.fights))

    @property
    def draws(self) -> int:
        return sum(not each.result.winners for each in self.fights)

    @property
    def at_limit(self) -> int:
        return sum(each.result.at_limit for each in self.fights)

    @property
    def mean_rounds(self) -> float:
        return fmean(each.rounds for each in self.fights)
