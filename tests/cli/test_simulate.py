import json

import pytest

from game.cli import main
from game.play.saves import read_save
from game.rules.actions import Transform

QUICK = ["simulate", "mesa-run", "--games", "1", "--jobs", "1", "--sides", "recruit,random"]


def test_json_has_the_promised_keys(capsys, tmp_path):
    assert main([*QUICK, "--json", "--record", str(tmp_path / "games")]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report.keys() >= {"games", "wins", "draws", "at_limit", "rounds_mean", "crashes", "actions"}
    assert report["wins"]["1"] + report["wins"]["2"] + report["draws"] == report["games"] == 1
    assert report["turn_ms"].keys() == {"median", "p99"}
    assert report["actions"]["drive"] > 0
    assert [path.name for path in (tmp_path / "games").iterdir()] == ["game-0001.json"]


def test_swapping_adds_wins_by_player(capsys):
    assert main([*QUICK, "--swap", "--rules", "2d6"]) == 0
    report = capsys.readouterr().out
    assert all(words in report for words in ("2d6 rules", "Player 1 (recruit)", "95% interval", "end-turn"))


def test_a_human_cannot_play(capsys):
    assert main([*QUICK, "--sides", "human,veteran"]) == 2
    assert '"human" can\'t play here' in capsys.readouterr().err


def test_a_file_in_place_of_the_replay_folder_is_named(capsys, tmp_path):
    (taken := tmp_path / "taken").write_text("mine")
    assert main([*QUICK, "--record", str(taken)]) == 2
    assert str(taken) in capsys.readouterr().err
    assert taken.read_text() == "mine"


@pytest.mark.parametrize("bad", [["--games", "0"], ["--games", "many"], ["--jobs", "-1"]])
def test_a_bad_count_is_refused(capsys, bad):
    with pytest.raises(SystemExit, match="2"):
        main([*QUICK, *bad])
    assert "not a whole number from 1" in capsys.readouterr().err


def test_a_side_that_is_denied_an_action_never_takes_it_whichever_side_it_has(ask, tmp_path):
    options = ("--games", 2, "--jobs", 1, "--swap", "--record", tmp_path / "games")
    report = ask("simulate", "long-parade", "--forbid", "2: Transform", *options)
    for path, allowed in zip(sorted((tmp_path / "games").iterdir()), (1, 2), strict=True):
        match = read_save(path)
        changes = (index for index, entry in enumerate(match.history) if isinstance(entry.command, Transform))
        assert {match.position(index).actor.side for index in changes} == {allowed}
    assert sum(report["endings"].values()) == 2
    assert report["modes"].keys() == {"humanoid", "skating", "vehicle"}
    assert sum(report["modes"].values()) == pytest.approx(1)


@pytest.mark.parametrize(
    "ban", ["walk", "skate,1:brake", "throttle,1:attack", "transform:vehicle", "pull-stunt"]
)
def test_the_computer_plays_on_whatever_it_is_denied(ask, ban):
    options = ("--games", 1, "--jobs", 1, "--sides", "veteran,veteran")
    report = ask(
        "simulate",
        "salt-gate",
        "--forbid",
        f"1:{ban}",
        "--forbid",
        f"2:{ban}".replace(",1:", ",2:"),
        *options,
    )
    assert not set(ban.split(",1:")) & report["actions"].keys()


@pytest.mark.parametrize(
    ("ban", "words"),
    [
        ("3:transform", "names no side"),
        ("transform", "names no side"),
        ("2:transfrom", "mean transform"),
        ("1:end-turn", "can be denied"),
    ],
)
def test_a_bad_ban_is_refused(refused, ban, words):
    assert words in refused(*QUICK, "--forbid", ban)
