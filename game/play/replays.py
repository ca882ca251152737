"""Replays: keeping them, and checking that they are true."""

import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.content.errors import BadFileError
from game.content.paths import home
from game.play.edition import rules_edition
from game.play.envelope import Format
from game.play.files import delete_file
from game.play.match import Match
from game.play.records import Listing, listings, read_record, write_record
from game.play.saves import write_rescue
from game.rules import engine
from game.rules.dice import DieWantedError
from game.rules.refusal import RefusedError


def replays_folder() -> Path:
    return home() / "replays"


def list_replays() -> list[Listing]:
    return listings(replays_folder())


def read_replay(path: Path) -> Match:
    """Raises `BadFileError`, also if its events don't lead to its recorded end."""
    return read_record(path)


def write_replay(path: Path, match: Match, thumbnail: bytes = b"") -> None:
    """Raises `BadFileError`."""
    write_record(path, Format.REPLAY, match, match.battle.title, thumbnail)


def keep_replay(match: Match, thumbnail: bytes = b"") -> Path:
    """Add a finished battle to the player's replays."""
    path = replays_folder() / f"{datetime.now():%Y%m%d-%H%M%S}-{match.key}.json"
    write_replay(path, match, thumbnail)
    return path


class PendingReplay:
    """A finished battle's replay. Until that can be written, the battle is kept as a rescue save."""

    def __init__(self, match: Match, thumbnail: bytes) -> None:
        self.match, self._thumbnail = match, thumbnail
        self._written = False
        self._rescue: Path | None = None

    def write(self) -> None:
        """Raises `BadFileError`. Once it has worked, it does nothing."""
        if self._written:
            return
        try:
            keep_replay(self.match, self._thumbnail)
        except BadFileError:
            with suppress(BadFileError):
                self._rescue = self._rescue or write_rescue(self.match)
            raise
        self._written = True
        if self._rescue is not None:
            delete_file(self._rescue)


def next_game_number(folder: Path) -> int:
    """The first number after those of the self-play replays in a folder."""
    names = (re.fullmatch(r"game-([0-9]{1,18})", path.stem) for path in folder.glob("game-*.json"))
    return 1 + max((int(name[1]) for name in names if name), default=0)


def verify_replay(path: Path) -> tuple[Match, bool]:
    """The match, and whether its orders could be checked as well as its events. Raises `BadFileError`."""
    match = read_replay(path)
    if match.rules != rules_edition():
        return match, False
    for index, entry in enumerate(match.history):
        before, command = match.position(index), entry.command
        place = f"entry {index + 1} of its history (round {max(1, before.round)})"
        try:
            resolved = engine.play(before, command, entry.by_hand)
        except RefusedError as error:
            raise BadFileError(
                path, f"{place}: the rules refuse its order ({error.refusal.code})."
            ) from error
        except (DieWantedError, ValueError) as error:
            raise BadFileError(path, f"{place}: its real dice don't fit its order.") from error
        if resolved.events != entry.events:
            raise BadFileError(path, f"{place}: its order and the seed don't give its recorded events.")
    return match, True
