from collections import Counter
from functools import cache

import pytest

from game.learn.puzzles import wording
from game.learn.puzzles.proof import MARGIN
from game.learn.puzzles.puzzle import Grade
from game.learn.puzzles.search import KINDS
from game.learn.puzzles.solver import Solver
from game.learn.puzzles.store import read_puzzle, stock_puzzles

puzzle_at = cache(read_puzzle)


def test_there_are_thirty_or_more_of_all_kinds_and_grades_and_the_easiest_come_first():
    puzzles = list(map(puzzle_at, stock_puzzles()))
    kinds, grades = Counter(p.kind for p in puzzles), [p.grade for p in puzzles]
    assert len(puzzles) >= 30
    assert min(kinds[kind] for kind in KINDS) >= 5
    assert set(grades) == set(Grade)
    assert grades == sorted(grades, key=list(Grade).index)


@pytest.mark.parametrize("path", stock_puzzles(), ids=lambda path: path.stem)
def test_an_answer_still_has_its_stated_chance(path):
    """Reading it has played the answer through. `tests.bench.puzzles` proves it best again."""
    puzzle = puzzle_at(path)
    assert puzzle.map_path.is_file()
    assert puzzle.margin >= MARGIN
    battle, command, _ = puzzle.line(puzzle.answer)[-1]
    assert Solver(puzzle).after(battle, command) == pytest.approx(puzzle.chance, abs=1e-6)
    assert len(wording.steps(puzzle, puzzle.answer)) == len(puzzle.answer)
