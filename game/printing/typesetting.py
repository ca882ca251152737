"""Paragraphs, headings and tables in the game's look."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from reportlab.lib.colors import Color
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import CondPageBreak, Flowable, Paragraph, Table

from game.printing.fonts import Font, loaded, markup, shortened, width_of
from game.printing.plotter import Artwork, Plotter
from game.printing.style import GUTTER, PrintStyle

Cell = str | Flowable | list[Flowable]

_LEADING = 1.2
_PADDING = 2.5
_SLACK = 2 * _PADDING + 0.5  # what a column takes besides its words
_SMALLEST_TABLE = 0.76  # of the text's size
_NARROW = 200  # points
_PHRASE = 10  # letters
_LONGEST_CELL = 600  # letters, since a row can't run on to another page
_LINE_LENGTHS = (1, _PHRASE, 14, 24, _LONGEST_CELL)


@dataclass(frozen=True)
class Typesetter:
    """Sets text of one size to one width. Only `marked_up` reads markup: all else is plain text."""

    style: PrintStyle
    width: float
    size: float = 9.5

    def text(
        self, text: str, font: Font = Font.REGULAR, colour: Color | None = None, **layout: Any
    ) -> Paragraph:
        return self.marked_up(markup(text, font), textColor=colour or self.style.ink, **layout)

    def note(self, text: str, **layout: Any) -> Paragraph:
        return self.text(text, Font.ITALIC, self.style.muted, **layout)

    def led(self, lead: str, text: str, **layout: Any) -> Paragraph:
        """A paragraph that opens in bold."""
        return self.marked_up(f"{markup(lead, Font.STRONG)} {markup(text)}", **layout)

    def marked_up(self, source: str, bullet: str | None = None, **layout: Any) -> Paragraph:
        loaded()
        usual: dict[str, Any] = {
            "fontName": Font.REGULAR.value,
            "fontSize": self.size,
            "leading": self.size * _LEADING,
            "textColor": self.style.ink,
            "spaceAfter": self.size / 4,
            "leftIndent": 0.9 * self.size if bullet else 0,
            "bulletFontName": Font.REGULAR.value,
            "bulletFontSize": 0.62 * self.size,
            "bulletOffsetY": 0.1 * self.size,
            "bulletColor": self.style.accent,
        }
        return Paragraph(source, ParagraphStyle("", **usual | layout), bullet)

    def heading(self, text: str, colour: Color | None = None, scale: float = 1.2) -> Flowable:
        size, ink = self.size * scale, colour or self.style.accent

        def paint(plotter: Plotter) -> None:
            end = plotter.text((0, 0.6 * size), text, size, Font.DISPLAY, ink, room=self.width) + size / 2
            if end < self.width:
                plotter.lines([[(end, 0.65 * size), (self.width, 0.65 * size)]], ink, size / 16)

        heading = Artwork(self.style, self.width, 1.35 * size, paint)
        heading.spaceBefore, heading.keepWithNext = 0.6 * size, True
        return heading

    def table(self, rows: Sequence[Sequence[Cell]], widths: Sequence[float] = ()) -> Table:
        """The first row is the heading. `widths` are shares; without them, columns fit their words."""
        if widths:
            return self._table(rows, widths)
        # In a narrow column the type is smaller, so that short phrases stay whole.
        room = self.width - len(rows[0]) * _SLACK
        shrink = min(room / sum(self._needs(rows, _PHRASE)), 1 if self.width > _NARROW else 0.92)
        setter = replace(self, size=self.size * max(_SMALLEST_TABLE, shrink))
        layouts = [setter._needs(rows, letters) for letters in _LINE_LENGTHS]
        tight, loose = next((pair for pair in pairwise(layouts) if sum(pair[1]) > room), layouts[-2:])
        share = min(1, max(0, (room - sum(tight)) / (sum(loose) - sum(tight) or 1)))
        return setter._table(rows, [a + (b - a) * share + _SLACK for a, b in zip(tight, loose, strict=True)])

    def titled(self, title: str, table: Table) -> list[Flowable]:
        """A table that may run on to another page, under its heading."""
        heading = self.heading(title)
        heading.keepWithNext = False
        return [CondPageBreak(7 * self.size), heading, table]

    def _table(self, rows: Sequence[Sequence[Cell]], shares: Sequence[float]) -> Table:
        style, (head, *body) = self.style, rows
        cells = [
            [self._cell(cell, Font.STRONG, style.accent) for cell in head],
            *(
                [self._cell(cell, Font.REGULAR if at else Font.STRONG) for at, cell in enumerate(row)]
                for row in body
            ),
        ]
        commands: list[Any] = [
            ("FONT", (0, 0), (-1, -1), Font.REGULAR.value),
            ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
            ("LEFTPADDING", (0, 0), (-1, -1), _PADDING),
            ("RIGHTPADDING", (0, 0), (-1, -1), _PADDING),
            ("TOPPADDING", (0, 0), (-1, -1), self.size / 10),
            ("BOTTOMPADDING", (0, 0), (-1, -1), self.size / 5),
            ("LINEBELOW", (0, 0), (-1, -1), 0.25, style.faint),
            ("LINEBELOW", (0, 0), (-1, 0), 0.7, style.accent),
            ("BACKGROUND", (0, 0), (-1, 0), style.tint),
        ]
        columns = [self.width * share / sum(shares) for share in shares]
        return Table(cells, columns, style=commands, repeatRows=1, spaceBefore=1, spaceAfter=self.size / 2)

    def _cell(self, cell: Cell, font: Font, colour: Color | None = None) -> Cell:
        return self.text(shortened(cell, _LONGEST_CELL), font, colour) if isinstance(cell, str) else cell

    def _needs(self, rows: Sequence[Sequence[Cell]], letters: int) -> list[float]:
        """Each column's width, if its lines were broken at so many letters."""

        def need(cell: Cell) -> float:
            if not isinstance(cell, str):
                return cell.width if isinstance(cell, Artwork) else self.width
            lines = textwrap.wrap(shortened(cell, _LONGEST_CELL), letters, break_long_words=False)
            return max((width_of(line, Font.STRONG, self.size) for line in lines), default=0)

        return [max(map(need, column)) for column in zip(*rows, strict=True)]


def height_of(content: Sequence[Flowable], width: float) -> float:
    return sum(each.wrap(width, 1e6)[1] + each.getSpaceBefore() + each.getSpaceAfter() for each in content)


def beside(*columns: tuple[float, Sequence[Flowable]]) -> Table:
    """Blocks side by side, each with its width, and a gutter between them."""
    flush = [(f"{edge}PADDING", (0, 0), (-1, -1), 0) for edge in ("LEFT", "RIGHT", "TOP", "BOTTOM")]
    commands: list[Any] = [
        ("FONT", (0, 0), (-1, -1), Font.REGULAR.value),
        ("VALIGN", (0, 0), (-1, -1), "TOP"),
        *flush,
        ("RIGHTPADDING", (0, 0), (-2, -1), GUTTER),
    ]
    *before, last = (width for width, _ in columns)
    widths = [*(width + GUTTER for width in before), last]
    return Table([[list(block) for _, block in columns]], widths, style=commands)
