"""The shared file: a zip archive, whose entries are only ever read into memory."""

import zlib
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from typing import Annotated, Literal
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

import msgspec
from msgspec import Meta, Struct

from game.content.errors import BadFileError
from game.content.toml_file import MAX_BYTES
from game.play.files import read_file

SUFFIX = ".sparkgrid"
MAP_ENTRY, LESSON_ENTRY, CARDS_ENTRY = "map", "lesson.toml", "cards.toml"
FILES_FOLDER, SHEETS_FOLDER = "files", "sheets"

MOST_ENTRIES = 4096
_VERSION = 1
_LABEL_ENTRY = "sparkgrid.json"
_ASK_AGAIN = "Ask for it to be sent again."


class _BundleLabel(Struct):
    format: Literal["sparkgrid-share"]
    version: int
    name: Annotated[str, Meta(max_length=255)]


class Bundle(Struct, frozen=True):
    """`name` is that of the map's file, without its suffix. `source` is the file that messages name."""

    source: Path
    name: str
    entries: Mapping[str, bytes]

    @property
    def kind(self) -> str:
        return "lesson" if LESSON_ENTRY in self.entries else "scenario"


def is_bundle(path: Path) -> bool:
    """Mail programs and browsers may add .zip to its name."""
    return path.suffix.lower() in (SUFFIX, ".zip")


def bundle_bytes(bundle: Bundle) -> bytes:
    """The same bundle always gives the same bytes."""
    label = msgspec.json.encode(_BundleLabel("sparkgrid-share", _VERSION, bundle.name))
    entries = {_LABEL_ENTRY: label, **bundle.entries}
    _check_limits(bundle.source, [len(content) for content in entries.values()])
    with BytesIO() as file:
        with ZipFile(file, "w") as archive:
            for name, content in entries.items():
                archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
        _check_limits(bundle.source, [file.tell()])
        return file.getvalue()


def read_bundle(path: Path) -> Bundle:
    try:
        with ZipFile(BytesIO(read_file(path))) as archive:
            listed = archive.infolist()
            _check_limits(path, [entry.file_size for entry in listed])
            if _LABEL_ENTRY not in archive.namelist():
                raise BadFileError(path, "it is a zip file that the game didn't make. Unpack it first.")
            entries = {entry.filename: _unpacked(archive, entry) for entry in listed}
        label = msgspec.json.decode(entries.pop(_LABEL_ENTRY), type=_BundleLabel)
    except (BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, msgspec.DecodeError) as error:
        raise BadFileError(path, f"it is damaged or cut short, or is no shared file. {_ASK_AGAIN}") from error
    if label.version > _VERSION:
        raise BadFileError(path, "it was made by a newer Sparkgrid. Update the game.")
    if MAP_ENTRY not in entries:
        raise BadFileError(path, f"it holds no map. {_ASK_AGAIN}")
    return Bundle(path, label.name, entries)


def _unpacked(archive: ZipFile, entry: ZipInfo) -> bytes:
    """Never more than it declares. Python can't hold the other methods of compression to that."""
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadZipFile
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)


def _check_limits(path: Path, sizes: list[int]) -> None:
    if len(sizes) > MOST_ENTRIES or sum(sizes) > MAX_BYTES:
        raise BadFileError(
            path,
            f"it is past a shared file's limit of {MAX_BYTES >> 20} MB and {MOST_ENTRIES:,} files, unpacked. "
            "Use fewer or smaller pictures.",
        )
