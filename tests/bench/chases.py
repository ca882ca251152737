"""Play the stock chases, veteran against veteran, and print the tables for docs/measurements.md.

python -m tests.bench.chases [--games 40] [--seed N] [--jobs N] [MAP ...]

A stunt pairing has twice the games: half under each rulebook, in pairs that share dice and swap sides.
"""

import argparse
import os
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from statistics import fmean
from typing import NamedTuple
from zlib import crc32

from game.ai.driving_distances import driving_distances
from game.content.scenario import find_map, load_scenario
from game.model.battle import Book
from game.model.events import Crashed
from game.play.garbage import fewer_collections
from game.play.match import Match
from game.play.selfplay import Rate, Series, play_out
from game.rules.actions import PullStunt, QuickChange, Transform
from tests.ai.boards import under

CHASES = ("devils-elbow", "hot-cargo", "mesa-run", "rush-hour")
VETERANS = {1: "veteran", 2: "veteran"}
BALANCE = ("chase", "rules", "games", "wins by side", "past the middle", "rounds")
A_GAME = ("collisions", "stunts", "changes of form")
PAIRING = ("chase", "games", "wins with stunts", "d8, 2d6", "as side 1, as side 2")


class Outcome(NamedTuple):
    winners: tuple[int, ...]
    progress: float
    rounds: int
    collisions: int
    stunts: int
    changes: int


@cache
def battle_of(name, book):
    return under(load_scenario(find_map(name)).playable().battle, book)


def progress(match):
    """The greatest share of its driving distance to an exit that the prize, or any runner, has covered."""
    opening, shares = match.opening, [0]
    positions = [match.position(index + 1) for index in range(len(match.history))]
    for side in (side for side in opening.sides.values() if side.exits):
        away = driving_distances(opening.board.flattened, side.squares, 1).min(axis=0)
        for runner in [opening.units[side.prize]] if side.prize else opening.squad(side.number):
            # A jet would pass the middle of any course.
            if not runner.sheet.form.flies:
                left = min(away[battle.units[runner.id].square[::-1]] for battle in positions)
                shares.append(1 - left / away[runner.square[::-1]])
    return max(shares)


def played(name, seed, book, number, denied=None):
    """`denied` is the side that may not use stunts."""
    series = Series(battle_of(name, book), VETERANS, forbidden={denied: (PullStunt.id,)})
    match = Match.begin(series.battle_for(0), VETERANS, None, seed=crc32(f"{name} {seed} {number}".encode()))
    with fewer_collections():
        play_out(match)
    return match


def outcome(name, seed, game):
    match = played(name, seed, *game)
    commands = Counter(type(entry.command) for entry in match.history)
    events = (event for entry in match.history for event in entry.events)
    return Outcome(
        match.battle.result.winners,
        progress(match),
        match.battle.round,
        sum(isinstance(event, Crashed) and event.struck is None for event in events),
        commands[PullStunt],
        commands[Transform] + commands[QuickChange],
    )


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def header(*columns):
    row(*columns)
    print("|---" * len(columns) + "|")


def balance(name, book, games):
    row(
        name,
        book,
        len(games),
        ", ".join(f"{fmean(side in game.winners for game in games):.0%}" for side in VETERANS),
        f"{fmean(game.progress > 0.5 for game in games):.0%}",
        f"{fmean(game.rounds for game in games):.1f}",
        f"{fmean(game.collisions for game in games):.2f}",
        f"{fmean(game.stunts for game in games):.1f}",
        f"{fmean(game.changes for game in games):.1f}",
    )


def pairing(name, games, outcomes):
    wins = {game: 3 - game[2] in each.winners for game, each in zip(games, outcomes, strict=True)}
    row(
        name,
        len(wins),
        Rate.of(sum(wins.values()), len(wins)),
        ", ".join(f"{fmean(won for game, won in wins.items() if game[0] is book):.0%}" for book in Book),
        ", ".join(f"{fmean(won for game, won in wins.items() if game[2] != side):.0%}" for side in VETERANS),
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("maps", nargs="*", metavar="MAP", help="(default: the four stock chases)")
    parser.add_argument("--games", type=int, default=40, help="for each chase and rulebook")
    parser.add_argument("--seed", type=int, default=0, help="the maps were tuned on seeds below 10")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    args = parser.parse_args()
    if args.games < 2:
        parser.error("--games must be at least 2")
    with ProcessPoolExecutor(args.jobs) as pool:

        def outcomes(name, games):
            return list(pool.map(partial(outcome, name, args.seed), games, chunksize=4))

        header(*BALANCE, *A_GAME)
        for name in args.maps or CHASES:
            for book in Book:
                balance(name, book, outcomes(name, [(book, number) for number in range(args.games)]))
        print()
        header(*PAIRING)
        games = [
            (book, number, side) for book in Book for number in range(args.games // 2) for side in VETERANS
        ]
        for name in args.maps or CHASES:
            pairing(name, games, outcomes(name, games))


if __name__ == "__main__":
    main()
