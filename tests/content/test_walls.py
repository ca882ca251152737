"""Terrain on groups and shapes, walls that are guessed, and where stock squads start."""

import json
from pathlib import Path

import pytest

from game.content.regions import Regions
from game.content.scenario import load_scenario
from game.content.tiled_project import project_files
from tests.content.drawing import draw_map, thing, unit
from tests.content.tiled.samples import GRASS, OPEN, layer, objects, properties, write_map

FLOOR = layer(*[GRASS] * 12)
ALL_OPEN = ".... .... ...."
BOX = 'x="16" y="0" width="16" height="32"'  # squares (1, 0) and (1, 1)
PILLAR = ".#.. .#.. ...."


def pillar(tile=GRASS, name="ground", **parts):
    return layer(0, tile, 0, 0, 0, tile, **parts).replace('"ground"', f'"{name}"')


def shapes(*elements, name="things", inside=""):
    return f'<objectgroup name="{name}">{inside}{"".join(elements)}</objectgroup>'


def tileset(second_tile):
    parts = f'<image source="tiles.png"/><tile id="1">{second_tile}</tile>'
    return f'<tileset firstgid="1" tilewidth="16" tileheight="16">{parts}</tileset>'


def ground(scenario):
    return " ".join(scenario.battle.board.rows)


@pytest.fixture
def load(tmp_path):
    return lambda body, **parts: load_scenario(write_map(tmp_path, body, **parts))


@pytest.mark.parametrize(
    ("body", "rows"),
    [
        (f"<group>{properties(terrain='wall')}<group>{pillar()}</group></group>", PILLAR),
        (
            f"<group>{properties(terrain='wall')}{pillar(inside=properties(terrain='pit'))}</group>",
            ".O.. .O.. ....",
        ),
        (f"<group>{properties(terrain='wall')}{shapes(f'<object {BOX}/>')}</group>", PILLAR),
        (shapes(f"<object {BOX}/>", inside=properties(terrain="Wall ")), PILLAR),
        (shapes(f"<object {BOX}>{properties(terrain='wall')}</object>"), PILLAR),
        (shapes(f'<object class="Wall" {BOX}/>', inside=properties(terrain="pit")), PILLAR),
        (shapes(f'<object type="wall" {BOX}>{properties(terrain="rough")}</object>'), ".~.. .~.. ...."),
        (shapes('<object type="wall" x="2" y="18" width="44" height="3"/>'), ".... ###. ...."),
        (
            shapes('<object type="wall" x="8" y="8"><polyline points="0,0 32,0 32,16"/></object>'),
            "###. ..#. ....",
        ),
    ],
)
def test_terrain_works_on_groups_object_layers_and_shapes(load, body, rows):
    scenario = load(FLOOR + body)
    assert (ground(scenario), scenario.assumed) == (rows, "")


def test_a_capsule_has_straight_sides_and_round_ends(load):
    body = shapes('<object type="wall" width="160" height="64"><capsule/></object>')
    assert ground(load(body, width=10, height=4)) == ".########. ########## ########## .########."
    assert ground(load(body.replace("capsule", "ellipse"), width=10, height=4)).startswith("..######.. ")


def test_a_json_map_has_capsules_too(tmp_path):
    capsule = {"type": "wall", "x": 0, "y": 0, "width": 160, "height": 64, "capsule": True}
    size = {"width": 10, "height": 4, "tilewidth": 16, "tileheight": 16}
    (path := tmp_path / "map.tmj").write_text(
        json.dumps(size | {"layers": [{"type": "objectgroup", "objects": [capsule]}]})
    )
    assert ground(load_scenario(path)).startswith(".########. ##########")


@pytest.mark.parametrize("name", ["Collision", "collisions", "COLLIDABLE", "Walls 2", "solid", "obstacles"])
def test_a_layer_with_a_walls_name_is_wall(load, name):
    for walls in (pillar(name=name, extra='visible="0"'), shapes(f"<object {BOX}/>", name=name)):
        scenario = load(FLOOR + walls)
        assert ground(scenario) == PILLAR
        assert f'walls are assumed for the layer "{name}". To overrule' in scenario.warnings[0]


