from collections import Counter

import pytest

from game.content.regions import Regions
from game.content.scenario import find_map, load_scenario, stock_maps
from game.model.battle import Objective
from game.model.board import Terrain
from game.model.geometry import Square
from game.model.unit import Mode
from game.rules.combat.blasts import chain, radius_of

FEATURED = ("long-parade", "mirror-lake", "starfall-speedway", "shatter-shelf", "crucible-run", "mother-lode")
MIRRORED = (
    *("foundry-junction", "dry-wells", "three-bridges", "cold-harbour", "reactor-nine", "four-winds"),
    *FEATURED,
)


@pytest.fixture(scope="module")
def skirmishes():
    return {name: load_scenario(find_map(name)) for name in (*MIRRORED, "salt-gate", "last-light")}


def test_between_them_they_use_every_objective_and_seat_four(skirmishes):
    battles = [scenario.battle for scenario in skirmishes.values()]
    assert {side.objective for battle in battles for side in battle.sides.values()} == set(Objective)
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


def fuel_of(battle):
    return [unit for unit in battle.units.values() if unit.is_prop and radius_of(unit)]


def test_each_has_flimsy_ground_and_fuel_that_spares_the_deploy_areas(skirmishes):
    for name, scenario in skirmishes.items():
        battle = scenario.battle
        assert any(Terrain(mark).flimsy for row in battle.board.rows for mark in row), name
        burnt = {at for unit in fuel_of(battle) for blast in chain(battle, unit) for at in blast.squares}
        assert burnt, name
        assert all(burnt.isdisjoint(scenario.marked[side]) for side in battle.sides), name


@pytest.mark.parametrize("name", MIRRORED)
def test_sides_with_the_same_objective_have_the_same_fuel(skirmishes, name):
    battle = skirmishes[name].battle
    fuel = {(*unit.square, radius_of(unit)) for unit in fuel_of(battle)}
    assert fuel == {
        (battle.board.width - 1 - x, battle.board.height - 1 - y, radius) for x, y, radius in fuel
    }


def test_two_are_featured_for_each_objective_with_points(skirmishes):
    assert {path.stem for path in stock_maps() if load_scenario(path).featured} == set(FEATURED)
    objectives = Counter(skirmishes[name].battle.sides[1].objective for name in FEATURED)
    assert objectives == {Objective.CONTROL: 2, Objective.SALVAGE: 2, Objective.HAUL: 2}


@pytest.mark.parametrize("name", FEATURED)
def test_featured_squads_and_goals_are_half_a_turn_apart_and_all_start_on_foot(skirmishes, name):
    battle = skirmishes[name].battle

    def opposite(square):
        return Square(battle.board.width - 1 - square.x, battle.board.height - 1 - square.y)

    ours, theirs = battle.squad(1), battle.squad(2)
    assert [(opposite(unit.square), unit.sheet.form) for unit in ours] == [
        (unit.square, unit.sheet.form) for unit in theirs
    ]
    assert {unit.mode for unit in (*ours, *theirs)} == {Mode.HUMANOID}
    assert set(map(opposite, battle.sides[1].squares)) == set(battle.sides[2].squares)
    goals = {*battle.scoring.sites, *(square for zone in battle.scoring.zones for square in zone.squares)}
    assert goals
    assert set(map(opposite, goals)) == goals
