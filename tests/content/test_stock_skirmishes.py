import pytest

from game.content.regions import Regions
from game.content.scenario import find_map, load_scenario
from game.model.battle import Objective

MIRRORED = ("foundry-junction", "dry-wells", "three-bridges", "cold-harbour", "reactor-nine", "four-winds")


@pytest.fixture(scope="module")
def skirmishes():
    return {name: load_scenario(find_map(name)) for name in (*MIRRORED, "salt-gate", "last-light")}


def test_between_them_they_use_every_objective_without_points_and_seat_four(skirmishes):
    battles = [scenario.battle for scenario in skirmishes.values()]
    assert {side.objective for battle in battles for side in battle.sides.values()} == set(Objective) - {
        Objective.CONTROL,
        Objective.SALVAGE,
        Objective.HAUL,
    }
    assert {len(battle.sides) for battle in battles} == {2, 4}


def test_each_is_described_connected_and_free_of_warnings(skirmishes):
    for name, scenario in skirmishes.items():
        assert scenario.description, name
        assert scenario.warnings == (), name
        assert Regions(scenario.battle.board).squares(2) == [], name
        for side in scenario.battle.sides:
            assert {unit.square for unit in scenario.battle.squad(side)} <= set(scenario.marked[side]), name


@pytest.mark.parametrize("name", MIRRORED)
def test_sides_with_the_same_objective_have_the_same_ground(skirmishes, name):
    rows = skirmishes[name].battle.board.rows
    assert rows == tuple(row[::-1] for row in reversed(rows))
