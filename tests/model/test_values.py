import pytest

from game.model.board import Board, Scale, Terrain
from game.model.geometry import Heading, Square
from game.model.sheet import Sheet


def test_distance_is_the_longer_side_plus_half_the_shorter():
    for x in range(-7, 8):
        for y in range(-7, 8):
            assert Square(0, 0).distance(Square(x, y)) == max(abs(x), abs(y)) + min(abs(x), abs(y)) // 2


def test_x_grows_east_and_y_grows_south():
    steps = [Square(0, 0).step(Heading[name]) for name in ("N", "NE", "E", "SE", "S", "SW", "W", "NW")]
    assert steps == [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]


@pytest.mark.parametrize("square", [(-1, 0), (0, -1), (2, 0), (0, 1)])
def test_beyond_the_edge_is_wall(square):
    assert Board(("..",)).terrain(Square(*square)) is Terrain.WALL


def test_chase_scale_divides_by_three_and_rounds_up():
    assert [Board((".",), Scale.CHASE).allowance(n) for n in range(8)] == [0, 1, 1, 1, 2, 2, 2, 3]


def test_derived_values():
    sheet = Sheet(size=4, strength=1, intelligence=2, endurance=5, firepower=3, skill=7)
    assert (sheet.max_hp, sheet.hacking, sheet.ecm, sheet.stealth, sheet.detection) == (20, 9, 10, 7, 2)
    assert (sheet.power, sheet.technique, sheet.special) == (3, 9, 5)


def test_a_stated_value_wins_even_if_it_is_zero():
    sheet = Sheet(stated_power=0, stated_technique=3, stated_special=9, stated_hp=1)
    assert (sheet.power, sheet.technique, sheet.special, sheet.max_hp) == (0, 3, 9, 1)


def test_each_size_doubles_the_height():
    assert [Sheet(size=size).height for size in (1, 2, 3, 4, 5)] == [1, 2, 4, 8, 16]
