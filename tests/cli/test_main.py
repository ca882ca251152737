import json
import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from tests.content.drawing import draw_map, unit
from tests.content.tiled.samples import SAMPLES, sample

MAIN = Path(__file__).parents[2] / "main.py"


def start(*arguments, cwd, **environment):
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        capture_output=True,
        text=True,
        cwd=cwd,
        env=os.environ | environment,
    )


def test_json_is_all_that_is_printed_from_any_folder(tmp_path):
    done = start(MAIN, "list", "--json", cwd=tmp_path)
    scenarios = {entry["name"]: entry for entry in json.loads(done.stdout)["scenarios"]}
    assert [scenarios["mesa-run"][key] for key in ("kind", "scale", "sides")] == ["chase", "chase", 2]
    assert (done.returncode, done.stderr) == (0, "")


def test_without_its_dependencies_it_says_what_to_run(tmp_path):
    done = start("-S", MAIN, cwd=tmp_path, PYTHONPATH="")
    assert done.returncode == 1
    assert "pip install -e ." in done.stderr
    assert "Traceback" not in done.stderr


def test_a_console_that_lacks_a_names_letters_still_prints(tmp_path):
    done = start(
        MAIN, "check", draw_map(tmp_path, "..", unit("地", 0, 0)), cwd=tmp_path, PYTHONIOENCODING="ascii"
    )
    assert (done.returncode, done.stderr) == (0, "")


def test_no_command_opens_the_title(printed, opened):
    printed()
    assert opened == ["title"]


def test_play_passes_on_its_options(printed, opened):
    printed("play", "Dry-Wells", "--rules", "2d6", "--sides", "Veteran, human", "--seed", 7)
    (match,) = opened
    assert (match.players, match.seed, match.battle.options.book) == ({1: "veteran", 2: "human"}, 7, "2d6")
    assert match.setup.rules.book == "2d6"  # for F5


def test_play_deploys_squads_on_an_empty_map(printed, opened, tmp_path):
    printed("play", draw_map(tmp_path, "." * 20))
    assert len(opened[0].battle.fighters()) == 8


@pytest.mark.parametrize(
    ("sides", "words"), [("human", "2 sides"), ("human,vetran", "Did you mean veteran?")]
)
def test_play_refuses_bad_sides(refused, opened, sides, words):
    assert words in refused("play", "dry-wells", "--sides", sides)
    assert opened == []


@pytest.mark.parametrize("display", [False, True])
def test_a_broken_map_is_also_shown_in_a_window_if_there_is_a_display(refused, opened, monkeypatch, display):
    monkeypatch.setattr("game.cli.play.has_display", lambda: display)
    assert "isometric" in refused("play", sample("bad-isometric"))
    assert len(opened) == display


def test_no_window_is_opened_where_nobody_could_see_it(refused, opened, monkeypatch):
    monkeypatch.setattr("game.cli.arguments.has_display", lambda: False)
    monkeypatch.delenv("SDL_VIDEODRIVER")
    assert "no display" in refused()


def test_render_bare_is_tileds_picture(printed, tmp_path):
    printed("render", sample("flipped-rotated"), "--bare", "-o", tmp_path / "out.png")
    pictures = map(pygame.image.load, (tmp_path / "out.png", SAMPLES / "flipped-rotated" / "expected.png"))
    assert len({pygame.image.tobytes(picture, "RGBA") for picture in pictures}) == 1


def test_render_draws_the_units_on_square_squares(printed, tmp_path):
    boards = []
    for things in ([], [unit("Ana", 6, 1)]):
        printed("render", draw_map(tmp_path, " ".join(["." * 13] * 2), *things), "-o", tmp_path / "out.png")
        picture = pygame.image.load(tmp_path / "out.png")
        assert picture.width == 13 * 64
        boards.append(pygame.image.tobytes(picture.subsurface(6 * 64, 64, 64, 64), "RGB"))
    assert boards[0] != boards[1]


def test_render_never_overwrites_the_map(refused, tmp_path):
    path = draw_map(tmp_path, "..")
    assert "not a picture's name" in refused("render", path, "--bare", "-o", path)
    assert "can't be written" in refused("render", path, "--bare", "-o", path / "out.png")
