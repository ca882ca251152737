"""The chances here are worked out by hand. A default unit has Power and Technique 6, and does 1d8."""

import pytest
from msgspec.structs import replace

from game.learn.futures import futures
from game.learn.puzzles import wording
from game.learn.puzzles.attempt import Finding, PuzzleTry
from game.learn.puzzles.positions import FIGHTING, MOVING, set_alone
from game.learn.puzzles.proof import proved
from game.learn.puzzles.puzzle import Puzzle, PuzzleKind
from game.learn.puzzles.solver import Solver, TooLargeError
from game.model.battle import DiceState
from game.model.geometry import Heading, Square
from game.model.unit import Mode
from game.rules.actions import Attack, EndTurn, Skate, Transform
from tests.table import Table, X, walk

SHOT, BLOW = Attack(X, "ranged"), Attack(X, "melee")


def takedown(picture="A..X", **units):
    battle = Table(picture, **units).battle
    return Puzzle(
        1, PuzzleKind.TAKEDOWN, None, set_alone(battle, 1, FIGHTING, (), [battle.units[X]]), target=X
    )


def brawler():
    """It hits on 1 to 6 in melee, but on only 1 to 3 with its gun. Any hit is enough."""
    return takedown(A={"strength": 5, "skill": 3}, X={"hp": 1, "on": "+"})


def trip():
    battle = Table("A.......... ..........X").battle
    alone = set_alone(battle, 1, MOVING, [Square(8, 0)], [battle.units[X]])
    return Puzzle(1, PuzzleKind.EXIT, None, alone)


def tried(puzzle, *commands, seed=None):
    if seed is not None:
        puzzle = replace(puzzle, battle=replace(puzzle.battle, dice=DiceState(seed)))
    attempt = PuzzleTry(puzzle)
    for command in commands:
        attempt.give(command)
    return attempt.verdict()


def test_an_orders_futures_are_the_falls_of_its_dice():
    ways = list(futures(Table("A..X", X={"hp": 6}).battle, SHOT))
    assert sum(way.chance for way in ways) == pytest.approx(1)
    # A 1 doubles 3 to 8; 2 to 5 need 6 to 8.
    assert (
        sum(way.chance for way in ways if not way.battle.units[X].fighting) == 1 / 8 * 6 / 8 + 4 / 8 * 3 / 8
    )


@pytest.mark.parametrize("shortcuts", [True, False])
def test_the_solver_finds_the_best_chance(shortcuts):
    puzzle = brawler()
    solver = Solver(puzzle, shortcuts=shortcuts)
    assert (solver.best(puzzle.battle), solver.after(puzzle.battle, SHOT)) == (6 / 8, 3 / 8)
    assert Solver(trip(), shortcuts=shortcuts).best(trip().battle) == 1


def test_a_search_gives_up_at_its_limit():
    with pytest.raises(TooLargeError):
        Solver(puzzle := brawler(), limit=5).best(puzzle.battle)


def test_a_proof_gives_the_answer_its_chance_and_its_margin():
    puzzle = proved(brawler())
    assert puzzle.answer == (walk((1, 0), (2, 0)), BLOW)
    assert (puzzle.chance, puzzle.margin) == (6 / 8, 3 / 8)
    assert wording.steps(puzzle, puzzle.answer)[0] == "Walk, 2 squares"


def test_a_position_is_no_puzzle_if_the_obvious_is_best_or_nothing_works():
    assert proved(takedown(X={"hp": 1})) is None
    assert proved(takedown(X={"endurance": 9})) is None
    assert proved(trip()) is None  # one sprint


def test_a_try_is_judged_on_its_decisions_whatever_the_dice():
    puzzle = proved(brawler())
    shots = {tried(puzzle, SHOT, seed=seed) for seed in range(12)}
    assert shots == {(Finding.WORSE, 3 / 8, 6 / 8)}
    blows = {tried(puzzle, *puzzle.answer, seed=seed).finding for seed in range(12)}
    assert blows == {Finding.SOLVED, Finding.UNLUCKY}
    assert "37.5%" in wording.verdict_text(puzzle, *shots)


def test_a_walk_may_come_in_legs_but_one_that_goes_too_far_is_wrong_at_once():
    puzzle = proved(brawler())
    assert tried(puzzle, walk((1, 0))).finding is Finding.GO_ON
    assert tried(puzzle, walk((1, 0)), walk((2, 0)), BLOW).is_right
    assert tried(puzzle, walk((1, 0), (0, 0), (1, 0), (0, 0))) == (Finding.WORSE, 3 / 8, 6 / 8)
    assert tried(puzzle, EndTurn()) == (Finding.WORSE, 0, 6 / 8)


def test_any_way_to_the_exit_will_do():
    puzzle = replace(trip(), chance=1)
    skating = tried(puzzle, Transform(Mode.SKATING), Skate(Heading.E, 8), seed=0)
    assert (
        skating.finding
        is tried(puzzle, walk(*((x, 0) for x in range(1, 9))), seed=0).finding
        is Finding.SOLVED
    )


@pytest.mark.parametrize(
    ("commands", "finding"),
    [
        ((walk((1, 1), (2, 1)), BLOW), Finding.GO_ON),
        ((walk((1, 1), (2, 1)), BLOW, EndTurn()), Finding.SOLVED),
        ((walk((1, 0), (2, 0)), BLOW, EndTurn()), Finding.SOLVED),
        ((SHOT, EndTurn()), Finding.REPEATED),
        ((walk((1, 1), (2, 1)), SHOT, EndTurn()), Finding.DIFFERENT),
    ],
)
def test_a_turning_point_is_compared_with_both_moves_when_the_turn_ends(commands, finding):
    battle = replace(Table(".... A..X", X={"endurance": 9}).battle, dice=DiceState(0))
    better, played = (walk((1, 1), (2, 1)), BLOW, EndTurn()), (SHOT, EndTurn())
    assert (
        tried(Puzzle(1, PuzzleKind.OWN, None, battle, answer=better, played=played), *commands).finding
        is finding
    )
