import json

import pytest

from game.content.tiled import read_map
from tests.content.tiled.samples import objects, properties, write_map


def read_object(folder, element, **attributes):
    (found,) = read_map(write_map(folder, objects(element), **attributes)).objects
    return found


def covered(found):
    return ["".join("#" if (x, y) in found.squares else "." for x in range(4)) for y in range(3)]


@pytest.mark.parametrize(
    ("element", "rows"),
    [
        ('<object x="16" y="0" width="32" height="32"/>', [".##.", ".##.", "...."]),
        ('<object x="8" y="8" width="32" height="16"/>', ["##..", ".#..", "...."]),
        ('<object x="17" y="17" width="2" height="2"/>', ["....", ".#..", "...."]),
        ('<object x="32" y="16"><point/></object>', ["....", "..#.", "...."]),
        ('<object width="64" height="48"><ellipse/></object>', [".##.", "####", ".##."]),
        ('<object x="32" width="48" height="16" rotation="90"/>', [".#..", ".#..", ".#.."]),
        ('<object x="32" width="48" height="16" rotation="90"><ellipse/></object>', [".#..", ".#..", ".#.."]),
        ('<object x="4" y="-4" width="68" height="8" rotation="45"/>', ["#...", ".#..", "..#."]),
        ('<object y="48"><polygon points="0,0 0,-50 50,0"/></object>', ["#...", "##..", "###."]),
        ('<object><polyline points="0,0 0,48 48,48"/></object>', ["....", ".#..", "...."]),
        ('<object x="-900" y="-900" width="916" height="932"/>', ["#...", "#...", "...."]),
        ('<object x="100" y="-40" width="16" height="16"/>', ["....", "....", "...."]),
    ],
)
def test_a_shape_covers_the_squares_whose_centres_are_inside(tmp_path, element, rows):
    found = read_object(tmp_path, element)
    assert covered(found) == rows
    assert len(found.squares) == "".join(rows).count("#")


def test_an_objects_square_may_be_off_the_board(tmp_path):
    assert read_object(tmp_path, '<object x="-9" y="64" width="16" height="16"/>').square == (-1, 4)


def test_oblong_tiles_are_one_square_each(tmp_path):
    assert read_object(tmp_path, '<object x="70" y="17"/>', tilewidth=32, tileheight=8).square == (2, 2)


@pytest.mark.parametrize(
    ("alignment", "square"),
    [
        ("unspecified", (3, 1)),
        ("topleft", (3, 3)),
        ("center", (2, 2)),
        ("bottomright", (1, 1)),
        ("top", (2, 3)),
    ],
)
def test_a_tile_object_hangs_from_its_tilesets_alignment(tmp_path, alignment, square):
    tileset = (
        f'<tileset firstgid="1" tilewidth="32" tileheight="32" objectalignment="{alignment}">'
        '<image source="tiles.png"/></tileset>'
    )
    assert read_object(tmp_path, '<object gid="1" x="40" y="40"/>', tilesets=tileset).square == square


def test_hidden_objects_count_and_keep_their_order(tmp_path):
    body = (
        '<group visible="0">'
        + objects('<object id="7" y="30"/>', '<object id="2" visible="0"/>')
        + "</group>"
    )
    found = read_map(write_map(tmp_path, body + objects('<object id="5"/>'))).objects
    assert [each.id for each in found] == [7, 2, 5]


def test_an_object_wins_over_its_json_template_which_wins_over_its_tile(tmp_path):
    def listed(**values):
        return [{"name": name, "value": value} for name, value in values.items()]

    kit = tmp_path / "kit"
    kit.mkdir()
    tile = {"id": 2, "class": " Unit ", "properties": listed(side=1, speed=1, hidden=True)}
    tileset = {"image": "..\\tiles.png", "tilewidth": 16, "tileheight": 16, "tiles": [tile]}
    (kit / "robots.tsj").write_text(json.dumps(tileset))
    scout = {"gid": 3, "name": "Scout", "width": 16, "height": 16, "properties": listed(Side=2, speed=2)}
    template = {"type": "template", "tileset": {"firstgid": 1, "source": "robots.tsj"}, "object": scout}
    (kit / "scout.tj").write_text(json.dumps(template))
    found = read_object(
        tmp_path, f'<object template="kit/scout.tj" x="32" y="32">{properties(SPEED=3)}</object>'
    )
    assert (found.name, found.kind, found.square) == ("Scout", "unit", (2, 1))
    assert found.properties == {"side": "2", "speed": "3", "hidden": "true"}


def test_a_json_map_takes_a_shape_from_an_xml_template(tmp_path):
    (tmp_path / "zone.tx").write_text(
        '<template><object class="zone" rotation="90"><polygon points="0,0 0,-50 50,0"/></object></template>'
    )
    zone = {"template": "zone.tx", "x": 0, "y": 48, "rotation": 0}
    layers = [{"type": "group", "layers": [{"type": "objectgroup", "objects": [zone]}]}]
    path = tmp_path / "map.json"
    path.write_text(
        json.dumps({"width": 4, "height": 3, "tilewidth": 16, "tileheight": 16, "layers": layers})
    )
    (found,) = read_map(path).objects
    assert (found.kind, covered(found)) == ("zone", ["#...", "##..", "###."])


FLATTENED = {"loot.coins": "3", "loot.box.open": "false", "route": "4, gate", "note": ""}


def test_xml_classes_and_lists_become_text(tmp_path):
    body = f"""<properties>
        <property name=" Loot" type="class"><properties>
            <property name="Coins" type="int" value="3"/>
            <property name="box" type="class">{properties(open="false")}</property>
        </properties></property>
        <property name="route" type="list"><item type="int" value="4"/><item value="gate"/></property>
        <property name="note"/>
    </properties>"""
    assert read_map(write_map(tmp_path, body)).properties == FLATTENED


@pytest.mark.parametrize("as_before_tiled_1_2", [False, True])
def test_json_classes_and_lists_become_text(tmp_path, as_before_tiled_1_2):
    values = {
        " Loot": {"Coins": 3, "box": {"open": False}},
        "route": [{"value": 4}, {"value": "gate"}],
        "note": "",
    }
    listed = (
        values if as_before_tiled_1_2 else [{"name": name, "value": value} for name, value in values.items()]
    )
    path = tmp_path / "map.tmj"
    path.write_text(
        json.dumps({"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "properties": listed})
    )
    assert read_map(path).properties == FLATTENED


def test_an_old_json_tileset_keeps_its_properties_apart_from_its_tiles(tmp_path):
    old = {"tiles": {"1": {"type": "unit"}}, "tileproperties": {"1": {"side": 2}}}
    (tmp_path / "old.json").write_text(
        json.dumps({"image": "tiles.png", "tilewidth": 16, "tileheight": 16} | old)
    )
    found = read_object(tmp_path, '<object gid="2"/>', tilesets='<tileset firstgid="1" source="old.json"/>')
    assert (found.kind, found.properties) == ("unit", {"side": "2"})
