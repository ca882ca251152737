"""Measure the computer's levels against each other, and how long they think, as a Markdown table.

python -m tests.bench.ladder [--games 400] [--elite-games 150] [--soak 2000] [--jobs N] [MEASURE ...]
"""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import product
from statistics import median
from time import process_time

from msgspec.structs import replace

from game.content.scenario import find_map, load_scenario, stock_maps
from game.model.battle import Book
from game.play.selfplay import Rate, Series, Timing, play
from tests.ai.boards import generated, mirrored, under

RUNGS = {"recruit": "random", "veteran": "recruit", "elite": "veteran"}
TARGETS = {"recruit": "90%", "veteran": "98%", "elite": "75%"}
TURN_MS = {"veteran": 100, "elite": 1000}
GROUPS = {
    "all": "",
    **{book: f"… under {book}" for book in Book},
    "stock": "… on stock maps",
    "generated": "… on generated boards",
}
SKIRMISHES = ("dry-wells", "foundry-junction")
MEASURES = (*RUNGS, "speed", "large", "soak")


@cache
def stock(name):
    return load_scenario(find_map(name)).battle


def fixture(seed, number):
    """Games come in pairs, which differ in who has which side. Half are on generated boards."""
    pair = number // 2
    book, source, turn = list(Book)[pair % 2], ("stock", "generated")[pair // 2 % 2], pair // 4
    if source == "stock":
        battle = mirrored(stock(SKIRMISHES[turn % 2]), side=1 + turn // 2 % 2)
    else:
        battle = generated(seed * 1_000_000 + turn)
    return source, under(battle, book)


def bout(level, seed, number):
    source, battle = fixture(seed, number)
    game = play(Series(battle, {1: level, 2: RUNGS[level]}, seed, swap=True), number)
    return {"all", source, battle.options.book}, game


def row(measure, target, measured):
    print(f"| {measure} | {target} | {measured} |", flush=True)


def share(wins):
    rate = Rate.of(sum(wins), len(wins))
    return f"{rate} of {len(wins)}"


def rung(pool, level, games, seed):
    """A draw is not a win."""
    bouts = list(pool.map(bout, [level] * games, [seed] * games, range(games)))
    for group, label in GROUPS.items():
        if wins := [0 in game.winning_players for groups, game in bouts if group in groups]:
            whole = group == "all"
            row(f"{level} against {RUNGS[level]}" if whole else label, TARGETS[level] * whole, share(wins))
    if level in TURN_MS:
        times = Timing.of([ms for _, game in bouts for player, ms in game.turn_ms if player == level])
        row(f"{level}'s turn, p99", f"{TURN_MS[level]} ms", f"{times.p99:.0f} ms (median {times.median:.0f})")


def speed(games, seed):
    for book in Book:
        seconds = []
        for number in range(games):
            series = Series(under(stock(SKIRMISHES[number % 2]), book), {1: "veteran", 2: "veteran"}, seed)
            began = process_time()
            play(series, number)
            seconds.append(process_time() - began)
        row(f"a whole veteran battle under {book}, median", "1 s", f"{median(seconds):.2f} s")


def large(seed):
    for level, rounds in (("veteran", 6), ("elite", 3)):
        times = []
        for book in Book:
            battle = generated(seed, 100, 100, a_side=20)
            battle = replace(battle, options=replace(battle.options, book=book, rounds=rounds))
            times += [ms for _, ms in play(Series(battle, {1: level, 2: level}, seed), 0).turn_ms]
        measure = f"{level}'s turn with 40 units on 100×100, p99"
        row(measure, f"{5 * TURN_MS[level]} ms", f"{Timing.of(times).p99:.0f} ms over {len(times)} turns")


def soak_game(seed, number):
    """Raises on an illegal command or a stall."""
    settings = list(product(stock_maps(), Book))
    path, book = settings[number % len(settings)]
    battle, levels = under(stock(path.stem), book), ("veteran", "recruit", "random")
    turn = number // len(settings)
    players = {side: levels[turn // 3**place % 3] for place, side in enumerate(battle.sides)}
    play(Series(battle, players, seed), number)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=f"any of {', '.join(MEASURES)}")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--elite-games", type=int, default=150)
    parser.add_argument("--soak", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1, help="the weights were tuned on seed 0")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    args = parser.parse_args()
    if unknown := set(args.measures) - set(MEASURES):
        parser.error(f"no such measure: {', '.join(unknown)}")
    print("| measure | target | measured |\n|---|---|---|", flush=True)
    with ProcessPoolExecutor(args.jobs) as pool:
        for measure in args.measures or MEASURES:
            if measure in RUNGS:
                rung(pool, measure, args.elite_games if measure == "elite" else args.games, args.seed)
            elif measure == "speed":
                speed(min(args.games, 20), args.seed)
            elif measure == "large":
                large(args.seed)
            else:
                list(pool.map(soak_game, [args.seed] * args.soak, range(args.soak)))
                row(
                    "exceptions, illegal commands and stalls",
                    "none",
                    f"none in {args.soak} games on all maps",
                )


if __name__ == "__main__":
    main()
