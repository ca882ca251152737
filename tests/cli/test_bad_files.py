"""One bad file stops only what needs it, and every message names the real cause."""

import io
import sys
from pathlib import Path

import pytest

from game.cli import main
from game.content.library import Library
from game.play.sharing.bundle import read_bundle
from tests.content.drawing import draw_map, unit


@pytest.fixture
def put(home):
    def put(name, text):
        (path := home / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    return put


@pytest.mark.parametrize("name", ["cards/typo.toml", "sheets/flint.toml", "squads/dawn-guard.toml"])
def test_a_bad_file_that_every_map_would_read_is_skipped_with_one_notice(put, capsys, tmp_path, name):
    put(name, "[zap]\narmor = 1")
    assert main(["check", str(draw_map(tmp_path, "...."))]) == 0
    out, err = capsys.readouterr()
    assert "Flint" in out
    assert (err.count("\n"), f"{Path(name)} is skipped" in err) == (1, True)


def test_what_needs_a_skipped_card_is_told_why_it_is_missing(put, refused, tmp_path):
    put("cards/typo.toml", "[zap]\narmor = 1")
    put("cards/fine.toml", "[vest]\narmour = 1")
    message = refused("check", draw_map(tmp_path, "....", unit("Ana", 0, 0, cards="vest, zap")))
    assert [words in message for words in ('"zap"', "typo.toml", "mean armour?", '"vest"')] == [1, 1, 1, 0]
    assert Library().cards["vest"].armour == 1


def test_a_squad_of_seven_gets_a_warning(put, ask):
    for count, warned in ((6, False), (7, True)):
        warnings = ask("check", put("squads/big.toml", f"members = {['wisp'] * count}"))["warnings"]
        assert any("It has 7 members, and only 6" in warning for warning in warnings) == warned


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("cards/new.toml", "# soon", "it is empty. Begin each card with its id"),
        ("lessons/new.toml", "", "it is empty. A lesson needs"),
        ("settings.toml", "volume = 300", "volume is 300: use a whole number from 0 to 100."),
        ("notes.txt", "Dear diary", "not a Tiled map"),
        ("fake.sparkgrid", "Dear diary", "no shared file"),
    ],
)
def test_a_refusal_names_the_real_cause(put, refused, name, text, words):
    assert words in refused("check", put(name, text))


def test_an_unknown_mode_comes_with_the_list(refused, tmp_path):
    for mode in ("robot", "vehical"):
        path = draw_map(tmp_path, "..", unit("Ana", 0, 0, mode=mode))
        assert "Use one of: humanoid, skating, vehicle." in refused("check", path)


@pytest.mark.parametrize(("gap", "encoding"), [(" ", "utf-8"), ("\t", "utf-16"), ("\xa0", "utf-8-sig")])
def test_a_sketch_with_gaps_between_its_marks_is_read_as_drawn(ask, tmp_path, gap, encoding):
    (sketch := tmp_path / "yard.txt").write_text(f"{gap.join('##.x')}\n{gap.join('==.O')}{gap}\n", encoding)
    assert ask("check", ask("generate", "--sketch", sketch)["path"])["terrain"] == ["##.+", "==.O"]


def test_recording_again_adds_to_the_replays(printed, tmp_path):
    path, folder = (
        draw_map(tmp_path, "..", unit("Ana", 0, 0), unit("Bo", 1, 0, 2), rounds=1),
        tmp_path / "games",
    )
    printed("simulate", path, "--games", 1, "--jobs", 1, "--record", folder)
    first = (folder / "game-0001.json").read_bytes()
    printed("simulate", path, "--games", 2, "--jobs", 1, "--record", folder, "--seed", 5)
    assert sorted(path.stem for path in folder.iterdir()) == ["game-0001", "game-0002", "game-0003"]
    assert (folder / "game-0001.json").read_bytes() == first


def test_output_that_is_closed_is_explained(monkeypatch, capsys, tmp_path):
    monkeypatch.setattr(sys, "stdout", None)
    assert main(["check", str(draw_map(tmp_path, ".."))]) == 1
    assert "can't be written: standard output is closed" in capsys.readouterr().err


def test_output_that_is_full_is_explained(monkeypatch, capsys, tmp_path):
    class Full(io.FileIO):
        def write(self, _):
            raise OSError(28, "No space left on device")

    with Full(tmp_path / "out", "w") as file:
        monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(file, write_through=True))
        assert main(["check", str(draw_map(tmp_path, ".."))]) == 1
    assert "can't be written: No space left on device" in capsys.readouterr().err


def test_share_writes_where_it_is_told_and_overwrites_nothing(printed, refused, ask, tmp_path):
    output = tmp_path / "gift.sparkgrid"
    assert str(output) in printed("share", draw_map(tmp_path, "...."), "-o", output)
    assert ask("check", output)["holds"] == "scenario"
    before = read_bundle(output)
    assert "already there" in refused("share", draw_map(tmp_path, "..~."), "-o", output)
    assert read_bundle(output) == before
