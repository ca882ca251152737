"""Binding sections into one PDF, with running heads, page numbers and bookmarks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from typing import Any

from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, NextPageTemplate, PageBreak, PageTemplate

from game.printing.fonts import Font, loaded, shortened
from game.printing.plotter import Place, Plotter
from game.printing.style import FOOTER, GUTTER, HEADER, MARGIN, PrintStyle

Progress = Callable[[float], object]  # hears the share that is done, after each page

REFEREE_ONLY = "REFEREE ONLY"
_BAND = HEADER - 4 * mm
_PAGE_NUMBER_SIZE = 9

rl_config.useA85 = 0  # pictures stay binary: as text they are a quarter larger, and slow to write


class PrintError(Exception):
    """What was asked for can't be printed. The message says what to ask for instead."""


@dataclass(frozen=True)
class Section:
    """Pages under one heading. With `bare`, a page's size, the content has the whole page to itself."""

    title: str
    content: Sequence[Flowable]
    columns: int = 1
    referee: bool = False
    bare: tuple[float, float] | None = None
    pages: int = 1  # roughly, to measure progress by

    @property
    def key(self) -> str:
        return f"{'referee' * self.referee}{self.title.encode().hex()}"


@dataclass(frozen=True)
class Printed:
    subject: str
    pdf: bytes
    pages: int


class Bookmark(Flowable):
    """Marks its page for the reader's outline, for links and for `page_number`."""

    def __init__(self, key: str, title: str, level: int = 0) -> None:
        super().__init__()
        self.key, self.title, self.level = key, title, level
        self.width = self.height = 0

    def draw(self) -> None:
        self.canv.bookmarkHorizontal(self.key, 0, 0)
        self.canv.addOutlineEntry(self.title, self.key, self.level, closed=True)
        assert isinstance(self.canv, _NumberingCanvas)
        self.canv.marked[self.key] = self.canv.getPageNumber()


def page_number(plotter: Plotter, right: Place, key: str) -> None:
    """The page of a bookmark, even one that is still to come."""
    with plotter.moved(*right):
        plotter.canvas.doForm(f"page-{key}")


class _NumberingCanvas(Canvas):
    def __init__(self, style: PrintStyle, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.marked: dict[str, int] = {}
        self._plotter = Plotter(self, style)

    def save(self) -> None:
        for key, page in self.marked.items():
            self.beginForm(f"page-{key}", -50, -20, 10, 20)
            self._plotter.text((0, 0), str(page), _PAGE_NUMBER_SIZE, Font.STRONG, align="right")
            self.endForm()
        super().save()


def bound(
    subject: str, sections: Sequence[Section], style: PrintStyle, progress: Progress = lambda share: None
) -> Printed:
    """The same sections always give the same bytes."""
    loaded()
    subject, expected = shortened(subject, 120), sum(section.pages for section in sections)
    document = BaseDocTemplate(
        file := BytesIO(),
        pageTemplates=[_template(str(at), section, subject, style) for at, section in enumerate(sections)],
        title=subject,
        author="",
        subject="",
        creator="Sparkgrid",
        invariant=True,
        initialFontName=Font.REGULAR.value,
        printScaling="None",  # a viewer that heeds this prints the squares at their true size
    )
    document.setPageCallBack(lambda page: progress(min(1, page / expected)))
    story: list[Flowable] = []
    for at, section in enumerate(sections):
        story += [NextPageTemplate(str(at)), PageBreak()] if at else []
        story += [Bookmark(section.key, section.title + " (referee)" * section.referee), *section.content]
    document.build(story, canvasmaker=partial(_NumberingCanvas, style))
    return Printed(subject, file.getvalue(), document.page)


def _template(name: str, section: Section, subject: str, style: PrintStyle) -> PageTemplate:
    width, page = style.column(section.columns), section.bare or style.page
    boxes = [
        (MARGIN + at * (width + GUTTER), MARGIN + FOOTER, width, style.height)
        for at in range(section.columns)
    ]

    def decorate(canvas: Canvas, _: object) -> None:
        plotter = Plotter(canvas, style)
        if not section.bare:
            with plotter.moved(MARGIN, MARGIN - page[1]):
                _header(plotter, section, subject)
        level = -MARGIN + 1.5 * mm
        end = MARGIN + plotter.text((MARGIN, level), "SPARKGRID", 7, Font.DISPLAY, style.muted)
        plotter.text((end + 6, level), subject, 7.5, colour=style.muted, room=55 * mm)
        number = str(canvas.getPageNumber())
        plotter.text((page[0] - MARGIN, level), number, 8, Font.DISPLAY, style.muted, "right")

    frames = [
        Frame(x, y, across, down, 0, 0, 0, 0)
        for x, y, across, down in ([(0, 0, *page)] if section.bare else boxes)
    ]
    return PageTemplate(name, frames, decorate, pagesize=page)


def _header(plotter: Plotter, section: Section, subject: str) -> None:
    style = plotter.style
    width, colour = style.width, style.warning if section.referee else style.ink
    ground, letters = style.on(colour)
    cut, inset = 0.45 * _BAND, 4 * mm
    band = [(0, 0), (width, 0), (width, _BAND - cut), (width - cut, _BAND), (0, _BAND)]
    plotter.polygon(band, ground, colour, 1)
    bolt = [(0.62, 0.14), (0.3, 0.56), (0.48, 0.56), (0.4, 0.86), (0.72, 0.43), (0.54, 0.43)]
    plotter.polygon([(x * _BAND, y * _BAND) for x, y in bolt], style.colour("#5ed4ff"))
    plotter.text((_BAND, _BAND / 2), section.title, 16, Font.DISPLAY, letters, room=0.58 * width)
    aside = REFEREE_ONLY if section.referee else subject * (subject != section.title)
    plotter.text((width - inset - 3, _BAND / 2), aside, 10, Font.DISPLAY, letters, "right", 0.3 * width)
