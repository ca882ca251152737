from random import Random
from xml.etree import ElementTree

import pytest

from game.content.generator import THEMES, Decal, Mark, Sketch, area, piece, tmx, unit
from game.content.generator.markings import dashes, street_paint
from game.content.generator.palette import TILESETS
from game.content.generator.sketch import faults
from game.model.battle import Objective
from game.model.geometry import Square

TERRAIN = str.maketrans(",_-%xBSRW", "..=~+###O")


def drawn(*rows):
    return {Square(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != " "}


def layer(sketch, name):
    data = ElementTree.fromstring(tmx(sketch)).find(f"layer[@name='{name}']/data").text
    return [[int(gid) - 1 for gid in row.strip(",").split(",")] for row in data.split()]


@pytest.mark.parametrize("tileset", THEMES)
@pytest.mark.parametrize("grain", [1, 2, 4])
def test_any_jumble_of_marks_is_painted_with_the_terrain_that_it_asks_for(loaded, tileset, grain):
    random = Random(grain)
    coarse = [random.choices(list(Mark), k=24 // grain) for _ in range(24 // grain)]
    rows = ["".join(mark * grain for mark in row) for row in coarse for _ in range(grain)]
    board = loaded(Sketch(tileset, rows, {})).battle.board
    assert list(board.rows) == [row.translate(TERRAIN) for row in rows]


def test_a_building_gets_the_edges_and_corners_that_tileds_brush_would_give_it():
    wangset = ElementTree.parse(TILESETS / "city.tsx").find("*/wangset[@name='office']")
    wang_ids = {int(tile.get("tileid")): tile.get("wangid") for tile in wangset.iterfind("wangtile")}
    tiles = layer(Sketch("city", ["###", "##."], {}), "Walls")
    assert [[wang_ids.get(tile) for tile in row] for row in tiles] == [
        ["0,0,1,1,1,0,0,0", "0,0,1,0,1,1,1,0", "0,0,0,0,0,0,1,0"],
        ["1,1,1,0,0,0,0,0", "1,0,0,0,0,0,1,1", None],
    ]


def test_a_picture_of_several_squares_keeps_its_shape():
    sketch = Sketch("frost", ["...", ".RR", ".RR"], {}, decals=[Decal("reactor", 1, 1)])
    _, (_, first, second), (_, third, fourth) = layer(sketch, "Walls")
    assert ElementTree.parse(TILESETS / "frost.tsx").find(f"tile[@id='{first}']").get("type") == "reactor"
    assert (second, third, fourth) == (first + 1, first + 16, first + 17)


def test_objects_and_properties_reach_the_game(loaded):
    things = [
        unit("flint", 1, 0, 0, mode="skating", rolling=True),
        unit("vex", 2, 3, 1),
        piece("prop", "Keg", 1, 1, kind="barrel"),
        area("zone", "Middle", 1, 0, 2, 1),
    ]
    properties = {"title": 'Tom & "Ζωή" <3', "rounds": 7, "side1_objective": "hold"}
    battle = loaded(Sketch("desert", ["....", "...."], properties, things)).battle
    assert (battle.title, battle.options.rounds) == ('Tom & "Ζωή" <3', 7)
    assert [(u.name, u.square, u.rolling) for u in battle.units.values()] == [
        ("Flint", (0, 0), True),
        ("Vex", (3, 1), False),
        ("Keg", (1, 1), False),
    ]
    assert (battle.sides[1].objective, battle.sides[1].squares) == (Objective.HOLD, ((1, 0), (2, 0)))


def test_dashes_follow_a_bend():
    names = [name for name, _ in dashes(drawn("   -", "  - ", "--  "))]
    assert names == ["dash east-west", "dash level to rising", "dash rising", "dash rising"]


def test_a_street_has_a_centre_line_up_to_the_crossing_at_its_junction():
    paint = {square: name for name, square in street_paint(drawn(*["=" * 9] * 2, *[" " * 7 + "=="] * 6))}
    assert [paint[5, 0], paint[5, 1]] == ["centre line south", "centre line north"]
    assert [paint[6, 0], paint[7, 2]] == ["crossing north-south", "crossing east-west"]
    assert (7, 0) not in paint


def test_a_bad_sketch_says_which_row_is_at_fault():
    short, strange = faults(["...", "..", ".?."])
    assert short.startswith("row 2 has 2 squares")
    assert strange.startswith("row 3: '?' is not a mark")
    with pytest.raises(ValueError, match="no squares"):
        tmx(Sketch("city", [], {}))
