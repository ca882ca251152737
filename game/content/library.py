"""The cards, forms, sheets and squads that can be named: the stock ones, and the player's on top."""

from functools import cached_property
from pathlib import Path

import msgspec

from game.content.cards import read_cards
from game.content.fields import tidy
from game.content.paths import ASSETS, home
from game.content.sheets import read_sheet
from game.content.squads import Squad, read_squad
from game.content.toml_file import read_toml
from game.model.card import Card
from game.model.sheet import Form, Sheet
from game.rules.characters import building

DATA = ASSETS / "data"


class Library:
    """Reads each file when it is first needed. A new `Library` sees edits."""

    @cached_property
    def cards(self) -> dict[str, Card]:
        files = [DATA / "cards.toml", *_toml_files(home() / "cards")]
        return {card_id: card for path in files for card_id, card in read_cards(path).items()}

    @cached_property
    def forms(self) -> dict[str, Form]:
        tables = msgspec.convert(read_toml(DATA / "forms.toml"), dict[str, dict[str, object]])
        return {name: msgspec.convert({"name": name, **table}, Form) for name, table in tables.items()}

    @cached_property
    def sheet_files(self) -> dict[str, Path]:
        return _by_name("sheets")

    @cached_property
    def squad_files(self) -> dict[str, Path]:
        return _by_name("squads")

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


def _by_name(kind: str) -> dict[str, Path]:
    # Looking a name up here means that what a file says never becomes a path.
    return {tidy(path.stem): path for folder in (DATA, home()) for path in _toml_files(folder / kind)}


def _toml_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if path.suffix.lower() == ".toml" and path.name[0] != ".")
