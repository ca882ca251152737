import time

import pytest

from game.learn.puzzles.store import own_puzzles, read_puzzle
from game.play.match import HUMAN
from game.play.players import FIRST_PLAYER
from game.play.saves import saves_folder
from game.rules.actions import EndTurn
from game.ui.screens.battle.replay import ReplayScreen
from game.ui.screens.battle.result import ResultScreen
from game.ui.screens.battle.screen import BattleScreen
from game.ui.screens.codex.screen import CodexScreen
from game.ui.screens.review.screen import ReviewScreen
from tests.learn.review.games import SHOT, begun, standoff, wasted_turns
from tests.table import A, X, Y, field
from tests.ui.battle.seat import Seat
from tests.ui.test_every_screen import NAME, faults


def finish(seat):
    deadline = time.monotonic() + 120
    while not seat.screen.browser.review.done:
        assert time.monotonic() < deadline
        seat.app.step(0.01)
    return seat.screen.browser


@pytest.fixture
def seat():
    """At the result of a battle in which A passed up two winning shots, and then took one."""
    with Seat(BattleScreen(standoff(*[EndTurn()] * 4, SHOT))) as seat:
        seat.settle()
        yield seat


def test_the_result_leads_to_a_review_that_shows_progress_and_then_its_first_turning_point(seat):
    seat.click("review")
    assert seat.says("Working it out: 0%")
    finish(seat)
    assert seat.says("Turning point 1")
    assert seat.says("and your choices cost")
    assert [play.label for play in seat.screen.plays] == ["Played", "Better"]
    seat.click("Rule: Winning")
    assert isinstance(seat.screen, CodexScreen)
    seat.press("escape", "escape")
    assert isinstance(seat.screen, ResultScreen)


def test_the_graph_and_the_keys_go_to_turns(seat):
    seat.click("review")
    browser = finish(seat)
    seat.press("down")
    assert (browser.turn, seat.screen.view.battle.round) == (2, 2)
    seat.press("left")
    assert seat.screen.view.battle.turn.unit == X
    graph = seat.find("graph").rect
    seat.click_at((graph.right - 9, graph.centery))
    assert browser.at_end
    assert seat.screen.view.battle.result.winners == (1,)
    seat.click("side 2")
    assert browser.turn == 1
    assert seat.says("Side 2")


def test_try_again_plays_on_and_leads_back(seat):
    seat.click("review")
    browser = finish(seat)
    seat.click("highlight 2")
    seat.click("try again")
    assert (seat.settle().battle.round, seat.battle.turn.unit, seat.battle.result) == (2, A, None)
    seat.press("escape")
    seat.click("back to review")
    assert (seat.screen.browser, browser.turn) == (browser, 2)
    assert not list(saves_folder().glob("*.json"))
    seat.click("try again")
    seat.settle().tap(3, 0).confirm()
    assert seat.says("Victory")
    seat.click("back to review")
    assert seat.says("Turning point 2")
    assert len(browser.match.history) == 6
    seat.click("close")
    assert seat.screen.match is browser.match  # the real battle's result, with its way on


def test_try_again_says_how_the_new_move_compares():
    match = wasted_turns().branch(3, {1: HUMAN, 2: HUMAN})
    with Seat(ReviewScreen(match)) as seat:
        finish(seat)
        seat.click("try again")
        seat.settle().table.orders.order(EndTurn())
        deadline = time.monotonic() + 120
        while not seat.says("This try"):
            assert time.monotonic() < deadline
            seat.app.step(0.01)
        assert seat.says("No better")
        seat.settle().click("undo")
        assert not seat.says("This try")


def test_a_turning_point_is_kept_as_a_puzzle(seat):
    seat.click("review")
    finish(seat)
    seat.click("keep")
    (path,) = own_puzzles(FIRST_PLAYER)
    puzzle = read_puzzle(path)
    assert (puzzle.answer[0].target, puzzle.played) == (X, (EndTurn(),))
    assert seat.find("keep").refusal


def test_a_replay_is_reviewed_from_where_it_was_stopped():
    with Seat(ReplayScreen(wasted_turns(4))) as seat:
        seat.screen.go_to(3)
        seat.click("review")
        assert finish(seat).turn == 2


def test_a_turn_is_shown_as_its_side_saw_it():
    match = begun(field(9, 3, A=(0, 1), X=(4, 1), Y=(8, 0)), EndTurn(), Y={"hidden": True})
    with Seat(ReviewScreen(match)) as seat:
        assert set(seat.screen.view.battle.units) == {A, X}
        seat.press("right")
        assert Y in seat.screen.view.battle.units


def test_a_battle_with_no_turn_has_an_empty_review():
    with Seat(ReviewScreen(standoff())) as seat:
        finish(seat)
        seat.click("graph")
        assert seat.says("Still being played")


@pytest.mark.parametrize("others", ["", "YZ"])
def test_it_fits_at_its_fullest(others):
    units = {letter: {"name": NAME, "hp": 1, "skill": 7} for letter in f"AX{others}"}
    for side, letter in enumerate(others, 3):
        units[letter]["side"] = side
    sides = {side: {"name": NAME} for side in range(1, len(units) + 1)}
    match = begun(f"A..X{others}", *[EndTurn()] * 3 * len(units), sides=sides, **units)
    match.players[2] = match.players[1]
    with Seat(ReviewScreen(match)) as seat:
        assert len(finish(seat).summary.turning_points) == 3
        seat.press("i")
        assert faults(seat) == []
