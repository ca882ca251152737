"""Which lessons a player has finished. See docs/formats.md."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from game.play.players import FIRST_PLAYER, Player
from game.play.toml_store import TomlStore


class FinishedLessons(Struct):
    version: Literal[1]
    finished: set[str]


def finished(player: Player = FIRST_PLAYER) -> set[str]:
    """The lessons' names, or none if the file can't be read."""
    return lesson_store(player).read().finished


def record(lesson: Path, player: Player = FIRST_PLAYER) -> None:
    """Raises `BadFileError`."""
    lesson_store(player).change(lambda stored: FinishedLessons(1, {*stored.finished, lesson.stem}))


def lesson_store(player: Player) -> TomlStore[FinishedLessons]:
    return TomlStore(player.folder / "academy.toml", FinishedLessons(1, set()))
