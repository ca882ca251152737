from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops

from assets.generator.tiles.plain import plain

MAPS = Path(__file__).parents[2] / "maps"
TILESETS = MAPS / "tilesets"
TERRAINS = ["open", "road", "rough", "cover", "wall", "pit"]

every_tileset = pytest.mark.parametrize("name", ["city", "desert", "frost", "plain"])


def read_tileset(name):
    return ElementTree.parse(TILESETS / f"{name}.tsx").getroot()


def terrains(tileset):
    words = {
        int(tile.get("id")): tile.find("*/property[@name='terrain']") for tile in tileset.findall("tile")
    }
    return {number: None if word is None else word.get("value") for number, word in words.items()}


@every_tileset
def test_a_tileset_uses_all_six_terrain_words_and_no_others(name):
    assert set(terrains(read_tileset(name)).values()) - {None} == set(TERRAINS)


@every_tileset
def test_the_image_has_the_size_that_the_tileset_says(name):
    tileset = read_tileset(name)
    image, columns = tileset.find("image"), int(tileset.get("columns"))
    with Image.open(TILESETS / image.get("source")) as picture:
        assert picture.size == (int(image.get("width")), int(image.get("height")))
        assert picture.size == (64 * columns, 64 * int(tileset.get("tilecount")) // columns)


def test_the_plain_tileset_is_one_opaque_row_in_terrain_order():
    assert terrains(read_tileset("plain")) == dict(enumerate(TERRAINS))
    with Image.open(TILESETS / "plain.png") as picture:
        assert picture.size == (6 * 64, 64)
        assert picture.getchannel("A").getextrema() == (255, 255)


def test_the_generator_rebuilds_the_plain_tileset(tmp_path):
    plain().write(tmp_path)
    assert (tmp_path / "plain.tsx").read_text() == (TILESETS / "plain.tsx").read_text()
    with Image.open(tmp_path / "plain.png") as rebuilt, Image.open(TILESETS / "plain.png") as committed:
        # Rounding differs a little between processors.
        assert max(high for _low, high in ImageChops.difference(rebuilt, committed).getextrema()) <= 16


@pytest.mark.parametrize(
    ("name", "brush", "terrain"),
    [
        ("city", "street", "road"),
        ("city", "office", "wall"),
        ("city", "canal", "pit"),
        ("desert", "highway", "road"),
        ("desert", "mesa", "wall"),
        ("desert", "dunes", "rough"),
        ("frost", "track", "road"),
        ("frost", "glacier", "wall"),
        ("frost", "crevasse", "pit"),
    ],
)
def test_a_brush_paints_one_terrain_in_any_shape(name, brush, terrain):
    tileset = read_tileset(name)
    words, tiles = terrains(tileset), tileset.findall(f"*/wangset[@name='{brush}']/wangtile")
    assert {words[int(tile.get("tileid"))] for tile in tiles} == {terrain}
    # A blob set has 47 shapes, and Tiled has no wang ID for the lone square.
    assert len({tile.get("wangid") for tile in tiles}) == 46


@pytest.mark.parametrize(
    ("scenario", "name"), [("foundry-junction", "city"), ("dry-wells", "desert"), ("mesa-run", "desert")]
)
def test_a_stock_map_uses_only_tiles_that_exist(scenario, name):
    layers = ElementTree.parse(MAPS / f"{scenario}.tmx").findall("layer/data")
    used = {int(number) - 1 for layer in layers for number in layer.text.split(",") if int(number)}
    assert used
    assert used <= set(terrains(read_tileset(name)))
