"""A folder to start a map in: the map, the stock tilesets and a Tiled project."""

import json
from pathlib import Path
from xml.etree import ElementTree

from game.content.errors import BadFileError
from game.content.paths import ASSETS, STOCK_MAPS
from game.content.tiled import read_document
from game.content.tiled_project import OBJECT_TYPES_FILE, project_files

_TEMPLATE = ASSETS / "data" / "starter.tmx"
# What Tiled's New Map offers. Its own 32-pixel tiles don't fit the stock tilesets.
_NEW_MAP = {"map.width": 24, "map.height": 16, "map.tileWidth": 64, "map.tileHeight": 64}


def write_starter(folder: Path) -> tuple[Path, Path]:
    """The paths of the new map and project, which are named after the folder. Nothing is overwritten."""
    name = folder.resolve().name or "map"
    map_path, project_path = folder / f"{name}.tmx", folder / f"{name}.tiled-project"
    project, object_types = project_files()
    # The session opens the map with the project. Without one, Tiled 1.8 overlooks the project altogether.
    session = {"project": project_path.name, "openFiles": [map_path.name], "activeFile": map_path.name}
    files = {
        map_path: _map(name),
        project_path: json.dumps(project, indent=2).encode(),
        project_path.with_suffix(".tiled-session"): json.dumps(session | _NEW_MAP, indent=2).encode(),
        folder / OBJECT_TYPES_FILE: json.dumps(object_types, indent=2).encode(),
        **{
            folder / "tilesets" / path.name: path.read_bytes()
            for path in (STOCK_MAPS / "tilesets").glob("*.*")
        },
    }
    try:
        if in_the_way := next((path for path in files if path.exists()), None):
            raise BadFileError(in_the_way, "it is already there, so nothing was written. Name a new folder.")
        for path, content in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    except OSError as error:
        raise BadFileError(folder, f"it can't be written: {error.strerror}. Name another folder.") from error
    return map_path, project_path


def _map(name: str) -> bytes:
    root = read_document(_TEMPLATE, "map")
    title = "".join(letter if letter.isprintable() and letter not in "-_" else " " for letter in name)
    for entry in root.iterfind("properties/property[@name='title']"):
        entry.set("value", " ".join(word[0].upper() + word[1:] for word in title.split()))
    return bytes(ElementTree.tostring(root, encoding="UTF-8", xml_declaration=True))
