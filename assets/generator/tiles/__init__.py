"""Builds the tilesets in maps/tilesets/. The maps themselves are edited in Tiled, not generated."""

from pathlib import Path

from .city import city
from .desert import desert
from .frost import frost
from .plain import plain

FOLDER = Path(__file__).parents[3] / "maps" / "tilesets"


def build() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for tileset in (city, desert, frost, plain):
        tileset().write(FOLDER)
