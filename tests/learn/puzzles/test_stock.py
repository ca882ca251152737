from collections import Counter
from functools import cache

import pytest

from game.learn.puzzles import wording
from game.learn.puzzles.proof import MARGIN
from game.learn.puzzles.puzzle import Grade
from game.learn.puzzles.search import KINDS
from game.learn.puzzles.solver import Solver
from game.learn.puzzles.store import read_puzzle, stock_puzzles
from game.orders.builder import OrderBuilder
from game.rules.actions import Drive, PullStunt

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


@pytest.mark.parametrize("path", stock_puzzles(), ids=lambda path: path.stem)
def test_a_click_on_its_end_offers_each_move_of_an_answer(path):
    puzzle = puzzle_at(path)
    for battle, command, plan in puzzle.line(puzzle.answer):
        if plan.route and not plan.strikes:
            builder = OrderBuilder(battle)
            if isinstance(command, Drive | PullStunt):
                builder.steer(command.category, getattr(command, "stunt", None))
            ends = [(way.route.end, way.route.heading) for way in builder.at(plan.route.end) if way.plan]
            assert (plan.route.end, plan.route.heading) in ends
