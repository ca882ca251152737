"""Zones, drops, homes and reinforcements, as a map describes them."""

import pytest

from game.content.errors import BadFileError
from game.content.scenario import load_scenario
from game.model.geometry import Square
from tests.content.drawing import draw_map, thing, unit

RIVALS = (unit("Ace", 0, 0), unit("Rex", 5, 2, side=2))
HOME = thing("home", 0, 1)


@pytest.fixture
def load(tmp_path):
    return lambda *things, **values: load_scenario(
        draw_map(tmp_path, "...... ...#.. ......", *things, *RIVALS, **values)
    )


@pytest.mark.parametrize("typed", ["2-4, 7", "7;2 – 4", " 2 to 4 7 ", "2,3,4,7.0"])
def test_a_zones_rounds_are_read_as_people_type_them(load, typed):
    zones = thing("zone", 1, 0, "Gate", (2, 1), rounds=typed), thing("zone", 4, 2)
    scoring = load(*zones, objective="Control").battle.scoring
    assert [(zone.name, zone.squares, zone.rounds) for zone in scoring.zones] == [
        ("Gate", ((1, 0), (2, 0)), (2, 3, 4, 7)),
        ("B", ((4, 2),), ()),
    ]
    assert scoring.target == 10


def test_a_haul_has_cores_homes_and_a_target(load):
    scenario = load(
        thing("core", 2, 1), thing("drop", 2, 2), HOME, objective="haul", points_to_win=2, featured=1
    )
    battle = scenario.battle
    assert (battle.scoring.sites, battle.scoring.target, scenario.featured) == ((Square(2, 1),), 2, True)
    assert [side.squares for side in battle.sides.values()] == [((0, 1),)] * 2


def test_a_reinforcement_is_a_unit_that_is_not_there_yet(load):
    battle = load(thing("reinforcement", 2, 0, side=2, sheet="vex", rounds="3, 5", mode="vehicle")).battle
    (arrival,) = battle.reinforcements
    assert (arrival.rounds, arrival.unit.name, arrival.unit.mode, len(battle.units)) == (
        (3, 5),
        "Vex",
        "vehicle",
        2,
    )


@pytest.mark.parametrize(
    ("things", "values", "words"),
    [
        ([], {"objective": "control"}, "objective is control, so the map needs an object of class zone"),
        (
            [],
            {"side2_objective": "salvage"},
            "side2_objective is salvage, so the map needs an object of class drop",
        ),
        ([thing("core", 2, 1)], {"objective": "haul"}, "needs an object of class home"),
        ([thing("drop", 3, 1)], {"objective": "salvage"}, "stands on a wall"),
        ([thing("zone", 1, 1, rounds="4-2")], {}, 'like "1-3, 7"'),
        ([thing("zone", 1, 1, rounds="1-99999")], {}, "from 1 to 999"),
        (
            [thing("zone", 1, 1), thing("drop", 2, 1)],
            {"objective": "control", "side2_objective": "salvage"},
            "one score",
        ),
        ([thing("reinforcement", 1, 1, rounds=2)], {}, "it has no side"),
        ([thing("reinforcement", 1, 1, side=1)], {}, "no round to arrive in"),
        ([thing("reinforcement", 1, 1, side=1, rounds=2, hidden=1)], {}, "in plain sight"),
    ],
)
def test_what_is_missing_or_wrong_is_named(load, things, values, words):
    with pytest.raises(BadFileError) as refused:
        load(*things, **values)
    assert words in str(refused.value)
