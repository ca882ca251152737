"""Files as each version of the formats wrote them. They must always open, so never rewrite one."""

import json
import shutil
from enum import Enum
from pathlib import Path

import pytest
from msgspec import Struct

from game.content.library import Library
from game.content.scenario import load_scenario
from game.play import lesson_progress
from game.play.campaign.store import list_campaigns
from game.play.editor.saving import places_for
from game.play.envelope import MIGRATIONS
from game.play.replays import verify_replay
from game.play.sandbox.positions import read_position
from game.play.saves import read_save
from game.play.settings import read_settings
from game.text.narration import story
from tests.play.matches import played

KEPT = Path(__file__).parent.parent / "fixtures" / "kept"


def spelt_out(value):
    """Plain data with every field, defaults included, so that a changed default shows."""
    if isinstance(value, Struct):
        return {name: spelt_out(getattr(value, name)) for name in value.__struct_fields__}
    if isinstance(value, dict):
        return {str(key): spelt_out(item) for key, item in value.items()}
    if isinstance(value, frozenset):
        return spelt_out(sorted(value))
    if isinstance(value, tuple | list):
        return [spelt_out(item) for item in value]
    return value.value if isinstance(value, Enum) else value


def opened(home):
    library, (settings, complaint) = Library(), read_settings()
    assert complaint is None
    return spelt_out(
        {
            "save": read_save(home / "save.json").battle,
            "setup": read_save(home / "save-with-setup.json").setup,
            "replay": verify_replay(home / "replay.json")[0].battle,
            "position": read_position(home / "position.json").battle,
            "campaign": list_campaigns().files[0].campaign,
            "sheet": library.named("zoe"),
            "squad": library.squad(library.squad_files["night-shift"]),
            "settings": settings,
            "lessons": sorted(lesson_progress.finished()),
        }
    )


def holds(now, then):
    """Whether all that was there still is. Later versions may add fields."""
    if isinstance(then, dict):
        return isinstance(now, dict) and all(key in now and holds(now[key], then[key]) for key in then)
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.fixture(params=range(1, len(MIGRATIONS) + 2))
def kept(request, home):
    shutil.copytree(KEPT / str(request.param), home, dirs_exist_ok=True)
    return home


def test_every_kept_file_opens_whole(kept):
    now = opened(kept)
    for name, then in json.loads((kept / "contents.json").read_bytes()).items():
        assert holds(now[name], then), name


def test_a_kept_save_can_be_told_and_played_on(kept):
    match = read_save(kept / "save.json")
    orders = len(match.history)
    assert story(match.opening, (event for entry in match.history for event in entry.events))
    assert len(played(match, orders=5).history) == orders + 5


def test_a_released_save_keeps_the_key_that_its_receipts_are_filed_under():
    keys = [read_save(KEPT / "1" / name).key for name in ("save.json", "save-with-setup.json")]
    assert keys == ["d89404e8c4", "8d3b2a55e1"]


@pytest.fixture
def points_and_gear(home):
    """Maps and replays with each way to score and each kind of gear, and their cards and sheet."""
    return shutil.copytree(KEPT / "2" / "points-and-gear", home, dirs_exist_ok=True)


def opened_points_and_gear(home):
    maps = {path.name: load_scenario(path).battle for path in home.glob("maps/*")}
    replays = {path.name: verify_replay(path)[0].history for path in home.glob("replays/*")}
    return spelt_out(maps | replays)


def test_kept_points_and_gear_open_whole(points_and_gear):
    now = opened_points_and_gear(points_and_gear)
    for name, then in json.loads((points_and_gear / "contents.json").read_bytes()).items():
        assert holds(now[name], then), name


def test_the_editor_still_knows_the_map_that_it_wrote(points_and_gear):
    places = [next(places_for(title, points_and_gear / "maps")).name for title in ("Control", "Haul")]
    assert places == ["control.tmx", "haul-2.tmx"]