@pytest.mark.parametrize(
    ("tile", "rows", "words"),
    [
        (properties(collides="true"), PILLAR, 'tiles marked "collides"'),
        (properties(Solid="1"), PILLAR, 'tiles marked "solid"'),
        ('<objectgroup><object width="16" height="4"/></objectgroup>', PILLAR, "collision shapes"),
        (properties(collides="false"), ALL_OPEN, "all open ground. For walls,"),
    ],
)
def test_a_tile_may_say_that_it_is_solid(load, tile, rows, words):
    scenario = load(FLOOR + pillar(2), tilesets=tileset(tile))
    assert (ground(scenario), words in scenario.warnings[0]) == (rows, True)


def test_unpainted_squares_are_wall_round_a_floor_but_not_round_a_few_tiles(load):
    assert ground(load(layer(0, 1, 1, 1, 0, 1, 1, 1, 0, 0, 1, 1))) == "#... #... ##.."
    assert ground(load(pillar())) == ALL_OPEN


def test_any_named_terrain_overrules_the_guess(load):
    scenario = load(layer(OPEN) + FLOOR + pillar(name="walls"))
    assert (ground(scenario), scenario.assumed) == (ALL_OPEN, "")


@pytest.mark.parametrize("walls", [pillar(name="walls"), shapes(f'<object type="wall" {BOX}/>')])
def test_a_unit_that_stood_on_open_ground_before_is_not_refused_for_a_new_wall(load, walls):
    assert ground(load(FLOOR + walls + objects(unit("Ana", 1, 0)))) == ".... .#.. ...."


def test_a_guess_that_leaves_no_room_is_dropped(load):
    scenario = load(FLOOR.replace("ground", "solid"))
    assert (ground(scenario), len(scenario.playable().battle.sides)) == (ALL_OPEN, 2)


def test_another_games_terrain_on_a_shape_is_only_a_warning(load):
    lava = (f'<object id="{number}" {BOX}>{properties(terrain="lava")}</object>' for number in (1, 2, 3))
    (line,) = [warning for warning in load(FLOOR + shapes(*lava)).warnings if "lava" in warning]
    assert line.startswith("object (object 1) and 2 more: ")


def test_another_games_properties_get_no_warning(tmp_path):
    things = thing("", 0, 0, "coast", side="top"), thing("exit", 1, 0, to="cave"), thing("npc", 2, 0, size=1)
    assert len(load_scenario(draw_map(tmp_path, "......", *things, script="main.js")).warnings) == 1


@pytest.mark.parametrize(
    "things", [(), (thing("deploy", 0, 0, squares=(1, 3)), thing("deploy", 8, 0, squares=(2, 3), side=2))]
)
def test_stock_squads_have_a_way_to_each_other(tmp_path, things):
    scenario = load_scenario(draw_map(tmp_path, ".#........ " * 3, *things))
    battle = scenario.playable().battle
    assert [len(battle.squad(side)) for side in (1, 2)] == [4, 4]
    assert len({Regions(battle.board).of(unit.square) for unit in battle.units.values()}) == 1
    assert any("Side 1's deploy area is sealed" in warning for warning in scenario.warnings) == bool(things)


def test_no_squads_are_promised_where_there_is_no_room(tmp_path):
    (warning,) = load_scenario(draw_map(tmp_path, "### ###")).warnings
    assert "no room for a stock squad" in warning


def test_each_side_may_have_a_briefing_even_with_a_stock_squad(tmp_path):
    path = draw_map(
        tmp_path, "......", unit("Ana", 0, 0), side1_briefing=" Run. ", side2_briefing="Stop her."
    )
    assert [side.briefing for side in load_scenario(path).playable().battle.sides.values()] == [
        "Run.",
        "Stop her.",
    ]
    assert "side4_briefing" in json.dumps(project_files())


def test_the_kept_sample_opens():
    scenario = load_scenario(Path(__file__).parents[1] / "fixtures" / "kept" / "2" / "walls.tmx").playable()
    assert (ground(scenario), scenario.battle.sides[2].briefing) == (".~~~.. ...#..", "Hold the far side.")
