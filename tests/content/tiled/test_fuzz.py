"""However a file is damaged, the result is a map that can be drawn or a BadFileError, never a traceback."""

import json
import os
import shutil
from contextlib import suppress
from xml.etree import ElementTree

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.errors import BadFileError
from game.content.scenario import load_scenario
from game.content.tiled import read_map
from game.ui.board.map_picture import MapPicture
from tests.content.tiled.samples import FORMS, SAMPLES

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 100))
WORDS = st.sampled_from(
    [
        *[
            "",
            " ",
            "0",
            "1",
            "-1",
            "2",
            "7",
            "0.5",
            "1e-9",
            "512",
            "8192",
            "4294967295",
            "-4e9",
            "1e99",
            "nan",
        ],
        *["x", "é", ".", "a\0b", "#fff", "#80ff00ff", "0,0", "0,0 9,9 9,0", "true", "class", "list", "csv"],
        *["base64", "zlib", "zstd", "grid", "preserve-aspect-fit", "center", "group", "tiles.png", "map.tmx"],
    ]
)
NAMES = st.sampled_from(
    [
        *[
            "x",
            "y",
            "width",
            "height",
            "id",
            "gid",
            "firstgid",
            "source",
            "template",
            "type",
            "class",
            "name",
        ],
        *["value", "rotation", "opacity", "offsetx", "tintcolor", "trans", "margin", "spacing", "tilewidth"],
        *["infinite", "encoding", "compression", "points", "repeatx", "tilerendersize", "fillmode", "tileid"],
        *["map", "tileset", "tile", "image", "layer", "data", "chunk", "group", "object", "objectgroup"],
        *["imagelayer", "polygon", "ellipse", "properties", "property", "animation", "frame", "tileoffset"],
    ]
)
JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 20) | WORDS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(NAMES, inner, max_size=2),
    max_leaves=4,
)


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    """Copies of the good maps, tilesets and templates, each with a map that uses it."""
    root = tmp_path_factory.mktemp("fuzz")
    shutil.copytree(SAMPLES, root / "samples", ignore=shutil.ignore_patterns("bad-*"))
    shutil.copytree(FORMS, root / "forms")
    pairs = [(path, path) for path in sorted((root / "forms").glob("*.tm?"))]
    for path in sorted(root.glob("samples/*/map.*")):
        pairs += [(part, path) for part in sorted(path.parent.rglob("*.t*"))]
    return pairs


def survives(part, map_path, damaged):
    original = part.read_bytes()
    part.write_bytes(damaged)
    try:
        with suppress(BadFileError):
            load_scenario(map_path).playable()
        tiled_map = read_map(map_path)
        picture = MapPicture(tiled_map.picture)
    except BadFileError as error:
        return error.path == map_path and len(error.problems) > 0
    finally:
        part.write_bytes(original)
    picture.draw(pygame.Surface((90, 70)), (-9, 5), 40, 1.5)
    picture.overview(2)
    squares = [square for found in tiled_map.objects for square in found.squares]
    on_board = all(0 <= x < tiled_map.width and 0 <= y < tiled_map.height for x, y in squares)
    return on_board and [len(row) for row in tiled_map.terrain] == [tiled_map.width] * tiled_map.height


@settings(max_examples=2 * EXAMPLES)
@given(st.data())
def test_damaged_xml(files, data):
    part, map_path = data.draw(st.sampled_from([pair for pair in files if pair[0].suffix.endswith("x")]))
    root = ElementTree.parse(part).getroot()
    for _ in range(data.draw(st.integers(1, 3))):
        element = data.draw(st.sampled_from(list(root.iter())))
        match data.draw(st.sampled_from(["change", "add", "text", "rename", "nest", "empty"])):
            case "change" if element.attrib:
                element.set(data.draw(st.sampled_from(element.keys())), data.draw(WORDS))
            case "text":
                element.text = data.draw(WORDS)
            case "rename":
                element.tag = data.draw(NAMES)
            case "nest":
                ElementTree.SubElement(element, data.draw(NAMES))
            case "empty":
                element.clear()
            case _:
                element.set(data.draw(NAMES), data.draw(WORDS))
    assert survives(part, map_path, ElementTree.tostring(root))


def json_objects(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from json_objects(item)


@settings(max_examples=EXAMPLES)
@given(st.data())
def test_damaged_json(files, data):
    part, map_path = data.draw(st.sampled_from([pair for pair in files if pair[0].suffix.endswith("j")]))
    root = json.loads(part.read_bytes())
    for _ in range(data.draw(st.integers(1, 3))):
        fields = data.draw(st.sampled_from(list(json_objects(root))))
        fields[data.draw(st.sampled_from([*fields, "tiles"]) | NAMES)] = data.draw(JSON_VALUES)
    assert survives(part, map_path, json.dumps(root).encode())


@settings(max_examples=EXAMPLES)
@given(st.data())
def test_damaged_bytes(files, data):
    part, map_path = data.draw(st.sampled_from(files))
    content = part.read_bytes()
    start = data.draw(st.integers(0, len(content)))
    end = start + data.draw(st.sampled_from([0, 1, 5, len(content)]))
    assert survives(part, map_path, content[:start] + data.draw(st.binary(max_size=3)) + content[end:])
