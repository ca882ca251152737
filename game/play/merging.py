"""Saving an edit to a file that something else may have changed since it was read."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from game.content.errors import BadFileError

Edited = TypeVar("Edited", bound=Struct)


def changes(before: Edited, after: Edited) -> dict[str, object]:
    return {name: value for name, value in asdict(after).items() if value != getattr(before, name)}


def merged(path: Path, read: Callable[[Path], Edited], opened: Edited, edited: Edited) -> Edited | None:
    """What the file now holds, with the edit made to it. None if that would undo anything in the file."""
    if not path.exists():
        return edited
    try:
        stored = read(path)
    except BadFileError:
        return None
    ours, theirs = changes(opened, edited), changes(opened, stored)
    clashes = any(ours[name] != theirs[name] for name in ours.keys() & theirs.keys())
    return None if clashes else replace(stored, **ours)
