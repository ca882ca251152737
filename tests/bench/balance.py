"""Play the stock scenarios, veteran against veteran, and print the table for docs/measurements.md.

python -m tests.bench.balance [--games 100] [--seed N] [--rules R] [--jobs N] [MAP ...]
"""

import argparse
import os
from collections import Counter

from game.content.scenario import find_map, load_scenario, stock_maps
from game.model.battle import Book
from game.play.selfplay import Series, play_series, summarise
from tests.ai.boards import under

COLUMNS = (
    "scenario",
    "rules",
    "games",
    "wins by side",
    "draws",
    "rounds",
    "first attack",
    "collisions a game",
)


def row(cells):
    return f"| {' | '.join(cells)} |"


def measure(path, book, args, actions):
    """The row's cells. What was done in its games is added to `actions`."""
    battle = under(load_scenario(path).playable().battle, book)
    series = Series(battle, dict.fromkeys(battle.sides, "veteran"), args.seed)
    summary = summarise(series, list(play_series(series, args.games, args.jobs)))
    actions.update(summary.actions)
    return (
        path.stem,
        book,
        str(args.games),
        ", ".join(f"{wins / args.games:.0%}" for wins in summary.wins.values()),
        f"{summary.draws / args.games:.0%}",
        f"{summary.rounds_mean:.1f}",
        "none" if summary.first_attack_mean is None else f"{summary.first_attack_mean:.1f}",
        f"{summary.crashes / args.games:.2f}",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("maps", nargs="*", metavar="MAP", help="(default: every stock scenario)")
    parser.add_argument("--games", type=int, default=100, help="for each map and rulebook")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rules", type=Book, choices=list(Book), help="(default: both)")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    args = parser.parse_args()
    actions = Counter()
    print(row(COLUMNS), "|---" * len(COLUMNS) + "|", sep="\n")
    for path in [find_map(name) for name in args.maps] or stock_maps():
        for book in [args.rules] if args.rules else Book:
            print(row(measure(path, book, args, actions)), flush=True)
    used = (f"{name} {count}" for name, count in sorted(actions.items()) if not name.startswith("attack:"))
    print("\nUsed:", ", ".join(used))


if __name__ == "__main__":
    main()
