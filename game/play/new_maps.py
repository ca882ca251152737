"""Saving a generated map."""

from pathlib import Path

from game.content.errors import BadFileError
from game.content.generator import Sketch, map_files
from game.content.generator.circuit import CIRCUIT_OBJECTIVES
from game.content.generator.writing import is_other
from game.content.paths import home
from game.play.files import write_file


def name_for(kind: str, sketch: Sketch) -> str:
    """All that it takes to make the same map again. A skirmish for points goes by its objective."""
    objective = sketch.properties.get("objective")
    what = objective if objective in CIRCUIT_OBJECTIVES else kind
    return f"{sketch.tileset}-{what}-{len(sketch.rows[0])}x{len(sketch.rows)}-{sketch.seed}"


def place_for(name: str) -> Path:
    """Where a map of this name goes, for the setup screen to list it."""
    return home() / "maps" / f"{name}.tmx"


def write_map(sketch: Sketch, path: Path) -> None:
    """Write the map, with its tileset beside it. No other file is ever overwritten."""
    try:
        files = map_files(sketch, path)
        if is_other(path, files[path]):
            raise BadFileError(path, "it is already there, so nothing was written. Name a new file.")
        missing = [target for target in files if not target.exists()]
    except OSError as error:
        raise BadFileError(path, f"it can't be written: {error.strerror}. Name another place.") from error
    for target in missing:
        write_file(target, files[target])
