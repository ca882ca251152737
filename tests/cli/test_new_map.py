import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from game.content.scenario import user_maps
from game.content.survey import vocabulary


@pytest.fixture
def folder(printed, home):
    folder = home / "maps" / "r&d-yard"
    printed("new-map", folder)
    return folder


def test_the_starter_map_is_ready_to_play_and_is_listed(ask, folder):
    assert user_maps() == [folder / "r&d-yard.tmx"]
    report = ask("check", "r&d-yard")
    assert (report["title"], report["warnings"], len(report["units"])) == ("R&d Yard", [], 4)


def test_nothing_is_overwritten(refused, folder):
    (folder / "r&d-yard.tmx").write_text("my work")
    assert "nothing was written" in refused("new-map", folder)
    assert (folder / "r&d-yard.tmx").read_text() == "my work"
    assert "can't be written" in refused("new-map", folder / "r&d-yard.tmx" / "inner")


def test_the_project_has_a_drop_down_for_each_choice(folder):
    listed = json.loads((folder / "r&d-yard.tiled-project").read_text())["propertyTypes"]
    types = {entry["name"]: entry for entry in listed}
    members = {member["name"]: member for member in types["unit"]["members"]}
    assert types[members["mode"]["propertyType"]]["values"] == ["", "humanoid", "skating", "vehicle"]
    assert types[members["side"]["propertyType"]]["values"] == ["", "0", "1", "2", "3", "4"]
    assert (members["rolling"]["value"], members["speed"]["value"]) == (False, "")
    assert len({entry["id"] for entry in listed}) == len(types) == len(listed)
    used = ElementTree.parse(folder / "r&d-yard.tmx").iterfind(".//property[@propertytype]")
    assert all(entry.get("value") in types[entry.get("propertytype")]["values"] for entry in used)


@pytest.mark.parametrize("kind", vocabulary())
def test_the_manual_lists_every_class_and_property(kind):
    manual = (Path(__file__).parents[2] / "docs" / "maps.md").read_text(encoding="utf-8")
    names = [name for name in (kind, *vocabulary()[kind]) if not name.startswith(("side2", "side3", "side4"))]
    assert [name for name in names if f"`{name}`" not in manual] == []


def test_tileds_new_map_is_set_to_fit_the_stock_tiles(printed, tmp_path):
    printed("new-map", tmp_path / "yard")
    session = json.loads((tmp_path / "yard" / "yard.tiled-session").read_text())
    assert (session["map.tileWidth"], session["map.tileHeight"]) == (64, 64)
