import pytest

from game.play.replays import keep_replay
from game.rules.actions import EndTurn
from tests.learn.review.games import SHOT, standoff


@pytest.fixture
def replay():
    """A and X each pass up a winning shot, and then A takes it."""
    return keep_replay(standoff(EndTurn(), EndTurn(), SHOT))


def test_json_has_each_turn(ask, replay):
    report = ask("review", replay)
    turns = report.pop("turns")
    assert report == {}
    assert [list(turn) for turn in turns] == [["round", "unit", "side", "chance", "luck", "loss"]] * 3
    assert [(turn["round"], turn["unit"], turn["side"]) for turn in turns] == [
        (1, "A", 1),
        (1, "X", 2),
        (2, "A", 1),
    ]
    assert all(turn["chance"]["1"] + turn["chance"]["2"] == pytest.approx(1) for turn in turns)
    assert [(turn["luck"] > 0, turn["loss"] > 0.3) for turn in turns] == [
        (False, True),
        (False, True),
        (True, False),
    ]


def test_plain_output_explains_the_turning_points(printed, replay):
    out = printed("review", replay)
    assert "Turning point: round 1, A" in out
    assert "It wins the battle there and then: about 88%, against 0%. (Rule: winning)" in out


def test_a_battle_with_no_turn_yet(ask, printed):
    path = keep_replay(standoff())
    assert ask("review", path) == {"turns": []}
    assert "nothing to review" in printed("review", path)


def test_a_cut_or_missing_file_is_bad_input(refused, replay):
    replay.write_bytes(replay.read_bytes()[:-9])
    assert refused("review", replay, "--json").startswith(f"{replay}: it is cut short")
    assert "can't be read" in refused("review", replay.with_name("none.json"))
