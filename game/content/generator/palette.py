"""The brushes and pictures of a stock tileset, by name."""

from collections import defaultdict
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element

from game.content.paths import STOCK_MAPS
from game.content.tiled import read_document
from game.model.geometry import Heading

TILESETS = STOCK_MAPS / "tilesets"

Joins = frozenset[Heading]  # the sides and corners at which a patch goes on
Stamp = list[range]  # a picture of one or more squares, as rows of tile numbers


def tile_names(tileset: Element) -> dict[int, str]:
    """Each tile's class, by its id."""
    tiles = (tile for tile in tileset.iterfind("tile") if tile.get("id", "").isdecimal())
    return {int(tile.attrib["id"]): tile.get("type") or tile.get("class", "") for tile in tiles}


class Palette:
    def __init__(self, path: Path) -> None:
        root = read_document(path, "tileset")
        self.tile_size, self.columns = int(root.attrib["tilewidth"]), int(root.attrib["columns"])
        self.count = int(root.attrib["tilecount"])
        self.names = tile_names(root)
        self._named: defaultdict[str, list[int]] = defaultdict(list)
        for tile, name in self.names.items():
            self._named[name].append(tile)
        self._brushes = {
            wangset.attrib["name"]: self._read_brush(wangset) for wangset in root.iterfind("wangsets/wangset")
        }

    def has_brush(self, name: str) -> bool:
        return name in self._brushes

    def brush(self, name: str, joins: Joins) -> list[int]:
        """The tiles of a terrain brush that suit these neighbours."""
        return self._brushes[name].get(joins, [])

    def stamps(self, name: str, width: int = 1, height: int = 1) -> list[Stamp]:
        """Each version of a picture. One of several squares keeps its shape on the sheet."""
        if name not in self._named:
            raise ValueError(f'The tileset has no picture called "{name}": it has {", ".join(self._named)}.')
        left, found = set(self._named[name]), []
        while left:
            rows = (min(left) + row * self.columns for row in range(height))
            found.append([range(first, first + width) for first in rows])
            left.difference_update(*found[-1])
        return found

    def _read_brush(self, wangset: Element) -> dict[Joins, list[int]]:
        tiles: defaultdict[Joins, list[int]] = defaultdict(list)
        for tile in wangset.iterfind("wangtile"):
            colours = zip(Heading, tile.attrib["wangid"].split(","), strict=True)
            tiles[frozenset(way for way, colour in colours if colour != "0")].append(
                int(tile.attrib["tileid"])
            )
        # Tiled has no wang ID for a square on its own, so that is the tile which the brush leaves out.
        alone = set(self._named[wangset.attrib["name"]]).difference(*tiles.values())
        return {**tiles, frozenset(): sorted(alone)}


@cache
def palette(tileset: str) -> Palette:
    return Palette(TILESETS / f"{tileset}.tsx")
