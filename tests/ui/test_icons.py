import tomllib

import pygame
import pytest

from game.content.errors import BadFileError
from game.content.paths import ASSETS
from game.model.card import BUILT_IN
from game.ui.media.icons import Icons

PROPS = [
    "drop",
    "core",
    *(name + state for name in ("crate", "barrel", "boulder", "trap") for state in ("", "-broken")),
    *("pickup", "terminal", "terminal-hacked", "door", "door-open"),
    *(name + state for name in ("fuel-drum", "tanker") for state in ("", "-broken")),
    *("fence", "fence-upright", "stall", "brush", "debris"),
]


@pytest.fixture(scope="module")
def icons():
    return Icons()


def table(path):
    return tomllib.loads((ASSETS / path).read_text("utf-8"))


def all_differ(images):
    return len({pygame.image.tobytes(image, "RGBA") for image in images}) == len(images)


def test_every_stock_card_has_a_picture_of_its_own(icons):
    names = {card["icon"] for card in table("data/cards.toml").values()} | {card.icon for card in BUILT_IN}
    assert all_differ([icons.card(name, 32) for name in [*names, "no such icon"]])


def test_every_picture_differs(icons):
    assert all_differ([icons.card(name, 24) for name in table("icons/cards.toml")["cards"]])


def test_every_symbol_differs_and_is_all_one_colour(icons):
    images = [icons.glyph(name, 24, (10, 200, 90)) for name in table("icons/glyphs.toml")]
    assert all_differ(images)
    for image in images:
        assert (pygame.surfarray.array3d(image) == (10, 200, 90)).all()
        assert 0.05 < pygame.surfarray.array_alpha(image).mean() / 255 < 0.7


@pytest.mark.parametrize("size", [1, 17, 300])
def test_icons_come_at_the_size_asked_even_if_unknown(icons, size):
    assert icons.card("<svg>", size).size == icons.glyph("<svg>", size, (0, 0, 0)).size == (size, size)


def test_icons_are_cached_within_a_bound(icons):
    first = icons.glyph("tick", 8, (0, 0, 0))
    assert icons.glyph("tick", 8, (0, 0, 0)) is first
    for shade in range(600):
        icons.glyph("tick", 8, (1, *divmod(shade, 256)))
    assert icons.glyph("tick", 8, (0, 0, 0)) is not first


def test_every_prop_has_a_picture_of_its_own(icons):
    assert all_differ([icons.prop(name, 48).image for name in PROPS])


@pytest.mark.parametrize("state", ["", "-broken"])
def test_an_unknown_prop_is_a_crate(icons, state):
    assert icons.prop(f"piano{state}", 48) is icons.prop(f"crate{state}", 48)


def test_a_shut_door_fills_its_square_and_an_open_one_shows_the_floor(icons):
    def cover(name):
        image, (x, y) = icons.prop(name, 64)
        return (pygame.surfarray.array_alpha(image)[x - 32 : x + 32, y - 32 : y + 32] > 200).mean()

    assert cover("door") > 0.9
    assert cover("door-open") < 0.55


@pytest.mark.parametrize("square", [40, 64])
@pytest.mark.parametrize(("name", "axis"), [("fence", 0), ("fence-upright", 1)])
def test_a_fence_runs_from_edge_to_edge_and_shows_the_ground(icons, name, axis, square):
    image, anchor = icons.prop(name, square)
    solid = pygame.surfarray.array_alpha(image) > 200
    assert solid.any(axis=1 - axis)[anchor[axis] - square // 2 : anchor[axis] + square // 2].sum() == square
    assert solid.sum() < 0.35 * square**2


@pytest.mark.parametrize(("name", "explodes"), [("fuel-drum", True), ("tanker", True), ("barrel", False)])
def test_only_what_explodes_has_warning_colours(icons, name, explodes):
    red, _, blue = pygame.surfarray.array3d(icons.prop(name, 40).image).astype(int).T
    assert (red - blue > 100).any() == explodes


def test_a_damaged_file_is_named_with_its_cure(tmp_path):
    (tmp_path / "glyphs.toml").write_text("tick = 3")
    with pytest.raises(BadFileError, match=r"glyphs\.toml.*reinstall"):
        Icons(tmp_path).glyph("tick", 16, (0, 0, 0))
