"""Bakes every form's animations, portrait and stills, and the title screen's loop, into assets/sprites."""

from pathlib import Path

from assets.generator.render import Sprite
from assets.generator.units.clips import clips, showcase
from assets.generator.units.forms import FORMS
from assets.generator.units.palette import Palette
from assets.generator.units.props import props
from assets.generator.units.rig import Form
from assets.generator.units.sheets import Album
from assets.generator.units.studio import LARGE_SQUARE, SOUTH_EAST, SQUARE, Shot, photograph, portrait, stage

SPRITES = Path(__file__).resolve().parents[2] / "sprites"

# Few colours keep the thousands of board frames small; the few large pictures can afford more.
_BOARD_COLOURS, _PROP_COLOURS, _LARGE_COLOURS = 46, 64, 160


def build() -> None:
    for name, form in FORMS.items():
        bake_form(form(), SPRITES / name)
    bake_showcase(FORMS["racer"](), SPRITES / "showcase")
    bake_props(SPRITES / "props")


def bake_form(form: Form, folder: Path) -> None:
    album = Album(folder)
    staged = {name: [(stage(form, shot), shot) for shot in shots] for name, shots in clips(form).items()}
    every_frame = [frame for frames in staged.values() for frame in frames]
    samples = (photograph(*frame, heading=turn * 3 % 8) for turn, frame in enumerate(every_frame))
    palette = Palette(samples, _BOARD_COLOURS)
    for name, frames in staged.items():
        headings = ([photograph(*frame, heading) for frame in frames] for heading in range(8))
        album.add(name, headings, palette, SQUARE)

    stills = {
        f"figure.{mode}": _large(form, Shot(pose, mode == "vehicle")) for mode, pose in form.modes.items()
    }
    stills["portrait"] = portrait(form)
    for name, still in stills.items():
        album.add(name, [[still]], Palette([still], _LARGE_COLOURS), LARGE_SQUARE)
    album.write_index()


def bake_showcase(form: Form, folder: Path) -> None:
    album = Album(folder)
    frames = [_large(form, shot) for shot in showcase(form)]
    album.add("loop", [frames], Palette(frames[::3], _LARGE_COLOURS), LARGE_SQUARE)
    album.write_index()


def bake_props(folder: Path) -> None:
    album = Album(folder)
    for name, sprite in props().items():
        album.add(name, [[sprite]], Palette([sprite], _PROP_COLOURS), SQUARE)
    album.write_index()


def _large(form: Form, shot: Shot) -> Sprite:
    return photograph(stage(form, shot), shot, SOUTH_EAST, LARGE_SQUARE)
