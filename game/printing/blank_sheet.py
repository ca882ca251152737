"""A character sheet to fill in by hand, with the rules for making a character."""

from reportlab.platypus import Flowable, Spacer

from game.model.sheet import STATS
from game.model.unit import Category
from game.printing.document import Section
from game.printing.excerpts import excerpt_of
from game.printing.fonts import Font
from game.printing.plotter import Artwork, Plotter
from game.printing.style import WHITE, PrintStyle
from game.printing.tracks import BOX, blanks, draw_boxes, draw_stat, draw_ticks
from game.printing.typesetting import Cell, Typesetter
from game.rules.characters.building import MAX_CARDS
from game.text.codex import stock_codex
from game.text.words import WOUND_TIERS, category_name

_DERIVED = ("hp", "power", "technique", "special", "hacking", "ecm", "stealth", "detection")
_LINE = 23
_HP_ROWS = 2


def blank_sheet(style: PrintStyle) -> Section:
    setter, small = Typesetter(style, style.width, 9), Typesetter(style, style.width, 8.5)
    moves = ("Walk", "Sprint", "Skate", *map(category_name, list(Category)[1:]))
    content = [
        blanks(style, "Name", "Gender", "Faction"),
        blanks(style, "Rank", "Size", "Alternate form", "Last word"),
        setter.heading("Stats"),
        _stats(style, STATS),
        _stats(style, _DERIVED),
        setter.heading("Movement, in squares"),
        _stats(style, moves),
        setter.heading("Attacks and cards"),
        _empty_table(setter, ("Attack", "Reach", "To hit", "Damage", "Critical"), (3, 1, 2, 2, 2), 4),
        _empty_table(setter, ("Card", "What it does", "Charges"), (3, 5, 2), MAX_CARDS),
        setter.heading("In battle"),
        Artwork(style, style.width, (_HP_ROWS + 1) * (BOX + 4) + 4, _tracks),
        setter.heading("Making a character"),
        *(small.text(line) for line in excerpt_of(stock_codex(), "blank sheet")),
    ]
    return Section("Character sheet", content)


def _stats(style: PrintStyle, names: tuple[str, ...]) -> Flowable:
    def paint(plotter: Plotter) -> None:
        step = (style.width + 4) / len(names)
        for at, name in enumerate(names):
            draw_stat(plotter, (at * step, 0, step - 4, 36), name, "", style.accent)
            if not style.low_ink:
                plotter.rect((at * step + 4, 15, step - 12, 18), WHITE, radius=2)

    return Artwork(style, style.width, 40, paint)


def _empty_table(setter: Typesetter, head: tuple[str, ...], widths: tuple[int, ...], rows: int) -> Flowable:
    blank: list[Cell] = [Spacer(1, _LINE - 4), *[""] * (len(head) - 1)]
    return setter.table([head, *[blank] * rows], widths)


def _tracks(plotter: Plotter) -> None:
    style, left = plotter.style, 62
    a_row = int((style.width - left) / (BOX + 1.5))
    plotter.text((0, 2 + BOX / 2), "HP", 9, Font.STRONG, style.accent)
    for row in range(_HP_ROWS):
        draw_boxes(plotter, (left, 2 + row * (BOX + 4)), a_row, a_row)
    y = 2 + _HP_ROWS * (BOX + 4)
    plotter.text((0, y + BOX / 2), "Spark Points", 9, Font.STRONG, style.accent)
    draw_boxes(plotter, (left, y), 10, 10)
    plotter.text((0.42 * style.width, y + BOX / 2), "Wounds (2d6)", 9, Font.STRONG, style.accent)
    draw_ticks(plotter, (0.55 * style.width, y), (*WOUND_TIERS[1:], "Incapacitated"), 0.45 * style.width, 9)
