import numpy as np
import pygame
import pytest
from PIL import Image

from game.content.errors import BadFileError
from game.content.paths import STOCK_MAPS
from game.content.tiled import read_map
from game.ui.board.map_picture import MapPicture
from tests.content.tiled.samples import (
    FORM_NAMES,
    FORMS,
    GOOD_SAMPLES,
    SAMPLES,
    layer,
    objects,
    sample,
    write_map,
)

RED, GREEN, BLUE, CLEAR = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (0, 0, 0, 0)
UNTOUCHED = (255, 0, 255, 255)
# Blending in eight bits rounds a little differently in Qt and in SDL.
ROUNDING = 4


def picture_of(path, **options):
    return MapPicture(read_map(path).picture, **options)


def colours(surface):
    """Red, green, blue and alpha, by row and column."""
    values = np.frombuffer(pygame.image.tobytes(surface, "RGBA"), np.uint8)
    return values.reshape(surface.height, surface.width, 4).astype(int)


def gaps(first, second):
    assert first.size == second.size
    return np.abs(colours(first) - colours(second)).max(axis=2)


def drawn(picture, size, origin, square, seconds=0.0):
    target = pygame.Surface(size, 0, 32)
    target.fill(UNTOUCHED)
    picture.draw(target, origin, square, seconds)
    return target


def stripes(folder, *stripe_colours, side=16, inside="", extra=""):
    """A tileset with one plain tile for each colour."""
    image = Image.new("RGBA", (side * len(stripe_colours), side))
    for index, colour in enumerate(stripe_colours):
        image.paste(colour, (index * side, 0, (index + 1) * side, side))
    image.save(folder / "stripes.png")
    return (
        f'<tileset firstgid="1" tilewidth="{side}" tileheight="{side}" {extra}>'
        f'<image source="stripes.png"/>{inside}</tileset>'
    )


@pytest.mark.parametrize("name", GOOD_SAMPLES)
def test_a_sample_is_drawn_as_tiled_draws_it(name):
    assert (
        gaps(picture_of(sample(name)).bare(), pygame.image.load(SAMPLES / name / "expected.png")).max() <= 1
    )


@pytest.mark.parametrize("name", FORM_NAMES)
def test_a_mix_of_features_is_drawn_as_tiled_draws_it(name):
    wrong = (
        gaps(picture_of(FORMS / f"{name}.tmx").bare(), pygame.image.load(FORMS / f"{name}.png")) > ROUNDING
    )
    # Along a slanted edge, a pixel's centre can fall either way.
    assert wrong.mean() <= (0.01 if name == "slanted-objects" else 0)


@pytest.mark.parametrize("name", FORM_NAMES)
@pytest.mark.parametrize("square", [5, 77, 128])
def test_chunks_join_into_the_same_picture_as_the_overview(name, square):
    picture = picture_of(FORMS / f"{name}.tmx")
    whole = picture.overview(square)
    assert gaps(drawn(picture, whole.size, (0, 0), square), whole).max() == 0


@pytest.mark.parametrize("name", ["flipped-rotated", "tall-tiles", "rotated-objects", "tile-offset"])
def test_zooming_in_on_pixel_art_enlarges_tileds_picture(name):
    expected = pygame.transform.scale_by(pygame.image.load(SAMPLES / name / "expected.png"), 3)
    assert gaps(drawn(picture_of(sample(name)), expected.size, (0, 0), 48), expected).max() <= ROUNDING


def test_a_slanted_object_is_in_the_same_place_on_screen_as_in_print():
    picture = picture_of(FORMS / "slanted-objects.tmx")
    bare = picture.bare()
    is_opaque = colours(bare)[..., 3] == 255
    assert (gaps(picture.overview(16), bare)[is_opaque] > 128).mean() < 0.02


@pytest.mark.parametrize("square", [1, 16, 23, 50, 127])
@pytest.mark.parametrize("tile_height", [64, 24])
def test_squares_meet_without_seams_and_stay_on_the_board(tmp_path, square, tile_height):
    tileset = stripes(tmp_path, RED, BLUE, side=64, extra='tilerendersize="grid"')
    body = layer(1, 2, 1, 2, 2, 1, 2, 1, 1, 2, 1, 2)
    picture = picture_of(write_map(tmp_path, body, tilesets=tileset, tilewidth=64, tileheight=tile_height))
    expected = pygame.Surface((520, 400), 0, 32)
    expected.fill(UNTOUCHED)
    for x, y in np.ndindex(4, 3):
        pygame.draw.rect(
            expected, BLUE if (x + y) % 2 else RED, (x * square - 2, y * square + 3, square, square)
        )
    assert gaps(drawn(picture, expected.size, (-2, 3), square), expected).max() <= ROUNDING


def test_a_board_far_off_screen_draws_nothing():
    picture = picture_of(sample("csv"))
    for origin in [(10**10, 0), (0, -(10**10)), (-160, 0), (0, 40)]:
        assert (colours(drawn(picture, (40, 40), origin, 16)) == UNTOUCHED).all()


def test_the_far_corner_of_the_largest_board_shows_its_own_tile():
    picture = MapPicture.plain(["." * 512] * 511 + ["." * 511 + "#"])
    wall = MapPicture.plain(["#"]).overview(128)
    assert gaps(drawn(picture, (128, 128), (-511 * 128, -511 * 128), 128), wall).max() == 0


def test_a_plain_picture_uses_the_stock_tiles_in_order():
    expected = pygame.image.load(STOCK_MAPS / "tilesets" / "plain.png")
    assert gaps(MapPicture.plain([".=~+#O"]).bare(), expected).max() == 0


