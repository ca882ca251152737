"""Opening a file that a person may have typed, as text or as TOML."""

import codecs
import re
import stat
import tomllib
from pathlib import Path

from game.content.errors import BadFileError

MAX_BYTES = 64 << 20


def read_toml(path: Path) -> dict[str, object]:
    return _parse(path, read_text(path))


def parse_toml(path: Path, data: bytes) -> dict[str, object]:
    """`path` is only for messages."""
    return _parse(path, _decode(path, data))


def read_text(path: Path) -> str:
    return _decode(path, read_file(path))


def read_file(path: Path) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # reading a pipe or a device might never end
            raise BadFileError(path, "it is not an ordinary file. Put a file in its place, or name another.")
        if status.st_size > MAX_BYTES:
            raise BadFileError(path, f"it is over the limit of {MAX_BYTES >> 20} MB for a data file.")
        return path.read_bytes()
    except OSError as error:
        raise BadFileError(path, f"it can't be read: {error.strerror}.") from error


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


def _decode(path: Path, data: bytes) -> str:
    # Windows editors add a byte-order mark, and call UTF-16 "Unicode".
    utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if utf16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise BadFileError(path, f"line {line} is not UTF-8 text. Save the file as UTF-8.") from error
    # Text pasted from a web page has no-break spaces, which nobody can see to mend.
    return re.sub("\r\n?", "\n", text).replace("\N{NO-BREAK SPACE}", " ")
