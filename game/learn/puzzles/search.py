"""Finds the stock puzzles in self-play: `python -m game.learn.puzzles.search FOLDER`. It takes a while."""

import argparse
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from random import Random

from msgspec.structs import replace

from game.content.scenario import load_scenario, stock_maps
from game.learn.puzzles.positions import candidates
from game.learn.puzzles.proof import proved
from game.learn.puzzles.puzzle import Grade, Puzzle, PuzzleKind
from game.learn.puzzles.solver import TooLargeError
from game.learn.puzzles.store import write_puzzle
from game.model.battle import Book
from game.play.garbage import fewer_collections
from game.play.match import Match
from game.play.selfplay import play_out

KINDS = (PuzzleKind.TAKEDOWN, PuzzleKind.CORNER, PuzzleKind.EXIT, PuzzleKind.TRANSFORM)
TRIES = 6  # of each kind in one game, which gives one of each at the most


def search(each: int, seed: int) -> Iterator[Puzzle]:
    """So many of each kind."""
    found = Counter[PuzzleKind]()
    for game in count(seed):
        if not (wanted := [kind for kind in KINDS if found[kind] < each]):
            return
        positions = list(candidates(_played(game)))
        Random(game).shuffle(positions)
        for kind in wanted:
            if puzzle := _first_proved([p for p in positions if p.kind is kind][:TRIES], kind):
                found[kind] += 1
                yield puzzle


def in_order(puzzles: list[Puzzle]) -> list[Puzzle]:
    """The easiest first, with the kinds taking turns."""

    def place(puzzle: Puzzle) -> tuple[int, int, int]:
        alike = [other for other in puzzles if (other.grade, other.kind) == (puzzle.grade, puzzle.kind)]
        return list(Grade).index(puzzle.grade), alike.index(puzzle), KINDS.index(puzzle.kind)

    return sorted(puzzles, key=place)


def _played(game: int) -> Match:
    maps = stock_maps()
    path, book = maps[game % len(maps)], Book.TWO_D6 if game % 3 == 2 else Book.D8
    battle = load_scenario(path).playable().battle
    battle = replace(battle, options=replace(battle.options, book=book))
    match = Match.begin(battle, dict.fromkeys(battle.sides, "veteran"), path, game)
    play_out(match)
    return match


def _first_proved(positions: list[Puzzle], kind: PuzzleKind) -> Puzzle | None:
    for position in positions:
        with suppress(TooLargeError):
            if (puzzle := proved(position)) and puzzle.kind is kind:
                return puzzle
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--each", type=int, default=9, help="how many of each kind")
    parser.add_argument("--seed", type=int, default=0, help="the number of the first game")
    args, puzzles = parser.parse_args(), []
    with fewer_collections():
        for puzzle in search(args.each, args.seed):
            print(puzzle.map, puzzle.kind, puzzle.grade, f"{puzzle.chance:.0%}", flush=True)
            puzzles.append(puzzle)
    for number, puzzle in enumerate(in_order(puzzles), 1):
        write_puzzle(args.folder / f"{number:02}-{puzzle.kind}.json", puzzle)


if __name__ == "__main__":
    main()
