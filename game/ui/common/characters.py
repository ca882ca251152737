"""The player's characters and squads, and the rows that show them."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

import pygame

from game.content.errors import BadFileError
from game.content.library import Library
from game.model.battle import Book
from game.model.card import Card
from game.model.sheet import Kind, Sheet
from game.play.lineup import Hired
from game.play.roster import is_stock
from game.rules.characters.prices import BUDGETS, MAX_SQUAD, price
from game.text.cards import describe
from game.text.readings import identity
from game.ui.board.looks import look_of, own_paint
from game.ui.kit import Colour, Column, Host, ImageBox, Label, Panel, Row, Size, Theme, Widget

BOOKS = {book: book.value for book in Book}
BUDGET_NAMES = {budget: str(budget) for budget in BUDGETS}
LONGEST_NAME = 32

_Contents = TypeVar("_Contents")


class NamedFile(NamedTuple, Generic[_Contents]):
    """A file, under the name that others know it by, with what it holds."""

    key: str
    path: Path
    contents: _Contents


class Catalogue:
    """Every character and squad, the player's own first, and why any file can't be read."""

    def __init__(self) -> None:
        self.library = library = Library()
        self.problems: list[BadFileError] = []
        sheets = self._read(library.sheet_files.items(), library.sheet)
        self.characters = sorted(
            (each for each in sheets if each.contents.kind is Kind.CYBERTRONIAN),
            key=lambda each: (is_stock(each.path), each.contents.faction if is_stock(each.path) else ""),
        )
        self.squads = self._read(library.squad_files.items(), self._hire)

    def why_illegal(self, sheets: Sequence[Sheet]) -> str | None:
        faults = ((sheet, fault) for sheet in sheets for fault in self.library.faults(sheet))
        return next((f"{sheet.name} is not a legal build. {fault}" for sheet, fault in faults), None)

    def squad(self, key: str) -> Hired | None:
        return next((file.contents for file in self.squads if file.key == key), None)

    def _hire(self, path: Path) -> Hired:
        squad = self.library.squad(path)
        return Hired(squad.name, tuple(self.library.members(squad)))

    def _read(
        self, files: Iterable[tuple[str, Path]], read: Callable[[Path], _Contents]
    ) -> list[NamedFile[_Contents]]:
        found = []
        for key, path in sorted(files, key=lambda file: is_stock(file[1])):
            try:
                found.append(NamedFile(key, path, read(path)))
            except BadFileError as error:
                if str(error) not in map(str, self.problems):
                    self.problems.append(error)
        return found


def glyph(app: Host, name: str, colour: Colour, side: float = 20) -> Widget:
    return ImageBox(lambda size: app.icons.glyph(name, size[0], colour), width=side, height=side)


def face(app: Host, sheet: Sheet, side: float) -> Widget:
    """A character's portrait in its own colours."""

    def render(size: Size) -> pygame.Surface:
        plate = pygame.Surface(size, pygame.SRCALPHA)
        app.theme.box(plate, plate.get_rect(), Theme.INK, radius=5)
        plate.blit(app.sprites.portrait(look_of(sheet), own_paint(sheet), size[0]))
        return plate

    return ImageBox(render, width=side, height=side)


def character_row(app: Host, sheet: Sheet, *after: Widget | None) -> Widget:
    words = [
        Label(sheet.name, "strong", ellipsis=True),
        Label(identity(sheet), "small", Theme.MUTED, ellipsis=True),
    ]
    return Row([face(app, sheet, 44), Column(words, gap=0, grow=1), *after], gap=10)


def card_row(app: Host, card: Card, after: Widget | None = None, side: float = 40) -> Widget:
    words = [
        Label(card.name, "strong", ellipsis=True),
        Label(describe(card), "small", Theme.MUTED, wrap=True),
    ]
    icon = ImageBox(lambda size: app.icons.card(card.icon, size[0]), width=side, height=side)
    return Row([icon, Column(words, gap=0, grow=1), after], gap=10)


def squad_row(app: Host, squad: Hired, books: Iterable[Book]) -> Widget:
    cost = ", ".join(f"{price(squad.sheets, book)} points in {book} rules" for book in books)
    name = Label(squad.name, "strong", grow=1, ellipsis=True)
    faces = Row([name, *(face(app, sheet, 36) for sheet in squad.sheets[:MAX_SQUAD])], gap=3)
    return Column([faces, Label(f"Costs {cost}", "small", Theme.MUTED, wrap=True)], gap=2)


def problem_cards(problems: Sequence[BadFileError]) -> list[Widget]:
    return [Panel([Label(str(error), "small", wrap=True)], accent=Theme.THREAT) for error in problems]
