import pytest

from game.content.errors import BadFileError
from game.content.scenario import find_map
from game.play.lineup import Seat, Series, Setup
from game.play.match import HUMAN, Match
from game.play.series import next_game, opening_setup, standing
from game.rules.stopping import Concede, FinishNow
from tests.play.matches import reloaded, stock

MAPS = ("dry-wells.tmx", "listening-post.tmx", "three-bridges.tmx")


def first_game(maps=MAPS):
    setup = opening_setup(Setup(seats={1: Seat(HUMAN, "Ann"), 2: Seat(HUMAN, "Bo", handicap=10)}), maps)
    scenario = setup.applied(stock(find_map("dry-wells")))
    return Match.begin(scenario.battle, {1: HUMAN, 2: HUMAN}, scenario.path, 1, setup=setup)


def lost_by(match, name):
    match.order(Concede(next(side.number for side in match.battle.sides.values() if side.name == name)))
    return match


def test_the_rivals_swap_sides_and_keep_their_colours_and_handicaps():
    second = next_game(lost_by(first_game(), "Bo"))
    battle = second.battle
    assert (battle.title, [side.name for side in battle.sides.values()]) == ("Listening Post", ["Bo", "Ann"])
    assert (battle.colour(1), battle.colour(2), second.setup.seats[1].handicap) == (2, 1, 10)


def test_the_score_follows_the_player_through_saves():
    second = reloaded(next_game(lost_by(first_game(), "Bo")))
    third = reloaded(next_game(lost_by(second, "Ann")))
    assert (standing(third).game, standing(third).series.score) == (3, (1, 1))
    end = standing(lost_by(third, "Ann"))
    assert (end.names, end.series.score, next_game(third)) == (("Ann", "Bo"), (1, 2), None)


def test_two_wins_end_a_best_of_three():
    assert next_game(lost_by(next_game(lost_by(first_game(), "Bo")), "Bo")) is None


def test_a_drawn_game_scores_for_nobody():
    match = first_game()
    match.order(FinishNow())
    assert standing(next_game(match)).series.winners == (None,)


@pytest.mark.parametrize(
    ("winners", "decided"),
    [
        ((0, 0), False),
        ((0, 0, 0), True),
        ((0, 0, None), False),
        ((0, 0, None, None), True),
        ((0, 1) * 2, False),
    ],
)
def test_a_best_of_five_ends_when_the_other_cannot_catch_up(winners, decided):
    assert Series(("map",) * 5, winners).decided == decided


def test_a_map_that_has_gone_is_named():
    with pytest.raises(BadFileError, match=r"gone\.tmx"):
        next_game(lost_by(first_game((MAPS[0], "gone.tmx", MAPS[2])), "Bo"))


def test_playing_on_from_a_replay_is_no_part_of_the_series():
    assert standing(first_game().branch(1, {1: HUMAN, 2: HUMAN})) is None
