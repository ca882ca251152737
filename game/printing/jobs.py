"""From a request to its PDF: which sections make up each thing that can be printed."""

from msgspec.structs import replace

from game.content.library import Library
from game.printing.blank_sheet import blank_sheet
from game.printing.booklet import booklet_sections
from game.printing.cover import cover
from game.printing.document import Printed, Progress, Section, bound
from game.printing.kit_rules import rules_called_on, rules_section
from game.printing.map_pages import map_sections
from game.printing.pieces import Pieces, pieces_of
from game.printing.reference import reference_sections
from game.printing.requests import (
    Artist,
    BattlePages,
    BattleRequest,
    BlankSheetRequest,
    BookletRequest,
    PrintRequest,
    RulesRequest,
    WorksheetRequest,
)
from game.printing.set_up import players_set_up, position_section, referee_set_up
from game.printing.style import PrintStyle
from game.printing.tools import tools_section
from game.printing.unit_pages import secret_unit_sections, unit_sections
from game.printing.worksheets import worksheet_sections
from game.text.codex import read_codex


def print_pdf(request: PrintRequest, style: PrintStyle, progress: Progress = lambda share: None) -> Printed:
    """Raises `PrintError`, or `BadFileError` for a map's picture."""
    match request:
        case BattleRequest():
            subject, sections = request.battle.title, _battle(request, style)
        case RulesRequest(options, books):
            pairs = (reference_sections(replace(options, book=book), style) for book in books)
            subject, sections = "Rules", [*(page for pair in pairs for page in pair), tools_section(style)]
        case BookletRequest(options):
            codex = read_codex(Library().cards)
            subject, sections = "Codex", [*booklet_sections(codex, options, style), tools_section(style)]
        case WorksheetRequest(seed=seed):
            subject, sections = f"Worksheet {seed}", worksheet_sections(request, style)
        case BlankSheetRequest():
            subject, sections = "Character sheet", [blank_sheet(style)]
    return bound(subject, sections, style, progress)


def _battle(request: BattleRequest, style: PrintStyle) -> list[Section]:
    """The referee's pages come last, so that how many there are moves no page of the players'."""
    pieces, artist = pieces_of(request.battle, request.annotations), request.artist
    match request.pages:
        case BattlePages.MAP:
            return map_sections(pieces, artist, style)
        case BattlePages.REFEREES_MAP:
            return [*map_sections(pieces, artist, style), referee_set_up(pieces, artist, style)]
        case BattlePages.UNITS:
            public = unit_sections(pieces, artist, style)
            return [*public, blank_sheet(style), *secret_unit_sections(pieces, artist, style)]
        case BattlePages.POSITION:
            secrets = [referee_set_up(pieces, artist, style)] if pieces.concealed else []
            return [position_section(pieces, artist, style), *secrets]
        case BattlePages.KIT:
            return _kit(pieces, artist, style)


def _kit(pieces: Pieces, artist: Artist, style: PrintStyle) -> list[Section]:
    options = pieces.truth.options
    # When and where units arrive is for the referee to tell.
    known = rules_called_on(replace(pieces.public, reinforcements=()))
    secret = rules_called_on(pieces.truth) - known
    inside = [
        players_set_up(pieces, artist, style),
        *reference_sections(options, style),
        *unit_sections(pieces, artist, style),
        tools_section(style),
        rules_section(known, options, style),
        *map_sections(pieces, artist, style),
        referee_set_up(pieces, artist, style),
        *secret_unit_sections(pieces, artist, style),
        *([rules_section(secret, options, style, referee=True)] if secret else []),
    ]
    return [cover(pieces, inside, artist, style), *inside]
