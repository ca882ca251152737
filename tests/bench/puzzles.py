"""Prove each stock puzzle again: its first order must still be clearly best.

python -m tests.bench.puzzles [--no-shortcuts] [NAME ...]
"""

import argparse
import time
from math import isclose

from msgspec.structs import replace

from game.learn.puzzles.proof import MARGIN
from game.learn.puzzles.solver import Solver
from game.learn.puzzles.store import read_puzzle, stock_puzzles
from game.play.garbage import fewer_collections


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="parts of the files' names, such as takedown")
    parser.add_argument("--no-shortcuts", action="store_true", help="skip nothing, to check the solver")
    args, failures = parser.parse_args(), 0
    print(f"{'puzzle':14} {'grade':7} {'best':>6} {'next':>6} {'right':>6} {'orders':>7} {'CPU s':>6}")
    for path in (path for path in stock_puzzles() if any(name in path.stem for name in args.names or [""])):
        puzzle, start = read_puzzle(path), time.process_time()
        options = dict(
            Solver(puzzle, shortcuts=not args.no_shortcuts).options(replace(puzzle.battle, dice=None))
        )
        best = max(options.values())
        right = [command for command, chance in options.items() if isclose(chance, best)]
        rest = max((chance for command, chance in options.items() if command not in right), default=0)
        holds = (
            puzzle.answer[0] in right and isclose(best, puzzle.chance, abs_tol=1e-6) and best - rest >= MARGIN
        )
        figures = (
            f"{best:6.3f} {rest:6.3f} {len(right):6} {len(options):7} {time.process_time() - start:6.1f}"
        )
        print(f"{path.stem:14} {puzzle.grade:7} {figures}", "" if holds else "FAILS", flush=True)
        failures += not holds
    raise SystemExit(failures > 0)


if __name__ == "__main__":
    with fewer_collections():
        main()
