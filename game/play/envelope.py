"""The versioned, sealed JSON that saves and replays are both wrapped in. See docs/formats.md."""

from collections.abc import Callable
from enum import StrEnum
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Raw, Struct

from game.content.errors import BadFileError
from game.play.files import read_file

# To change the format, add a function that turns the newest body, as plain JSON values, into the next.
MIGRATIONS: list[Callable[[dict[str, Any]], dict[str, Any]]] = []

CURE = "Use an earlier save or a backup copy."

_Body = TypeVar("_Body")


class Format(StrEnum):
    SAVE = "sparkgrid-save"
    REPLAY = "sparkgrid-replay"
    POSITION = "sparkgrid-position"
    CAMPAIGN = "sparkgrid-campaign"


class _Stamp(Struct):
    """The part that no later version may change."""

    format: object = None
    version: object = None


class _Envelope(Struct):
    format: Format
    version: int
    sha256: str
    body: Raw


def newest_version() -> int:
    return len(MIGRATIONS) + 1


def seal(kind: Format, body: object) -> bytes:
    text = msgspec.json.encode(body)
    return msgspec.json.encode(_Envelope(kind, newest_version(), sha256(text).hexdigest(), Raw(text)))


def unseal(path: Path, shape: type[_Body], noun: str = "save or replay") -> _Body:
    """A file's body, brought up to the newest version. Raises `BadFileError`."""
    data = read_file(path)
    try:
        _check_stamp(path, msgspec.json.decode(data, type=_Stamp), noun)
        envelope = msgspec.json.decode(data, type=_Envelope)
        # White space is left out of the checksum, so a pretty-printed file still opens.
        if sha256(msgspec.json.format(envelope.body, indent=-1)).hexdigest() != envelope.sha256:
            raise BadFileError(path, f"it has been edited or damaged: its checksum is wrong. {CURE}")
        return msgspec.json.decode(_migrated(envelope), type=shape)
    except (msgspec.ValidationError, LookupError, TypeError) as error:
        raise BadFileError(path, f"it is not laid out as a {noun}: {error}. {CURE}") from error
    except (ValueError, RecursionError) as error:
        cause = "is cut short" if not data or "truncated" in str(error) else f"is not valid JSON ({error})"
        raise BadFileError(path, f"it {cause}. {CURE}") from error


def _check_stamp(path: Path, stamp: _Stamp, noun: str) -> None:
    if stamp.format not in tuple(Format) or not isinstance(stamp.version, int) or stamp.version < 1:
        raise BadFileError(path, f"it is not a Sparkgrid {noun}. Name a file that the game wrote.")
    if stamp.version > newest_version():
        raise BadFileError(
            path,
            f"it comes from a newer Sparkgrid: its format is version {stamp.version}, and this game reads "
            f"up to {newest_version()}. Update the game to open it.",
        )


def _migrated(envelope: _Envelope) -> bytes:
    body = bytes(envelope.body)
    for migrate in MIGRATIONS[envelope.version - 1 :]:
        body = msgspec.json.encode(migrate(msgspec.json.decode(body)))
    return body
