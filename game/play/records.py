"""A match as it is written down. A save and a replay hold the same record."""

from collections.abc import Iterator
from datetime import UTC, datetime
from functools import reduce
from operator import or_
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta, Struct

from game.ai import LEVELS
from game.content.errors import BadFileError
from game.content.paths import STOCK_MAPS
from game.model.battle import Battle, Book, Result
from game.model.events import EVENTS, Event
from game.play.envelope import CURE, Format, seal, unseal
from game.play.files import write_file
from game.play.invariants import board_faults, faults
from game.play.lineup import Series, Setup
from game.play.match import HUMAN, Entry, Match, Stake
from game.rules.actions import ACTIONS, Command
from game.rules.dice import HandRolls
from game.rules.stopping import STOPS

if TYPE_CHECKING:
    _AnyCommand = Command
    _AnyEvent = Event
else:
    _AnyCommand, _AnyEvent = reduce(or_, (*ACTIONS, *STOPS)), reduce(or_, EVENTS)


class Summary(Struct, frozen=True):
    """What a menu shows of a file, without rebuilding its battle."""

    name: str
    written: Annotated[datetime, Meta(tz=True)]
    title: str
    book: Book
    round: int
    sides: dict[int, str]
    result: Result | None
    thumbnail: bytes  # a JPEG, or empty
    stake: Stake | None = None
    people: tuple[str, ...] = ()  # the names that were given to its sides
    series: Series | None = None


class Listing(Struct, frozen=True):
    """A file in a folder: its summary, or else why it can't be read."""

    path: Path
    summary: Summary | None
    problem: str = ""


class _Entry(Struct, omit_defaults=True):
    command: _AnyCommand | None
    events: tuple[_AnyEvent, ...]
    by_hand: HandRolls | None = None


class _Cover(Struct):
    summary: Summary


class _Record(_Cover):
    rules: str
    map: str | None
    players: dict[int, str]
    opening: Battle
    history: Annotated[list[_Entry], Meta(min_length=1)]
    end: Battle
    setup: Setup | None = None


def write_record(path: Path, kind: Format, match: Match, name: str, thumbnail: bytes) -> None:
    battle = match.battle
    sides = {number: side.name for number, side in battle.sides.items()}
    summary = Summary(
        name,
        datetime.now(UTC),
        battle.title,
        battle.options.book,
        battle.round,
        sides,
        battle.result,
        thumbnail,
        match.stake,
        tuple(seat.name for side, seat in match.setup.seats.items() if seat.name and side in sides),
        match.setup.series,
    )
    history = [_Entry(entry.command, entry.events, entry.by_hand) for entry in match.history]
    source = map_name(match.map_path)
    record = _Record(summary, match.rules, source, match.players, match.opening, history, battle, match.setup)
    write_file(path, seal(kind, record))


def read_record(path: Path) -> Match:
    """The match in a save or a replay, fit to be played on. Raises `BadFileError`."""
    record = unseal(path, _Record)
    history = [Entry(entry.command, entry.events, entry.by_hand) for entry in record.history]
    map_path = None if record.map is None else STOCK_MAPS / record.map
    try:
        match = Match(
            record.opening,
            record.players,
            map_path,
            history,
            record.rules,
            record.summary.stake,
            record.setup,
        )
    except (LookupError, StopIteration, ArithmeticError) as error:
        raise BadFileError(path, f"its events don't fit its opening position. {CURE}") from error
    if match.battle != record.end:
        raise BadFileError(path, f"its events don't lead to its recorded end. {CURE}")
    if (fault := next(_match_faults(match), None)) is not None:
        raise BadFileError(path, f"it holds an impossible battle: {fault}. {CURE}")
    return match


def listing(path: Path) -> Listing:
    try:
        return Listing(path, unseal(path, _Cover).summary)
    except BadFileError as error:
        return Listing(path, None, " ".join(error.problems))


def listings(folder: Path) -> list[Listing]:
    """The newest first, and last those that can't be read."""
    found = map(listing, sorted(folder.glob("*.json"), reverse=True))
    never = datetime.min.replace(tzinfo=UTC)
    return sorted(found, key=lambda file: file.summary.written if file.summary else never, reverse=True)


def map_name(map_path: Path | None) -> str | None:
    """A stock map goes by its own name, so that it is still found when the game is installed elsewhere."""
    if map_path is None:
        return None
    path = map_path.resolve()
    name = path.relative_to(STOCK_MAPS) if path.is_relative_to(STOCK_MAPS) else path
    return name.as_posix().encode(errors="replace").decode()


def _match_faults(match: Match) -> Iterator[str]:
    yield from board_faults(match.opening.board)
    yield from faults(match.opening)
    if match.opening.dice is None:
        yield "it has no dice"
    if match.players.keys() != match.opening.sides.keys():
        yield "its players don't match its sides"
    for player in set(match.players.values()) - {HUMAN, *LEVELS}:
        yield f"{player!r} is neither {HUMAN!r} nor a computer level"
    for number, entry in enumerate(match.history, 1):
        for fault in _entry_faults(entry, match.position(number - 1), match.position(number)):
            yield f"at entry {number} of its history, {fault}"


def _entry_faults(entry: Entry, before: Battle, after: Battle) -> Iterator[str]:
    if after.round < 1 or (entry.command is not None) != before.under_way:
        yield "the order and the state of the battle don't agree"
    for missing in {unit for event in entry.events for unit in event.all_units} - after.units.keys():
        yield f"there is no unit {missing}"
    for x, y in {square for event in entry.events for square in event.all_squares}:
        # A crash may be into the wall just beyond the edge.
        if not (-1 <= x <= after.board.width and -1 <= y <= after.board.height):
            yield f"square ({x}, {y}) is off the board"
    yield from faults(after)
