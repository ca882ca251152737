"""The whole codex as a booklet."""

from collections.abc import Iterable
from functools import partial

from reportlab.platypus import Flowable, KeepTogether

from game.model.battle import Options
from game.printing.document import Bookmark, Section, page_number
from game.printing.fonts import Font
from game.printing.plotter import Artwork, Plotter
from game.printing.rules_text import MARKS_KEY, whole_entry
from game.printing.style import PrintStyle
from game.printing.typesetting import Typesetter
from game.text.codex import Codex, CodexEntry

_LETTERS_A_PAGE = 5000


def booklet_sections(codex: Codex, options: Options, style: PrintStyle) -> list[Section]:
    setter, narrow = Typesetter(style, style.column(2)), Typesetter(style, style.column(3), 11.5)
    contents: list[Flowable] = []
    text: list[Flowable] = []
    for number, chapter in enumerate(codex.chapters, 1):
        lines = [contents_line(narrow, entry.title, entry.id) for entry in chapter.entries]
        contents.append(KeepTogether([narrow.heading(chapter.title), *lines]))
        text += [
            _kept(Bookmark(f"chapter-{number}", chapter.title, 1)),
            _banner(setter, number, chapter.title),
        ]
        for entry in chapter.entries:
            text += [
                _kept(Bookmark(entry.id, entry.title, 2)),
                *whole_entry(setter, entry, options),
            ]
    contents += [narrow.heading("Marks"), narrow.text(MARKS_KEY)]
    return [
        Section("The Sparkgrid codex", contents, columns=3),
        Section("The rules", text, columns=2, pages=pages_for(codex.entries.values())),
    ]


def contents_line(setter: Typesetter, title: str, key: str) -> Flowable:
    def paint(plotter: Plotter) -> None:
        end = plotter.text((0, 7), title, setter.size, room=setter.width - 22)
        plotter.lines([[(end + 3, 10), (setter.width - 14, 10)]], setter.style.muted, 0.5, (0.5, 2))
        page_number(plotter, (setter.width, 7), key)
        plotter.canvas.linkRect("", key, (0, -14, setter.width, 0), relative=1, thickness=0)

    return Artwork(setter.style, setter.width, 1.5 * setter.size, paint)


def pages_for(entries: Iterable[CodexEntry], letters_a_page: int = _LETTERS_A_PAGE) -> int:
    """Roughly."""
    return 1 + sum(len(line) for entry in entries for line in entry.lines) // letters_a_page


def _kept(flowable: Flowable) -> Flowable:
    flowable.keepWithNext = True
    return flowable


def _banner(setter: Typesetter, number: int, title: str) -> Flowable:
    banner = Artwork(
        setter.style, setter.width, 26, partial(_paint_banner, setter.width, f"{number}   {title}")
    )
    banner.spaceBefore = 14
    return _kept(banner)


def _paint_banner(width: float, title: str, plotter: Plotter) -> None:
    ground, letters = plotter.style.on(plotter.style.accent)
    plotter.rect((0, 0, width, 24), ground, plotter.style.accent, 1, 3)
    plotter.text((8, 12), title, 14, Font.DISPLAY, letters, room=width - 16)
