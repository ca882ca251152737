"""Mounts and their riders."""

import pytest

from game.model.geometry import Square
from game.model.sheet import Kind
from game.model.unit import Fate
from game.rules.actions import Attack, BoardRide, EndTurn, GetOut, Search, Spur
from tests.table import A, B, Table, X, Y, walk

BEAST = {"kind": Kind.MOUNT, "speed": 3}
HIT, MISS = {"d8": (2,), "2d6": (6, 6, 1, 1)}, {"d8": (7,), "2d6": (1, 1, 6, 6)}
pytestmark = pytest.mark.parametrize("book", ["d8", "2d6"])


def along(start, end):
    return walk(*((x, 0) for x in range(start + 1, end + 1)))


def riding(book, **beast):
    table = Table("B........ A.X...Y..", book=book, A={"speed": 1}, B=BEAST | beast)
    table.battle = table.battle.with_unit(A, aboard=B, piloting=True, square=Square(0, 0))
    return table


def test_mounting_and_dismounting_are_a_move_each(book):
    table = Table("AB..X", book=book, B=BEAST).play(BoardRide(B))
    assert (table[A].square, table[A].piloting, table.refusal(Search())) == ((1, 0), True, None)
    table.play(GetOut(Square(2, 0)))
    assert (table[A].square, table.refusal(Search())) == ((2, 0), "turn.sprinted")


def test_a_mount_is_no_smaller_than_its_rider_and_no_enemy(book):
    assert Table("AB.X", book=book, B=BEAST | {"size": 2}).refusal(BoardRide(B)) == "mounts.too_small"
    assert Table("AX", book=book, X=BEAST).refusal(BoardRide(X)) == "reach.not_ally"


def test_it_moves_on_its_riders_turn_with_its_own_speed(book):
    table = riding(book)
    assert table.refusal(along(0, 7)) == "walking.too_far"
    table.play(along(0, 3))
    assert (table[A].square, table[B].square, table.modifiers(Attack(X, "ranged"))) == ((3, 0), (3, 0), {})
    assert table.play(EndTurn()).actor == X


def test_after_a_double_move_the_rider_may_only_attack_at_penalty_2(book):
    table = riding(book).play(along(0, 6))
    assert table.modifiers(Attack(Y, "melee")) == {"double_move": -2}
    assert table.refusal(Search()) == "mounts.only_attack"
    assert table.play(Attack(Y, "melee"), *MISS[book]).refusal(Attack(Y, "melee")) is not None


def test_a_rider_that_attacked_without_the_penalty_cannot_double_move(book):
    table = riding(book).play(Attack(X, "ranged"), *MISS[book])
    assert (table.refusal(along(0, 3)), table.refusal(along(0, 4))) == (None, "walking.too_far")
    assert table.refusal(Spur()) == "mounts.too_late"


def test_a_rider_that_takes_the_penalty_first_can(book):
    table = riding(book).play(Spur())
    assert table.modifiers(Attack(X, "ranged")) == {"double_move": -2}
    assert table.play(Attack(X, "ranged"), *MISS[book]).play(along(0, 6))[A].square == (6, 0)


def test_either_can_be_targeted_and_the_rider_of_a_fallen_mount_lands_unhurt(book):
    table = riding(book, stated_hp=1).skip_to(X)
    assert table.modifiers(Attack(A, "ranged")) == {}
    table.play(Attack(B, "ranged"), *HIT[book], 4)
    assert (table[B].fate, table[A].aboard, table[A].square, table[A].hp) == (Fate.OUT, None, (0, 0), 12)


def test_a_mount_moves_once_a_round(book):
    table = Table("AB..X", book=book, B=BEAST, order="BAX").skip_to(A).play(BoardRide(B))
    assert table.refusal(along(1, 2)) == "mounts.spent"
