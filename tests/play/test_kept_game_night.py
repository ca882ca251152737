"""Players, the last setup and a series in progress, as the release that added them wrote them."""

import shutil

import pytest

from game.model.battle import Book, HouseRule, Objective
from game.play.lineup import Series
from game.play.player_record import Outcome, record_of
from game.play.players import Profile, all_players
from game.play.saves import read_save
from game.play.series import next_game, standing
from game.play.setup_choices import last_choices
from game.rules.stopping import Concede
from tests.play.test_kept_files import KEPT

MAPS = ("dry-wells.tmx", "crucible-run.tmx", "market-day.tmx")


@pytest.fixture(autouse=True)
def kept(home):
    shutil.copytree(KEPT / "2" / "game-night", home)


def test_the_players_and_their_records_open_whole():
    ann, bo = all_players()
    assert (ann.profile, bo.profile) == (Profile(1, "Ann", 3), Profile(1, "Bo", 2, "ash-legion"))
    games = [(each.title, each.against, each.outcome) for each in (*record_of(ann), *record_of(bo))]
    assert games == [("Dry Wells", "human", Outcome.WON), ("Dry Wells", "human", Outcome.LOST)]


def test_the_last_setup_opens_whole():
    last = last_choices({})
    assert tuple(path.name for path in (last.map, *last.later_maps)) == MAPS
    assert [(seat.name, seat.handicap) for seat in last.seats.values()] == [("Ann", 0), ("Bo", 10)]
    assert (last.rules.book, last.switches) == (Book.TWO_D6, {HouseRule.SKATES_FROM_FORM: True})
    assert (last.real_dice, last.clock) == (True, 60)


def test_a_series_with_real_dice_opens_whole_and_goes_on(home):
    match = read_save(home / "series-save.json")
    assert (match.setup.series, match.history[-1].by_hand.faces) == (Series(MAPS, (0,)), (4, 4))
    assert [(side.name, side.objective) for side in match.battle.sides.values()] == [
        ("Bo", Objective.HAUL),
        ("Ann", Objective.HAUL),
    ]
    match.order(Concede(2))
    assert standing(next_game(match)).series.score == (1, 1)
