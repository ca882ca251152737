import pytest

from game.learn.review.review import review, try_again
from game.learn.review.second_try import orders_tried, verdict
from game.rules.actions import EndTurn
from tests.learn.review.games import HITS, MISSES, SHOT, wasted_turns
from tests.table import walk


def again(*orders, seed=HITS):
    """The first time, A passed up a winning shot."""
    match = wasted_turns(seed=seed)
    mistake = next(review(match)).remark
    match = try_again(match, mistake.entry)
    for order in orders:
        match.order(order)
    return mistake, orders_tried(match, mistake)


def test_nothing_is_judged_until_the_turn_is_over():
    assert not again()[1]
    assert not again(walk((1, 0)))[1]
    assert again(walk((1, 0)), EndTurn(), EndTurn())[1] == [walk((1, 0)), EndTurn()]


@pytest.mark.parametrize(("seed", "orders"), [(HITS, [SHOT]), (MISSES, [SHOT, EndTurn()])])
def test_the_shot_is_well_played_whether_or_not_it_hits(seed, orders):
    title, improved, chances = verdict(*again(*orders, seed=seed))
    assert (title, improved) == ("Well played", True)
    assert chances["This try"] >= 7 / 8  # it misses only on an 8


def test_the_same_move_gets_the_same_figure():
    title, improved, chances = verdict(*again(EndTurn()))
    assert (title, improved) == ("No better", False)
    assert chances["This try"] == pytest.approx(chances["First try"])


def test_a_try_from_another_position_is_not_compared():
    mistake = next(review(wasted_turns())).remark
    assert orders_tried(wasted_turns(), mistake)
    assert not orders_tried(wasted_turns(X={"hp": 2}), mistake)
