"""A page of drills to answer in pencil, and a separate key with the working."""

from collections.abc import Sequence
from functools import partial
from itertools import count, islice
from random import Random

from reportlab.platypus import Flowable, Spacer

from game.learn.drills import TOPICS, Asks, Drill, make_drill
from game.printing.document import Section
from game.printing.drill_diagrams import drill_diagram
from game.printing.fonts import Font
from game.printing.plotter import Artwork, Plotter
from game.printing.requests import WorksheetRequest
from game.printing.style import GUTTER, WHITE, PrintStyle
from game.printing.tracks import blanks, draw_ticks
from game.printing.typesetting import Typesetter, beside
from game.text.codex import stock_codex
from game.text.house_rules import house_titles

_COLUMNS, _ROWS = 2, 3
_PAD = 7
_NUMBER = 20  # room for a question's number
_ANSWER = 17  # and for its answer
_TOP = 42  # for the pupil's name and the rules in play
_KEY_DIAGRAM = 0.36  # of the page's width


def worksheet_sections(request: WorksheetRequest, style: PrintStyle) -> list[Section]:
    drills, options = drills_of(request), request.options
    title = TOPICS[request.topic].title if request.topic else "Mixed drills"
    house = f" House rules: {house_titles(options.house)}." if options.house else ""
    terms = f"Use the {options.book} rules.{house} North is at the top, and a pointer is a unit's heading."
    page = Artwork(style, style.width, style.height, partial(_questions, drills, terms))
    worked = [each for number, drill in enumerate(drills, 1) for each in _worked(number, drill, style)]
    key = Artwork(
        style, style.width, style.height, lambda on: on.flow(worked, (0, 0, style.width, style.height))
    )
    return [Section(title, [page]), Section("Answer key", [key])]


def drills_of(request: WorksheetRequest) -> list[Drill]:
    """A mixture keeps to the rulebook's own topics, in the order that they are taught."""
    book, house, wanted = request.options.book, request.options.house, _COLUMNS * _ROWS
    if request.topic:
        seeds = islice(count(request.seed * wanted), wanted)
        return [make_drill(request.topic, seed, book, house) for seed in seeds]
    topics = [topic.id for topic in TOPICS.values() if topic.book in (None, book)]
    chosen = sorted(Random(f"worksheet {request.seed}").sample(topics, wanted), key=topics.index)
    return [make_drill(topic, request.seed, book, house) for topic in chosen]


def _questions(drills: Sequence[Drill], terms: str, plotter: Plotter) -> None:
    style = plotter.style
    top = [
        blanks(style, "Name", "Date", f"Score, of {len(drills)}"),
        Typesetter(style, style.width, 8).note(terms),
    ]
    plotter.flow(top, (0, -6, style.width, _TOP + 4))
    width, step = style.column(_COLUMNS), (style.height - _TOP + GUTTER / 2) / _ROWS
    for at, drill in enumerate(drills):
        with plotter.moved(at % _COLUMNS * (width + GUTTER), _TOP + at // _COLUMNS * step):
            _question(plotter, at + 1, drill, width, step - GUTTER / 2)


def _question(plotter: Plotter, number: int, drill: Drill, width: float, height: float) -> None:
    style, inner = plotter.style, width - 2 * _PAD
    plotter.rect((0, 0, width, height), line=style.faint, width=0.8, radius=5)
    _number(plotter, number, _PAD + 8, _PAD + 8)
    setter = Typesetter(style, inner - _NUMBER, 9.5)
    facts = (setter.text(fact, fontSize=8.5, leading=9.8, spaceAfter=0) for fact in drill.facts)
    words = [setter.text(drill.question, Font.STRONG), *facts]
    top = _PAD + max(18, plotter.flow(words, (_PAD + _NUMBER, _PAD, setter.width, height / 2))) + 4
    room = height - top - _ANSWER - _PAD
    diagram = drill_diagram(drill, style, inner, room)
    diagram.drawOn(plotter.canvas, (width - diagram.width) / 2, -top - (room + diagram.height) / 2)
    with plotter.moved(_PAD, height - _PAD - 9):
        _answer_space(plotter, drill, inner)


def _number(plotter: Plotter, number: int, x: float, y: float) -> None:
    ground, letters = plotter.style.on(plotter.style.accent)
    plotter.circle((x, y), 8, ground or WHITE, plotter.style.accent, 1)
    plotter.text((x, y), str(number), 10.5, Font.DISPLAY, letters, "centre")


def _answer_space(plotter: Plotter, drill: Drill, width: float) -> None:
    style = plotter.style
    if drill.asks is Asks.CHOICE:
        draw_ticks(plotter, (0, 0), drill.choices, width, 9 if sum(map(len, drill.choices)) < 40 else 7)
    elif drill.letters:
        ask = "Tick all that fit" if drill.asks is Asks.SQUARES else "Tick one"
        plotter.text((0, 4.5), ask, 8.5, Font.ITALIC, style.muted)
        draw_ticks(plotter, (0.3 * width, 0), sorted(drill.letters.values()), 0.7 * width, 9)
    else:
        ask = "Shade every such square." if drill.asks is Asks.SQUARES else "Shade the square."
        plotter.text((0, 4.5), ask, 8.5, Font.ITALIC, style.muted)


def _worked(number: int, drill: Drill, style: PrintStyle) -> list[Flowable]:
    left = _KEY_DIAGRAM * style.width
    setter = Typesetter(style, style.width - left - GUTTER, 8.5)
    rule = stock_codex().entries[drill.rule].title
    working = [
        setter.text(drill.question, Font.ITALIC, style.muted, spaceAfter=1),
        *(setter.text(step.text, spaceAfter=0) for step in drill.working),
    ]
    diagram = drill_diagram(drill, style, left, 0.125 * style.height, answered=True)

    def paint(plotter: Plotter) -> None:
        _number(plotter, number, 8, 9)
        end = _NUMBER + plotter.text(
            (_NUMBER, 9), f"Answer: {drill.answer_text}", 11, Font.DISPLAY, room=0.6 * style.width
        )
        start = style.width - plotter.text(
            (style.width, 9), f"Rule: {rule}", 8, colour=style.muted, align="right"
        )
        plotter.lines([[(end + 6, 9), (start - 6, 9)]], style.faint)

    row = beside((left, [diagram]), (setter.width, working))
    return [Artwork(style, style.width, 19, paint), row, Spacer(1, 3)]
