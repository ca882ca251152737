"""Squads put into a map's deployment zones."""

import pytest

from game.content.library import Library
from game.content.scenario import load_scenario
from game.model.geometry import Heading, Square
from game.model.sheet import Sheet
from game.model.unit import Category, Mode
from tests.content.drawing import draw_map, thing, unit

FIELD = "........... " * 7
SQUAD = [Sheet("Ada", spark=4), Sheet("Bo"), Sheet("Cy")]


@pytest.fixture
def load(tmp_path):
    return lambda *things, rows=FIELD, **values: load_scenario(
        draw_map(tmp_path, rows, unit("Foe", 10, 6, side=2), *things, **values)
    )


def test_a_squad_takes_the_place_and_the_stance_of_the_maps_own(load):
    scenario = load(unit("Old", 2, 3, mode="vehicle", category="street", heading="S"))
    ada, bo, cy = scenario.with_squad(1, SQUAD).battle.squad(1)
    assert (ada.name, ada.square, ada.spark, bo.spark) == ("Ada", (2, 3), 5, 1)
    assert (cy.mode, cy.category, cy.heading) == (Mode.VEHICLE, Category.STREET, Heading.S)
    assert len({ada.square, bo.square, cy.square} & set(scenario.zone(1))) == 3


def test_with_no_marked_zone_it_is_two_steps_around_the_side_and_not_through_walls(load):
    scenario = load(unit("Old", 2, 3), rows="...#....... " * 7)
    near = {(x, y) for x in range(3) for y in range(7) if abs(x - 2) + abs(y - 3) <= 2}
    assert set(scenario.zone(1)) == near


def test_a_marked_zone_decides_and_a_square_outside_it_is_not_taken(load):
    scenario = load(unit("Old", 5, 3), thing("deploy", 0, 0, squares=(2, 4), side=1))
    squad = scenario.with_squad(1, SQUAD, [Square(1, 1), Square(9, 0), Square(1, 1)]).battle.squad(1)
    assert squad[0].square == (1, 1)
    assert len({each.square for each in squad} & {(x, y) for x in range(2) for y in range(4)}) == 3


def test_a_zone_grows_to_hold_a_full_squad(load):
    scenario = load(thing("deploy", 0, 0, side=1)).playable()
    assert len(scenario.with_squad(1, SQUAD * 2).battle.squad(1)) == 6


def test_a_side_with_a_zone_and_no_units_gets_a_stock_squad_there(load):
    scenario = load(unit("Old", 5, 3), thing("deploy", 0, 0, squares=(3, 3), side=3)).playable()
    assert list(scenario.battle.sides) == [1, 2, 3]
    assert [max(each.square) < 3 for each in scenario.battle.squad(3)] == [True] * 4


def test_what_the_map_has_given_a_job_stays_and_still_points_at_the_right_unit(load):
    scenario = load(
        unit("Old", 1, 1),
        unit("Envoy", 1, 3),
        unit("Gun", 3, 3, sheet="turret"),
        thing("terminal", 5, 5, turrets="Gun"),
        thing("exit", 9, 0),
        side1_objective="escape",
        side1_prize="Envoy",
    )
    battle = scenario.with_squad(1, SQUAD).battle
    assert [each.name for each in battle.squad(1)] == ["Envoy", "Gun", "Ada", "Bo", "Cy"]
    (terminal,) = battle.terminals
    pointed_at = (battle.sides[1].prize, terminal.unit, *terminal.turrets)
    assert [battle.units[number].name for number in pointed_at] == ["Envoy", "Terminal", "Gun"]


def test_a_hidden_enemy_leaves_no_hole_in_the_zone_and_no_gap_in_the_ids(load):
    plain = load(unit("Old", 2, 3)).zone(1)
    scenario = load(unit("Old", 2, 3), unit("Lurker", 3, 3, side=2, hidden="true"))
    battle = scenario.with_squad(1, SQUAD, [Square(3, 3)]).battle
    assert scenario.zone(1) == plain
    assert (battle.units[5].name, len(battle.occupants)) == ("Lurker", 5)


def test_a_crate_starts_a_chase_on_foot(load):
    scenario = load(unit("Old", 2, 3, mode="vehicle", category="street"))
    (crate,) = scenario.with_squad(1, [Sheet(form=Library().forms["crate"])]).battle.squad(1)
    assert (crate.mode, crate.driving) == (Mode.HUMANOID, False)
