"""Bakes every look's animations and stills, the props and the title screen's loop into assets/sprites."""

from pathlib import Path

from assets.generator.render import BakedSprite
from assets.generator.units.clips import clips, showcase
from assets.generator.units.forms import FORMS
from assets.generator.units.palette import IndexedPalette
from assets.generator.units.props import props
from assets.generator.units.rig import Keyframe, UnitModel
from assets.generator.units.sheets import SheetFolder
from assets.generator.units.studio import LARGE_SQUARE, SOUTH_EAST, SQUARE, photograph, portrait, stage

SPRITES = Path(__file__).resolve().parents[2] / "sprites"
FOLDERS = (*FORMS, "props", "showcase")

# Few colours keep the thousands of board frames small; the few large pictures can afford more.
_BOARD_COLOURS, _PROP_COLOURS, _TURN_COLOURS, _LARGE_COLOURS = 46, 64, 64, 160


def build() -> None:
    for name in FOLDERS:
        bake_folder(name)


def bake_folder(name: str) -> None:
    print(f"  {name}", flush=True)
    if name == "showcase":
        bake_showcase(FORMS["racer"](), SPRITES / name)
    elif name == "props":
        bake_props(SPRITES / name)
    else:
        bake_form(FORMS[name](), SPRITES / name)


def bake_form(form: UnitModel, folder: Path) -> None:
    sheets = SheetFolder(folder)
    staged = {name: [(stage(form, shot), shot) for shot in shots] for name, shots in clips(form).items()}
    every_frame = [frame for frames in staged.values() for frame in frames]
    samples = (photograph(*frame, heading=turn * 3 % 8) for turn, frame in enumerate(every_frame))
    palette = IndexedPalette(samples, _BOARD_COLOURS)
    for name, frames in staged.items():
        headings = ([photograph(*frame, heading) for frame in frames] for heading in range(8))
        sheets.add(name, headings, palette, SQUARE)

    stills = {f"figure.{mode}": _large(form, staged[f"{mode}.idle"][0][1]) for mode in form.modes}
    stills["portrait"] = portrait(form)
    for name, still in stills.items():
        sheets.add(name, [[still]], IndexedPalette([still], _LARGE_COLOURS), LARGE_SQUARE)
    if len(form.modes) > 1:  # only these stand in the workshop, where a board frame would be blurred
        for mode in form.modes:
            views = [photograph(*staged[f"{mode}.idle"][0], heading, LARGE_SQUARE) for heading in range(8)]
            palette = IndexedPalette(views, _TURN_COLOURS)
            sheets.add(f"{mode}.turn", ([view] for view in views), palette, LARGE_SQUARE)
    sheets.write()


def bake_showcase(form: UnitModel, folder: Path) -> None:
    sheets = SheetFolder(folder)
    frames = [_large(form, shot) for shot in showcase(form)]
    sheets.add("loop", [frames], IndexedPalette(frames[::3], _LARGE_COLOURS), LARGE_SQUARE)
    sheets.write()


def bake_props(folder: Path) -> None:
    sheets = SheetFolder(folder)
    for name, sprite in props().items():
        sheets.add(name, [[sprite]], IndexedPalette([sprite], _PROP_COLOURS), SQUARE)
    sheets.write()


def _large(form: UnitModel, shot: Keyframe) -> BakedSprite:
    return photograph(stage(form, shot), shot, SOUTH_EAST, LARGE_SQUARE)
