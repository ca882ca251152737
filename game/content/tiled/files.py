"""Finding and opening the files that a map names."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from game.content.tiled.problems import FlawError


def locate(source: str, folder: Path) -> Path:
    """The file that `source` names from `folder`. Maps made on Windows may use backslashes."""
    return Path(os.path.normpath(folder / source.replace("\\", "/")))


@contextmanager
def opened(path: Path) -> Iterator[BinaryIO]:
    """Open an ordinary file. Reading a pipe or a device might never end."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise FlawError("this is not an ordinary file. Name a file that Tiled can open.")
        with path.open("rb") as file:
            yield file
    except FileNotFoundError:
        raise FlawError(f"there is no file at {path}. Put it there, or correct the path.") from None
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise FlawError(f"the file can't be read ({cause}). Check its path and permissions.") from None
