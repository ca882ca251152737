import gc
import json
import shutil
import weakref

import pygame
import pytest

from game.content.errors import BadFileError
from game.content.paths import ASSETS
from game.ui.media import sprites as module
from game.ui.media.sprites import NEUTRAL_PAINT, Sprites

BLUE, PINK = (58, 110, 240), (226, 64, 168)
FORMS = ("racer", "bike", "truck", "tank", "jet", "ambulance", "radar", "crate")
ACTIONS = ("idle", "move", "melee", "shoot", "hit", "fall")
ON_FOOT = {f"humanoid.{action}" for action in ACTIONS}
DRIVING = {f"vehicle.{action}" for action in ACTIONS if action != "melee"}
SKATING = {f"skating.{action}" for action in ACTIONS}
CHANGES = {"humanoid-skating", "humanoid-vehicle", "skating-vehicle"}
CLIPS = {
    **dict.fromkeys(FORMS, ON_FOOT | DRIVING | SKATING | CHANGES),
    "human": ON_FOOT | {"humanoid.ride"},
    "beast": ON_FOOT,
    "turret": ON_FOOT,
    "car": DRIVING,
}


@pytest.fixture(scope="module")
def sprites():
    return Sprites()


def look(frame):
    return pygame.image.tobytes(frame.image, "RGBA"), frame.anchor


def index_of(form):
    return json.loads((ASSETS / "sprites" / form / "index.json").read_text("utf-8"))


@pytest.mark.parametrize("form", CLIPS)
def test_every_clip_is_baked_in_eight_headings(form):
    clips = index_of(form)["clips"]
    for name in CLIPS[form]:
        headings = clips[name]["headings"]
        assert len(headings) == 8
        assert len({len(frames) for frames in headings}) == 1
        if not (form == "crate" and name.startswith("vehicle")):
            assert len({str(frames) for frames in headings}) == 8, name


@pytest.mark.parametrize("form", CLIPS)
def test_no_frame_is_cut_off_by_its_cell(form):
    """Only shadow and glow may touch a cell's edge, or the rim of the dark outline."""
    index = index_of(form)
    sheets = {
        name: pygame.surfarray.pixels_green(pygame.image.load(ASSETS / "sprites" / form / f"{name}.webp"))
        for name in index["sheets"]
        if name in CLIPS[form]
    }
    for name, sheet in sheets.items():
        palette = index["palettes"][index["sheets"][name]]
        bright = {
            entry for entry, (*parts, _glow, alpha) in enumerate(palette) if alpha == 255 and max(parts) > 110
        }
        for frames in index["clips"][name]["headings"]:
            for left, top, width, height, *_ in (cell[1:] for cell in frames if cell[0] == name):
                cell = sheet[left : left + width, top : top + height]
                assert cell.shape == (width, height)
                assert bright.isdisjoint(
                    [*cell[[0, -1]].ravel().tolist(), *cell[:, [0, -1]].ravel().tolist()]
                )


@pytest.mark.parametrize("form", CLIPS)
def test_paint_changes_the_pixels_but_not_the_shape(sprites, form):
    def pictures(paint):
        board = sprites.frame(form, "humanoid.idle", 3, 0, paint, 64).image
        return board, sprites.portrait(form, paint, 48), sprites.figure(form, "vehicle", paint, 96)

    for blue, pink in zip(pictures(BLUE), pictures(PINK), strict=True):
        assert (pygame.surfarray.array_alpha(blue) == pygame.surfarray.array_alpha(pink)).all()
        changed = pygame.surfarray.array3d(blue) != pygame.surfarray.array3d(pink)
        assert changed.any(axis=2).mean() > 0.05


