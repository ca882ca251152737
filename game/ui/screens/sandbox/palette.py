"""Every unit and prop that can be placed in the sandbox."""

from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import replace

from game.content.errors import BadFileError
from game.content.library import Library
from game.model.sheet import Form, Kind, Sheet, civilian


class UnitPalette:
    """`problems` says what is wrong with any of the player's files, which are then left out."""

    def __init__(self) -> None:
        self._library = Library()
        self.problems = list(map(str, self._library.skipped))
        self.forms, self.cards = self._library.forms, self._library.cards
        sheets = [Sheet(), *self._read(self._library.sheet_files.values()).values()]
        props = self._read(self._library.prop_files.values())
        self.groups = {
            "Cybertronians": [sheet for sheet in sheets if sheet.kind is Kind.CYBERTRONIAN],
            "Others": [sheet for sheet in sheets if sheet.kind is not Kind.CYBERTRONIAN],
            "Plain vehicles": [civilian(form) for form in self.forms.values() if form.drives],
            "Props": [replace(sheet, form=Form(path.stem).shell) for path, sheet in props.items()],
        }

    def _read(self, paths: Iterable[Path]) -> dict[Path, Sheet]:
        sheets = {}
        for path in paths:
            try:
                sheets[path] = self._library.sheet(path)
            except BadFileError as error:
                if str(error) not in self.problems:
                    self.problems.append(str(error))
        return sheets
