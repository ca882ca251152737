"""Opening a TOML file that a person may have typed."""

import codecs
import tomllib
from pathlib import Path

from game.content.errors import BadFileError

MAX_BYTES = 64 << 20


def read_toml(path: Path) -> dict[str, object]:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise BadFileError(path, f"it is over the limit of {MAX_BYTES >> 20} MB for a data file.")
        return tomllib.loads(_decode(path.read_bytes()))
    except OSError as error:
        raise BadFileError(path, f"it can't be read: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise BadFileError(path, f"line {line} is not UTF-8 text. Save the file as UTF-8.") from error
    except (ValueError, RecursionError) as error:
        raise BadFileError(path, f"it is not valid TOML: {error}.") from error


def _decode(data: bytes) -> str:
    # Windows editors add a byte-order mark, and call UTF-16 "Unicode".
    utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if utf16 else "utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
