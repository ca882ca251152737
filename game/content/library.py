"""The cards, forms, sheets and squads that can be named: the stock ones, and the player's on top."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from pathlib import Path

import msgspec

from game.content.cards import read_cards
from game.content.errors import BadFileError
from game.content.fields import Choices, tidy
from game.content.paths import ASSETS, home
from game.content.sheets import read_sheet
from game.content.squads import Squad, read_squad
from game.content.toml_file import read_toml
from game.model.card import Card
from game.model.sheet import Form, Sheet
from game.rules.characters import building

DATA = ASSETS / "data"
_STOCK_CARDS = DATA / "cards.toml"
_MOST_GAPS = 2


class Library:
    """Reads each file when it is first needed. A new `Library` sees edits.

    A bad cards file is skipped, and so is a bad file in a stock one's place, since every map would need them.
    """

    def __init__(self) -> None:
        self._skipped: list[BadFileError] = []

    @property
    def skipped(self) -> list[BadFileError]:
        _ = self.cards, self.sheet_files, self.squad_files  # reading them finds the bad ones
        return list({str(error): error for error in self._skipped}.values())

    @cached_property
    def card_files(self) -> dict[Path, dict[str, Card]]:
        """The player's own that can be read. A later one's card wins."""
        found = {}
        for path in _toml_files(home() / "cards"):
            try:
                found[path] = read_cards(path)
            except BadFileError as error:
                self._skipped.append(error)
        return found

    @cached_property
    def cards(self) -> dict[str, Card]:
        cards = Choices(_stock_cards(_STOCK_CARDS.stat().st_mtime_ns))
        for own in self.card_files.values():
            cards.update(own)
        for error in [error for error in self._skipped if error.path.parent.name == "cards"][:_MOST_GAPS]:
            cards.gaps += f" It may be in {error.path}, which can't be used: {error.problems[0]}"
        return cards

    @cached_property
    def forms(self) -> dict[str, Form]:
        tables = msgspec.convert(read_toml(DATA / "forms.toml"), dict[str, dict[str, object]])
        return {name: msgspec.convert({"name": name, **table}, Form) for name, table in tables.items()}

    @cached_property
    def sheet_files(self) -> dict[str, Path]:
        return self._by_name("sheets", self.sheet)

    @cached_property
    def squad_files(self) -> dict[str, Path]:
        return self._by_name("squads", lambda path: self.members(self.squad(path)))

    @cached_property
    def prop_files(self) -> dict[str, Path]:
        return {path.stem: path for path in _toml_files(DATA / "props")}

    def sheet(self, path: Path) -> Sheet:
        return read_sheet(path, self.cards, self.forms)

    def named(self, name: str) -> Sheet:
        """The sheet in the file of this name, which must be one of `sheet_files`."""
        return self.sheet(self.sheet_files[tidy(name)])

    def squad(self, path: Path) -> Squad:
        return read_squad(path, self.sheet_files)

    def members(self, squad: Squad) -> list[Sheet]:
        return list(map(self.named, squad.members))

    def faults(self, sheet: Sheet) -> list[str]:
        """Why a sheet is not a legal build; nothing if it is one."""
        return building.faults(sheet, self.forms.get(sheet.form.name, sheet.form).speed)

    def _by_name(self, kind: str, read: Callable[[Path], object]) -> dict[str, Path]:
        # Looking a name up here means that what a file says never becomes a path.
        found = {tidy(path.stem): path for path in _toml_files(DATA / kind)}
        stock = set(found)
        for path in _toml_files(home() / kind):
            try:
                if tidy(path.stem) in stock:
                    read(path)
                found[tidy(path.stem)] = path
            except BadFileError as error:
                self._skipped.append(error)
        return found


@lru_cache(maxsize=1)
def _stock_cards(_changed: int) -> dict[str, Card]:
    """Every map needs them, so they are read again only when the file has changed."""
    return read_cards(_STOCK_CARDS)


def _toml_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if path.suffix.lower() == ".toml" and path.name[0] != ".")
