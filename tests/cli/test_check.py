import json

import pytest

from game.content.library import DATA
from game.content.scenario import find_map, load_scenario
from game.play.match import Match
from game.play.replays import write_replay
from game.play.saves import write_quick_save
from tests.content.drawing import draw_map, thing
from tests.content.tiled.samples import GOOD_SAMPLES, SAMPLES, sample

EXPECTED = json.loads((SAMPLES / "expected.json").read_text())
REFUSALS = json.loads((SAMPLES / "refusals.json").read_text())


@pytest.mark.parametrize("name", GOOD_SAMPLES)
def test_every_good_sample_is_the_same_scenario(ask, name):
    report = ask("check", sample(name))
    assert [report[key] for key in ("width", "height", "terrain")] == [10, 8, EXPECTED["terrain"]]
    assert report["scale"] == "normal"
    assert report["units"] == [
        {"name": "Ana", "side": 1, "x": 1, "y": 2},
        {"name": "Bo", "side": 2, "x": 8, "y": 5},
    ]


@pytest.mark.parametrize("name", REFUSALS)
def test_every_bad_sample_is_refused_with_its_cause(refused, name):
    message = refused("check", sample(name), "--json").replace(name, "")
    assert [word for word in ["map.tmx", *REFUSALS[name]] if word not in message] == []


def test_a_map_with_no_units_is_reported_with_its_stock_squads_and_a_warning(ask, printed, tmp_path):
    path = draw_map(tmp_path, "....", thing("prop", 0, 0))
    for command in ("check", "explain"):
        places = [(unit["name"], unit["side"], unit["x"]) for unit in ask(command, path)["units"]]
        assert places == [("Flint", 1, 1), ("Vex", 2, 3)]
    assert "warning: The map has no units" in printed("check", path)


def test_an_image_that_is_cut_short_is_refused(refused, tmp_path):
    path, image = draw_map(tmp_path, "...."), tmp_path / "tiles.png"
    image.write_bytes(image.read_bytes()[:40])
    assert "tiles.png" in refused("check", path)


def test_a_missing_file_or_a_folder_is_refused(refused, tmp_path):
    assert "Did you mean dry-wells?" in refused("check", "dry-well")
    assert "it is a folder" in refused("check", tmp_path)


def test_sheets_and_cards_are_told_apart(ask):
    assert ask("check", DATA / "sheets" / "anvil.toml")["name"] == "Anvil"
    assert "arc-bolt" in ask("check", DATA / "cards.toml")["cards"]


def test_a_bad_sheet_is_refused(refused, tmp_path):
    (tmp_path / "ana.toml").write_text('speed = "fast"')
    assert 'ana.toml: sheet: speed is "fast"' in refused("check", tmp_path / "ana.toml")


def test_saves_replays_and_json_maps_are_told_apart(ask, refused, tmp_path):
    match = Match.begin(load_scenario(find_map("dry-wells")).battle, {1: "human", 2: "recruit"})
    save, replay = write_quick_save(match), tmp_path / "game.json"
    write_replay(replay, match)
    as_json = tmp_path / "map.json"
    as_json.write_text('{"width": 2, "height": 1, "tilewidth": 8, "tileheight": 8}')
    assert [ask("check", path)["kind"] for path in (save, replay, as_json)] == ["save", "replay", "map"]
    for length in (500, 0):
        save.write_bytes(save.read_bytes()[:length])
        assert "cut short" in refused("check", save)
