"""Opening a TOML file that a person may have typed."""

import codecs
import re
import tomllib
from pathlib import Path

from game.content.errors import BadFileError

MAX_BYTES = 64 << 20


def read_toml(path: Path) -> dict[str, object]:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise BadFileError(path, f"it is over the limit of {MAX_BYTES >> 20} MB for a data file.")
        return _parse(path, _decode(path.read_bytes()))
    except OSError as error:
        raise BadFileError(path, f"it can't be read: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise BadFileError(path, f"line {line} is not UTF-8 text. Save the file as UTF-8.") from error


def _parse(path: Path, text: str) -> dict[str, object]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadFileError(path, f"it is not valid TOML: {error}.{_cure(text, str(error))}") from error


def _cure(text: str, error: str) -> str:
    """Advice on the line that the parser names. Its own message rarely says what to do."""
    number = re.search(r"at line (\d+)", error)
    line = text.split("\n")[int(number[1]) - 1 if number else -1]
    if re.search("[“”’]", line):
        return ' Use straight quotes, like "this".'
    if line.startswith("```"):
        return " Take out the lines that begin with ```."
    if error.startswith("Invalid value"):
        return ' Put text in quotes, like name = "Vex", and write true and false in lower case.'
    return ""


def _decode(data: bytes) -> str:
    # Windows editors add a byte-order mark, and call UTF-16 "Unicode".
    utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data.decode("utf-16" if utf16 else "utf-8-sig")
    # Text pasted from a web page has no-break spaces, which nobody can see to mend.
    return re.sub("\r\n?", "\n", text).replace("\N{NO-BREAK SPACE}", " ")
