"""Measure what each house rule does to a battle's length, for the codex's table.

python -m tests.bench.house_rules [--games 60] [--seed N] [--jobs N] [RULE ...]

Veterans play maps on which the rule comes up, with the same dice whether it is off or on.
"""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from math import sqrt
from statistics import fmean, stdev

from msgspec.structs import replace

from game.model.battle import Book, HouseRule
from game.play.selfplay import Z_95, Series, play
from game.text.codex import stock_codex
from tests.bench.ladder import stock
from tests.bench.transforming import OLDER

CHASES = ("mesa-run", "rush-hour")
MAPS = {
    HouseRule.FULL_COLLISIONS: CHASES,
    HouseRule.SCALED_RANGES: CHASES,
    HouseRule.JAM_ALLIES: ("listening-post",),
}


def rounds(name, book, house, seed):
    battle = stock(name)
    options = replace(battle.options, book=book)
    battle = replace(battle, options=options.with_house(options.house | house))
    return play(Series(battle, dict.fromkeys(battle.sides, "veteran"), seed), 0).rounds


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rules", nargs="*", type=HouseRule, metavar="RULE")
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--seed", type=int, default=20)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    args = parser.parse_args()
    with ProcessPoolExecutor(args.jobs) as pool:
        started = cache(lambda *game: pool.submit(rounds, *game))
        for rule in args.rules or HouseRule:
            maps, only = MAPS.get(rule, OLDER), stock_codex().house_rules[rule][1].book
            games = [
                (maps[n // 2 % len(maps)], only or list(Book)[n % 2], 1000 * args.seed + n)
                for n in range(args.games)
            ]
            waiting = [
                [started(*game[:2], frozenset(house), game[2]) for game in games] for house in ([], [rule])
            ]
            off, on = ([each.result() for each in half] for half in waiting)
            margin = Z_95 * stdev(map(int.__sub__, on, off)) / sqrt(args.games)
            print(f"{rule}: {fmean(off):.1f} → {fmean(on):.1f}, a change known to ±{margin:.1f}", flush=True)


if __name__ == "__main__":
    main()
