import pytest

from game.content.errors import BadFileError
from game.play.replays import keep_replay, list_replays, verify_replay
from game.play.saves import read_save, write_quick_save
from tests.play.matches import duel, forge, played


@pytest.fixture
def path():
    return keep_replay(played(duel()))


def other_seed(body):
    body["opening"]["dice"]["seed"] += 1


def test_a_true_replay_verifies(path):
    match, orders_checked = verify_replay(path)
    assert orders_checked
    assert [replay.summary.result for replay in list_replays()] == [match.battle.result]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (other_seed, "entry 1 .* don't give its recorded events"),
        (lambda body: body["history"].pop(), "don't lead to its recorded end"),
        (lambda body: body["history"][1].update(command={"command": "SetDown", "square": [0, 0]}), "refuse"),
    ],
)
def test_a_false_replay_does_not(path, change, message):
    forge(path, change)
    with pytest.raises(BadFileError, match=message):
        verify_replay(path)


def test_a_replay_outlives_a_change_of_rules(path):
    forge(path, other_seed)
    forge(path, lambda body: body.update(rules="older"))
    assert not verify_replay(path)[1]


def test_a_battle_begun_under_other_rules_stays_marked_so():
    forge(path := write_quick_save(duel(orders=3)), lambda body: body.update(rules="older"))
    assert not verify_replay(keep_replay(played(read_save(path))))[1]
