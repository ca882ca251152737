from pathlib import Path

import pytest

from game.content.scenario import load_scenario, user_maps


def test_a_map_goes_in_the_players_folder_unless_told(ask):
    made = ask("generate")
    assert user_maps() == [Path(made["path"])]
    assert ask("check", Path(made["path"]).stem)["warnings"] == []


def test_the_same_options_give_the_same_file_anywhere(ask, tmp_path):
    first, second = tmp_path / "a.tmx", tmp_path / "new folder" / "b.tmx"
    for path in (first, second, second):
        ask("generate", " Chase", "--tileset", "FROST", "--size", "40x21", "--seed", -3, "-o", path)
    assert first.read_bytes() == second.read_bytes()
    report = ask("check", second)
    assert (report["scale"], report["width"], report["height"]) == ("chase", 40, 21)


def test_nothing_is_overwritten(ask, refused, tmp_path):
    path, tileset = tmp_path / "mine.tmx", tmp_path / "tilesets" / "city.tsx"
    tileset.parent.mkdir()
    for file in (path, tileset):
        file.write_text("mine")
    assert "already there" in refused("generate", "-o", path)
    ask("generate", "--tileset", "city", "-o", tmp_path / "other.tmx")
    assert ask("check", tmp_path / "other.tmx")["warnings"] == []
    assert path.read_text() == tileset.read_text() == "mine"


def test_a_sketch_is_painted_however_it_was_saved(ask, tmp_path):
    (sketch := tmp_path / "yard.txt").write_bytes("\ufeff  BB.x\r\n  ==,O \r\n\r\n".encode())
    assert ask("check", ask("generate", "--sketch", sketch)["path"])["terrain"] == ["##.+", "==.O"]


@pytest.mark.parametrize(
    ("text", "words"), [("..\n.?", "row 2: '?' is not a mark"), ("", "no squares"), ("." * 513, "limit")]
)
def test_a_bad_sketch_is_refused(refused, tmp_path, text, words):
    (sketch := tmp_path / "bad.txt").write_text(text)
    assert words in refused("generate", "--sketch", sketch)


def test_bad_options_say_what_would_do(refused, tmp_path):
    assert "from 20x16 to 64x64" in refused("generate", "--size", "8x8")
    assert "End it with .tmx" in refused("generate", "-o", tmp_path / "map.png")
    (tmp_path / "file").write_text("")
    assert "can't be written" in refused("generate", "-o", tmp_path / "file" / "map.tmx")


def test_a_skirmish_can_be_for_points_and_nothing_else_can(ask, refused):
    made = ask("generate", "skirmish", "--objective", " Haul", "--seed", 4)
    assert {side.objective for side in load_scenario(Path(made["path"])).battle.sides.values()} == {"haul"}
    assert "only a random skirmish" in refused("generate", "chase", "--objective", "haul")
    assert "from 36x24" in refused("generate", "--objective", "control", "--size", "28x20")
