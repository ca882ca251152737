import pytest

from game.content.errors import BadFileError
from game.learn.puzzles.puzzle import PuzzleKind
from game.learn.puzzles.store import keep_turning_point, own_puzzles, read_puzzle, turning_point_path
from game.model.battle import Initiative
from game.play.match import HUMAN, Match
from game.play.players import FIRST_PLAYER, Player
from game.rules.actions import Attack, EndTurn
from tests.table import A, X, draw, walk

BETTER = (walk((1, 0)), Attack(X, "melee"), EndTurn())


def blunder():
    """A walks away from X. Y is hidden."""
    battle = draw("A.X... .....Y", initiative=Initiative.SPEED, A={"speed": 9}, Y={"hidden": True})
    match = Match.begin(battle, {1: HUMAN, 2: HUMAN}, seed=1)
    assert match.battle.turn.unit == A
    match.order(walk((0, 1)), EndTurn())
    match.order(EndTurn())
    return match


def test_a_turning_point_is_kept_once_in_its_players_folder_with_both_moves():
    match, ada = blunder(), Player("ada")
    path = keep_turning_point(ada, match, 1, BETTER, "Strike first.")
    assert (
        keep_turning_point(ada, match, 1, BETTER, "Strike first.")
        == path
        == turning_point_path(ada, match, 1)
    )
    assert (own_puzzles(ada), own_puzzles(FIRST_PLAYER)) == ([path], [])
    puzzle = read_puzzle(path)
    assert (puzzle.kind, puzzle.answer, puzzle.why) == (PuzzleKind.OWN, BETTER, "Strike first.")
    assert puzzle.played == (walk((0, 1)), EndTurn())


def test_a_kept_position_holds_only_what_the_side_could_see():
    assert set(read_puzzle(keep_turning_point(FIRST_PLAYER, blunder(), 1, BETTER)).battle.units) == {A, X}


def test_a_better_move_that_the_rules_refuse_is_not_kept():
    with pytest.raises(BadFileError, match="don't allow the better move"):
        keep_turning_point(FIRST_PLAYER, blunder(), 1, [Attack(X, "melee")])
    assert own_puzzles(FIRST_PLAYER) == []
