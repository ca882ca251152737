"""Each thing that can be printed, as the sections that make it up."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.model.battle import Battle, Book, Options, Side
from game.model.board import Board
from game.model.geometry import Square
from game.model.sheet import Sheet
from game.model.unit import Unit
from game.printing.blank_sheet import blank_sheet
from game.printing.booklet import booklet_sections, further_rules, rules_called_on
from game.printing.cover import cover
from game.printing.document import Section
from game.printing.map_pages import Overlay, map_sections
from game.printing.pictures import Artist
from game.printing.pieces import pieces_of
from game.printing.reference import reference_sections
from game.printing.set_up import players_set_up, referee_set_up
from game.printing.style import PrintStyle
from game.printing.tools import tools_section
from game.printing.unit_pages import secret_unit_sections, unit_sections
from game.content.placing import SKIRMISH_SPARK
from game.text.codex import Codex


def the_map(
    battle: Battle, artist: Artist, style: PrintStyle, *, referee: bool = False, overlay: Overlay | None = None
) -> list[Section]:
    pieces = pieces_of(battle)
    sections = map_sections(pieces.public, artist, style, overlay)
    return [*sections, referee_set_up(pieces, artist, style, overlay)] if referee else sections


def units(battle: Battle, artist: Artist, style: PrintStyle) -> list[Section]:
    pieces = pieces_of(battle)
    public = unit_sections(pieces, artist, style)
    return [*public, blank_sheet(style), *secret_unit_sections(pieces, artist, style)]


def on_parade(name: str, sheets: Sequence[Sheet], options: Options) -> Battle:
    """Characters with no map, as a battle for `units`."""
    squad = {
        number: Unit(number, sheet, 1, Square(number - 1, 0), sheet.max_hp, spark=sheet.spark + SKIRMISH_SPARK)
        for number, sheet in enumerate(sheets, 1)
    }
    side = Side(1, name if len(sheets) > 1 else sheets[0].faction, 1)
    return Battle(name, Board(("." * len(sheets),)), {1: side}, squad, options)


def rules(codex: Codex, options: Options, books: Sequence[Book], style: PrintStyle) -> list[Section]:
    pages = (reference_sections(codex, replace(options, book=book), style) for book in books)
    return [*(section for pair in pages for section in pair), tools_section(codex, style)]


def booklet(codex: Codex, options: Options, style: PrintStyle) -> list[Section]:
    return [*booklet_sections(codex, options, style), tools_section(codex, style)]


def kit(
    battle: Battle, codex: Codex, artist: Artist, style: PrintStyle, overlay: Overlay | None = None
) -> list[Section]:
    """The referee's pages come last, so that how many there are moves no page of the players'."""
    pieces, options = pieces_of(battle), battle.options
    # When and where units arrive is for the referee to tell.
    known = rules_called_on(replace(pieces.public, reinforcements=()))
    secret = rules_called_on(battle) - known
    inside = [
        players_set_up(pieces, artist, style, overlay),
        *reference_sections(codex, options, style),
        further_rules(codex, known, options, style),
        *unit_sections(pieces, artist, style),
        tools_section(codex, style),
        *map_sections(pieces.public, artist, style, overlay),
        referee_set_up(pieces, artist, style, overlay),
        *secret_unit_sections(pieces, artist, style),
        *([further_rules(codex, secret, options, style, referee=True)] if secret else []),
    ]
    return [cover(pieces, inside, artist, style), *inside]
