"""Sample maps, and builders of small ones.

SAMPLES holds one scenario saved in 49 ways. FORMS holds maps that mix many features: each `.tmj` is Tiled's
export of its `.tmx`, and each `.png` is `tmxrasterizer --no-smoothing`, cropped to the board.
"""

import shutil
from pathlib import Path

import pytest

from game.content.errors import BadFileError
from game.content.tiled import read_map

SAMPLES = Path(__file__).parents[2] / "fixtures" / "tiled-forms"
FORMS = Path(__file__).parent / "forms"
GOOD_SAMPLES = sorted(picture.parent.name for picture in SAMPLES.glob("*/expected.png"))
FORM_NAMES = sorted(path.stem for path in FORMS.glob("*.tmx"))

# The numbers of tiles in TILESET. Grass has no terrain.
GRASS, OPEN, ROAD, ROUGH, COVER, WALL, PIT = range(1, 8)
TILESET = '<tileset firstgid="1" source="tiles.tsx"/>'


def sample(name):
    return next((SAMPLES / name).glob("map.*"))


def write_map(folder, body="", *, tilesets=TILESET, **attributes):
    """A map of 4×3 squares of 16 px, beside a copy of the samples' tileset."""
    for name in ("tiles.tsx", "tiles.png"):
        shutil.copy(SAMPLES / "csv" / name, folder)
    values = {"width": 4, "height": 3, "tilewidth": 16, "tileheight": 16} | attributes
    opening = " ".join(f'{name}="{value}"' for name, value in values.items())
    path = folder / "map.tmx"
    path.write_text(f"<map {opening}>\n{tilesets}\n{body}\n</map>", encoding="utf-8")
    return path


def layer(*gids, extra="", inside=""):
    """A layer of the 4×3 map that starts with these tiles."""
    numbers = ",".join(map(str, [*gids, *[0] * (12 - len(gids))]))
    return f'<layer name="ground" {extra}>{inside}<data encoding="csv">{numbers}</data></layer>'


def properties(**values):
    entries = "".join(f'<property name="{name}" value="{value}"/>' for name, value in values.items())
    return f"<properties>{entries}</properties>"


def objects(*elements):
    return f'<objectgroup name="things">{"".join(elements)}</objectgroup>'


def refusal(path):
    with pytest.raises(BadFileError) as caught:
        read_map(path)
    assert caught.value.path == path
    # A test's folder is named after the test, so its path could supply the very words looked for.
    return str(caught.value).replace(str(path.parent), "")
