"""Civilian drivers keep their lanes."""

from game.model.geometry import Heading
from game.model.sheet import Form, Kind
from game.model.unit import Category, Mode
from tests.table import A, P, Q, Table

CAR = {
    "kind": Kind.VEHICLE,
    "mode": Mode.VEHICLE,
    "form": Form(),
    "speed": 3,
    "category": Category.ALLEY,
    "cruise": Category.ALLEY,
    "heading": Heading.E,
    "on": "=",
}


def test_a_civilian_keeps_its_lane_to_a_corner_and_takes_the_left_of_the_next_road():
    rows = ["P" + "=" * 13, *["=" * 14] * 3, *["." * 10 + "===="] * 12, "A.X.......===="]
    table = Table(" ".join(row + "#" for row in rows), P=CAR)
    squares = [table.skip_to(A)[P].square for _ in range(6)]
    assert squares == [(3, 0), (6, 0), (9, 0), (12, 0), (13, 2), (13, 5)]


def test_a_civilian_waits_behind_slower_traffic_rather_than_pull_out():
    table = Table(f"P=Q{'=' * 17} {'=' * 20} {'=' * 20} A.X{'.' * 17}", P=CAR, Q=CAR | {"speed": 2})
    assert [table.skip_to(A)[P].square for _ in range(2)] == [(0, 0), (3, 0)]
    assert table[Q].square == (6, 0)
