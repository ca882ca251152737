"""Makes Tiled maps: a `Sketch` says what is where, and `tmx` paints it with a stock tileset.

`skirmish` and `chase` draw sketches from a seed.
"""

from game.content.generator.chase import chase
from game.content.generator.recipes import RECIPES, SEEDS, SKIRMISHES
from game.content.generator.sketch import Decal, Mark, Sketch, Thing, area, piece, unit
from game.content.generator.skirmish import skirmish
from game.content.generator.themes import THEMES
from game.content.generator.writing import map_files, tmx

__all__ = [
    "RECIPES",
    "SEEDS",
    "SKIRMISHES",
    "THEMES",
    "Decal",
    "Mark",
    "Sketch",
    "Thing",
    "area",
    "chase",
    "map_files",
    "piece",
    "skirmish",
    "tmx",
    "unit",
]
