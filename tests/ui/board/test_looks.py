import tomllib
from itertools import combinations
from types import SimpleNamespace

import numpy as np
import pygame
import pytest

from game.content.paths import ASSETS
from game.model.sheet import Kind
from game.model.unit import NEUTRAL
from game.ui.board.looks import colour_of, own_paint, paint_of
from game.ui.kit import Theme
from game.ui.media.sprites import NEUTRAL_PAINT, Livery, Sprites, glow_of

SIDES = (1, 2, 3, 4)
MODES = ("humanoid", "skating", "vehicle")
FILES = {
    path.stem: tomllib.loads(path.read_text("utf-8")) for path in (ASSETS / "data/sheets").glob("*.toml")
}
ROBOTS = sorted(name for name, fields in FILES.items() if "paint" in fields)
TWINS = [pair for pair in combinations(ROBOTS, 2) if FILES[pair[0]]["form"] == FILES[pair[1]]["form"]]


@pytest.fixture(scope="module")
def sprites():
    return Sprites()


def sheet(name, **changes):
    fields = FILES[name] | {"kind": Kind.CYBERTRONIAN, "form": SimpleNamespace(name=FILES[name]["form"])}
    return SimpleNamespace(**fields | changes)


def paint(sheet, side, *, fighting=True):
    unit = SimpleNamespace(id=0, sheet=sheet, fighting=fighting, is_prop=False)
    return paint_of(SimpleNamespace(side_of=lambda _: side, colour=lambda side: side), unit)


def pixels(sprites, name, mode, livery):
    image = sprites.frame(FILES[name]["form"], f"{mode}.idle", 3, 0, livery, 40).image
    return pygame.surfarray.array3d(image)[pygame.surfarray.array_alpha(image) > 200].astype(float)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("name", ROBOTS)
def test_a_trimmed_robot_shows_more_of_its_sides_colour_than_of_any_other(sprites, name, mode):
    # Averaging the picture would not do, since blue beside orange averages to a violet that is not there.
    shades = np.linspace(0.6, 1.1, 6)[:, None, None] * np.array(Theme.SIDES[1:])
    for side in SIDES:
        seen = pixels(sprites, name, mode, paint(sheet(name), side))
        gaps = np.linalg.norm(seen[:, None, None] - shades, axis=3).min(axis=1)
        areas = (gaps < 20).sum(axis=0)
        assert areas[side - 1] > 1.5 * np.delete(areas, side - 1).max(), (side, areas)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("twins", [pair for pair in TWINS if FILES[pair[0]]["form"] != "crate"], ids="-".join)
def test_two_robots_of_one_form_and_side_differ_by_their_trim(sprites, twins, mode):
    first, second = (pixels(sprites, name, mode, paint(sheet(name, glow=""), 1)) for name in twins)
    assert (np.abs(first - second).max(axis=1) > 20).mean() > 0.05


def test_only_a_painted_robot_that_fights_for_a_side_has_trim():
    flint, blue = sheet("flint"), Theme.SIDES[1]
    glow = colour_of(flint.glow)
    assert paint(flint, 1).trim is not None
    assert paint(flint, 1, fighting=False) == paint(sheet("flint", paint=""), 1) == Livery(blue, glow)
    assert paint(sheet("flint", kind=Kind.HUMAN), 1) == Livery(blue, glow)
    assert paint(flint, NEUTRAL) == NEUTRAL_PAINT
    assert own_paint(flint) == Livery(colour_of(flint.paint), glow)


@pytest.mark.parametrize("shade", ["#000000", "#ffffff", "#000001", "#ff0000"])
def test_any_paint_gives_a_trim_and_leaves_the_sides_glow(shade):
    livery = paint(sheet("flint", paint=shade, glow=""), 2)
    assert livery.glow == glow_of(Theme.SIDES[2])
    assert all(0 <= part <= 255 for part in livery.trim)
