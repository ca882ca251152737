"""Keeping a sandbox position, and making a battle of it."""

import os
from datetime import UTC, datetime
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.content.deployment import has_two_teams
from game.content.errors import BadFileError
from game.content.fixtures import keeps_secrets_from
from game.content.paths import STOCK_MAPS, home
from game.content.scenario import find_map
from game.model.battle import Battle
from game.model.unit import NEUTRAL
from game.play.editor.draft import Draft
from game.play.editor.soundness import draft_faults
from game.play.envelope import CURE, Format, seal, unseal
from game.play.files import keep_aside, write_file
from game.play.invariants import board_faults, faults
from game.play.match import HUMAN, Match
from game.play.records import Listing, Summary, listing, listings, map_name
from game.play.sandbox.annotations import NO_ANNOTATIONS, Annotations
from game.play.sandbox.edits import ImpossibleError, removed
from game.play.sandbox.scenarios import map_for_battle
from game.play.sandbox.timeline import Sandbox, unstarted
from game.play.saves import slot_path
from game.play.sniffing import record_format
from game.rules import victory

LAST_TABLE, TABLE_BEFORE = "Last table", "The table before"


class _Position(Struct):
    summary: Summary
    map: str | None
    position: Battle
    annotations: Annotations = NO_ANNOTATIONS
    draft: Draft | None = None
    name: str | None = None  # its own, where the summary's is "Last table" or "Quick save"
    real_dice: bool = False


def position_path(name: str) -> Path:
    return _folder() / slot_path(name).name


def list_positions() -> list[Listing]:
    return listings(_folder())


def write_position(sandbox: Sandbox, name: str, thumbnail: bytes = b"") -> Path:
    """Raises `BadFileError`. A file in the way that this game can't read is kept, not overwritten."""
    battle, path = sandbox.battle, position_path(name)
    if os.path.lexists(path) and listing(path).summary is None:
        keep_aside(path)
    sides = {number: side.name for number, side in battle.sides.items()}
    book, now = battle.options.book, datetime.now(UTC)
    summary = Summary(name.strip(), now, battle.title, book, max(1, battle.round), sides, None, thumbnail)
    kept = sandbox.annotations, sandbox.draft, sandbox.name, sandbox.real_dice
    write_file(path, seal(Format.POSITION, _Position(summary, map_name(sandbox.map_path), battle, *kept)))
    return path


def keep_last_table() -> None:
    """Give the last table another name, before a new one takes its place. Raises `BadFileError`."""
    if os.path.lexists(path := position_path(LAST_TABLE)) and listing(path).summary is not None:
        stored = unseal(path, _Position)
        stored.summary = replace(stored.summary, name=TABLE_BEFORE)
        write_file(position_path(TABLE_BEFORE), seal(Format.POSITION, stored))


def find_position(name: str) -> Path | None:
    """The position at this path, or the player's of this name unless a map has it too."""
    try:
        path = find_map(name)
    except BadFileError:
        return position_path(name) if os.path.lexists(position_path(name)) else None
    return path if record_format(path) is Format.POSITION else None


def read_position(path: Path) -> Sandbox:
    """Raises `BadFileError`, and never changes the file."""
    stored = unseal(path, _Position)
    battle = stored.position
    fault = next(board_faults(battle.board), None) or next(faults(battle), None)
    if fault is None and stored.draft is not None:
        fault = next(draft_faults(stored.draft, battle.board), None)
    if fault is not None:
        raise BadFileError(path, f"it holds an impossible position: {fault}. {CURE}")
    map_path = None if stored.map is None else STOCK_MAPS / stored.map
    sandbox = Sandbox(battle, map_path, draft=stored.draft, annotations=stored.annotations)
    sandbox.opened_from = path
    sandbox.name, sandbox.real_dice = stored.name or stored.summary.name, stored.real_dice
    return sandbox


def as_match(sandbox: Sandbox, opponent: str) -> Match:
    """A battle from round 1, with a person on the first side. Raises `ImpossibleError`."""
    battle = sandbox.battle
    absent = {number for number in battle.sides if not battle.fighters(number)}
    for unit in battle.units.values():
        if unit.side in absent:
            battle = removed(battle, unit.id)
        elif unit.owner in absent:
            battle = battle.with_unit(unit.id, owner=NEUTRAL)
    sides = {
        number: replace(side, wary=side.wary or keeps_secrets_from(battle, number))
        for number, side in battle.sides.items()
        if number not in absent
    }
    battle = replace(unstarted(battle), sides=sides, options=replace(battle.options, endless=False))
    if not has_two_teams(battle):
        raise ImpossibleError("A battle needs units of two teams.")
    if victory.decided(battle) is not None:
        raise ImpossibleError("A side has won already. Rewind, or bring units back.")
    return Match.begin(battle, dict.fromkeys(sides, opponent) | {min(sides): HUMAN}, map_for_battle(sandbox))


def _folder() -> Path:
    return home() / "positions"
