"""Measure what transforming is worth: a veteran that may, against one that may not, with sides swapped.

python -m tests.bench.transforming [--games 40] [--seed N] [--even] [--rules R] [--jobs N] [GROUP or MAP ...]

The groups are featured, generated and older. With --even both may transform, and the wins are side 1's.
"""

import argparse
import os
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from statistics import fmean
from zlib import crc32

from game.content.generator import SKIRMISHES, THEMES
from game.content.scenario import find_map, load_scenario, stock_maps
from game.model.battle import Book, Ending
from game.model.unit import Mode
from game.play.new_maps import write_map
from game.play.selfplay import Rate, Series, Timing, play
from tests.ai.boards import under

OLDER = ("foundry-junction", "dry-wells", "three-bridges", "cold-harbour")
GENERATED = ("control", "salvage", "haul")
COLUMNS = (
    "map",
    "games",
    "wins",
    "d8, 2d6",
    "by the objective",
    "rounds",
    "attacks",
    "foot, skates, vehicle",
    "late changes",
    "crashes",
    "takedowns of the unhurt: d8, 2d6",
    "p99 ms",
)


@cache
def battle_of(name, seed):
    """An objective's name stands for a generated map."""
    if name not in GENERATED:
        return load_scenario(find_map(name)).playable().battle
    recipe = SKIRMISHES[name]
    with tempfile.TemporaryDirectory() as folder:
        write_map(recipe.draw(list(THEMES)[seed % 3], *recipe.usual, seed), Path(folder, "map.tmx"))
        return load_scenario(Path(folder, "map.tmx")).battle


def game(name, args, number):
    """A pair of games shares its dice, with the sides swapped. Two pairs share a generated map."""
    book, first = args.rules or list(Book)[number // 2 % 2], 1 if args.even else 1 + number % 2
    battle = under(battle_of(name, (1000 * args.seed + number // 4) * (name in GENERATED)), book)
    seed = crc32(f"{name} {args.seed} {number if args.even else number // 2}".encode())
    forbidden = {} if args.even else {3 - first: (args.forbid,)}
    played = play(Series(battle, {1: args.level, 2: args.level}, seed, forbidden=forbidden), 0)
    return book, played, first in played.result.winners


def row(cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def report(name, results):
    games = [played for _, played, _ in results]
    by_book = [[won for book, _, won in results if book is each] for each in Book]
    takedowns = [
        sum((played.takedowns for book, played, _ in results if book is each), Counter()) for each in Book
    ]
    modes = sum((played.modes for played in games), Counter())
    row(
        (
            name,
            len(games),
            Rate.of(sum(map(sum, by_book)), len(games)),
            ", ".join(f"{fmean(wins):.0%}" for wins in by_book if wins),
            f"{fmean(played.result.ending in (Ending.POINTS, Ending.OBJECTIVE) for played in games):.0%}",
            f"{fmean(played.rounds for played in games):.1f}",
            f"{fmean(played.attacks for played in games):.0f}",
            ", ".join(f"{modes[mode] / modes.total():.0%}" for mode in Mode),
            f"{fmean(played.late_transforms for played in games):.1f}",
            f"{fmean(played.crashes for played in games):.2f}",
            ", ".join(
                f"{fallen[True] / fallen.total():.0%} of {fallen.total()}" for fallen in takedowns if fallen
            ),
            f"{Timing.of([ms for played in games for _, ms in played.turn_ms]).p99:.0f}",
        )
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("groups", nargs="*", metavar="GROUP or MAP")
    parser.add_argument("--games", type=int, default=40, help="for each map")
    parser.add_argument(
        "--seed", type=int, default=0, help="the maps and weights were tuned on seeds below 10"
    )
    parser.add_argument("--even", action="store_true")
    parser.add_argument("--forbid", default="transform", help="what the second player is denied")
    parser.add_argument("--level", default="veteran")
    parser.add_argument("--rules", type=Book, choices=list(Book), help="(default: half of each)")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    args = parser.parse_args()
    featured = [path.stem for path in stock_maps() if load_scenario(path).featured]
    groups = {"featured": featured, "generated": GENERATED, "older": OLDER}
    row(COLUMNS)
    print("|---" * len(COLUMNS) + "|")
    with ProcessPoolExecutor(args.jobs) as pool:
        for group in args.groups or groups:
            everything = []
            for name in groups.get(group, [group]):
                results = list(
                    pool.map(game, [name] * args.games, [args] * args.games, range(args.games), chunksize=4)
                )
                report(name, results)
                everything += results
            if group in groups:
                report(f"**all {group}**", everything)


if __name__ == "__main__":
    main()
