"""The player's own saved characters, earning and spending Spark Points in battles outside a campaign."""

from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.content.errors import BadFileError
from game.content.library import Library
from game.content.paths import home
from game.model.sheet import Sheet
from game.model.unit import Unit
from game.play.debrief import merits
from game.play.files import delete_file, write_file
from game.play.match import HUMAN, Match
from game.play.roster import is_stock, save_sheet
from game.rules.characters.advancement import with_points


class Veteran(NamedTuple):
    """A character's file, and the unit that it was as a battle opened."""

    path: Path
    unit: Unit
    battle: str  # the match's key

    def sheet(self) -> Sheet:
        """As its file now has it. Raises `BadFileError`."""
        return Library().sheet(self.path)

    @property
    def is_paid(self) -> bool:
        return self._receipt("paid").exists()

    def pay(self, points: int) -> None:
        """Add its awards for this battle, unless that has been done. Raises `BadFileError`."""
        self._change_once("paid", points)

    def charge(self, points: int) -> None:
        """Take off what it spent in this battle, likewise."""
        if points:
            self._change_once("charged", -points)

    def _receipt(self, kind: str) -> Path:
        who = sha256(_identity(self.unit.sheet).encode()).hexdigest()[:10]
        return home() / "receipts" / f"{self.battle}-{who}.{kind}"

    def _change_once(self, kind: str, points: int) -> None:
        if (receipt := self._receipt(kind)).exists():
            return
        sheet = with_points(self.sheet(), points)
        # The receipt goes first, so that a kill between the two writes can't lead to a second change.
        write_file(receipt, b"")
        try:
            save_sheet(sheet, self.path)
        except BadFileError:
            delete_file(receipt)
            raise


def veterans(match: Match) -> list[Veteran]:
    """The saved characters that people played in a match, each once."""
    if match.stake is not None:
        return []
    sheets, found = dict(_readable_sheets()), dict[Path, Unit]()
    for unit in match.opening.units.values():
        alike = [path for path, sheet in sheets.items() if _identity(sheet) == _identity(unit.sheet)]
        # A stock character and the player's copy of it are told apart by which fits exactly.
        path = min(alike, key=lambda path: (sheets[path] != unit.sheet, is_stock(path)), default=None)
        if path is not None and not is_stock(path) and match.players.get(unit.side) == HUMAN:
            found.setdefault(path, unit)
    return [Veteran(path, unit, match.key) for path, unit in found.items()]


def charge_for_rolls(match: Match) -> None:
    """Take the points spent in a finished match off its veterans' files. Raises `BadFileError`."""
    if not (found := veterans(match)):
        return
    for veteran, merit in zip(found, merits(match, [each.unit for each in found]), strict=True):
        veteran.charge(merit.spent)


def rematch(match: Match) -> Match:
    """The same battle again, with each veteran's Spark Points and training as its file now has them."""
    opening, setup = match.opening, match.setup
    for veteran in veterans(match):
        old, now = veteran.unit, veteran.sheet()
        sheet = replace(old.sheet, spark=now.spark) if now.earned == old.sheet.earned else now
        lent = max(0, old.spark - old.sheet.spark)
        opening = opening.with_unit(old.id, sheet=sheet, hp=sheet.max_hp, spark=sheet.spark + lent)
        setup = setup.with_sheet(old.sheet, sheet)
    return Match.begin(opening, match.players, match.map_path, setup=setup)


def _identity(sheet: Sheet) -> str:
    """What stays the same as a character advances."""
    return f"{sheet.name} {sheet.size} {sheet.form.name} {sheet.motive} {sheet.paint}"


def _readable_sheets() -> Iterator[tuple[Path, Sheet]]:
    library = Library()
    for path in library.sheet_files.values():
        with suppress(BadFileError):  # the workshop says what is wrong with it
            yield path, library.sheet(path)
