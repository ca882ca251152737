"""Putting a made map among the player's files, without ever overwriting anybody's own work."""

import os
import re
from collections.abc import Iterator, Mapping
from hashlib import sha256
from itertools import count
from pathlib import Path
from xml.etree.ElementTree import Element

from msgspec import Struct

from game.content.errors import BadFileError
from game.content.generator.palette import TILESETS
from game.content.generator.writing import tileset_copies
from game.content.paths import home
from game.content.scenario import MAP_SUFFIXES, load_scenario, series_maps, stock_maps
from game.play.editor.document import as_bytes, as_file, way_to, with_paths
from game.play.files import read_file, write_file
from game.play.toml_store import TomlStore

_LONGEST_STEM = 48
_COMPANIONS = (*MAP_SUFFIXES, ".toml")  # a lesson is known by its name, whatever its map's suffix


class _Written(Struct):
    """The SHA-256 of each file as the editor last wrote it, by its path in the player's folder."""

    files: dict[str, str] = {}


def places_for(title: str, folder: Path) -> Iterator[Path]:
    """The paths that a map of this title may be saved at, best first: free, or as the editor left them."""
    stem = re.sub(r"[\W_]+", "-", title.casefold().replace("'", "")).strip("-")[:_LONGEST_STEM] or "scenario"
    stock = {path.stem for path in (*stock_maps(), *series_maps())}
    for name in (stem if number == 1 else f"{stem}-{number}" for number in count(1)):
        there = [path for suffix in _COMPANIONS if os.path.lexists(path := folder / f"{name}{suffix}")]
        if name not in stock and not _is_device(name) and all(map(_is_editors, there)):
            yield folder / f"{name}.tmx"


def save_map(root: Element, path: Path, beside: Mapping[Path, bytes] = {}) -> None:
    """Write a map that the editor may later replace, and any files `beside` it. Raises `BadFileError`."""
    files = {path: write_map(root, path), **beside}
    for target, data in beside.items():
        write_file(target, data)
    digests = {_key(target): sha256(data).hexdigest() for target, data in files.items()}
    _ledger().change(lambda written: _Written(written.files | digests))


def write_map(root: Element, path: Path) -> bytes:
    """Only if the game can read it. A stock tileset is copied beside it. Other files stay where they are."""
    try:
        with as_file(root) as file:
            load_scenario(file)
    except BadFileError as error:
        raise BadFileError(path, *error.problems) from error
    folder, copies = path.absolute().parent, dict[Path, bytes]()

    def way(source: str) -> str:
        target = Path(source)
        if target.parent == TILESETS:
            copies.update(own := tileset_copies(target.stem, folder))
            target = next(copy for copy in own if copy.name == target.name)
        return way_to(target, folder)

    try:
        data = as_bytes(with_paths(root, way))
        missing = [copy for copy in copies if not copy.exists()]
    except OSError as error:
        raise BadFileError(path, f"it can't be written: {error.strerror}. Check its folder.") from error
    for copy in missing:
        write_file(copy, copies[copy])
    write_file(path, data)
    return data


def scratch_map(root: Element, name: str = "") -> Path:
    """A map for a battle to be fought on, which no list shows. With no name it is kept for that battle."""
    path = home() / "drafts" / f"{name or sha256(as_bytes(root)).hexdigest()[:16]}.tmx"
    write_map(root, path)
    return path


def _is_device(name: str) -> bool:
    """Windows allows no file to have such a name."""
    return re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", name) is not None


def _is_editors(path: Path) -> bool:
    try:
        return _ledger().read().files.get(_key(path)) == sha256(read_file(path)).hexdigest()
    except BadFileError:
        return False


def _key(path: Path) -> str:
    return f"{path.parent.name}/{path.name}"


def _ledger() -> TomlStore[_Written]:
    return TomlStore(home() / "editor.toml", _Written())
