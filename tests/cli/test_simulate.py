import json

import pytest

from game.cli import main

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
