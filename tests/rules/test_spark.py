"""A check rolls its own dice, the opponent's, the Spark die and then the bracing die."""

import pytest

from game.model.card import AttackKind, Card
from game.rules.actions import Attack, Brace, Grab, Lift, Rally
from tests.table import A, B, P, Table, X

ONE = {"spark": 1}
SPARKED = Attack(X, "melee", spark=(0,))


@pytest.mark.parametrize(
    ("book", "faces", "hp"),
    [
        ("d8", (7, 2, 3), 9),
        ("d8", (7, 1), 12),
        ("d8", (8, 6), 12),
        ("2d6", (2, 2, 3, 3, 3, 1), 7),
        ("2d6", (2, 2, 3, 3, 2), 12),
    ],
)
def test_a_point_is_a_bonus_of_1d6_and_is_spent_whatever_comes(book, faces, hp):
    table = Table("AX", book=book, A=ONE).play(SPARKED, *faces)
    assert (table[X].hp, table[A].spark) == (hp, 0)
    assert table.skip_to(A).refusal(SPARKED) == "spark.none_left"


def test_a_point_helps_a_task():
    assert Table("ABX", A=ONE).play(Rally(spark=(0,)), 1, 1, 6)[B].rallied


def test_one_point_a_roll_and_none_where_there_is_no_roll():
    table = Table("PAX", A={"spark": 2})
    assert (
        table.refusal(Attack(X, "melee", spark=(0, 0)))
        == table.refusal(Lift(P, spark=(0,)))
        == "spark.no_roll"
    )


def test_a_point_for_a_roll_that_is_never_made_is_kept():
    assert Table("AX", A={"spark": 2}).play(Grab(X, spark=(0, 1)), 7, 1)[A].spark == 1


@pytest.mark.parametrize(("book", "faces"), [("d8", (3, 3)), ("2d6", (4, 5, 3, 3, 3))])
def test_bracing_is_free_and_takes_1d6_from_the_next_attack(book, faces):
    table = Table("AX", book=book, order="XA", X=ONE).play(Brace())
    assert table.refusal(Attack(A, "melee")) is None
    assert table.refusal(Attack(A, "melee", spark=(0,))) == "spark.none_left"
    table.skip_to(A).skip_to(A).play(Attack(X, "melee"), *faces)
    assert (table[X].hp, table[X].spark, table[X].braced) == (12, 0, False)


def test_bracing_takes_a_point():
    assert Table("AX").refusal(Brace()) == "spark.none_left"


def test_a_natural_one_beats_any_bracing_and_a_second_weapon_meets_none():
    blade = Card("blade", "Blade", attack=AttackKind.MELEE, hands=1)
    table = Table("AX", A={"cards": [blade]}, X={"spark": 2, "braced": True})
    table.play(Attack(X, "blade", "melee"), 1, 6, 2, 4, 3)
    assert (table[X].hp, table[X].spark) == (12 - 4 - 3, 1)
