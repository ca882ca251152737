"""The board at full size over several pages, after one that shows how they go together."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from reportlab.lib.units import mm
from reportlab.platypus import Flowable, Spacer

from game.model.battle import Battle
from game.model.board import Terrain
from game.model.geometry import Square
from game.printing.annotations import draw_annotations
from game.printing.board import BoardPlan, terrains_of, whole
from game.printing.document import Section
from game.printing.fonts import Font
from game.printing.pieces import Pieces
from game.printing.plotter import Artwork, Plotter
from game.printing.requests import Artist
from game.printing.style import GUTTER, MARGIN, WHITE, PrintStyle, length_text
from game.printing.symbols import draw_sign, has_sign
from game.printing.tiling import LEFT, OVERLAP, TOP, Tiling, page_name, tiled
from game.printing.typesetting import Cell, Typesetter, beside
from game.text.ground import ground_row

Overlay = Callable[[Plotter, BoardPlan], object]

RULER = 12  # room for a plan's coordinates
_SWATCH = 24
_CUT_MARK = 3.5 * mm


def map_sections(pieces: Pieces, artist: Artist, style: PrintStyle) -> list[Section]:
    """Nothing here looks at a unit. Raises `PrintError` if there would be too many pages."""
    battle, overlay = pieces.public, partial(draw_annotations, pieces.annotations)
    tiling = tiled(battle.board, style)
    pages = [
        Artwork(style, *tiling.page, partial(_page, battle, artist, tiling, place, overlay))
        for place in tiling.places
    ]
    return [
        Section("Putting the map together", _guide(battle, artist, style, tiling)),
        Section("The map", pages, bare=tiling.page, pages=len(pages)),
    ]


def plan_artwork(style: PrintStyle, plan: BoardPlan, *overlays: Overlay) -> Flowable:
    """A plan with its coordinates, and whatever is drawn over it."""

    def paint(plotter: Plotter) -> None:
        with plotter.moved(RULER, RULER):
            plan.draw(plotter)
            plan.draw_rulers(plotter)
            for overlay in overlays:
                overlay(plotter, plan)

    return Artwork(style, plan.size[0] + RULER, plan.size[1] + RULER + 4, paint)


def _guide(battle: Battle, artist: Artist, style: PrintStyle, tiling: Tiling) -> list[Flowable]:
    board = battle.board
    left, right = (
        Typesetter(style, 0.36 * style.width, 9),
        Typesetter(style, 0.64 * style.width - GUTTER, 8.5),
    )
    size = " × ".join(f"{squares * style.square / mm / 10:.0f}" for squares in (board.width, board.height))
    steps = (
        "Print at actual size, not “fit to page”, and check the scale bar with a ruler.",
        "Cut each page's left and top edges along the cut marks.",
        f"Start with {page_name(0, 0)}. Lay each page over the spare strip of its neighbours, so that the "
        "grid lines meet, and glue or tape it.",
    )
    how = [
        left.heading("Assembly"),
        left.text(
            f"{board.width} × {board.height} squares at {board.scale} scale, each "
            f"{length_text(style.square)} wide. The map is {size} cm, "
            f"on {tiling.columns} × {tiling.rows} pages."
        ),
        *(left.led(f"{number}.", step) for number, step in enumerate(steps, 1)),
        left.text("A square is named x,y: across, then down. North is at the top."),
        Spacer(1, 6),
        Artwork(style, left.width, 22, lambda plotter: _scale_bar(plotter, left.width)),
    ]
    key = [right.heading("Terrain"), terrain_key(battle, artist, right)]
    plan = whole(battle, style.width - RULER, 0.5 * style.height, artist)
    return [
        plan_artwork(style, plan, partial(_page_outlines, tiling)),
        Spacer(1, 8),
        beside((left.width, _flush_left(how)), (right.width, key)),
    ]


def _flush_left(content: list[Flowable]) -> list[Flowable]:
    for each in content:
        each.hAlign = "LEFT"
    return content


def terrain_key(battle: Battle, artist: Artist, setter: Typesetter, size: float = _SWATCH) -> Flowable:
    rows: list[list[Cell]] = [["", "Ground", "To enter", "Also"]]
    for terrain in terrains_of(battle.board):
        swatch = Artwork(setter.style, size, size, partial(_swatch, battle, artist, terrain, size))
        rows.append([swatch, *ground_row(terrain)])
    return setter.table(rows)


def _swatch(battle: Battle, artist: Artist, terrain: Terrain, size: float, plotter: Plotter) -> None:
    """A square of this very map, since one terrain has many looks."""
    if plotter.style.low_ink:
        BoardPlan.of_one_square(terrain, size).draw(plotter)
        return
    squares = [(x, y) for y, row in enumerate(battle.board.rows) for x, at in enumerate(row) if at == terrain]
    at = Square(*squares[len(squares) // 2])
    plan = BoardPlan(Battle("", battle.board, {}, {}), (*at, 1, 1), 72, artist)
    with plotter.moved(0, 0, scale=size / plan.side):
        plan.draw(plotter)
    if has_sign(terrain):
        draw_sign(plotter, terrain, (0.75 * size, 0.75 * size), size / 2, plate=True)


def _page_outlines(tiling: Tiling, plotter: Plotter, plan: BoardPlan) -> None:
    style = plotter.style
    for place in tiling.places:
        left, top, width, height = tiling.squares(*place)
        box = *plan.corner(left, top), width * plan.side, height * plan.side
        plotter.rect(box, line=WHITE, width=2.4)
        plotter.rect(box, line=style.accent, width=1.2)
    size = min(11, plan.side * min(tiling.across, tiling.down) / 3)
    for place in tiling.places:
        x, y = plan.corner(*tiling.squares(*place)[:2])
        plotter.tag((x + 1.3 * size, y + 1.05 * size), page_name(*place), size, style.accent)


def _scale_bar(plotter: Plotter, room: float) -> None:
    """As many whole squares as fit, or else one inch."""
    style = plotter.style
    step = style.square if style.square <= room else 72
    count = min(int(room / step), max(2, int(150 / step)))
    for at in range(count):
        plotter.rect((at * step, 0, step, 3.5), None if at % 2 else style.ink, style.ink, 0.4)
    plotter.text((0, 10), f"Each block is {length_text(step)}", 7, colour=style.muted)


def _page(
    battle: Battle,
    artist: Artist,
    tiling: Tiling,
    place: tuple[int, int],
    overlay: Overlay,
    plotter: Plotter,
) -> None:
    style, board, (column, row) = plotter.style, battle.board, place
    left, top, width, height = tiling.squares(column, row)
    spare = OVERLAP / style.square
    window = left, top, min(width + spare, board.width - left), min(height + spare, board.height - top)
    plan = BoardPlan(battle, window, style.square, artist)
    neighbours = {
        "Left": column > 0 and page_name(column - 1, row),
        "Above": row > 0 and page_name(column, row - 1),
        "Right": column + 1 < tiling.columns and page_name(column + 1, row),
        "Below": row + 1 < tiling.rows and page_name(column, row + 1),
    }
    joins = "    ".join(f"{way}: {name}" for way, name in neighbours.items() if name)
    end = LEFT + plotter.text((LEFT + 6, MARGIN + 4), page_name(column, row), 15, Font.DISPLAY, style.accent)
    plotter.text((end + 16, MARGIN + 5), joins, 8.5, colour=style.muted)
    with plotter.moved(tiling.page[0] - MARGIN - 60 * mm, MARGIN - 2):
        _scale_bar(plotter, 60 * mm)
    with plotter.moved(LEFT, TOP):
        plan.draw(plotter, to_play_on=True)
        replace(plan, window=(left, top, width, height)).draw_rulers(plotter, 7.5)
        with plotter.clipped((0, 0, *plan.size)):
            overlay(plotter, plan)
        _cut_marks(plotter, plan.size, width * style.square, height * style.square)


def _cut_marks(plotter: Plotter, drawn: tuple[float, float], width: float, height: float) -> None:
    """Solid where the page is cut, and dotted where its neighbour's edge will lie."""
    gap, ink = 1, plotter.style.ink
    before = -gap - _CUT_MARK, -gap
    below, beyond = ((end + gap, end + gap + _CUT_MARK / 2) for end in reversed(drawn))
    for x, y, dash in ((0.0, 0.0, ()), (width, height, (1, 1))):
        marks = [[(x, at) for at in ends] for ends in (before, below)]
        marks += [[(at, y) for at in ends] for ends in (before, beyond)]
        plotter.lines(marks, ink, 0.5, dash)
