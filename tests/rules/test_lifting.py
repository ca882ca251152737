"""Lifting, throwing and pushing. A crate has Size 2 and 6 HP."""

import pytest

from game.model.geometry import Square
from game.model.unit import Mode
from game.rules.actions import Lift, Push, SetDown, Throw, Transform, Walk
from tests.table import A, B, P, Table, X, walk

POWER_CHECKS = pytest.mark.parametrize(
    ("book", "failed", "made"), [("d8", (6,), (5,)), ("2d6", (3, 3), (3, 4))]
)


def longest_move(table):
    routes = (table.plan(order).route for order in table.offered(Walk))
    return max(route.cost for route in routes if not route.sprint)


@pytest.mark.parametrize(("picture", "load"), [("XAP......", P), ("XAB......", B)])
def test_anything_smaller_is_lifted_without_a_roll_and_carried_at_full_stride(picture, load):
    table = Table(picture, **{picture[2]: {"size": 2}}).play(Lift(load))
    assert longest_move(table) == 4
    table.play(walk((2, 0), (3, 0))).play(SetDown(Square(4, 0)))
    assert (table[load].square, table[load].carried_by) == ((4, 0), None)


@POWER_CHECKS
def test_a_prop_of_your_own_size_takes_a_power_check_and_halves_your_stride(book, failed, made):
    table = Table("XAP......", book=book, A={"speed": 5}, P={"size": 3})
    assert table.play(Lift(P), *failed)[P].carried_by is None
    assert longest_move(table.skip_to(A).play(Lift(P), *made)) == 3
    assert table.skip_to(A).refusal(Throw(X)) == "lifting.cannot_throw"


def test_enemies_and_larger_things_are_not_lifted():
    table = Table("XAP", X={"size": 1}, P={"size": 4})
    assert (table.refusal(Lift(X)), table.refusal(Lift(P))) == ("lifting.unwilling", "lifting.too_large")


def test_a_carried_ally_gets_down_by_walking_and_is_never_thrown():
    table = Table("XAB.").play(Lift(B)).skip_to(A)
    assert table.refusal(Throw(X)) == "lifting.cannot_throw"
    assert table.refusal(Transform(Mode.VEHICLE)) == "cards.hands_full"
    table.skip_to(B).play(walk((2, 0)))
    assert (table[B].carried_by, table[A].square) == (None, (1, 0))


@pytest.mark.parametrize(
    ("book", "faces", "hp"),
    [("d8", (6, 5), 7), ("d8", (7,), 12), ("2d6", (5, 4, 3, 3, 2), 4), ("2d6", (4, 4, 3, 3), 12)],
)
def test_a_throw_is_a_ranged_attack_that_uses_power_and_breaks_the_prop(book, faces, hp):
    thrower = {"strength": 6, "skill": 1, "firepower": 0}  # Power 8 reaches 4
    table = (
        Table("PA...X", book=book, A=thrower, X={"on": "+"}).play(Lift(P)).skip_to(A).play(Throw(X), *faces)
    )
    assert (table[X].hp, table[P].fighting, table.battle.load(table[A])) == (hp, False, None)


@POWER_CHECKS
def test_pushing_a_prop_takes_a_power_check(book, failed, made):
    table = Table("AP.X", book=book, P={"size": 4})
    assert table.play(Push(P), *failed)[P].square == (1, 0)
    assert table.skip_to(A).play(Push(P), *made)[P].square == (2, 0)


@pytest.mark.parametrize(
    ("book", "tie", "win"), [("d8", (3, 3), (4, 3)), ("2d6", (3, 3, 3, 3), (3, 4, 3, 3))]
)
def test_an_enemy_is_pushed_one_square_by_an_opposed_check_and_a_pit_takes_it_out(book, tie, win):
    table = Table("AX.O", book=book)
    assert table.play(Push(X), *tie)[X].square == (1, 0)
    assert table.skip_to(A).play(Push(X), *win)[X].square == (2, 0)
    table.skip_to(A).play(walk((1, 0))).play(Push(X), *win)
    assert table.battle.result.winners == (1,)


@pytest.mark.parametrize("picture", ["AX#", "AX", "AXY", "AXP"])
def test_a_push_needs_room(picture):
    assert Table(picture).refusal(Push(X)) == "pushing.no_room"


def test_nothing_more_than_one_size_larger_is_pushed():
    assert Table("AX.", X={"size": 5}).refusal(Push(X)) == "pushing.too_large"


def test_an_ally_is_pushed_without_a_roll_but_never_into_a_pit():
    assert Table("XAB.").play(Push(B))[B].square == (3, 0)
    assert Table("XABO").refusal(Push(B)) == "pushing.ally_into_pit"


def test_a_load_falls_into_a_pit_with_its_carrier():
    table = Table("XAO .BC").play(Lift(B)).skip_to(X).play(Push(A), 8, 1)
    assert not table[A].fighting
    assert not table[B].fighting
