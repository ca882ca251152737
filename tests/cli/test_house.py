"""House rules as a map and the command line name them, and as files keep them."""

import pytest

from game.cli import main
from game.content.scenario import load_scenario
from game.play.replays import read_replay, write_replay
from game.play.saves import read_save, write_slot
from tests.content.drawing import draw_map, unit
from tests.play.matches import played

AS_WRITTEN = {
    *("size-difference", "wounds-on-damage", "full-collisions", "scaled-ranges", "any-coup"),
    *("formed-pair", "jam-allies", "eights-only-miss", "skates-from-form"),
}


@pytest.fixture
def duel(tmp_path):
    """A map with these properties, and two plain robots two squares apart."""
    return lambda **values: draw_map(tmp_path, "...", unit("Ana", 0, 0), unit("Bo", 2, 0, side=2), **values)


@pytest.mark.parametrize(
    ("values", "house"),
    [
        ({}, set()),
        ({"house_rules": " Any-Coup,JAM allies "}, {"any-coup", "jam-allies"}),
        ({"house_rules": "as-written"}, AS_WRITTEN),
        ({"house_rules": "lasting-damage"}, {"lasting-damage"}),
        ({"lasting_damage": "true"}, {"lasting-damage"}),
        ({"lasting_damage": "true", "house_rules": "any-coup"}, {"any-coup", "lasting-damage"}),
        ({"lasting_damage": "false", "house_rules": "lasting-damage"}, {"lasting-damage"}),
    ],
)
def test_a_map_names_its_own(duel, ask, values, house):
    options = load_scenario(path := duel(**values)).battle.options
    assert (options.house, options.lasting_damage) == (house, "lasting-damage" in house)
    assert set(ask("check", path)["house_rules"]) == house


def test_a_map_that_misspells_one_is_told_the_name(duel, refused):
    assert "Did you mean any-coup?" in refused("explain", duel(house_rules="any-cup"))


@pytest.mark.parametrize(
    ("flags", "house"),
    [
        ([], {"any-coup", "lasting-damage"}),
        (["--house", "jam-allies"], {"any-coup", "lasting-damage", "jam-allies"}),
        (
            ["--house", " Jam-Allies, FORMED-PAIR,"],
            {"any-coup", "lasting-damage", "jam-allies", "formed-pair"},
        ),
        (["--house", "none"], set()),
        (["--house", "jam-allies", "--house", "None"], {"jam-allies"}),
        (["--house", "as-written"], {*AS_WRITTEN, "lasting-damage"}),
        (["--house", "none,as-written"], AS_WRITTEN),
    ],
)
def test_play_adds_to_the_maps_own(duel, printed, opened, flags, house):
    printed("play", path := duel(house_rules="any-coup", lasting_damage="true"), *flags)
    (match,) = opened
    assert match.battle.options.house == house
    assert match.setup.applied(load_scenario(path)).battle.options.house == house  # for F5


@pytest.mark.parametrize("command", ["play", "explain", "simulate"])
@pytest.mark.parametrize(
    ("name", "cure"), [("any-cup", "Did you mean any-coup?"), ("zzz", "Choose from size-")]
)
def test_an_unknown_name_is_refused(duel, capsys, command, name, cure):
    with pytest.raises(SystemExit, match="2"):
        main([command, str(duel()), "--house", f"jam-allies,{name}"])
    assert f'"{name}" is not a house rule. {cure}' in capsys.readouterr().err


def test_explain_gives_the_odds_under_them(duel, ask):
    def shot(*flags):
        (attack,) = ask("explain", duel(), "Ana", "--rules", "2d6", *flags)["units"][0]["attacks"]
        return attack["hit"], attack["damage"]

    # An even contest is won 575 times in 1296. A hit does 4 + 3½, or between equals as written, 3½.
    assert shot() == ("575/1296", "2875/864")
    assert shot("--house", "size-difference") == ("575/1296", "4025/2592")


def test_simulate_plays_and_records_them(duel, ask, tmp_path):
    games = ("--games", 1, "--jobs", 1, "--record", tmp_path / "games")
    ask("simulate", duel(house_rules="any-coup", rounds=2), "--house", "formed-pair", *games)
    assert read_replay(tmp_path / "games" / "game-0001.json").battle.options.house == {
        "any-coup",
        "formed-pair",
    }


def test_a_save_a_replay_and_a_rematch_keep_them(duel, printed, opened, tmp_path):
    printed("play", duel(rounds=3), "--rules", "2d6", "--house", "as-written,lasting-damage", "--seed", 1)
    saved = read_save(write_slot(played(opened[0], 3), "Slot"))
    write_replay(path := tmp_path / "replay.json", played(saved))
    printed("replay", path, "--verify")
    for match in (saved, read_replay(path), saved.again()):
        assert match.battle.options.house == {*AS_WRITTEN, "lasting-damage"}
        assert match.setup == opened[0].setup
