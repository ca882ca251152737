"""Writes a sketch as a TMX file, laid out as Tiled would save it."""

from collections.abc import Mapping
from itertools import count
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from game.content.generator.layers import Layer
from game.content.generator.painting import painted
from game.content.generator.palette import TILESETS, palette
from game.content.generator.sketch import Sketch, Thing, Value, faults
from game.model.geometry import Square

_FIRST_GID = 1


def tmx(sketch: Sketch, tilesets: str = "tilesets") -> bytes:
    """The map's file. `tilesets` is the way from its folder to the tileset's."""
    if problems := faults(sketch.rows):
        raise ValueError("\n".join(problems))
    layers, tile = painted(sketch), palette(sketch.tileset).tile_size
    size = {"width": str(len(sketch.rows[0])), "height": str(len(sketch.rows))}
    root = Element(
        "map", {"version": "1.8", "orientation": "orthogonal", "renderorder": "right-down", **size}
    )
    root.attrib |= {"tilewidth": str(tile), "tileheight": str(tile), "infinite": "0"}
    root.attrib |= {"nextlayerid": str(len(layers) + 2), "nextobjectid": str(len(sketch.things) + 1)}
    _add_properties(root, sketch.properties)
    SubElement(root, "tileset", firstgid=str(_FIRST_GID), source=f"{tilesets}/{sketch.tileset}.tsx")
    for number, (name, layer) in enumerate(layers.items(), 1):
        element = SubElement(root, "layer", {"id": str(number), "name": name, **size})
        SubElement(element, "data", encoding="csv").text = _csv(layer)
    objects = SubElement(root, "objectgroup", id=str(len(layers) + 1), name="Objects")
    objects.extend([_object(number, thing, tile) for number, thing in enumerate(sketch.things, 1)])
    ElementTree.indent(root, " ")
    return bytes(ElementTree.tostring(root, encoding="UTF-8", xml_declaration=True)) + b"\n"


def map_files(sketch: Sketch, path: Path) -> dict[Path, bytes]:
    """A copy of the tileset, and then the map, so that their folder can be moved or shared."""
    copies = tileset_copies(sketch.tileset, path.parent)
    return {**copies, path: tmx(sketch, next(iter(copies)).parent.name)}


def tileset_copies(tileset: str, parent: Path) -> dict[Path, bytes]:
    """A stock tileset's files, in a folder of their own.

    A copy that has been edited, or came with another version of the game, is left for the maps that use it.
    """
    stock = {source.name: source.read_bytes() for source in sorted(TILESETS.glob(f"{tileset}.*"))}
    folders = (parent / ("tilesets" if number == 1 else f"tilesets-{number}") for number in count(1))
    folder = next(f for f in folders if not any(is_other(f / name, data) for name, data in stock.items()))
    return {folder / name: data for name, data in stock.items()}


def is_other(path: Path, data: bytes) -> bool:
    """Whether writing this there would lose something."""
    return path.exists() and not (path.is_file() and path.read_bytes() == data)


def _csv(layer: Layer) -> str:
    def gid(square: Square) -> int:
        return layer.tiles[square] + _FIRST_GID if square in layer.tiles else 0

    rows = (",".join(str(gid(Square(x, y))) for x in range(layer.width)) for y in range(layer.height))
    return "\n" + ",\n".join(rows) + "\n"


def _object(number: int, thing: Thing, tile: int) -> Element:
    element = Element("object", id=str(number), name=thing.name, type=thing.kind)
    box = {"x": thing.x, "y": thing.y, "width": thing.width, "height": thing.height}
    element.attrib |= {name: str(squares * tile) for name, squares in box.items()}
    _add_properties(element, thing.properties)
    return element


def _add_properties(parent: Element, properties: Mapping[str, Value]) -> None:
    if not properties:
        return
    holder = SubElement(parent, "properties")
    for name, value in sorted(properties.items()):
        if isinstance(value, str):
            SubElement(holder, "property", name=name, value=value)
        else:
            SubElement(holder, "property", name=name, type=type(value).__name__, value=str(value).lower())
