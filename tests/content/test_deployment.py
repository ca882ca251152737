import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.content.errors import BadFileError
from game.content.regions import Regions
from game.content.scenario import load_scenario
from game.model.board import Board
from game.model.geometry import Heading, Square
from game.play.match import Match
from tests.content.drawing import draw_map, thing, unit

WIDE = " ".join(["." * 12] * 5)


def playable(*arguments, **values):
    return load_scenario(draw_map(*arguments, **values)).playable().battle


def columns(battle, side):
    return {member.square.x for member in battle.squad(side)}


def test_an_empty_map_gets_two_squads_facing_each_other_from_its_ends(tmp_path):
    battle = playable(tmp_path, WIDE)
    assert columns(battle, 1) == {0, 2}
    assert columns(battle, 2) <= {9, 10, 11}
    assert [member.heading for member in battle.fighters()] == [Heading.E] * 4 + [Heading.W] * 4
    assert len(battle.occupants) == 8
    assert Match.begin(battle, {1: "human", 2: "human"}).battle.under_way


def test_a_tall_map_is_played_from_top_to_bottom(tmp_path):
    battle = playable(tmp_path, " ".join(["..."] * 12))
    assert [member.heading for member in battle.fighters()] == [Heading.S] * 4 + [Heading.N] * 4


def test_squads_keep_to_free_squares_of_the_largest_region(tmp_path):
    battle = playable(tmp_path, ".#......O. .#......O.", thing("prop", 2, 0))
    assert columns(battle, 1) | columns(battle, 2) <= set(range(2, 8))
    assert len(battle.occupants) == 9


def test_a_lone_side_gets_an_enemy_at_the_far_end(tmp_path):
    battle = playable(tmp_path, WIDE, unit("Ana", 1, 1, side=2, team=1))
    assert columns(battle, 1) <= {9, 10, 11}
    assert len(battle.enemies(battle.squad(2)[0])) == 4


def test_a_squad_has_the_maps_objective_and_starts_far_from_its_exit(tmp_path):
    exit_ = thing("exit", 0, 0, squares=(1, 5))
    battle = playable(tmp_path, WIDE, exit_, side1_objective="escape", side1_name="Runners", side1_escapes=9)
    assert (battle.sides[1].name, battle.sides[1].escapes) == ("Runners", 4)
    assert columns(battle, 1) <= {9, 10, 11}


def test_a_map_with_two_teams_is_left_as_it_is(tmp_path):
    scenario = load_scenario(draw_map(tmp_path, WIDE, unit("Ana", 0, 0), unit("Bo", 1, 0, side=3)))
    assert scenario.playable() is scenario


def test_squads_shrink_to_fit(tmp_path):
    assert len(playable(tmp_path, "#...#").fighters()) == 2


@pytest.mark.parametrize("rows", ["###", ".#."])
def test_a_map_with_no_room_is_refused(tmp_path, rows):
    with pytest.raises(BadFileError, match="no room"):
        playable(tmp_path, rows)


@given(st.lists(st.text("..~#O", min_size=5, max_size=5), min_size=1, max_size=5))
def test_a_region_is_all_that_can_be_walked_to(rows):
    board = Board(tuple(rows))
    regions = Regions(board)
    for start in (Square(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark in ".~"):
        reached = [start]
        for square in reached:
            reached.extend({way.square for way in board.ways(square).values()} - set(reached))
        assert set(regions.squares(regions.of(start))) == set(reached)
