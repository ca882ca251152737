"""The player's characters and squads, as files in their folder that can be edited and shared."""

import os
import re
import unicodedata
from collections.abc import Container, Iterator
from itertools import count
from pathlib import Path

from game.content.library import DATA, Library
from game.content.paths import home
from game.content.sheets import sheet_toml
from game.content.squads import Squad, squad_toml
from game.model.sheet import Sheet
from game.play.files import write_file

_LONGEST_STEM = 32
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def is_stock(path: Path) -> bool:
    return path.is_relative_to(DATA)


def save_sheet(sheet: Sheet, path: Path | None = None) -> Path:
    """Write it over its own file. With none, or a stock one, it gets a new file that replaces nothing."""
    library = Library()
    if path is None or is_stock(path):
        path = unused_path("sheets", sheet.name, ".toml", library.sheet_files)
    write_file(path, sheet_toml(sheet, library.forms).encode())
    return path


def save_squad(squad: Squad, path: Path | None = None) -> Path:
    """Like `save_sheet`."""
    if path is None or is_stock(path):
        path = unused_path("squads", squad.name, ".toml", Library().squad_files)
    write_file(path, squad_toml(squad).encode())
    return path


def unused_path(folder: str, name: str, suffix: str, taken: Container[str] = ()) -> Path:
    """A new file in one of the player's folders. Its name only echoes the one that was typed."""
    free = (each for each in stems_for(name, folder.removesuffix("s")) if each not in taken)
    paths = (home() / folder / f"{each}{suffix}" for each in free)
    return next(path for path in paths if not os.path.lexists(path))


def stems_for(name: str, fallback: str) -> Iterator[str]:
    """Safe names for a file, best first, without end."""
    stem = _stem(name) or fallback
    stems = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return (each for each in stems if not _WINDOWS_DEVICE.fullmatch(each))


def _stem(name: str) -> str:
    """Plain letters and digits alone, so that nothing typed can steer a path.

    >>> _stem("../Zoë: the Bold")
    'zoe-the-bold'
    """
    bare = "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(c))
    return "-".join(re.findall("[a-z0-9]+", bare))[:_LONGEST_STEM].rstrip("-")
