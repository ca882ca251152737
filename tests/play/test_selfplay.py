import pytest
from msgspec.structs import replace

from game import ai
from game.model.battle import Objective
from game.play.match import Match
from game.play.replays import verify_replay
from game.play.selfplay import Rate, Series, StallError, Timing, play, play_out, play_series, summarise
from tests.table import draw

DUEL = Series(draw("A.+.X", rounds=4), {1: "recruit", 2: "random"}, seed=5)


def untimed(games):
    return [replace(game, turn_ms=[]) for game in games]


def test_the_games_are_the_same_from_any_number_of_processes():
    assert untimed(play_series(DUEL, 4, jobs=2)) == untimed(play_series(DUEL, 4))


def test_another_seed_gives_other_games():
    assert untimed(play_series(replace(DUEL, seed=6), 3)) != untimed(play_series(DUEL, 3))


def test_swapping_shares_a_side_that_always_wins_between_the_players():
    battle = draw("A#X", rounds=1, sides={1: {"objective": Objective.HOLD, "squares": [(0, 0)]}})
    series = Series(battle, {1: "recruit", 2: "veteran"}, swap=True)
    summary = summarise(series, list(play_series(series, 3)))
    assert (summary.wins, summary.draws, summary.at_limit, summary.rounds_mean) == ({1: 3, 2: 0}, 0, 3, 1)
    assert [(player.level, player.wins) for player in summary.players] == [("recruit", 2), ("veteran", 1)]
    assert (summary.actions["end-turn"], summary.hit_rate) == (6, None)


def test_a_recorded_game_is_a_true_replay(tmp_path):
    game = play(replace(DUEL, record=tmp_path), 0)
    match, orders_checked = verify_replay(tmp_path / "game-0001.json")
    assert orders_checked
    assert match.battle.result == game.result


def test_a_turn_that_never_ends_is_reported(monkeypatch):
    match = Match.begin(DUEL.battle, DUEL.players, seed=1)
    monkeypatch.setattr(ai.Computer, "choose", lambda self, view: None)
    monkeypatch.setattr(match, "order", lambda command: ())
    with pytest.raises(StallError, match="never ended the turn"):
        play_out(match)


@pytest.mark.parametrize(("wins", "low", "high"), [(0, 0, 0.037), (50, 0.404, 0.596), (100, 0.963, 1)])
def test_wilson_intervals(wins, low, high):
    rate = Rate.of(wins, 100)
    assert (rate.low, rate.high) == pytest.approx((low, high), abs=0.001)


def test_timing():
    assert Timing.of(range(1, 202)) == Timing(median=101, p99=199)
