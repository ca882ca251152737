"""One self-contained tile for each terrain, to draw a saved battle whose map is gone."""

from . import buildings, ground, nature, relief, roads, works
from .city import rubble
from .outline import ALONE, SURROUNDED
from .staging import staged
from .tileset import TilesetBuilder


def plain() -> TilesetBuilder:
    tiles = TilesetBuilder("plain", columns=6)
    tiles.add("open", "open", [ground.paving(0)])
    tiles.add("road", "road", [roads.street(SURROUNDED, 0)])
    tiles.add("rough", "rough", [ground.paving(1).lay(rubble(ALONE, 0)).lay(staged(works.debris(0)))])
    tiles.add("cover", "cover", [ground.paving(2).lay(staged(nature.planter(0)))])
    tiles.add("wall", "wall", [buildings.building(ALONE, 0, buildings.OFFICE)])
    tiles.add("pit", "pit", [relief.canal(ALONE, 0)])
    return tiles
