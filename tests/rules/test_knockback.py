"""Hits that move their target. Thumper Shell knocks back 2, and Tow Line pulls 3."""

from fractions import Fraction

import pytest

from game.model.geometry import Heading
from game.model.sheet import Kind
from game.model.unit import Category, Fate, Mode
from game.rules.actions import Attack, Ram
from game.rules.odds import prospects
from tests.table import B, Table, W, X

THUMP, TOW = Attack(X, "ranged", rider="thumper-shell"), Attack(X, "tow-line")
GEAR = {"cards": ["thumper-shell", "tow-line", "needle-pistol"]}


@pytest.mark.parametrize(
    ("picture", "order", "x", "hp"),
    [
        ("A.X...", THUMP, 4, 10),
        ("A.X.#", THUMP, 3, 7),
        ("A.X", THUMP, 2, 7),
        ("A.X.O", THUMP, 3, 7),
        ("A..X", TOW, 1, 10),
        ("AX", TOW, 1, 10),
    ],
)
def test_where_it_ends_and_what_it_takes(picture, order, x, hp):
    table = Table(picture, A=GEAR).play(order, 3, 2)
    assert (table[X].square, table[X].hp) == ((x, 0), hp)


def test_a_miss_moves_nothing():
    assert Table("A.X...", A=GEAR).play(THUMP, 7)[X].square == (2, 0)


@pytest.mark.parametrize(("letter", "other"), [("W", W), ("B", B)])
def test_the_unit_that_stops_it_is_hurt_too(letter, other):
    table = Table(f"A.X{letter}", A=GEAR).play(THUMP, 3, 2)
    assert (table[X].hp, table[other].hp) == (7, 9)


@pytest.mark.parametrize(("picture", "order"), [("A.X.OW", THUMP), ("AO.XW", TOW)])
def test_a_pit_takes_a_unit_that_was_already_hurt(picture, order):
    assert Table(picture, A=GEAR, X={"hp": 11}).play(order, 3, 2)[X].fate is Fate.OUT


def test_under_2d6_only_a_wound_counts_as_hurt():
    falls = [
        Table("A.XO", book="2d6", A=GEAR, X=x).plan(THUMP).strikes[0].shove.into_pit
        for x in ({"hp": 1}, {"wounds": 1})
    ]
    assert falls == [False, True]


@pytest.mark.parametrize("anchored", [{"size": 5}, {"kind": Kind.TURRET}])
def test_the_large_and_the_bolted_down_stay_put(anchored):
    assert Table("A.X...", A=GEAR, X=anchored).play(THUMP, 3, 2)[X].square == (2, 0)


def test_a_moving_vehicle_loses_a_category_instead():
    table = Table("A..X", A=GEAR, X={"mode": Mode.VEHICLE, "category": Category.STREET}).play(TOW, 2, 2)
    assert (table[X].square, table[X].category) == ((3, 0), Category.ALLEY)


def test_it_is_never_one_of_two_attacks():
    table = Table("A.X", A=GEAR)
    assert table.refusal(Attack(X, "ranged", "needle-pistol", "thumper-shell")) == "knockback.one_attack"
    assert table.refusal(Attack(X, "tow-line", "ranged")) == "cards.not_a_pair"


def test_a_bull_bar_rides_on_a_ram_and_breaks_a_fence():
    table = Table("A..Xf.", A={"cards": ["bull-bar"], "mode": Mode.SKATING}).play(Ram(X, Heading.E, 2), 3)
    assert (table[X].square, table[X].hp, table.battle.board.rows) == ((5, 0), 12 - 4 - 3, ("....,.",))


def test_the_odds_count_the_slam_and_the_pit():
    def out(picture, hp):
        table = Table(picture, A=GEAR, X={"hp": hp})
        return prospects(table.battle, table.plan(THUMP).strikes).out

    # Of 8 faces, 1 is critical and 2 to 5 hit. With the slam, it takes 7 or 8, or 4 to 8 doubled.
    assert out("A.X#", 10) == Fraction(4, 8) * Fraction(2, 8) + Fraction(1, 8) * Fraction(5, 8)
    assert out("A.XO", 10) == Fraction(5, 8)
