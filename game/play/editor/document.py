"""Changing a map's XML in place, so that whatever the game doesn't read is kept."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from copy import deepcopy
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from game.content.errors import BadFileError
from game.content.fields import tidy
from game.content.tiled.files import locate
from game.content.tiled.tile_data import Grid
from game.play.editor.draft import Properties, value_of

_PATHS = {"tileset": "source", "image": "source", "object": "template"}
_LAYERS = ("layer", "objectgroup", "imagelayer", "group")


def with_absolute_paths(root: Element, folder: Path) -> Element:
    return with_paths(root, lambda source: locate(source, folder.absolute()).as_posix())


def with_paths(root: Element, change: Callable[[str], str]) -> Element:
    """A copy, in which every file that it names goes by another path."""
    root = deepcopy(root)
    for element in root.iter():
        key = (
            "value" if element.get("type") == "file" and element.tag != "object" else _PATHS.get(element.tag)
        )
        if key and (source := element.get(key)):
            element.set(key, change(source))
    return root


def way_to(target: Path, folder: Path) -> str:
    with suppress(ValueError):  # on Windows there is no way from one drive to another
        return Path(os.path.relpath(target, folder)).as_posix()
    return target.as_posix()


def as_bytes(root: Element) -> bytes:
    ElementTree.indent(root, " ")
    return bytes(ElementTree.tostring(root, encoding="UTF-8", xml_declaration=True)) + b"\n"


@contextmanager
def as_file(root: Element) -> Iterator[Path]:
    """A map with absolute paths, where the game's own reader can be asked what it means."""
    try:
        with TemporaryDirectory(prefix="sparkgrid-") as folder:
            path = Path(folder, "table.tmx")
            path.write_bytes(as_bytes(root))
            yield path
    except OSError as error:
        problem = f"a temporary file can't be written: {error.strerror}. Free some space."
        raise BadFileError(Path(error.filename or ""), problem) from error


def set_properties(element: Element, old: Properties, new: Properties) -> None:
    """Write only what differs. A value that an object inherits can't be taken out, but it can be blank."""
    for name in dict.fromkeys((*new, *old)):
        if (value := value_of(new, name)) == value_of(old, name):
            continue
        if (holder := element.find("properties")) is None:
            element.insert(0, holder := Element("properties"))
        holder[:] = [each for each in holder if tidy(each.get("name", "")) != tidy(name)]
        if value or element.get("template") or element.get("gid"):
            SubElement(holder, "property", {"name": name, **_type_of(value), "value": value})


def _type_of(value: str) -> dict[str, str]:
    if value in ("true", "false"):
        return {"type": "bool"}
    is_number = value.isascii() and value.isdecimal() and len(value) < 10 and str(int(value)) == value
    return {"type": "int"} if is_number else {}


def new_layer(root: Element, tag: str, name: str) -> Element:
    """A layer with an id of its own, which is yet to be put in the map."""
    ids = (each.get("id", "") for each in root.iter() if each.tag in _LAYERS)
    number = max((int(id) for id in ids if id.isdecimal()), default=0) + 1
    root.set("nextlayerid", str(number + 1))
    return Element(tag, id=str(number), name=name)


def set_tiles(layer: Element, gids: Grid) -> None:
    layer.attrib |= {"width": str(gids.shape[1]), "height": str(gids.shape[0])}
    layer[:] = [child for child in layer if child.tag != "data"]
    rows = (",".join(map(str, row)) for row in gids.tolist())
    SubElement(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
