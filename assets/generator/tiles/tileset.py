"""Gathers tiles on a sheet and writes it as a Tiled tileset.

Maps refer to tiles by their place on the sheet, so new tiles go at the end.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from PIL import Image

from .canvas import TILE, TileCanvas
from .outline import COMPASS, SURROUNDED, Neighbours, neighbourhoods

Terrain = Literal["open", "road", "rough", "cover", "wall", "pit"]
Painter = Callable[[Neighbours, int], TileCanvas]


@dataclass(frozen=True)
class SheetTile:
    name: str
    image: Image.Image
    terrain: Terrain | None


@dataclass(frozen=True)
class WangSet:
    """A Tiled terrain brush: for each of its tiles, the sides and corners at which the terrain goes on."""

    name: str
    kind: Literal["mixed", "corner"]
    tiles: Mapping[int, Neighbours]


@dataclass(frozen=True)
class Animation:
    frames: list[int]
    milliseconds: int


class TilesetBuilder:
    def __init__(self, name: str, columns: int = 16) -> None:
        self.name, self.columns = name, columns
        self.tiles: dict[int, SheetTile] = {}
        self.brushes: list[WangSet] = []
        self.animations: dict[int, Animation] = {}

    @property
    def rows(self) -> int:
        return max(self.tiles, default=-1) // self.columns + 1

    def add(self, name: str, terrain: Terrain | None, pictures: Iterable[TileCanvas]) -> None:
        """Add pictures in the first free places. One of several squares keeps its shape on the sheet."""
        for picture in pictures:
            self._place(name, terrain, picture, max(0, self.rows - 4) * self.columns)

    def add_each(self, terrain: Terrain | None, pictures: Mapping[str, TileCanvas]) -> None:
        for name, picture in pictures.items():
            self.add(name, terrain, [picture])

    def add_patch(
        self, name: str, terrain: Terrain | None, painter: Painter, edges: int = 1, middles: int = 1
    ) -> None:
        """Add a brush for patches of any shape, with variants of its straight edges and of its middle."""
        pictures = []
        for joined in neighbourhoods():
            is_common_edge = len(joined) in (3, 5, 7) and _is_one_arc(joined)
            count = middles if joined == SURROUNDED else edges if is_common_edge else 1
            pictures += [(joined, painter(joined, variant)) for variant in range(count)]
        self.add_brush(name, terrain, "mixed", pictures)

    def add_brush(
        self,
        name: str,
        terrain: Terrain | None,
        kind: Literal["mixed", "corner"],
        pictures: Iterable[tuple[Neighbours, TileCanvas]],
    ) -> None:
        start = max(self.tiles, default=-1) + 1
        tiles = {self._place(name, terrain, picture, start): joined for joined, picture in pictures}
        self.brushes.append(WangSet(name, kind, tiles))

    def animate(self, name: str, milliseconds: int, later_frames: Iterable[TileCanvas]) -> None:
        """Bring to life the one picture of this name. Those of its squares that never change stay still."""
        frames = [sorted(number for number, tile in self.tiles.items() if tile.name == name)]
        for picture in later_frames:
            before = set(self.tiles)
            self.add(f"{name} frame", self.tiles[frames[0][0]].terrain, [picture])
            frames.append(sorted(self.tiles.keys() - before))
        for numbers in zip(*frames, strict=True):
            if len({self.tiles[number].image.tobytes() for number in numbers}) > 1:
                self.animations[numbers[0]] = Animation(list(numbers), milliseconds)

    def write(self, folder: Path) -> None:
        sheet = Image.new("RGBA", (self.columns * TILE, self.rows * TILE))
        for number, tile in self.tiles.items():
            row, column = divmod(number, self.columns)
            sheet.paste(tile.image, (column * TILE, row * TILE))
        sheet.save(folder / f"{self.name}.png", optimize=True)
        root = self._describe()
        ElementTree.indent(root, " ")
        text = ElementTree.tostring(root, encoding="UTF-8", xml_declaration=True)
        (folder / f"{self.name}.tsx").write_bytes(text + b"\n")

    def _place(self, name: str, terrain: Terrain | None, picture: TileCanvas, start: int) -> int:
        squares = [(column, row) for row in range(picture.rows) for column in range(picture.columns)]
        first = start
        while first % self.columns + picture.columns > self.columns or any(
            first + row * self.columns + column in self.tiles for column, row in squares
        ):
            first += 1
        image = picture.image()
        for column, row in squares:
            piece = image.crop((column * TILE, row * TILE, (column + 1) * TILE, (row + 1) * TILE))
            self.tiles[first + row * self.columns + column] = SheetTile(name, piece, terrain)
        return first

    def _describe(self) -> Element:
        root = Element("tileset", version="1.8", name=self.name, tilewidth=str(TILE), tileheight=str(TILE))
        root.attrib |= {"tilecount": str(self.columns * self.rows), "columns": str(self.columns)}
        width, height = str(self.columns * TILE), str(self.rows * TILE)
        SubElement(root, "image", source=f"{self.name}.png", width=width, height=height)
        for number, tile in sorted(self.tiles.items()):
            element = SubElement(root, "tile", id=str(number), type=tile.name)
            if tile.terrain:
                SubElement(SubElement(element, "properties"), "property", name="terrain", value=tile.terrain)
            if animation := self.animations.get(number):
                loop = SubElement(element, "animation")
                for frame in animation.frames:
                    SubElement(loop, "frame", tileid=str(frame), duration=str(animation.milliseconds))
        if self.brushes:
            SubElement(root, "wangsets").extend([_describe_brush(brush) for brush in self.brushes])
        return root


def _is_one_arc(joined: Neighbours) -> bool:
    return sum(step in joined and COMPASS[index - 1] not in joined for index, step in enumerate(COMPASS)) == 1


def _describe_brush(brush: WangSet) -> Element:
    icon = str(max(brush.tiles))
    wangset = Element("wangset", name=brush.name, type=brush.kind, tile=icon)
    SubElement(wangset, "wangcolor", name=brush.name, color="#ff7700", tile=icon, probability="1")
    for number, joined in brush.tiles.items():
        # Tiled has no wang ID for a square on its own; that tile is placed by hand.
        if joined:
            wang_id = ",".join(str(int(step in joined)) for step in COMPASS)
            SubElement(wangset, "wangtile", tileid=str(number), wangid=wang_id)
    return wangset
