import time

import pytest

from game.learn.puzzles.store import keep_turning_point, own_puzzles, stock_puzzles
from game.play.players import FIRST_PLAYER
from game.play.puzzle_progress import puzzle_store
from game.ui.screens.academy.puzzles.list_screen import PuzzleListScreen
from game.ui.screens.academy.screen import AcademyScreen
from tests.learn.puzzles.test_store import BETTER, blunder


def give(player, *commands):
    """Each order waits for the verdict on the last."""
    for command in commands:
        if player.screen.session.is_over:
            return
        assert player.screen.orders.builder is not None
        player.screen.orders.order(command)
        while player.screen.session.verdict is None:
            time.sleep(0.002)
            player.wait(0.1)
        player.wait(0.3)


def solved():
    return puzzle_store(FIRST_PLAYER).read().solved


def test_a_stock_puzzle_counts_when_it_is_solved_but_not_when_it_is_shown(player):
    player.app.push(AcademyScreen())
    player.click("Puzzles")
    player.click("begin")
    screen = player.screen
    player.click("Hint")
    assert player.find("clue").text
    player.click("Show me")
    player.wait(0.5)
    assert (player.layout_faults(), solved()) == ([], set())
    player.click("Play it yourself")
    give(player, *screen.puzzle.answer)
    assert player.find("verdict").text.startswith("Solved!")
    assert solved() == {stock_puzzles()[0].stem}
    player.click("Next puzzle")
    assert player.screen.puzzle != screen.puzzle
    player.press("escape")
    assert "Continue: puzzle 2" in player.texts()


def test_a_turning_point_is_missed_then_solved_then_deleted(player):
    path = keep_turning_point(FIRST_PLAYER, blunder(), 1, BETTER, "Strike first.")
    player.app.push(PuzzleListScreen())
    player.click(f"puzzle {path.stem}")
    give(player, *player.screen.puzzle.played)
    assert player.find("verdict").text.startswith("That is what you played")
    player.click("Try again")
    give(player, *BETTER)
    assert player.find("verdict").text == "That is the better move. Strike first."
    player.click("All puzzles")
    player.click("Delete…")
    player.click("Delete")
    assert own_puzzles(FIRST_PLAYER) == []


@pytest.mark.parametrize("scale", [1, 1.6])
def test_a_damaged_puzzle_is_listed_and_explains_itself(player, home, scale):
    (home / "puzzles").mkdir(parents=True)
    (home / "puzzles" / "torn.json").write_text('{"version": 1, "ki')
    player.set_scale(scale)
    player.app.push(PuzzleListScreen())
    assert player.layout_faults() == []
    player.click("torn.json")
    assert any("It is damaged" in text for text in player.texts())
