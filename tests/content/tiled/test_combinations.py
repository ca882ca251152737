"""One known scenario, saved in a random mix of the ways that Tiled can save it."""

import base64
import gzip
import json
import shutil
import zlib
from itertools import product
from typing import NamedTuple

import numpy as np
import pytest
import zstandard
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.scenario import load_scenario
from tests.content.drawing import GIDS
from tests.content.tiled.samples import SAMPLES, properties

ROWS = ("#.=~+", "..O..", "=+..#")
UNIT_AT = (3, 1)
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}
CHUNK = 4


class Form(NamedTuple):
    as_json: bool
    packing: str | None  # None is plain numbers
    origin: tuple[int, int] | None  # where an infinite map is painted
    tile: tuple[int, int]
    tileset: str
    first_gid: int
    flips: int
    groups: int
    offset: tuple[int, int]  # of each group
    template: str | None
    class_key: str
    as_tile: bool


FORMS = st.builds(
    Form,
    as_json=st.booleans(),
    packing=st.sampled_from([None, *PACKERS]),
    origin=st.none() | st.tuples(st.integers(-900, 900), st.integers(-900, 900)),
    tile=st.sampled_from([(16, 16), (24, 12), (9, 33)]),
    tileset=st.sampled_from(["tiles.tsx", "tiles.tsj"]),
    first_gid=st.sampled_from([1, 77]),
    flips=st.integers(0, 7),
    groups=st.integers(0, 3),
    offset=st.tuples(st.integers(-40, 40), st.integers(-40, 40)),
    template=st.sampled_from([None, "unit.tx", "unit.tj"]),
    class_key=st.sampled_from(["type", "class"]),
    as_tile=st.booleans(),
)


def prepare(folder):
    shutil.copytree(SAMPLES / "json", folder, dirs_exist_ok=True)
    shutil.copy(SAMPLES / "csv" / "tiles.tsx", folder)
    (folder / "unit.tx").write_text(
        f'<template><object type="unit">{properties(side=2, speed=9)}</object></template>'
    )
    inherited = [{"name": "side", "type": "int", "value": 2}, {"name": "speed", "value": "9"}]
    (folder / "unit.tj").write_text(json.dumps({"object": {"class": "unit", "properties": inherited}}))
    return folder


def encoded(form, gids):
    if form.packing is None:
        return gids.ravel().tolist()
    return base64.b64encode(PACKERS[form.packing](gids.astype("<u4").tobytes())).decode()


def ground(form):
    gids = np.array([[GIDS[mark] + form.first_gid - 1 | form.flips << 29 for mark in row] for row in ROWS])
    layer = {"type": "tilelayer", "width": 5, "height": 3, "compression": form.packing or ""}
    layer["encoding"] = "csv" if form.packing is None else "base64"
    if form.origin is None:
        return layer | {"data": encoded(form, gids)}
    left, top = (along % CHUNK for along in form.origin)
    padded = np.zeros((2 * CHUNK, 2 * CHUNK), int)
    padded[top : top + 3, left : left + 5] = gids
    layer["chunks"] = [
        {"x": form.origin[0] - left + x, "y": form.origin[1] - top + y, "width": CHUNK, "height": CHUNK}
        | {"data": encoded(form, padded[y : y + CHUNK, x : x + CHUNK])}
        for x, y in product((0, CHUNK), repeat=2)
    ]
    return layer


def unit(form):
    x, y = (np.add(UNIT_AT, form.origin or 0) * form.tile - np.multiply(form.offset, form.groups)).tolist()
    found = {"id": 1, "name": "Ana", "x": x, "y": y, "width": form.tile[0], "height": form.tile[1]}
    if form.as_tile:
        found |= {"gid": form.first_gid | (form.flips & 6) << 29, "y": y + form.tile[1]}
    if form.template:
        return found | {"template": form.template, "properties": {" Speed": 7}}
    return found | {form.class_key: "Unit", "properties": {"side": 2, "SPEED": "7"}}


def as_xml(tag, fields):
    """The TMX for a part of a map that is given as JSON."""
    fields, inside = dict(fields), ""
    for key, child in (("tilesets", "tileset"), ("objects", "object"), ("chunks", "chunk")):
        inside += "".join(as_xml(child, part) for part in fields.pop(key, ()))
    inside += "".join(as_xml(part["type"].removeprefix("tile"), part) for part in fields.pop("layers", ()))
    inside += properties(**fields.pop("properties")) if "properties" in fields else ""
    inside += str(fields.pop("data", "")).strip("[]")
    if tag == "layer":
        inside = (
            f'<data encoding="{fields["encoding"]}" compression="{fields["compression"]}">{inside}</data>'
        )
    opening = " ".join(f'{name}="{value}"' for name, value in fields.items())
    return f"<{tag} {opening}>{inside}</{tag}>"


def save(form, folder):
    layers = [ground(form), {"type": "objectgroup", "objects": [unit(form)]}]
    for _ in range(form.groups):
        layers = [{"type": "group", "offsetx": form.offset[0], "offsety": form.offset[1], "layers": layers}]
    whole = {"orientation": "orthogonal", "width": 5, "height": 3, "infinite": int(form.origin is not None)}
    whole |= {"tilewidth": form.tile[0], "tileheight": form.tile[1], "layers": layers}
    whole["tilesets"] = [{"firstgid": form.first_gid, "source": form.tileset}]
    path = folder / ("mixed.tmj" if form.as_json else "mixed.tmx")
    path.write_text(json.dumps(whole) if form.as_json else as_xml("map", whole))
    return path


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return prepare(tmp_path_factory.mktemp("mixed"))


@settings(max_examples=120)
@given(FORMS)
def test_any_mix_of_forms_means_the_same(folder, form):
    battle = load_scenario(save(form, folder)).battle
    assert battle.board.rows == ROWS
    assert [(u.name, u.side, u.square, u.sheet.speed) for u in battle.units.values()] == [
        ("Ana", 2, UNIT_AT, 7)
    ]
