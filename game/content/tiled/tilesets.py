"""Gathers the tilesets of a map and its templates, and gives every tile one number that pytmx can trust.

The numbers in the file won't do: a template counts in its own way, and when an image has grown, its tiles
run into the numbers of the next tileset.
"""

from bisect import bisect_right, insort
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.content.tiled import attributes, limits
from game.content.tiled.attributes import clean_element, whole
from game.content.tiled.collisions import collision_box
from game.content.tiled.documents import read_document
from game.content.tiled.files import locate
from game.content.tiled.images import image_size
from game.content.tiled.problems import FlawError, KnownFlawError, quoted, within
from game.content.tiled.tile_data import FLIP_BITS, TILE_BITS


class Tileset(NamedTuple):
    """`gids` gives each tile's new number, by its id in the tileset."""

    name: str
    gids: range | Mapping[int, int]

    def gid(self, tile_id: int) -> int | None:
        try:
            return self.gids[tile_id]
        except LookupError:
            return None


class _Image(NamedTuple):
    path: Path
    width: int
    height: int
    transparent: str


class Tilesets:
    """`elements` are clean tilesets, each with one image: a collection becomes one tileset for each tile."""

    def __init__(self, budget: limits.Budget) -> None:
        self.elements: list[Element] = []
        self._budget = budget
        self._next_gid = 1
        self._files: dict[Path, Tileset] = {}
        self._image_sizes: dict[Path, tuple[int, int]] = {}
        self._property_counts: dict[int, int] = {}
        self._kinds: dict[int, str] = {}

    def add(self, reference: Element, folder: Path) -> Tileset:
        """Take in a tileset that is embedded in a file in `folder`, or named by it."""
        source = reference.get("source")
        if not source:
            return self._clean(reference, folder)
        path = locate(source, folder)
        if path not in self._files:
            self._files[path] = self._clean(read_document(path, "tileset", self._budget), path.parent)
        return self._files[path]

    def add_picture(self, image: Element, folder: Path) -> int:
        """Make a tile of an image layer's image, and give its number."""
        return self._add_single(
            self._image(image, folder), Element("tile"), _look(Element("tileset"), "topleft")
        )

    def property_count(self, gid: int) -> int:
        return self._property_counts.get(gid & TILE_BITS, 0)

    def kind(self, gid: int) -> str:
        return self._kinds.get(gid & TILE_BITS, "")

    def _clean(self, tileset: Element, folder: Path) -> Tileset:
        look = _look(tileset, tileset.get("objectalignment", ""))
        tiles = {whole(tile, "id"): tile for tile in tileset.findall("tile")}
        sheet = tileset.find("image")
        if sheet is not None:
            gids: range | dict[int, int] = self._add_sheet(self._image(sheet, folder), tileset, look)
            homes = dict.fromkeys(tiles, self.elements[-1])
        else:
            gids, homes = {}, {}
            for tile_id, tile in tiles.items():
                if (image := tile.find("image")) is not None:
                    with within(f"tile {tile_id}"):
                        gids[tile_id] = self._add_single(self._image(image, folder), tile, look)
                    homes[tile_id] = self.elements[-1]
        cleaned = Tileset(tileset.get("name", ""), gids)
        for tile_id, tile in tiles.items():
            if gid := cleaned.gid(tile_id):
                with within(f"tile {tile_id}"):
                    self._describe(tile, gid, homes[tile_id], cleaned)
        return cleaned

    def _add_sheet(self, image: _Image, tileset: Element, look: dict[str, object]) -> range:
        width, height = attributes.tile_size(tileset)
        margin, spacing = whole(tileset, "margin", 0), whole(tileset, "spacing", 0)
        columns = len(range(margin, image.width - width + 1, width + spacing))
        rows = len(range(margin, image.height - height + 1, height + spacing))
        if not columns * rows:
            raise FlawError(
                f"its image, {image.width}×{image.height} px, has no room for a tile of {width}×{height} px. "
                "Check the tile size and the margin."
            )
        cut = {"tilewidth": width, "tileheight": height, "spacing": spacing, "left": margin, "top": margin}
        return self._append(image, (image.width - margin, image.height - margin), columns * rows, look | cut)

    def _add_single(self, image: _Image, tile: Element, look: dict[str, object]) -> int:
        left, top = whole(tile, "x", 0), whole(tile, "y", 0)
        width = min(whole(tile, "width", 0) or image.width, image.width - left)
        height = min(whole(tile, "height", 0) or image.height, image.height - top)
        if width <= 0 or height <= 0:
            raise FlawError(f"its rectangle lies outside {image.path.name}. Correct its Image Rect.")
        cut = {"tilewidth": width, "tileheight": height, "left": left, "top": top}
        return self._append(image, (width, height), 1, look | cut)[0]

    def _append(self, image: _Image, room: tuple[int, int], count: int, values: dict[str, object]) -> range:
        """pytmx miscounts within a margin, so it cuts from (0, 0), and `left` and `top` are added later."""
        self._budget.tiles.spend(count)
        gids = range(self._next_gid, self._next_gid + count)
        self._next_gid = gids.stop
        element = clean_element("tileset", firstgid=gids.start, **values)
        element.append(
            clean_element("image", source=image.path, width=room[0], height=room[1], trans=image.transparent)
        )
        self.elements.append(element)
        return gids

    def _describe(self, tile: Element, gid: int, home: Element, tileset: Tileset) -> None:
        """Keep what the game uses of a tile. pytmx would misread its brushes and collision shapes."""
        first = whole(home, "firstgid")
        custom = attributes.clean_properties(tile)
        self._property_counts[gid], self._kinds[gid] = len(custom), attributes.kind(tile)
        element = clean_element(
            "tile", custom, id=gid - first, type=self._kinds[gid], collision=collision_box(tile)
        )
        animation = SubElement(element, "animation")
        for frame in tile.findall("animation/frame"):
            # Tiled keeps the frames of tiles that have since been removed.
            if shown := tileset.gid(whole(frame, "tileid")):
                animation.append(
                    clean_element("frame", tileid=shown - first, duration=whole(frame, "duration"))
                )
        home.append(element)

    def _image(self, image: Element, folder: Path) -> _Image:
        source = image.get("source")
        if not source:
            raise FlawError(
                "its image is not in a file of its own. Save it as a PNG, and choose that in Tiled."
            )
        path = locate(source, folder)
        with within(f"image {path.name}"):
            if path not in self._image_sizes:
                self._image_sizes[path] = image_size(path)
            return _Image(path, *self._image_sizes[path], attributes.plain_colour(image, "trans"))


