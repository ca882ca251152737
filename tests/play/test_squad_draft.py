from random import Random

import pytest

from game.model.battle import Book
from game.play.squad_draft import Allowance, SquadDraft, pool_for
from game.rules.characters.prices import BUDGET, price
from game.ui.common.characters import Catalogue


def draft(*allowances, seed=1):
    pool = pool_for([file.contents for file in Catalogue().characters], 2, Random(seed))
    return SquadDraft(pool, dict(enumerate(allowances, 1)), Book.D8)


def finish(draft):
    while draft.picker:
        draft.pick(draft.computers_pick())
    return [side for side, _ in draft.picks]


def test_the_order_turns_back_at_each_end():
    assert finish(draft(Allowance(999, 3), Allowance(999, 3))) == [1, 2, 2, 1, 1, 2]


def test_a_side_with_no_room_is_passed_over():
    assert finish(draft(Allowance(999, 1), Allowance(999, 3))) == [1, 2, 2, 2]


@pytest.mark.parametrize("seed", range(5))
def test_each_side_keeps_within_its_own_budget(seed):
    finish(done := draft(Allowance(BUDGET - 25, 6), Allowance(BUDGET + 25, 6), seed=seed))
    assert price(done.squad(1), Book.D8) <= BUDGET - 25
    assert price(done.squad(2), Book.D8) <= BUDGET + 25
    assert len(done.squad(2)) > len(done.squad(1)) > 1


def test_a_character_goes_to_one_side_until_it_is_taken_back():
    going = draft(Allowance(999, 3), Allowance(999, 3))
    going.pick(0)
    with pytest.raises(ValueError, match="can't be picked"):
        going.pick(0)
    going.take_back()
    assert (going.picker, going.owner(0)) == (1, None)
