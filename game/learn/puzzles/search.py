"""Finds the stock puzzles in self-play: `python -m game.learn.puzzles.search FOLDER`. It takes a while."""

import argparse
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import count, islice
from math import ceil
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
from game.model.geometry import Square
from game.play.garbage import fewer_collections
from game.play.match import Match
from game.play.selfplay import play_out

KINDS = (PuzzleKind.TAKEDOWN, PuzzleKind.CORNER, PuzzleKind.EXIT, PuzzleKind.TRANSFORM)
TRIES = 25  # of each kind in one game
FROM_ONE_GAME = 2  # of each kind, at the most
PATIENCE = 2  # searches that may pass their limit, for each kind in one game


def search(each: int, seed: int, kinds: Collection[PuzzleKind] = KINDS) -> Iterator[Puzzle]:
    """So many of each kind. No run of orders is the answer to more than half of them."""
    found, answers = Counter[PuzzleKind](), Counter[object]()
    for game in count(seed):
        if not (wanted := [kind for kind in kinds if found[kind] < each]):
            return
        match = _played(game)
        for kind in wanted:
            proofs = _proved(islice(candidates(match, kind, Random(game)), TRIES))
            for puzzle in islice(proofs, min(FROM_ONE_GAME, each - found[kind])):
                answers[orders := (kind, *((command.id, command.choices) for command in puzzle.answer))] += 1
                if answers[orders] <= ceil(each / 2):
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


def _proved(positions: Iterable[Puzzle]) -> Iterator[Puzzle]:
    """No two have the same unit, or exits that overlap."""
    too_large, units, exits = 0, set[int](), set[Square]()
    for position in positions:
        unit, goal = position.battle.actor, position.battle.exits(position.battle.actor)
        if unit.id in units or exits & goal:
            continue
        try:
            puzzle = proved(position)
        except TooLargeError:
            if (too_large := too_large + 1) == PATIENCE:
                return
            continue
        if puzzle is not None and puzzle.kind is position.kind:
            units.add(unit.id)
            exits |= goal
            yield puzzle


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--each", type=int, default=8, help="how many of each kind")
    parser.add_argument("--seed", type=int, default=0, help="the number of the first game")
    parser.add_argument("--kinds", nargs="+", type=PuzzleKind, choices=KINDS, default=KINDS)
    args, puzzles = parser.parse_args(), []
    with fewer_collections():
        for puzzle in search(args.each, args.seed, args.kinds):
            print(puzzle.map, puzzle.kind, puzzle.grade, f"{puzzle.chance:.0%}", flush=True)
            puzzles.append(puzzle)
    for number, puzzle in enumerate(in_order(puzzles), 1):
        write_puzzle(args.folder / f"{number:02}-{puzzle.kind}.json", puzzle)


if __name__ == "__main__":
    main()
