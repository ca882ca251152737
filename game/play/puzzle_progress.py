"""Which puzzles a player has solved. See docs/academy.md."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from game.play.players import Player
from game.play.toml_store import TomlStore


class SolvedPuzzles(Struct, frozen=True):
    """By the names of their files."""

    version: Literal[1]
    solved: frozenset[str] = frozenset()


def puzzle_store(player: Player) -> TomlStore[SolvedPuzzles]:
    return TomlStore(player.folder / "puzzles.toml", SolvedPuzzles(1))


def record_solved(player: Player, puzzle: Path) -> None:
    """Raises `BadFileError`."""
    puzzle_store(player).change(lambda stored: SolvedPuzzles(1, stored.solved | {puzzle.stem}))
