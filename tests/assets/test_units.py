import json
from dataclasses import replace

import numpy as np
import pygame
import pytest

from assets.generator.render import ObliqueCamera, bake, box
from assets.generator.units import SPRITES
from assets.generator.units.clips import clips
from assets.generator.units.forms import FORMS
from assets.generator.units.palette import IndexedPalette
from assets.generator.units.rig import Keyframe, Rig
from assets.generator.units.sheets import SheetFolder
from assets.generator.units.studio import SQUARE, photograph, stage
from game.ui.media.sprites import Sprites, glow_of

BLUE = (58, 110, 240)


@pytest.fixture(scope="module", params=FORMS)
def look(request):
    return request.param, FORMS[request.param]()


def test_a_box_is_drawn_where_the_camera_says():
    camera = ObliqueCamera(square=40, ground=0.5, rise=1, outline=0, shadow=0)
    sprite = bake(box(1, 1, 1, (200, 0, 0)).moved(z=0.5), camera)
    # The front is 40 pixels high and the top 20 deep; the origin is half that depth above the bottom edge.
    assert (sprite.image().size, sprite.anchor) == ((40, 60), (20, 50))


def test_the_baked_sheets_match_the_models(look):
    name, form = look
    baked = json.loads((SPRITES / name / "index.json").read_text("utf-8"))["clips"]
    for clip, shots in clips(form).items():
        assert len(baked[clip]["headings"][0]) == len(shots)
        if clip.endswith(".idle"):
            sprite = photograph(stage(form, shots[0]), shots[0], 3)
            fresh = [*sprite.image().size, *sprite.anchor]
            assert baked[clip]["headings"][3][0][3:] == pytest.approx(fresh, abs=1), f"bake {name} again"


def test_no_vehicle_shows_its_head(look):
    _, form = look
    if "skating" not in form.modes:
        return
    head = form.rig.joints["head"]
    marked = replace(head, mesh=replace(head.mesh, paints=head.mesh.paints * [0, 0, 0, 0, 0, 1, 0]))
    twin = replace(form, rig=Rig([marked if joint is head else joint for joint in form.rig.joints.values()]))
    shot = Keyframe(form.modes["vehicle"], flat=1)
    meshes = stage(form, shot), stage(twin, shot)
    for heading in (0, 2, 3, 4):
        plain, blacked_out = (photograph(mesh, shot, heading).layers for mesh in meshes)
        assert np.array_equal(plain, blacked_out), heading


def test_the_game_reads_back_what_an_album_packs(tmp_path):
    form = FORMS["car"]()
    shot = Keyframe({}, flat=1)
    sprite = photograph(stage(form, shot), shot, 3)
    sheets = SheetFolder(tmp_path / "car")
    sheets.add("vehicle.idle", [[sprite]], IndexedPalette([sprite], 32), SQUARE)
    sheets.write()
    image, anchor = Sprites(tmp_path).frame("car", "vehicle.idle", 0, 0, BLUE, SQUARE)
    expected = np.asarray(sprite.image(BLUE, glow_of(BLUE)), dtype=int)
    errors = np.abs(pygame.surfarray.array3d(image).swapaxes(0, 1) - expected[..., :3])
    assert anchor == sprite.anchor
    assert errors[expected[..., 3] == 255].mean() < 8
