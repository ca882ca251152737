import base64
import gzip
import struct
import zlib

import pytest
import zstandard

from game.content.tiled import read_map
from tests.content.tiled.samples import (
    GRASS,
    PIT,
    ROAD,
    TILESET,
    WALL,
    layer,
    objects,
    properties,
    write_map,
)

COMPRESSORS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}


def first_row(folder, body, **attributes):
    return read_map(write_map(folder, body, **attributes)).terrain[0]


def test_the_topmost_tile_with_a_word_decides_even_if_hidden_or_shifted(tmp_path):
    below = layer(ROAD, ROAD, ROAD)
    above = '<group visible="0">' + layer(WALL, GRASS, extra='offsetx="32"') + "</group>"
    assert first_row(tmp_path, below + above) == ("wall", "road", "road", "")


def test_a_layers_word_serves_for_its_tiles_that_have_none(tmp_path):
    body = layer(ROAD, ROAD, ROAD) + layer(GRASS, PIT, inside=properties(Terrain=" Rough "))
    assert first_row(tmp_path, body) == ("rough", "pit", "road", "")


def test_flips_and_the_hexagon_bit_do_not_change_a_tile(tmp_path):
    body = layer(WALL | 0xE0000000, WALL | 0x10000000, 0x80000000)
    assert first_row(tmp_path, body) == ("wall", "wall", "", "")


def test_a_grown_image_does_not_take_the_next_tilesets_numbers(tmp_path):
    # The first tileset had two tiles when the map was saved, so the second starts at 3.
    second = (
        '<tileset firstgid="3" tilewidth="16" tileheight="16"><image source="tiles.png"/>'
        f'<tile id="1">{properties(terrain="pit")}</tile></tileset>'
    )
    assert first_row(tmp_path, layer(2, 3, 4), tilesets=second + TILESET) == ("open", "", "pit", "")


@pytest.mark.parametrize("compression", COMPRESSORS)
def test_an_infinite_board_is_the_box_around_its_tiles(tmp_path, compression):
    def chunk(x, y, *gids):
        text = base64.b64encode(COMPRESSORS[compression](struct.pack("<4I", *gids))).decode()
        return f'<chunk x="{x}" y="{y}" width="2" height="2">{text}</chunk>'

    chunks = chunk(-102, -2, 0, 0, 0, WALL) + chunk(-100, 0, 0, PIT, 0, 0) + chunk(900, 900, 0, 0, 0, 0)
    body = f'<layer><data encoding="base64" compression="{compression}">{chunks}</data></layer>'
    body += '<layer><data encoding="csv"/></layer>' + objects('<object x="-1592" y="8"/>')
    tiled_map = read_map(write_map(tmp_path, body, infinite=1, width=9000))
    assert tiled_map.terrain == (("wall", "", ""), ("", "", "pit"))
    assert tiled_map.objects[0].square == (1, 1)


def test_an_infinite_map_may_list_its_tiles_as_elements(tmp_path):
    chunk = (
        f'<chunk x="-2" y="5" width="3" height="1">\n<tile gid="{ROAD}"/> <tile/> <tile gid="{PIT}"/></chunk>'
    )
    assert first_row(tmp_path, f"<layer><data>\n{chunk}\n</data></layer>", infinite=1) == ("road", "", "pit")


def test_a_layer_of_another_size_is_cut_to_the_board(tmp_path):
    body = layer(ROAD, 0, 0, WALL, PIT, PIT, extra='width="6" height="2"')
    assert first_row(tmp_path, body) == ("road", "", "", "wall")


def test_an_old_doctype_is_welcome(tmp_path):
    path = write_map(tmp_path, layer(ROAD))
    path.write_text('<!DOCTYPE map SYSTEM "map.dtd">' + path.read_text())
    assert read_map(path).terrain[0][0] == "road"
