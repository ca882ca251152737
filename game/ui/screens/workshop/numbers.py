"""A sheet's derived values under both rulebooks, for the screen or for paper."""

from typing import NamedTuple

from game.model.battle import Book
from game.model.sheet import Sheet
from game.rules.characters.prices import bill
from game.text.readings import YARDSTICK, Reading, d8_stats, readings, talents
from game.ui.kit import Colour, Column, Label, Row, Theme, Widget

_NAME_WIDTH = 78


class Inks(NamedTuple):
    text: Colour
    muted: Colour
    heading: Colour


_SCREEN = Inks(Theme.TEXT, Theme.MUTED, Theme.MOVE)


def numbers(sheet: Sheet, inks: Inks = _SCREEN) -> list[Widget]:
    def row(name: str, *cells: Widget) -> Widget:
        for cell in cells:
            cell.grow = 1
        label = Label(name, "small", inks.muted, width=_NAME_WIDTH, wrap=True)
        return Row([label, *cells], align="start", id=f"reading {name}")

    def cell(reading: Reading) -> Widget:
        value = Label(reading.value, "strong", inks.text, wrap=True)
        return Column([value, Label(reading.meaning, "small", inks.muted, wrap=True)], gap=0)

    def talent(reading: Reading) -> Widget:
        meaning = Label(reading.meaning, "small", inks.muted, wrap=True, grow=1)
        return Row([Label(reading.value, "strong", inks.text, width=22), meaning], align="start")

    by_book = [[_price(sheet, book), *readings(sheet, book)] for book in Book]
    return [
        row("", *(Label(f"{book} RULES", "section", inks.heading) for book in Book)),
        *(row(pair[0].name, *map(cell, pair)) for pair in zip(*by_book, strict=True)),
        row("d8 stats", Label(d8_stats(sheet), "small", inks.text, wrap=True)),
        Column([row(reading.name, talent(reading)) for reading in talents(sheet)], gap=1),
        Label(YARDSTICK, "small", inks.muted, wrap=True),
    ]


def _price(sheet: Sheet, book: Book) -> Reading:
    items = bill(sheet, book)
    parts = ", ".join(f"{cost} for {item}" for item, cost in items.items())
    return Reading("Price", f"{sum(items.values())} points", parts)
