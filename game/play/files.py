"""Reading and writing the player's files so that nothing is lost."""

import os
import secrets
import stat
from contextlib import suppress
from itertools import count
from pathlib import Path

from game.content.errors import BadFileError
from game.content.toml_file import MAX_BYTES


def read_file(path: Path) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise BadFileError(path, "it is not an ordinary file. Name a file that the game wrote.")
        if status.st_size > MAX_BYTES:
            raise BadFileError(path, f"it is over the limit of {MAX_BYTES >> 20} MB for a data file.")
        return path.read_bytes()
    except OSError as error:
        raise BadFileError(path, f"it can't be read: {error.strerror}.") from error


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
