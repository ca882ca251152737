"""All that a player needs to know about a character before hiring it."""

from game.model.battle import Book
from game.model.sheet import STATS, Sheet
from game.rules.characters.building import MOST_STAT
from game.text.awards import MOTIVE_ASKS
from game.text.readings import STAT_USES, YARDSTICK, Reading, d8_stats, readings
from game.text.words import form_text
from game.ui.common.characters import card_row, character_row
from game.ui.common.page import section
from game.ui.kit import Host, Label, Meter, Panel, Row, Scroll, Spacer, Theme, Widget

_NAME_WIDTH = 84


def character_details(app: Host, sheet: Sheet, book: Book, grow: float = 1) -> Widget:
    """A panel of its stats, its cards, and what they come to under one rulebook."""
    facts = [*readings(sheet, book), Reading(sheet.form.name.capitalize(), "", form_text(sheet.form))]
    if book is Book.D8:
        facts.insert(0, Reading("Rolls under", d8_stats(sheet), ""))
    if motive := sheet.motive:
        facts.append(Reading(motive.capitalize(), "", f"for a Spark Point, {MOTIVE_ASKS[motive]}"))
    lines = [
        Label(sheet.motto, "small", Theme.EXTRA, wrap=True) if sheet.motto else None,
        *(_stat(sheet, stat) for stat in STATS),
        Spacer(height=3),
        *(card_row(app, card, side=32) for card in sheet.cards),
        Spacer(height=3),
        section(f"In play, under {book}"),
        *map(_reading, facts),
        Label(YARDSTICK, "small", Theme.MUTED, wrap=True),
    ]
    content = [character_row(app, sheet), Scroll(lines, gap=3, id="details")]
    return Panel(content, grow=grow, padding=(14, 10), gap=6)


def _stat(sheet: Sheet, stat: str) -> Widget:
    return Row(
        [
            Label(stat.capitalize(), "small", width=_NAME_WIDTH - 14),
            Label(str(sheet.stat(stat)), "strong", Theme.MOVE, width=18, align="centre"),
            Meter(sheet.stat(stat), MOST_STAT, Theme.MOVE, width=50),
            Label(STAT_USES[stat], "small", Theme.MUTED, wrap=True, grow=1),
        ]
    )


def _reading(reading: Reading) -> Widget:
    words = ", ".join(filter(None, (reading.value, reading.meaning)))
    name = Label(reading.name, "small", Theme.MUTED, width=_NAME_WIDTH, wrap=True)
    return Row([name, Label(words, "small", wrap=True, grow=1)], align="start")
