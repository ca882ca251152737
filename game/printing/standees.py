"""What stands on the map: fold-up figures for units, and flat counters for everything else."""

from collections.abc import Callable, Sequence
from functools import partial

from reportlab.lib.units import mm
from reportlab.platypus import Flowable

from game.model.battle import Battle
from game.model.card import Card
from game.model.sheet import Kind
from game.model.unit import Mode, Unit
from game.printing.fonts import Font
from game.printing.pictures import draw_card_icon, draw_figure
from game.printing.pieces import Piece
from game.printing.plotter import Artwork, Plotter
from game.printing.requests import Artist
from game.printing.style import PrintStyle
from game.printing.symbols import draw_token
from game.printing.typesetting import Typesetter
from game.rules.actions.transform import has_skates

Cutout = Callable[[Plotter], object]

# Pieces are drawn 64 wide, and scaled to fit a square.
_WIDE, _FACE, _FLAP = 64.0, 72.0, 28.0
_OF_A_SQUARE = 0.9
_SMALLEST, _LARGEST = 10 * mm, 45 * mm
_MODE_NAMES = {Mode.HUMANOID: "WALKING", Mode.SKATING: "SKATING", Mode.VEHICLE: "DRIVING"}
_FOLD = (3, 2)


def standee_rows(
    battle: Battle, pieces: Sequence[Piece], artist: Artist, style: PrintStyle
) -> list[Flowable]:
    """One for each mode that a unit has."""
    strips = [
        partial(_standee, battle, piece, mode, artist)
        for piece in pieces
        for mode in _modes(battle, piece.unit)
    ]
    how = (
        "Cut on the solid lines. Fold in half at the top, glue the two figures back to back, and spread the "
        "flaps. The arrow is the heading. When a unit transforms, swap its standee."
    )
    setter = Typesetter(style, style.width, 8.5)
    return [setter.note(how), *_rows(style, strips, 2 * (_FACE + _FLAP))] if strips else []


def counter_rows(
    battle: Battle, pieces: Sequence[Piece], artist: Artist, style: PrintStyle, extras: Sequence[Cutout] = ()
) -> list[Flowable]:
    return _rows(style, [*(partial(_counter, battle, piece, artist) for piece in pieces), *extras], _WIDE)


def pickup_counter(card: Card, artist: Artist, plotter: Plotter) -> None:
    _blank_counter(plotter, card.name)
    draw_card_icon(plotter, artist, card.icon, (14, 10, 36, 36))


def word_counter(word: str, meaning: str, plotter: Plotter) -> None:
    _blank_counter(plotter, meaning)
    plotter.circle((_WIDE / 2, 27), 21, plotter.style.tint, plotter.style.accent, 1.2)
    plotter.text((_WIDE / 2, 27), word, 11, Font.DISPLAY, plotter.style.accent, "centre", 37)


def _modes(battle: Battle, unit: Unit) -> list[Mode]:
    if unit.sheet.kind is not Kind.CYBERTRONIAN:
        return [unit.mode]
    return [mode for mode in Mode if mode is not Mode.SKATING or has_skates(battle, unit)]


def _caption(unit: Unit, mode: Mode) -> str:
    sheet = unit.sheet
    if sheet.kind is not Kind.CYBERTRONIAN:
        return sheet.kind.upper()
    return _MODE_NAMES[mode] if mode is not Mode.VEHICLE or sheet.form.drives else sheet.form.name.upper()


def _rows(style: PrintStyle, cutouts: Sequence[Cutout], height: float) -> list[Flowable]:
    """Side by side, so that one cut parts two."""
    width = min(max(_OF_A_SQUARE * style.square, _SMALLEST), _LARGEST)
    a_row, scale = int(style.width / width), width / _WIDE

    def paint(row: Sequence[Cutout], plotter: Plotter) -> None:
        for at, cutout in enumerate(row):
            with plotter.moved(at * width, 0, scale=scale):
                cutout(plotter)

    rows = (cutouts[at : at + a_row] for at in range(0, len(cutouts), a_row))
    return [Artwork(style, a_row * width, height * scale + 4, partial(paint, row)) for row in rows]


def _standee(battle: Battle, piece: Piece, mode: Mode, artist: Artist, plotter: Plotter) -> None:
    style, half = plotter.style, _FACE + _FLAP
    for front in (False, True):
        with plotter.moved(_WIDE / 2, half, turn=0 if front else 180):
            _face(plotter, battle, piece, mode, artist, front)
    folds = [[(0, y), (_WIDE, y)] for y in (_FLAP, half, half + _FACE)]
    plotter.lines(folds, style.ink, 0.4, _FOLD)
    plotter.rect((0, 0, _WIDE, 2 * half), line=style.ink)


def _face(plotter: Plotter, battle: Battle, piece: Piece, mode: Mode, artist: Artist, front: bool) -> None:
    """From the middle of the top fold, downwards."""
    style, unit, left = plotter.style, piece.unit, -_WIDE / 2
    colour = style.side(battle.colour(unit.side))
    ground, letters = style.on(colour)
    plotter.rect((left, 0, _WIDE, _FACE), style.wash(colour, 0.1 if front else 0.28))
    draw_figure(plotter, artist, battle, unit, mode, (left + 4, 11, _WIDE - 8, _FACE - 24))
    draw_token(plotter, battle.colour(unit.side), (left + 9, 9), 5.2, piece.tag)
    plotter.text((-left - 3, 6.5), _caption(unit, mode), 6.5, Font.DISPLAY, colour, "right")
    plotter.rect((left, _FACE - 12, _WIDE, 12 + _FLAP * front), ground)
    plotter.text((0, _FACE - 6), unit.name, 8.5, Font.DISPLAY, letters, "centre", _WIDE - 6)
    if front:
        arrow = [(-6, 4), (6, 4), (6, 11), (15, 11), (0, 25), (-15, 11), (-6, 11)]
        plotter.polygon([(x, _FACE + y) for x, y in arrow], letters)
    else:
        plotter.text((0, _FACE + _FLAP / 2), "REAR", 7, Font.DISPLAY, style.muted, "centre")


def _counter(battle: Battle, piece: Piece, artist: Artist, plotter: Plotter) -> None:
    unit = piece.unit
    _blank_counter(plotter, unit.name)
    draw_figure(plotter, artist, battle, unit, unit.mode, (10, 13, _WIDE - 20, 37))
    draw_token(plotter, battle.colour(unit.side), (10, 9), 6.5, piece.tag)
    if not unit.is_prop:
        plotter.polygon([(_WIDE / 2, 2), (_WIDE / 2 + 8, 11), (_WIDE / 2 - 8, 11)], plotter.style.ink)


def _blank_counter(plotter: Plotter, name: str) -> None:
    plotter.rect((0, 0, _WIDE, _WIDE), line=plotter.style.ink)
    plotter.text((_WIDE / 2, _WIDE - 7), name, 8, Font.STRONG, None, "centre", _WIDE - 6)
