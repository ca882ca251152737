"""A map's properties and objects as people type them."""

import pytest

from game.content.errors import BadFileError
from game.content.scenario import find_map, load_scenario, stock_maps
from game.model.battle import Book, Initiative, Objective, Options
from game.model.board import Scale
from game.model.geometry import Heading
from game.model.sheet import Sheet
from game.model.unit import Category, Mode
from tests.content.tiled.samples import (
    COVER,
    OPEN,
    PIT,
    ROAD,
    ROUGH,
    WALL,
    layer,
    objects,
    properties,
    write_map,
)


def thing(kind, x, y, name="", wide=1, /, **values):
    box = f'x="{16 * x}" y="{16 * y}" width="{16 * wide}" height="16"'
    return f'<object id="{4 * y + x + 1}" name="{name}" type="{kind}" {box}>{properties(**values)}</object>'


def ana(**values):
    return thing("unit", 0, 1, "Ana", **{"side": 1, **values})


BO = thing("unit", 3, 1, "Bo", side=2)


@pytest.fixture
def load(tmp_path):
    def load(*things, **values):
        ground = layer(ROAD, ROUGH, WALL, PIT, OPEN, COVER)
        return load_scenario(write_map(tmp_path, properties(**values) + ground + objects(*things)))

    return load


def test_the_defaults(load):
    scenario = load(ana(), BO)
    battle, unit = scenario.battle, scenario.battle.units[1]
    assert (battle.board.rows, battle.board.scale) == (("=~#O", ".+..", "...."), Scale.NORMAL)
    assert (battle.options, scenario.warnings) == (Options(Book.D8, rounds=20), ())
    assert [(side.team, side.objective) for side in battle.sides.values()] == [
        (1, "eliminate"),
        (2, "eliminate"),
    ]
    assert (unit.sheet, unit.sheet.form.speed, unit.square, unit.hp) == (Sheet(name="Ana"), 6, (0, 1), 12)
    assert (unit.mode, unit.heading, unit.under_way, unit.spark) == (Mode.HUMANOID, Heading.E, False, 1)


def test_map_properties_ignore_case_and_spaces(load):
    battle = load(
        Title="Dust",
        SCALE=" Chase ",
        rules="2D6",
        rounds=" 7 ",
        initiative="No order",
        explore="Yes",
        lasting_damage=1,
    ).battle
    assert (battle.title, battle.board.scale) == ("Dust", Scale.CHASE)
    assert battle.options == Options(
        Book.TWO_D6, Initiative.NO_ORDER, explore=True, lasting_damage=True, rounds=7
    )


def test_unit_properties_ignore_case_and_spaces(load):
    unit = load(
        ana(Mode="Vehicle", category="All Out", heading=" sw", form_speed="9.0", HP=30, technique=5)
    ).battle.units[1]
    assert (unit.mode, unit.category, unit.heading) == (Mode.VEHICLE, Category.ALL_OUT, Heading.SW)
    assert (unit.sheet.form.speed, unit.hp, unit.sheet.technique) == (9, 30, 5)


def test_a_unit_overrides_a_players_sheet(load, home):
    (home / "sheets").mkdir(parents=True)
    (home / "sheets" / "Old Rusty.toml").write_text("speed = 7\nskill = 8", encoding="utf-8")
    sheet = load(ana(sheet="old rusty", skill=1)).battle.units[1].sheet
    assert (sheet.name, sheet.speed, sheet.skill) == ("Ana", 7, 1)


def test_sides_of_one_team_are_allies(load):
    battle = load(ana(), BO, thing("unit", 0, 2, side=3, team=1)).battle
    assert [unit.id for unit in battle.allies(battle.units[1])] == [3]


def test_props_pickups_and_objectives(load):
    things = [
        thing("prop", 1, 1, kind="barrel"),
        thing("pickup", 2, 1, card="Arc Bolt"),
        thing("exit", 0, 2, "", 2),
    ]
    battle = load(ana(), BO, *things, side1_objective="escape", side2_objective="intercept").battle
    assert (battle.units[3].is_prop, battle.units[3].side) == (True, 0)
    assert [(pickup.square, pickup.card.id) for pickup in battle.pickups] == [((2, 1), "arc-bolt")]
    assert (battle.sides[1].exits, battle.sides[2].exits) == ({(0, 2), (1, 2)}, set())
    assert battle.sides[2].objective is Objective.INTERCEPT


@pytest.mark.parametrize(
    ("things", "values", "said"),
    [
        ([ana(speed="fast")], {}, 'unit "Ana" (object 5): speed is "fast"'),
        ([ana(side=5)], {}, "from 0 to 4"),
        ([ana(heading="up")], {}, "Use one of: N, NE"),
        ([ana(sheet="../cards")], {}, "which the game doesn't know"),
        ([ana(rolling="true")], {}, "Set mode to skating"),
        ([ana(category="street")], {}, "Set mode to vehicle"),
        ([ana(), thing("prop", 0, 1)], {}, "shares (0, 1) with Ana"),
        ([ana(team=1), thing("unit", 1, 1, side=1, team=2)], {}, "others of side 1 are in team 1"),
        ([thing("unit", 2, 0)], {}, "stands on a wall at (2, 0)"),
        ([thing("unit", 3, 0)], {}, "stands on a pit at (3, 0)"),
        ([thing("unit", 9, 0)], {}, "off the map"),
        ([thing("pickup", 1, 1)], {}, "it has no card"),
        ([], {"rules": "d20"}, "Use one of: d8, 2d6"),
        ([], {"rounds": 0}, "from 1 to 999"),
        ([ana()], {"side1_objective": "hold"}, "needs an object of class zone"),
        ([ana()], {"side1_escapes": 2}, "has only 1"),
    ],
)
def test_a_mistake_names_the_file_the_place_and_the_cause(load, things, values, said):
    with pytest.raises(BadFileError) as caught:
        load(*things, **values)
    assert "map.tmx: " in str(caught.value)
    assert said in str(caught.value)


@pytest.mark.parametrize(
    ("things", "values", "said"),
    [
        ([], {}, "no units"),
        ([ana(sped=3), BO], {}, "Did you mean speed?"),
        ([ana(), BO, thing("units", 1, 1)], {}, "Did you mean unit?"),
        ([ana(), BO], {"round": 5}, "Did you mean rounds?"),
    ],
)
def test_what_may_be_a_slip_is_a_warning(load, things, values, said):
    (warning,) = load(*things, **values).warnings
    assert said in warning


def test_a_stock_map_is_found_by_name_and_a_slip_gets_a_hint():
    path = stock_maps()[0]
    assert find_map(f" {path.stem.upper()} ") == path
    with pytest.raises(BadFileError, match=f"Did you mean {path.stem}"):
        find_map(path.stem[:-1])


def test_a_ground_object_sets_its_terrain_and_other_classes_are_scenery(load):
    things = thing("ground", 1, 1, "", 2, terrain=" Fence"), thing("hedge", 3, 1), thing("ground", 3, 1)
    assert load(ana(), *things).battle.board.rows[1][:4] == ".ff."
    with pytest.raises(BadFileError, match=r'square \(1, 1\): its terrain is "fense".*Did you mean fence'):
        load(ana(), thing("ground", 1, 1, terrain="fense"))
