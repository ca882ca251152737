"""A rulebook on two pages: the fight on one, and skates and wheels on the other."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, partial

from reportlab.platypus import Flowable

from game.model.battle import Options
from game.printing.document import Section
from game.printing.excerpts import excerpt_of, excerpts
from game.printing.fonts import Font
from game.printing.plotter import Artwork, Plotter
from game.printing.rules_text import MARKS_KEY, in_brief
from game.printing.style import GUTTER, PrintStyle
from game.printing.typesetting import Typesetter, height_of
from game.text.codex import Codex, stock_codex
from game.text.house_rules import house_words

_TITLES = {"page 1": "moving and fighting", "page 2": "skates and wheels"}
_COLUMNS = 3
_SIZES = [size / 10 for size in range(94, 59, -2)]
_FOOTNOTE = 11


def reference_sections(options: Options, style: PrintStyle) -> list[Section]:
    codex = stock_codex()
    return [
        Section(
            f"{options.book} rules: {title}",
            [Artwork(style, style.width, style.height, partial(_page, codex, options, page))],
        )
        for page, title in _TITLES.items()
    ]


def _page(codex: Codex, options: Options, page: str, plotter: Plotter) -> None:
    """In the largest type that fits, since house rules and the paper change how much there is room for."""
    style = plotter.style
    width, height = style.column(_COLUMNS), style.height - _FOOTNOTE

    @cache
    def set_in(size: float) -> list[list[Flowable]]:
        return _packed(_content(Typesetter(style, width, size), codex, options, page), width, height)

    fitting = bisect_left(_SIZES, True, hi=len(_SIZES) - 1, key=lambda size: len(set_in(size)) <= _COLUMNS)
    columns = set_in(_SIZES[fitting])
    columns[_COLUMNS - 1 :] = [[each for column in columns[_COLUMNS - 1 :] for each in column]]
    for at, column in enumerate(columns):
        plotter.flow(column, (at * (width + GUTTER), 0, width, height))
    key = f"{MARKS_KEY} A unit card's rolls already count each weapon's own bonus, and a ram's for rolling."
    plotter.text((0, style.height - 3), key, 7.5, Font.REGULAR, style.muted)


def _content(setter: Typesetter, codex: Codex, options: Options, page: str) -> Iterator[Flowable]:
    for excerpt in excerpts()[page]:
        if excerpt.only in (None, options.book):
            yield from in_brief(setter, codex, excerpt, options)
    if page == next(iter(_TITLES)):
        yield setter.heading("Bonuses and penalties")
        yield from map(setter.text, excerpt_of(codex, "modifiers"))
    elif others := _house_rules_not_shown(codex, options):
        yield setter.heading("Other house rules in play", setter.style.warning)
        yield from (setter.led(f"{title}:", change) for title, change in others)


def _house_rules_not_shown(codex: Codex, options: Options) -> list[tuple[str, str]]:
    shown = {each.entry for page in _TITLES for each in excerpts()[page] if each.only in (None, options.book)}
    rest = (house_words(rule) for rule in sorted(options.house) if codex.house_rules[rule][0] not in shown)
    return [(words.title, words.change) for words in rest if words.book in (None, options.book)]


def _packed(content: Iterator[Flowable], width: float, height: float) -> list[list[Flowable]]:
    """Into columns, with no heading or diagram parted from what follows it."""
    columns: list[list[Flowable]] = [[]]
    block: list[Flowable] = []
    used = needed = 0.0
    for each in content:
        block.append(each)
        needed += height_of([each], width)
        if not getattr(each, "keepWithNext", False):
            if used + needed > height:
                columns.append([])
                used = 0
            columns[-1] += block
            used, block, needed = used + needed, [], 0
    return columns
