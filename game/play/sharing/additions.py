"""The sheets and cards that a shared file adds. One whose name is in use gets another."""

import os
from collections.abc import Container, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any, cast

import tomli_w
from msgspec.structs import replace

from game.content.cards import cards_from
from game.content.errors import BadFileError
from game.content.fields import tidy
from game.content.library import Library
from game.content.paths import home
from game.content.sheets import sheet_from, sheet_toml
from game.content.toml_file import parse_toml
from game.model.card import Card
from game.model.sheet import Sheet
from game.play.roster import stems_for, unused_path
from game.play.sharing.bundle import CARDS_ENTRY, SHEETS_FOLDER, Bundle


class Additions:
    """`files` are to be written. `cards` and `sheets` give each one's new name, by its old one."""

    def __init__(self, bundle: Bundle, wanted: Container[str]) -> None:
        """`wanted` has the names of the sheets that its map uses."""
        self._library = Library()
        self.files: dict[Path, bytes] = {}
        self.cards: dict[str, str] = {}
        self.sheets: dict[str, str] = {}
        sent = self._add_cards(bundle)
        for entry, content in bundle.entries.items():
            folder, _, name = entry.removesuffix(".toml").partition("/")
            if folder == SHEETS_FOLDER and name in wanted:
                place = Path(entry)  # only for messages
                sheet = sheet_from(place, parse_toml(place, content), sent, self._library.forms)
                self._add_sheet(name, sheet)

    def _add_cards(self, bundle: Bundle) -> dict[str, Card]:
        """Gives every card under the id that the sender knew it by."""
        place, known = Path(CARDS_ENTRY), self._library.cards
        tables = parse_toml(place, bundle.entries.get(CARDS_ENTRY, b""))
        cards, new = cards_from(place, tables), {}
        for card, table in zip(list(cards.values()), tables.values(), strict=True):
            others = {*self.cards.values(), *cards} - {card.id}
            ids = (each for each in chain([card.id], stems_for(card.id, "card")) if each not in others)
            twins = (replace(card, id=each) for each in ids)
            cards[card.id] = twin = next(twin for twin in twins if known.get(twin.id, twin) == twin)
            self.cards[card.id] = twin.id
            if twin.id not in known:
                keys = cast("dict[str, Any]", table).items()
                new[twin.id] = {"name": card.name} | {key: v for key, v in keys if tidy(key) != "name"}
        if new:
            self.files[unused_path("cards", bundle.name, ".toml")] = tomli_w.dumps(new).encode()
        return {**known, **cards}

    def _add_sheet(self, name: str, sheet: Sheet) -> None:
        for key in self._keys_for(name):
            path = home() / "sheets" / f"{key}.toml"
            if self._has(key, sheet):
                break
            if key not in self._library.sheet_files and not os.path.lexists(path):
                self.files[path] = sheet_toml(sheet, self._library.forms).encode()
                break
        self.sheets[name] = key

    def _keys_for(self, name: str) -> Iterator[str]:
        known = [name] if name in self._library.sheet_files else []
        return (key for key in chain(known, stems_for(name, "sheet")) if key not in self.sheets.values())

    def _has(self, key: str, sheet: Sheet) -> bool:
        with suppress(BadFileError):
            return key in self._library.sheet_files and self._library.named(key) == sheet
        return False