@pytest.mark.parametrize(("last_duration", "after_the_end"), [(300, GREEN), (0, BLUE)])
def test_an_animated_tile_follows_the_clock(tmp_path, last_duration, after_the_end):
    frames = f'<frame tileid="1" duration="200"/><frame tileid="2" duration="{last_duration}"/>'
    tileset = stripes(
        tmp_path, RED, GREEN, BLUE, inside=f'<tile id="0"><animation>{frames}</animation></tile>'
    )
    picture = picture_of(write_map(tmp_path, layer(1), tilesets=tileset))
    shown = [drawn(picture, (8, 8), (0, 0), 16, seconds).get_at((4, 4)) for seconds in (0, 0.19, 0.21, 0.55)]
    assert shown == [GREEN, GREEN, BLUE, after_the_end]


def test_tile_objects_are_left_out_by_kind_or_when_hidden(tmp_path):
    body = objects(
        '<object gid="1" y="16" type="Unit"/>',
        '<object gid="1" x="16" y="16" type="crate"/>',
        '<object gid="1" x="32" y="16" visible="0"/>',
    )
    path = write_map(tmp_path, body, tilesets=stripes(tmp_path, RED))
    bare = picture_of(path, skip_kinds=frozenset({"unit"})).bare()
    assert [bare.get_at((x, 8)) for x in (8, 24, 40)] == [CLEAR, RED, CLEAR]


def test_the_background_colour_shows_on_screen_but_not_in_the_bare_picture(tmp_path):
    picture = picture_of(write_map(tmp_path, backgroundcolor="#0000ff"))
    assert (picture.overview(2).get_at((0, 0)), picture.bare().get_at((0, 0))) == (BLUE, CLEAR)


def test_a_tile_can_be_fitted_to_the_grid_in_proportion(tmp_path):
    tileset = stripes(tmp_path, RED, side=32, extra='tilerendersize="grid" fillmode="preserve-aspect-fit"')
    bare = picture_of(write_map(tmp_path, layer(1), tilesets=tileset, tileheight=8)).bare()
    assert bare.get_bounding_rect() == (4, 0, 8, 8)


@pytest.mark.parametrize(
    "body", ['<imagelayer><image source="stripes.png"/></imagelayer>', layer(1, extra='offsety="2032"')]
)
def test_a_huge_image_is_drawn_in_place_without_being_enlarged_whole(tmp_path, body):
    stripes(tmp_path, RED, BLUE, side=2048)
    tileset = '<tileset firstgid="1"><tile id="0"><image source="stripes.png"/></tile></tileset>'
    body = body.replace("<layer", '<layer width="4" height="3"')
    picture = picture_of(write_map(tmp_path, body, tilesets=tileset, width=256, height=128))
    target = drawn(picture, (20, 20), (10 - 128 * 128, -9000), 128)
    assert (target.get_at((9, 5)), target.get_at((10, 5))) == (RED, BLUE)


@pytest.mark.parametrize(("mode", "suffix"), [("P", "png"), ("RGB", "png"), ("RGB", "bmp"), ("P", "gif")])
def test_a_transparent_colour_is_left_out_of_any_kind_of_image(tmp_path, mode, suffix):
    image = Image.new("RGB", (2, 1), RED[:3])
    image.putpixel((1, 0), BLUE[:3])
    image.convert(mode).save(tmp_path / f"key.{suffix}")
    body = f'<imagelayer><image source="key.{suffix}" trans="0000ff"/></imagelayer>'
    bare = picture_of(write_map(tmp_path, body)).bare()
    assert (bare.get_at((0, 0)), bare.get_at((1, 0))) == (RED, CLEAR)


@pytest.mark.parametrize("alphas", [0, bytes([0, 128])])
def test_a_palettes_own_transparency_is_kept(tmp_path, alphas):
    image = Image.frombytes("P", (3, 1), bytes([0, 1, 2]))
    image.putpalette([*RED[:3], *RED[:3], *BLUE[:3]])
    image.save(tmp_path / "palette.png", transparency=alphas)
    bare = picture_of(write_map(tmp_path, '<imagelayer><image source="palette.png"/></imagelayer>')).bare()
    second = (255, 0, 0, 128) if alphas else RED
    assert [bare.get_at((x, 0)) for x in range(3)] == [CLEAR, second, BLUE]


def test_an_image_that_cannot_be_decoded_is_named(tmp_path):
    path = write_map(tmp_path, layer(1))
    image = tmp_path / "tiles.png"
    image.write_bytes(image.read_bytes().partition(b"IDAT")[0] + b"IDAT")  # all but the pixels
    with pytest.raises(BadFileError, match=r"map\.tmx: image .*tiles\.png: it can't be decoded"):
        picture_of(path)


def test_a_bare_picture_past_the_limit_is_refused(tmp_path):
    assert picture_of(write_map(tmp_path, width=512, tilewidth=32)).bare().width == 16384
    with pytest.raises(BadFileError, match="limit of 16384 px"):
        picture_of(write_map(tmp_path, width=512, tilewidth=33)).bare()


def test_maps_share_a_decoded_tileset_until_its_file_changes(monkeypatch, tmp_path):
    loads, load = [], pygame.image.load
    monkeypatch.setattr(pygame.image, "load", lambda file: loads.append(file) or load(file))
    path = write_map(tmp_path, layer(1), tilesets=stripes(tmp_path, RED))
    first, second = picture_of(path), picture_of(path)
    assert len(loads) == 1
    stripes(tmp_path, BLUE, GREEN)
    shown = [tuple(each.bare().get_at((8, 8))) for each in (first, second, picture_of(path))]
    assert shown == [RED, RED, BLUE]
