import pytest

from game.model.battle import Initiative
from game.model.events import InitiativeRolled
from game.rules.actions import Attack, Choose, EndTurn
from tests.table import A, B, P, Table, X, Y, walk

SHEETS = {"A": {"speed": 2, "rank": 5}, "B": {"speed": 3}, "X": {"speed": 5}}


def standings(table):
    return [(unit, table[unit].initiative) for unit in table.battle.order]


@pytest.mark.parametrize("settings", [{}, {"book": "2d6", "initiative": Initiative.TWO_D8}])
def test_2d8_plus_speed(settings):
    table = Table("ABXP", initiative_dice=[1, 2, 8, 8, 4, 4], **SHEETS, **settings)
    assert standings(table) == [(B, 19), (X, 13), (A, 5)]
    assert table.actor == B


@pytest.mark.parametrize("settings", [{"book": "2d6"}, {"initiative": Initiative.TWO_D6}])
def test_2d6_plus_speed_and_rank(settings):
    table = Table("ABX", initiative_dice=[3, 3] * 3, **SHEETS, **settings)
    assert standings(table) == [(A, 13), (X, 12), (B, 10)]


def test_descending_speed_rolls_nothing():
    table = Table("ABX", initiative_dice=[], initiative=Initiative.SPEED, **SHEETS)
    assert standings(table) == [(X, 5), (B, 3), (A, 2)]


@pytest.mark.parametrize(("book", "number"), [("d8", 10), ("2d6", 11)])
def test_tied_units_roll_until_they_are_parted_and_keep_their_number(book, number):
    first, second, third = [3, 3, 3, 3, 3, 3, 3, 4], [1, 1, 6, 6, 1, 1], [1, 1, 1, 2]
    table = Table("ABXY", book=book, initiative_dice=first + second + third)
    assert standings(table) == [(Y, number + 1), (B, number), (X, number), (A, number)]


@pytest.mark.parametrize(("book", "top"), [("d8", 8), ("2d6", 6)])
def test_equal_speeds_roll_the_rulebooks_dice(book, top):
    table = Table("AX", book=book, initiative=Initiative.SPEED, initiative_dice=[1, 1, top, top])
    assert standings(table) == [(X, 4), (A, 4)]


def test_the_order_is_fixed_and_skips_those_who_are_out():
    table = Table("AXY", order="AXY", X={"hp": 1}).play(Attack(X, "melee"), 2, 1)
    assert table.refusal(Choose(A)) == "initiative.fixed"
    assert [table.play(EndTurn()).actor for _ in range(4)] == [Y, A, Y, A]
    assert table.battle.round == 3


def test_with_no_order_a_side_moves_each_unit_once_in_any_order():
    table = Table(".BAXY", initiative=Initiative.NO_ORDER, initiative_dice=[])
    assert table.offered(Choose) == [Choose(B)]
    table.play(Choose(B)).play(walk((0, 0)))
    assert table.refusal(Choose(A)) == "initiative.turn_begun"
    assert table.play(EndTurn()).actor == A
    assert table.offered(Choose) == []
    table.play(Attack(X, "melee"), 7).play(EndTurn()).play(Choose(Y))
    assert [table.play(EndTurn()).actor for _ in range(2)] == [X, A]
    assert (table.battle.round, table.battle.order) == (2, ())


def test_exploring_ends_at_the_first_attack_on_a_unit_and_nobody_acts_twice():
    table = Table("PABX", explore=True, initiative_dice=[]).play(Attack(P, "melee"), 7)
    assert not table.happened(InitiativeRolled)
    table.play(EndTurn()).play(Attack(X, "melee"), 8, 8, 5, 5, 1, 1, 7)
    assert (table.battle.order, table.actor) == ((A, B, X), B)
    assert [table.play(EndTurn()).actor for _ in range(3)] == [X, A, B]
    table.play(Attack(X, "melee"), 7)
