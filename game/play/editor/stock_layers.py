"""The tile layers of a map that is drawn with a stock tileset: as numbers, in its file and in its picture."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

import numpy as np
from msgspec.structs import replace

from game.content.generator import THEMES
from game.content.generator.canvas import StockLayers, TileChanges
from game.content.generator.painting import LAYERS
from game.content.generator.palette import TILESETS, palette, tile_names
from game.content.tiled import Picture, attributes, limits, read_document, read_map
from game.content.tiled.picture import StampLayer, Tile, TileLayer
from game.content.tiled.tile_data import Bounds, Grid, lay_out, read_patches
from game.play.editor.document import as_file, new_layer, set_tiles


def stock_layers(root: Element) -> StockLayers | None:
    """None for a map of other tiles, or one whose layers are laid out in a way that the painter's aren't."""
    shown, found = _shown_layers(root), _stock_tileset(root)
    names = [layer.get("name", "") for layer in root.iter("layer")]
    plain = len(set(names)) == len(names) == len(root.findall("layer")) and root.get("infinite", "0") == "0"
    if found is None or not plain or any(name in LAYERS for name in set(names) - shown.keys()):
        return None
    width, height = attributes.whole(root, "width"), attributes.whole(root, "height")
    own = {name: grid_of(layer, width, height) for name, layer in shown.items()}
    empty = np.zeros((height, width), np.uint32)
    return StockLayers(*found, {name: own.get(name, empty) for name in _with_painters_layers(own)})


def grid_of(layer: Element, width: int, height: int) -> Grid:
    board = Bounds(0, 0, width, height)
    return lay_out(read_patches(layer, board, limits.Budget()), board)


def write_tiles(root: Element, layers: StockLayers, changes: TileChanges) -> None:
    elements, place = _shown_layers(root), list(root).index(root.findall("tileset")[-1]) + 1
    for name, grid in layers.grids.items():
        if name in changes:
            gids = grid.copy()
            gids.put(list(changes[name]), list(changes[name].values()))
            if name not in elements and gids.any():
                elements[name] = new_layer(root, "layer", name)
                root.insert(place, elements[name])
            if name in elements:
                set_tiles(elements[name], gids)
        if name in elements:
            place = list(root).index(elements[name]) + 1


def paintable_picture(picture: Picture, layers: StockLayers) -> tuple[Picture, dict[str, TileLayer]]:
    """The picture with every layer, and those by name. Each one's `tiles` end with the whole tileset."""
    empty = TileLayer((None,), bytes(4 * picture.width * picture.height))
    drawn, named = list(picture.layers), {}
    stacked: list[TileLayer | StampLayer] = []
    for name, grid in layers.grids.items():
        while grid.any() and isinstance(drawn[0], StampLayer):
            stacked.append(drawn.pop(0))
        own = drawn.pop(0) if grid.any() else empty
        assert isinstance(own, TileLayer)
        named[name] = replace(own, tiles=(*own.tiles, None, *every_tile(layers.tileset)))
        stacked.append(named[name])
    return replace(picture, layers=(*stacked, *drawn)), named


@lru_cache(maxsize=len(THEMES))
def every_tile(tileset: str) -> tuple[Tile | None, ...]:
    """By id. The map reader cuts them, from a map that has one of each."""
    own = palette(tileset)
    gids = np.arange(1, own.count + 1, dtype=np.uint32).reshape(-1, own.columns)
    side = str(own.tile_size)
    root = Element("map", width=str(own.columns), height=str(len(gids)), tilewidth=side, tileheight=side)
    SubElement(root, "tileset", firstgid="1", source=(TILESETS / f"{tileset}.tsx").as_posix())
    set_tiles(SubElement(root, "layer"), gids)
    with as_file(root) as file:
        (layer,) = read_map(file).picture.layers
    assert isinstance(layer, TileLayer)
    return tuple(layer.tiles[index] for index in layer.grid(own.columns).flat)


def _shown_layers(root: Element) -> dict[str, Element]:
    layers = (layer for layer in root.findall("layer") if attributes.flag(layer, "visible", default=True))
    return {layer.get("name", ""): layer for layer in layers}


def _stock_tileset(root: Element) -> tuple[str, int] | None:
    """Its name and first number. A copy will do, if its tiles are the same."""
    for reference in root.findall("tileset"):
        path = Path(reference.get("source", ""))
        if path.stem in THEMES and attributes.tile_size(root) == (palette(path.stem).tile_size,) * 2:
            same = tile_names(read_document(path, "tileset")) == palette(path.stem).names
            return (path.stem, attributes.whole(reference, "firstgid", 1)) if same else None
    return None


def _with_painters_layers(own: Iterable[str]) -> list[str]:
    """Each that is missing goes just under the next of them that is there, and never under the lowest."""
    names = list(own) or [LAYERS[0]]
    for index, name in enumerate(LAYERS[1:], 1):
        if name not in names:
            above = (names.index(later) for later in LAYERS[index:] if later in names[1:])
            names.insert(min(above, default=len(names)), name)
    return names
