"""Check drills of each topic against a brute force that shares no code with the game.

python -m tests.bench.drills [--count 1000] [--seed N] [TOPIC ...]
"""

import argparse
import time

from game.learn.drills import TOPICS, Asks
from tests.learn.drills.brute_force import solve
from tests.learn.drills.samples import sample


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("topics", nargs="*", default=list(TOPICS))
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    args, failures = parser.parse_args(), 0
    print(f"{'topic':12} {'agree':>6} {'distinct':>9} {'on squares':>11} {'ms each':>8} {'slowest':>8}")
    for topic in args.topics:
        drills, times = [], []
        for seed in range(args.seed, args.seed + args.count):
            start = time.process_time()
            drills.append(sample(topic, seed))
            times.append(1000 * (time.process_time() - start))
        wrong = [drill.seed for drill in drills if solve(drill) != drill.answer]
        distinct = len({_without_names(drill) for drill in drills})
        clicked = sum(drill.asks is not Asks.CHOICE for drill in drills)
        figures = f"{len(drills) - len(wrong):6} {distinct:9} {clicked:11} {sum(times) / len(times):8.1f}"
        print(f"{topic:12} {figures} {max(times):8.0f}", *wrong[:10], flush=True)
        failures += len(wrong)
    raise SystemExit(failures > 0)


def _without_names(drill):
    words, units = " ".join((drill.question, *drill.facts)), drill.battle.units.values()
    for unit in units:
        words = words.replace(unit.name, "")
    return words, drill.battle.board, drill.marks, *drill.letters, *(unit.square for unit in units)


if __name__ == "__main__":
    main()
