"""Boxes to read a number from, and boxes to mark with a pencil."""

from collections.abc import Sequence

from reportlab.lib.colors import Color

from game.model.geometry import divide_up
from game.model.unit import Unit
from game.printing.fonts import Font
from game.printing.plotter import Artwork, Box, Place, Plotter
from game.printing.style import WHITE, PrintStyle
from game.text.words import WOUND_TIERS

BOX = 10.0
_STEP = BOX + 1.5
_MOST_HP_ROWS = 3


def blanks(style: PrintStyle, *names: str) -> Artwork:
    def paint(plotter: Plotter) -> None:
        step = style.width / len(names)
        for at, name in enumerate(names):
            start = at * step + plotter.text((at * step, 15), name, 9, Font.STRONG, style.accent) + 4
            plotter.lines([[(start, 19), ((at + 1) * step - 8, 19)]], style.ink)

    return Artwork(style, style.width, 24, paint)


def draw_stat(plotter: Plotter, box: Box, name: str, value: str, colour: Color) -> None:
    style, (x, y, width, height) = plotter.style, box
    plotter.rect(box, style.wash(colour, 0.1), style.ink if style.low_ink else None, 0.4, 2.5)
    label, middle = name.upper() if name in ("ecm", "hp") else name.title(), x + width / 2
    plotter.text(
        (middle, y + 0.24 * height),
        label,
        min(8, max(6, height / 5)),
        Font.STRONG,
        style.muted,
        "centre",
        width - 2,
    )
    plotter.text((middle, y + 0.66 * height), value, 0.48 * height, Font.DISPLAY, None, "centre", width - 3)


def draw_boxes(plotter: Plotter, at: Place, count: int, most: int, *, spare: bool = False) -> None:
    """One box for each of `count`, or one to write in if that is over `most`. Spare ones are dotted."""
    ink, (x, y) = plotter.style.ink, at
    if count > most:
        plotter.rect((x, y, most * _STEP - 1.5, BOX), WHITE, ink, 0.6, 1.5)
        plotter.text((x + 3, y + BOX / 2), str(count), 8, Font.STRONG)
        return
    for place in range(most if spare else count):
        box = x + place * _STEP, y, BOX, BOX
        plotter.rect(box, WHITE, ink, 0.8 if place < count else 0.35, 1.5, () if place < count else (1, 1.2))


def draw_ticks(plotter: Plotter, at: Place, names: Sequence[str], width: float, size: float = 7) -> None:
    """A circle to tick for each name, spread over the width."""
    shares = [len(name) + 4 for name in names]
    for place, name in enumerate(names):
        x = at[0] + width * sum(shares[:place]) / sum(shares)
        plotter.circle((x + size / 2, at[1] + size / 2), size / 2, WHITE, plotter.style.ink)
        plotter.text((x + size + 2, at[1] + size / 2), name, size)


def draw_health(plotter: Plotter, foot: Place, width: float, unit: Unit, tiers: int) -> float:
    """HP counting down, and any wounds, with their bottom left corner at `foot`. Returns their height."""
    style, most, left = plotter.style, unit.sheet.max_hp, 16
    a_row = int((width - left + 1.5) / _STEP)
    rows = divide_up(most, a_row) if most <= a_row * _MOST_HP_ROWS else 1
    height = (rows + (tiers > 1)) * _STEP
    x, top = foot[0], foot[1] - height + 1.5
    plotter.text((x, top + BOX / 2), "HP", 8, Font.STRONG, style.accent)
    if most > a_row * _MOST_HP_ROWS:
        draw_boxes(plotter, (x + left, top), unit.hp, a_row)
    for lost in range(most if most <= a_row * _MOST_HP_ROWS else 0):
        across, down = x + left + lost % a_row * _STEP, top + lost // a_row * _STEP
        plotter.rect((across, down, BOX, BOX), WHITE, style.ink, 0.6, 1.5)
        plotter.text(
            (across + BOX / 2, down + BOX / 2), str(most - lost), 5.5, colour=style.muted, align="centre"
        )
        if most - lost > unit.hp:
            plotter.lines([[(across, down + BOX), (across + BOX, down)]], style.ink, 1)
    if tiers > 1:
        down = top + rows * _STEP
        plotter.text((x, down + BOX / 2), "Wounds", 8, Font.STRONG, style.accent)
        for place, name in enumerate((*WOUND_TIERS[1:tiers], "Incapacitated")):
            across = x + 48 + place * 54
            draw_boxes(plotter, (across, down), 1, 1)
            plotter.text((across + BOX + 3, down + BOX / 2), name, 7.5)
            if place < unit.wounds:
                plotter.lines([[(across, down + BOX), (across + BOX, down)]], style.ink, 1)
    return height
