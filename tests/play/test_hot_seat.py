from game.model.battle import Initiative
from game.model.unit import NEUTRAL
from game.play.hot_seat import HandOver, HotSeat
from game.play.match import HUMAN, Match
from game.rules.actions import EndTurn, Hide, Search
from tests.play.matches import begin, duel, played
from tests.play.pairs import variants
from tests.table import X, Z, draw


def facing(**settings):
    """Two people with a wall between them. Side 1 goes first."""
    match = begin(draw("A#X", initiative=Initiative.SPEED, A={"speed": 5}, **settings))
    return match, HotSeat(match)


def test_without_secrets_the_screen_passes_at_once():
    match, seat = facing()
    assert (seat.viewer, seat.viewer_to_play, seat.hand_over()) == (1, True, None)
    match.order(EndTurn())
    assert not seat.viewer_to_play
    assert seat.hand_over() == HandOver(2, curtain=False)
    assert (seat.viewer, seat.viewer_to_play, seat.logs_differ, seat.public_view()) == (2, True, False, None)


def test_undo_gives_the_screen_back():
    match, seat = facing()
    match.order(EndTurn())
    seat.hand_over()
    match.undo()
    seat.follow_undo()
    assert seat.viewer == 1


def test_hiding_makes_the_others_look_away_once():
    match, seat = facing()
    match.order(Hide())
    assert seat.hand_over() == HandOver(1, curtain=True)
    seat.lift_curtain(1)
    assert seat.hand_over() is None


def test_behind_a_curtain_the_view_changes_only_when_it_is_lifted():
    match, seat = facing(X={"hidden": True})
    seat.lift_curtain(1)
    match.order(EndTurn())
    assert seat.hand_over() == HandOver(2, curtain=True)
    assert (X in seat.view.units, seat.viewer_to_play) == (False, False)
    seat.lift_curtain(2)
    assert (X in seat.view.units, seat.viewer_to_play, seat.logs_differ) == (True, True, True)


def test_a_recap_starts_after_that_sides_last_order_even_in_a_loaded_game():
    match, seat = facing(X={"hidden": True})
    starts = []
    for _ in range(4):
        starts.append(seat.lift_curtain(seat.hand_over().side))
        match.order(Search(), EndTurn())
    # The start is entry 0, and each turn adds two.
    assert starts == [1, 1, 3, 5]
    assert HotSeat(match.branch(len(match.history), match.players)).lift_curtain(1) == 7


def test_with_secrets_the_opening_and_the_thumbnail_show_only_what_all_can_see():
    seat = HotSeat(begin(variants()["a hidden unit"]))
    assert seat.viewer == NEUTRAL
    assert Z not in seat.view.units
    seat.lift_curtain(2)
    assert Z in seat.view.units
    assert Z not in seat.public_view().units


def test_one_person_against_the_computer_never_meets_a_curtain():
    match = Match.begin(facing(X={"hidden": True})[0].opening, {1: "recruit", 2: HUMAN}, seed=1)
    seat = HotSeat(match)
    match.order(EndTurn())
    assert (seat.viewer, seat.hand_over(), seat.public_view()) == (2, None, None)


def test_it_is_a_defeat_only_if_no_person_won():
    match = played(duel())
    (winner,) = match.battle.result.winners
    assert not HotSeat(match).everyone_lost
    match.players[winner] = "recruit"
    assert HotSeat(match).everyone_lost
