"""Which lessons a player has finished. See docs/formats.md."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from game.play.players import FIRST_PLAYER, Player
from game.play.toml_store import TomlStore


class _Finished(Struct):
    version: Literal[1]
    finished: set[str]


def finished(player: Player = FIRST_PLAYER) -> set[str]:
    """The lessons' names, or none if the file can't be read."""
    return _store(player).read().finished


def record(lesson: Path, player: Player = FIRST_PLAYER) -> None:
    """Raises `BadFileError`."""
    _store(player).change(lambda stored: _Finished(1, {*stored.finished, lesson.stem}))


def _store(player: Player) -> TomlStore[_Finished]:
    return TomlStore(player.folder / "academy.toml", _Finished(1, set()))