def _look(tileset: Element, alignment: str) -> dict[str, object]:
    """How a tileset's tiles are placed, as attributes that pytmx carries along."""
    offset = next(tileset.iterfind("tileoffset"), Element("tileoffset"))
    x, y = attributes.number(offset, "x"), attributes.number(offset, "y")
    if max(abs(x), abs(y)) > limits.IMAGE_SIDE:
        raise FlawError(f"its Drawing Offset is past the limit of {limits.IMAGE_SIDE} px. Make it smaller.")
    return {
        "x": x,
        "y": y,
        "objectalignment": alignment,
        "tilerendersize": tileset.get("tilerendersize", ""),
        "fillmode": tileset.get("fillmode", ""),
    }


def tileset_place(reference: Element, folder: Path) -> str:
    source = reference.get("source")
    return f"tileset {locate(source, folder).name if source else quoted(reference.get('name', ''))}"


class Numbering:
    """How one file, a map or a template, numbers its tiles."""

    def __init__(self, tilesets: Tilesets, folder: Path) -> None:
        self._tilesets = tilesets
        self._folder = folder
        self._firsts: list[int] = []
        self._by_first: dict[int, Tileset] = {}

    def add(self, reference: Element) -> None:
        first = whole(reference, "firstgid", 1, least=1)
        insort(self._firsts, first)
        self._by_first[first] = self._tilesets.add(reference, self._folder)

    def renumber(self, gid: int) -> int:
        """The new number for one in the file, with its flips."""
        number = gid & TILE_BITS
        if not number:
            return 0
        index = bisect_right(self._firsts, number)
        if not index:
            raise FlawError(f"tile {number} belongs to no tileset. Add its tileset, or erase the tile.")
        first = self._firsts[index - 1]
        if (tileset := self._by_first.get(first)) is None:
            raise KnownFlawError
        renumbered = tileset.gid(number - first)
        if renumbered is None:
            raise FlawError(
                f"tileset {quoted(tileset.name)} has no tile {number - first} (number {number} in the file). "
                "Restore the tile or its image, or erase it."
            )
        return renumbered | gid & FLIP_BITS
