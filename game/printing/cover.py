"""The first page of a kit: the scenario's name over its map, what is inside, and what else is needed."""

from collections.abc import Sequence
from functools import partial

from reportlab.lib.units import mm

from game.model.unit import Mode
from game.printing.board import BoardPlan
from game.printing.booklet import contents_line
from game.printing.document import Section
from game.printing.fonts import Font, shortened
from game.printing.pictures import draw_figure
from game.printing.pieces import Pieces
from game.printing.plotter import Artwork, Plotter, faded
from game.printing.requests import Artist
from game.printing.style import GUTTER, MARGIN, PrintStyle
from game.printing.typesetting import Typesetter
from game.text.words import plural

_MOST_FIGURES = 6
_TITLE_BAND = 34 * mm
_SQUARES_SHOWN = 17


def cover(pieces: Pieces, inside: Sequence[Section], artist: Artist, style: PrintStyle) -> Section:
    page = Artwork(style, *style.page, partial(_paint, pieces, inside, artist))
    return Section("Cover", [page], bare=style.page)


def _paint(pieces: Pieces, inside: Sequence[Section], artist: Artist, plotter: Plotter) -> None:
    style, battle = plotter.style, pieces.public
    width, art = style.width, 0.62 * style.height
    with plotter.moved(MARGIN, MARGIN):
        ground, letters = style.on(style.ink)
        plotter.rect((0, 0, width, _TITLE_BAND), ground, style.ink, 1)
        plotter.text((20, 22), "SPARKGRID  ·  PRINT AND PLAY", 11, Font.DISPLAY, style.colour("#5ed4ff"))
        plotter.text((20, 52), battle.title, 36, Font.DISPLAY, letters, room=width - 40)
        facts = (
            plural(len(battle.sides), "side"),
            f"{battle.options.book} rules",
            plural(battle.options.rounds, "round"),
        )
        plotter.text((20, 81), "  ·  ".join(facts), 11, Font.REGULAR, letters)
        with plotter.moved(0, _TITLE_BAND):
            _scene(plotter, pieces, artist, width, art)
        top = _TITLE_BAND + art + 10
        room = style.page[1] - 2 * MARGIN - top - 10
        setter = Typesetter(style, style.column(2), 10.5)
        listed = [each for each in inside if not each.referee]
        contents = [contents_line(setter, each.title, each.key) for each in listed]
        secrets = contents_line(setter, "For the referee only", inside[len(listed)].key)
        plotter.flow([setter.heading("Inside"), *contents, secrets], (0, top, setter.width, room))
        start = [
            setter.heading("The battle"),
            setter.text(shortened(battle.briefing, 700), Font.ITALIC),
            setter.heading("To play"),
            setter.led(
                "You need",
                "eight-sided and six-sided dice, any others that a card names, pencils, "
                "scissors, glue and paper clips.",
            ),
            setter.led("1.", "Put the map together, and cut out the cards, standees and counters."),
            setter.led("2.", "Place everything as the set-up page shows, and roll initiative."),
            setter.led("3.", "Give the last pages to a referee. With no referee, read them together."),
        ]
        plotter.flow(start, (setter.width + GUTTER, top, setter.width, room))


def _scene(plotter: Plotter, pieces: Pieces, artist: Artist, width: float, height: float) -> None:
    """The middle of the map, with some of each side before it."""
    style, battle, board = plotter.style, pieces.public, pieces.public.board
    across = min(_SQUARES_SHOWN, board.width, board.height * width / height)
    down = across * height / width
    window = (board.width - across) / 2, (board.height - down) / 2, across, down
    BoardPlan(battle, window, width / across, artist).draw(plotter)
    a_side = max(1, _MOST_FIGURES // max(1, len(battle.sides)))
    shown = [
        unit
        for side in battle.sides
        for unit in [p.unit for p in pieces.fighters if p.unit.side == side][:a_side]
    ]
    if shown:
        step = width / _MOST_FIGURES
        top, left = height - 1.3 * step, (width - len(shown) * step) / 2
        strip = style.on(style.ink)[0]
        plotter.rect((0, top, width, height - top), faded(strip, 1 if style.low_ink else 0.78), style.ink)
        for at, unit in enumerate(shown):
            draw_figure(
                plotter, artist, battle, unit, Mode.HUMANOID, (left + at * step + 4, top + 6, step - 8, step)
            )
            name = left + (at + 0.5) * step, height - 11
            plotter.text(name, unit.name, 10, Font.DISPLAY, style.on(style.ink)[1], "centre", step - 6)
