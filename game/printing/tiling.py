"""How a board is divided among pages."""

from dataclasses import dataclass, replace
from string import ascii_uppercase

from reportlab.lib.units import mm

from game.model.board import Board
from game.model.geometry import divide_up
from game.printing.document import PrintError
from game.printing.requests import SMALLEST_SQUARE
from game.printing.style import MARGIN, PrintStyle, length_text

MOST_PAGES = 200
OVERLAP = 6 * mm  # each page runs on this far under its neighbours to the right and below
LEFT, TOP = MARGIN + 4 * mm, MARGIN + 9 * mm  # where the board begins on a page
_RIGHT, _BOTTOM = MARGIN - 2 * mm, MARGIN + 2 * mm


@dataclass(frozen=True)
class Tiling:
    """Each page holds `across` × `down` whole squares, so that every cut is along the grid."""

    board: Board
    page: tuple[float, float]
    across: int
    down: int

    @property
    def columns(self) -> int:
        return divide_up(self.board.width, self.across)

    @property
    def rows(self) -> int:
        return divide_up(self.board.height, self.down)

    @property
    def pages(self) -> int:
        return self.columns * self.rows

    @property
    def places(self) -> list[tuple[int, int]]:
        return [(column, row) for row in range(self.rows) for column in range(self.columns)]

    def squares(self, column: int, row: int) -> tuple[int, int, int, int]:
        """The left, top, width and height of one page's own part."""
        left, top = column * self.across, row * self.down
        return left, top, min(self.across, self.board.width - left), min(self.down, self.board.height - top)


def letters(number: int) -> str:
    """
    >>> letters(0), letters(25), letters(26)
    ('A', 'Z', 'AA')
    """
    return (letters(number // 26 - 1) if number >= 26 else "") + ascii_uppercase[number % 26]


def page_name(column: int, row: int) -> str:
    return f"{letters(row)}{column + 1}"


def tiled(board: Board, style: PrintStyle) -> Tiling:
    """Raises `PrintError` if that takes too many pages."""
    tiling = _fewest_pages(board, style)
    if tiling.pages <= MOST_PAGES:
        return tiling
    size = largest_square(board, style)
    pages = _fewest_pages(board, replace(style, square=size * mm)).pages
    raise PrintError(
        f"At {length_text(style.square)} a square this map takes {tiling.pages} pages, and the limit is "
        f"{MOST_PAGES}. With squares of {size}mm it takes {pages}."
    )


def largest_square(board: Board, style: PrintStyle) -> int:
    """In whole millimetres. Even the largest board is within the limit at the smallest size."""
    sizes = range(int(style.square / mm), SMALLEST_SQUARE, -1)
    fitting = (s for s in sizes if _fewest_pages(board, replace(style, square=s * mm)).pages <= MOST_PAGES)
    return next(fitting, SMALLEST_SQUARE)


def _fewest_pages(board: Board, style: PrintStyle) -> Tiling:
    def on(width: float, height: float) -> Tiling:
        room = width - LEFT - _RIGHT - OVERLAP, height - TOP - _BOTTOM - OVERLAP
        return Tiling(board, (width, height), *(int(length / style.square) for length in room))

    return min(on(*style.page), on(*reversed(style.page)), key=lambda tiling: tiling.pages)
