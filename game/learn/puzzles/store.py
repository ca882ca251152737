"""The files of the stock puzzles, and of the turning points that a player keeps. See docs/academy.md."""

from collections.abc import Sequence
from pathlib import Path

import msgspec

from game.content.errors import BadFileError
from game.content.paths import ASSETS
from game.learn.puzzles.puzzle import Puzzle, PuzzleKind
from game.play.files import read_file, write_file
from game.play.invariants import board_faults, faults
from game.play.match import Match
from game.play.players import Player
from game.play.records import map_name
from game.rules.actions import ACTIONS, Command
from game.rules.secrets.views import view

STOCK_PUZZLES = ASSETS / "data" / "puzzles"


def stock_puzzles() -> list[Path]:
    """They are numbered, the easiest first."""
    return _puzzles_in(STOCK_PUZZLES)


def own_puzzles(player: Player) -> list[Path]:
    return _puzzles_in(player.folder / "puzzles")


def read_puzzle(path: Path) -> Puzzle:
    """Raises `BadFileError`."""
    try:
        puzzle = msgspec.json.decode(read_file(path), type=Puzzle)
    except msgspec.ValidationError as error:
        raise BadFileError(path, f"it is not laid out as a puzzle of this version: {error}.") from error
    except (ValueError, RecursionError) as error:
        raise BadFileError(path, f"it is damaged, or not the JSON that the game wrote: {error}.") from error
    battle = puzzle.battle
    if fault := next(board_faults(battle.board), None) or next(faults(battle), None):
        raise BadFileError(path, f"it holds an impossible position: {fault}.")
    if battle.dice is None or not battle.under_way or puzzle.target not in (None, *battle.units):
        raise BadFileError(path, "it lacks its dice, its target or a turn to play.")
    if not puzzle.answer_works:
        raise BadFileError(path, "its answer doesn't work under the present rules.")
    return puzzle


def write_puzzle(path: Path, puzzle: Puzzle) -> None:
    """Raises `BadFileError`."""
    write_file(path, msgspec.json.encode(puzzle) + b"\n")


def turning_point_path(player: Player, match: Match, entries: int) -> Path:
    """Where `keep_turning_point` puts it. If that exists, it has been kept already."""
    return player.folder / "puzzles" / f"{match.key}-{entries:04}.json"


def keep_turning_point(
    player: Player, match: Match, entries: int, better: Sequence[Command], why: str = ""
) -> Path:
    """Keep the position after so many entries of the history, as the acting side saw it.

    `better` is the orders that it should have given from there, and `why` the reason, in a sentence or two.
    Raises `BadFileError`.
    """
    path, start = turning_point_path(player, match, entries), match.position(entries)
    played: list[Command] = []
    for number, entry in enumerate(match.history[entries:], entries):
        before = match.position(number)
        same_turn = (before.round, before.turn.unit) == (start.round, start.turn.unit)
        if not (same_turn and isinstance(entry.command, ACTIONS)):
            break
        played.append(entry.command)
    seen, source = view(start, start.actor.side), map_name(match.map_path)
    for length in range(len(better), 0, -1):  # its last orders may hang on a rare roll
        puzzle = Puzzle(
            1, PuzzleKind.OWN, source, seen, answer=tuple(better[:length]), played=tuple(played), why=why
        )
        if (playable := puzzle.with_kind_dice()) is not None:
            write_puzzle(path, playable)
            return path
    raise BadFileError(path, "the rules don't allow the better move in that position.")


def _puzzles_in(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!.]*.json"))
