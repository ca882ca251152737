"""Which lessons the player has finished. See docs/formats.md."""

from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from game.content.errors import BadFileError
from game.content.paths import home
from game.content.toml_file import read_toml
from game.play.files import keep_aside, write_file


class _Finished(Struct):
    version: Literal[1]
    finished: set[str]


def finished() -> set[str]:
    """The lessons' names, or none if the file can't be read."""
    return _read() or set()


def record(lesson: Path) -> None:
    """Raises `BadFileError`. A file that can't be read is moved aside, not overwritten."""
    names = _read()
    if names is None and _path().exists():
        keep_aside(_path())
    write_file(
        _path(), msgspec.toml.encode(_Finished(1, {*(names or ()), lesson.stem}), order="deterministic")
    )


def _path() -> Path:
    return home() / "academy.toml"


def _read() -> set[str] | None:
    try:
        return msgspec.convert(read_toml(_path()), _Finished).finished
    except (BadFileError, msgspec.ValidationError):
        return None
