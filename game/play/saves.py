"""The player's saves: named slots, the quick save, rotating autosaves and rescues."""

import os
import re
from collections import Counter
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from game.content.paths import home
from game.play.envelope import Format
from game.play.files import delete_file, keep_aside
from game.play.match import Match, Stake
from game.play.records import Listing, listing, listings, read_record, write_record

AUTOSAVES_KEPT = 3  # of the battle being played
BATTLES_KEPT = 5  # earlier unfinished battles, each of which keeps its last autosave

_AUTOSAVE_NAME = re.compile(r"auto-([0-9]+)-([0-9a-f]+)\.json")


class _Autosave(NamedTuple):
    number: int
    battle: str
    path: Path


def saves_folder() -> Path:
    return home() / "saves"


def quick_path() -> Path:
    return saves_folder() / "quick.json"


def slot_path(name: str) -> Path:
    """A typed name never becomes a path: the file goes by its digest."""
    return saves_folder() / f"slot-{sha256(name.strip().casefold().encode()).hexdigest()[:16]}.json"


def list_saves() -> list[Listing]:
    return listings(saves_folder())


def latest_save() -> Listing | None:
    """What Continue resumes: the newest readable save of an unfinished battle."""
    return next((save for save in list_saves() if save.summary and save.summary.result is None), None)


def read_save(path: Path) -> Match:
    """Raises `BadFileError`, and never changes the file."""
    return read_record(path)


def write_save(path: Path, match: Match, name: str, thumbnail: bytes = b"") -> Path:
    """Raises `BadFileError`. A file in the way that this game can't read is kept, not overwritten."""
    if os.path.lexists(path) and listing(path).summary is None:
        keep_aside(path)
    write_record(path, Format.SAVE, match, name, thumbnail)
    return path


def write_slot(match: Match, name: str, thumbnail: bytes = b"") -> Path:
    return write_save(slot_path(name), match, name.strip(), thumbnail)


def write_quick_save(match: Match, thumbnail: bytes = b"") -> Path:
    return write_save(quick_path(), match, "Quick save", thumbnail)


def write_rescue(match: Match) -> Path:
    return write_save(saves_folder() / f"rescue-{datetime.now():%Y%m%d-%H%M%S}.json", match, "Rescue save")


def write_autosave(match: Match, thumbnail: bytes = b"") -> Path:
    """Older autosaves are dropped only once the new one is safely written."""
    earlier, current = _autosaves(), match.key
    number = earlier[0].number + 1 if earlier else 1
    path = write_save(saves_folder() / f"auto-{number:06}-{current}.json", match, "Autosave", thumbnail)
    seen = Counter([current])
    for save in earlier:
        seen[save.battle] += 1
        room = AUTOSAVES_KEPT if save.battle == current else int(len(seen) - 1 <= BATTLES_KEPT)
        if seen[save.battle] > room:
            _discard(save.path)
    return path


def retire_autosaves(match: Match) -> None:
    current = match.key
    for save in _autosaves():
        if save.battle == current:
            _discard(save.path)


def retire_attempt(stake: Stake) -> None:
    """Drop the autosaves of an attempt at a mission that can't count any more, so Continue skips them."""
    for save in _autosaves():
        if (summary := listing(save.path).summary) is not None and summary.stake == stake:
            delete_file(save.path)


def autosaves_since() -> dict[Path, int]:
    """For each autosave, how many later ones its battle has."""
    seen, later = Counter[str](), {}
    for save in _autosaves():
        later[save.path] = seen[save.battle]
        seen[save.battle] += 1
    return later


def _autosaves() -> list[_Autosave]:
    """The newest first. They are numbered, so that a change of the clock can't upset their order."""
    names = ((_AUTOSAVE_NAME.fullmatch(path.name), path) for path in saves_folder().glob("auto-*"))
    return sorted((_Autosave(int(name[1]), name[2], path) for name, path in names if name), reverse=True)


def _discard(path: Path) -> None:
    # What this game can't read, a newer one or a person still may.
    if listing(path).summary is not None:
        delete_file(path)
