import json

import pytest

from game.content.tiled import read_map
from tests.content.tiled.samples import FORM_NAMES, FORMS, GOOD_SAMPLES, SAMPLES, refusal, sample

EXPECTED = json.loads((SAMPLES / "expected.json").read_text())
REFUSALS = json.loads((SAMPLES / "refusals.json").read_text())
MARKS = {"": ".", "open": ".", "road": "=", "rough": "~", "cover": "+", "wall": "#", "pit": "O"}


def units(tiled_map):
    return {found.name: found for found in tiled_map.objects if found.kind == "unit"}


def test_every_sample_is_either_good_or_refused():
    assert len({*GOOD_SAMPLES, *REFUSALS}) == 49


@pytest.mark.parametrize("name", GOOD_SAMPLES)
def test_a_sample_means_the_same_however_it_was_saved(name):
    tiled_map = read_map(sample(name))
    assert (tiled_map.width, tiled_map.height) == (EXPECTED["width"], EXPECTED["height"])
    assert ["".join(MARKS[word] for word in row) for row in tiled_map.terrain] == EXPECTED["terrain"]
    assert {name: list(unit.square) for name, unit in units(tiled_map).items()} == EXPECTED["units"]
    assert [unit.properties["side"].strip() for unit in units(tiled_map).values()] == ["1", "2"]
    assert len(tiled_map.objects) == 2


@pytest.mark.parametrize(
    "name", ["bad-missing-image", "bad-missing-tsx", "bad-truncated-xml", "bad-isometric"]
)
def test_an_unreadable_sample_is_refused_with_its_cause(name):
    message = refusal(sample(name))
    assert all(word in message for word in REFUSALS[name])


def test_mistakes_of_meaning_are_passed_on_for_the_game_to_judge():
    assert any("lava" in row for row in read_map(sample("bad-unknown-terrain")).terrain)
    assert units(read_map(sample("bad-speed-word")))["Bo"].properties["speed"] == "fast"
    walled = read_map(sample("bad-unit-on-wall"))
    x, y = units(walled)["Ana"].square
    assert walled.terrain[y][x] == "wall"


@pytest.mark.parametrize("name", FORM_NAMES)
def test_tileds_json_export_reads_the_same_as_its_source(name):
    source, export = read_map(FORMS / f"{name}.tmx"), read_map(FORMS / f"{name}.tmj")
    assert export.terrain == source.terrain
    assert export.objects == source.objects
    assert export.picture.layers == source.picture.layers
