from functools import partial

import pytest

from game.model.battle import Initiative
from game.play.background import BackgroundTask
from game.play.computer_turns import ComputerTurns
from game.play.match import HUMAN, Match
from tests.play.thinkers import PATIENCE, Ponderer
from tests.table import A, X, draw


@pytest.fixture
def busy():
    task, ponderer = BackgroundTask(), Ponderer()
    task.start("old", partial(ponderer.choose, None))
    assert ponderer.began.wait(PATIENCE)
    yield task, ponderer
    task.cancel()


def test_a_new_question_stops_the_old_one(busy):
    task, ponderer = busy
    task.start("new", lambda stop: "answer")
    assert task.result("old", 0) is None
    assert task.result("new", PATIENCE) == "answer"
    assert ponderer.stopped.is_set()


def test_asking_again_lets_it_carry_on(busy):
    task, ponderer = busy
    task.start("old", lambda stop: "answer")
    assert task.result("old", 0.05) is None
    assert not ponderer.stopped.is_set()


def test_a_cancelled_question_has_no_answer_and_can_be_asked_afresh(busy):
    task, ponderer = busy
    task.cancel()
    assert ponderer.stopped.wait(PATIENCE)
    assert task.result("old", 0) is None
    task.start("old", lambda stop: stop.is_set())
    assert task.result("old", PATIENCE) is False


@pytest.mark.parametrize(("hidden", "next_up"), [(True, A), (False, X)])
def test_only_secret_turns_are_played_at_once(monkeypatch, hidden, next_up):
    monkeypatch.setattr("game.play.computer_turns._SECRET_PATIENCE", PATIENCE)
    speeds = {"X": {"speed": 6, "hidden": hidden}, "A": {"speed": 5}, "Y": {"speed": 1}}
    match = Match.begin(
        draw("A#X#Y", initiative=Initiative.SPEED, **speeds), {1: HUMAN, 2: "recruit"}, seed=1
    )
    ComputerTurns(match).play_secret_turns(viewer=1)
    assert match.battle.turn.unit == next_up
