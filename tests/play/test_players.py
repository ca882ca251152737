from pathlib import Path

import pytest

from game.play import lesson_progress
from game.play.lineup import Seat, Setup, colours_of
from game.play.match import HUMAN, Match
from game.play.player_record import Outcome, Played, add_to_records, record_of, suggested_level
from game.play.players import (
    FIRST_PLAYER,
    all_players,
    find_player,
    new_player,
    remove_player,
    save_player,
    why_not_named,
)
from game.rules.stopping import Concede, FinishNow
from tests.table import draw


def stored(name):
    save_player(player := new_player().changed(name=name))
    return player


def finished(command, *seats, seed=1):
    setup = Setup(seats=dict(enumerate(seats, 1)))
    players = {side: seat.player for side, seat in setup.seats.items()}
    match = Match.begin(draw("A.X"), players, seed=seed, setup=setup)
    match.order(command)
    return match


def test_one_person_alone_has_nothing_stored(home):
    assert all_players() == [FIRST_PLAYER]
    assert not home.exists()


def test_progress_from_before_there_were_players_is_the_first_ones(home):
    lesson_progress.record(Path("moving.toml"))
    assert (home / "academy.toml").exists()
    assert not lesson_progress.finished(stored("Bo"))
    assert len(lesson_progress.finished(all_players()[0])) == 1


@pytest.mark.parametrize("name", ["../../up", "CON", 'a"b\\c', "Żółć", "=1+1"])
def test_a_name_is_never_a_path(home, name):
    player = stored(name)
    assert (find_player(player.key).name, player.folder.parent) == (name, home / "players")
    remove_player(player)
    assert all_players() == [FIRST_PLAYER]


def test_a_key_from_someone_elses_save_finds_nobody():
    stored("Bo")
    assert find_player("..") is None


def test_two_players_cannot_share_a_name():
    stored("Bo")
    assert why_not_named(new_player().changed(name=" bo ")) == "There is already a player called bo."
    assert why_not_named(new_player()) == "Type a name first."


@pytest.mark.parametrize(
    ("wishes", "colours"), [((0, 0), (1, 2)), ((2, 0), (2, 1)), ((0, 1), (2, 1)), ((3, 3), (3, 2))]
)
def test_no_two_sides_share_a_colour(wishes, colours):
    seats = {side: Seat(colour=wish) for side, wish in enumerate(wishes, 1)}
    assert colours_of(seats) == dict(enumerate(colours, 1))


def test_a_battle_goes_on_each_players_record_once():
    ann, bo = stored("Ann"), stored("Bo")
    match = finished(Concede(1), Seat(HUMAN, person=ann.key), Seat(HUMAN, person=bo.key))
    add_to_records(match)
    add_to_records(match)
    assert [(played.against, played.outcome) for played in record_of(ann)] == [(HUMAN, Outcome.LOST)]
    assert [played.outcome for played in record_of(bo)] == [Outcome.WON]
    assert record_of(FIRST_PLAYER) == ()


def test_finishing_early_against_the_computer_counts_for_nothing():
    add_to_records(finished(FinishNow(), Seat(HUMAN, person=""), Seat("elite")))
    assert record_of(FIRST_PLAYER) == ()


def test_a_damaged_record_is_kept_aside(home):
    home.mkdir()
    (home / "record.toml").write_text("battles = [")
    add_to_records(finished(Concede(1), Seat(HUMAN, person=""), Seat("elite")))
    assert [played.against for played in record_of(FIRST_PLAYER)] == ["elite"]
    assert "battles = [" in [path.read_text() for path in home.iterdir()]


@pytest.mark.parametrize(
    ("history", "level"),
    [
        ("", "recruit"),
        ("recruit:won", "recruit"),
        ("recruit:won recruit:won", "veteran"),
        ("recruit:won human:lost recruit:won", "veteran"),
        ("recruit:won veteran:won", "veteran"),
        ("veteran:lost veteran:lost", "recruit"),
        ("veteran:lost veteran:drawn", "veteran"),
        ("elite:won elite:won", "elite"),
        ("recruit:lost recruit:lost", "recruit"),
    ],
)
def test_two_results_running_move_the_suggested_level(history, level):
    games = [game.split(":") for game in history.split()]
    assert suggested_level([Played("", "", against, Outcome(end)) for against, end in games]) == level
