"""Runners on wheels count the bends on their way out."""

import pytest

from game.ai.driving_distances import driving_distances
from game.model.board import Board
from game.model.geometry import Heading, Square
from game.model.unit import Category
from game.rules.actions import Attack
from tests.ai.test_crews import escape, racer
from tests.ai.turns import turn
from tests.table import A, Table


def test_each_45_degrees_is_paid_for():
    away = driving_distances(Board(("...", "##.", "##.")), (Square(2, 2),), 3)
    # Four steps and a right angle, and then however far it must swing to face east.
    assert [away[heading, 0, 0] for heading in (Heading.E, Heading.S, Heading.W)] == [10, 16, 22]


@pytest.mark.parametrize("level", ["recruit", "veteran"])
def test_a_runner_on_wheels_keeps_out_of_a_short_cut_that_twists(level):
    # The track is 17 squares with six right angles. The road is 25, with two.
    picture = "A.......#...#..#X .######...#....## " + ".#############.## " * 4 + "...............##"
    sides = escape((14, 1), forbidden=("transform", "pull-stunt"))
    table = Table(picture, scale="chase", A=racer(Category.STATIONARY), sides=sides)
    turn(table, level)
    assert table[A].square == (0, 3)


def test_a_recruit_does_not_turn_back_from_its_exit_for_a_shot():
    table = Table("X.....A" + "." * 20, scale="chase", A=racer(Category.STATIONARY), sides=escape((26, 0)))
    assert not any(isinstance(command, Attack) for command in turn(table, "recruit"))
    assert table[A].square == (9, 0)
