"""Reading and writing the player's files so that nothing is lost."""

import os
import secrets
from contextlib import suppress
from itertools import count
from pathlib import Path

from game.content.errors import BadFileError
from game.content.toml_file import read_file

__all__ = ["delete_file", "holds", "keep_aside", "read_file", "write_file"]


def holds(path: Path, data: bytes) -> bool | None:
    """Whether a file has just these bytes, or None if there is no such file."""
    if not os.path.lexists(path):
        return None
    try:
        return read_file(path) == data
    except BadFileError:
        return False


def write_file(path: Path, data: bytes) -> None:
    """Write it whole or not at all: a full disk or a kill leaves the old file as it was."""
    draft = path.with_name(f".{secrets.token_hex(6)}.draft")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise BadFileError(
            path,
            f"it can't be written: {error.strerror}. Nothing was overwritten. "
            "Check the folder's permissions and the free space, and try again.",
        ) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def delete_file(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise BadFileError(path, f"it can't be deleted: {error.strerror}.") from error


def keep_aside(path: Path) -> Path:
    """Move a file that can't be read out of the way of its successor, and say where it went."""
    names = (path.with_stem(f"{path.stem}-kept-{number}") for number in count(1))
    try:
        return path.rename(next(name for name in names if not name.exists()))
    except OSError as error:
        raise BadFileError(path, f"it is unreadable, and can't be moved aside: {error.strerror}.") from error