@pytest.mark.parametrize(
    ("form", "asked", "given"),
    [
        ("human", "skating.move", "humanoid.move"),
        ("beast", "vehicle.fall", "humanoid.fall"),
        ("turret", "humanoid-vehicle", "humanoid.idle"),
        ("car", "humanoid.shoot", "vehicle.shoot"),
        ("car", "humanoid.melee", "vehicle.move"),
        ("racer", "vehicle.melee", "vehicle.move"),
        ("racer", "humanoid.ride", "humanoid.idle"),
        ("racer", "", "humanoid.idle"),
    ],
)
def test_a_missing_clip_gives_the_nearest(sprites, form, asked, given):
    assert sprites.frame(form, asked, 2, 0.5, BLUE, 48) is sprites.frame(form, given, 2, 0.5, BLUE, 48)


@pytest.mark.parametrize("form", ["zeppelin", "", "../racer", "props", "showcase"])
def test_an_unknown_form_is_drawn_as_the_racer(sprites, form):
    assert sprites.portrait(form, BLUE, 32) is sprites.portrait("racer", BLUE, 32)


@pytest.mark.parametrize(("start", "end"), [("humanoid", "vehicle"), ("vehicle", "skating")])
def test_a_transformation_joins_its_two_modes(sprites, start, end):
    for progress, mode in ((0, start), (1, end)):
        changing = sprites.frame("crate", f"{start}-{end}", 1, progress, BLUE, 48)
        assert look(changing) == look(sprites.frame("crate", f"{mode}.idle", 1, 0, BLUE, 48))


def test_a_robot_crate_is_the_prop_whatever_its_heading_or_the_time(sprites):
    frames = [
        sprites.frame("crate", "vehicle.idle", heading, progress, NEUTRAL_PAINT, 64)
        for heading in range(8)
        for progress in (0, 0.9)
    ]
    assert set(map(look, frames)) == {look(sprites.prop("crate", 64))}


def test_a_human_is_about_half_as_tall_as_a_robot(sprites):
    human, robot = (
        sprites.frame(form, "humanoid.idle", 4, 0, BLUE, 64).image.get_bounding_rect(200).height
        for form in ("human", "racer")
    )
    assert 0.45 < human / robot < 0.62


def test_old_frames_are_let_go(monkeypatch):
    monkeypatch.setattr(module, "_FRAME_BYTES", 200_000)
    sprites = Sprites()
    images = [
        weakref.ref(sprites.frame("car", "vehicle.idle", 0, 0, (red, 0, 0), 64).image) for red in range(100)
    ]
    gc.collect()
    kept = [image() for image in images if image() is not None]
    assert images[-1]() is not None
    assert sum(4 * image.width * image.height for image in kept) <= 200_000


def test_old_sheets_are_let_go_and_read_again(monkeypatch):
    read, reads = module._read_sheet, []
    monkeypatch.setattr(module, "_SHEET_BYTES", 1)
    monkeypatch.setattr(module, "_read_sheet", lambda path: reads.append(path.stem) or read(path))
    sprites = Sprites()
    for heading, clip in enumerate(["vehicle.idle", "vehicle.idle", "vehicle.hit", "vehicle.idle"]):
        sprites.frame("car", clip, heading, 0, BLUE, 32)
    assert reads == ["vehicle.idle", "vehicle.hit", "vehicle.idle"]


@pytest.mark.parametrize("name", ["index.json", "portrait.webp"])
def test_a_damaged_file_is_named_with_its_cure(tmp_path, name):
    shutil.copytree(ASSETS / "sprites" / "car", tmp_path / "car")
    (tmp_path / "car" / name).write_text("rust")
    with pytest.raises(BadFileError, match=f"{name}.*reinstall"):
        Sprites(tmp_path).portrait("car", BLUE, 32)


@pytest.mark.parametrize("form", FORMS)
def test_every_mode_turns_at_the_size_of_its_figure(form):
    clips = index_of(form)["clips"]
    for mode in ("humanoid", "skating", "vehicle"):
        turn = clips[f"{mode}.turn"]
        assert (turn["square"], len(turn["headings"])) == (clips[f"figure.{mode}"]["square"], 8)
