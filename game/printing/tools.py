"""Things to cut out and steer with: throttle dials and a turning template."""

from functools import partial

from reportlab.lib.units import inch, mm
from reportlab.platypus import Spacer

from game.model.geometry import OFFSETS, Heading, Square
from game.model.sheet import Sheet
from game.model.unit import Category, Unit
from game.printing.document import Section
from game.printing.fonts import Font
from game.printing.plotter import Artwork, Plotter, polar
from game.printing.style import WHITE, PrintStyle, length_text
from game.printing.typesetting import Typesetter
from game.rules.movement.driving import turn_limit
from game.text.codex import stock_codex
from game.text.words import category_name

_DIALS_A_ROW, _DIAL_ROWS = 3, 2
_RADIUS = 27 * mm
_STEPS = 3  # how far the template reaches each way
_ROBOT = Unit(0, Sheet(), 0, Square(0, 0), 1)


def tools_section(style: PrintStyle) -> Section:
    codex = stock_codex()
    setter, table = Typesetter(style, style.width, 9), codex.entries["throttle"].table
    assert table is not None
    side = min(style.square, inch)
    fit = "" if side == style.square else f" It is drawn at {length_text(side)} a square."
    return Section(
        "Throttle dials and turning template",
        [
            setter.heading("Throttle dial"),
            setter.text(
                f"{codex.entries['throttle'].summary} Keep a dial by each vehicle's card, with a paper clip "
                "on its category. The card's Drive row has the squares worked out."
            ),
            *(
                Artwork(style, style.width, 2 * _RADIUS + 5, partial(_dials, table.rows))
                for _ in range(_DIAL_ROWS)
            ),
            setter.heading("Turning template"),
            setter.text(
                f"{codex.entries['turning'].summary} Lay the ring on the square where the vehicle turns, "
                f"with Straight on along its heading. Use the one that matches how it is facing.{fit}"
            ),
            Spacer(1, 2),
            Artwork(style, style.width, (_STEPS + 0.6) * side, partial(_templates, side)),
        ],
    )


def _dials(rows: tuple[tuple[str, ...], ...], plotter: Plotter) -> None:
    step = plotter.style.width / _DIALS_A_ROW
    for at in range(_DIALS_A_ROW):
        with plotter.moved((at + 0.5) * step, _RADIUS + 2):
            _dial(plotter, rows)


def _dial(plotter: Plotter, rows: tuple[tuple[str, ...], ...]) -> None:
    """The gap at the foot parts the slowest from the fastest."""
    style, sweep, body = plotter.style, 62, rows[1:]
    for category, (name, squares, to_hit, collision, _) in zip(Category, body, strict=True):
        with plotter.moved(0, 0, turn=(category - 2) * sweep):
            rim = [polar(_RADIUS, sweep * (part / 12 - 0.5)) for part in range(13)]
            plotter.polygon([(0, 0), *rim], style.wash(style.accent, 0.06 + 0.11 * category), style.ink, 0.5)
            plotter.text((0, 11 - _RADIUS), name, 10.5, Font.DISPLAY, align="centre")
            facts = [squares, to_hit, f"crash {collision}", f"turn {turn_limit(_ROBOT, category)}°"]
            for line, fact in enumerate(facts if category else ["sets off", "any way"]):
                plotter.text((0, 23 + 8.6 * line - _RADIUS), fact, 7.6, align="centre")
    plotter.circle((0, 0), 17, WHITE, style.ink)
    plotter.text((0, 0), "±1", 13, Font.DISPLAY, style.accent, "centre")
    plotter.lines([[(-21, _RADIUS - 18), (21, _RADIUS - 18)]], style.ink, 0.4)
    plotter.text((0, _RADIUS - 11), "unit", 7, colour=style.muted, align="centre")
    plotter.circle((0, 0), _RADIUS, line=style.ink, width=1.1)


def _templates(side: float, plotter: Plotter) -> None:
    left = (plotter.style.width - 7.2 * side) / 2
    with plotter.moved(left + 2 * side, 3 * side):
        _template(plotter, side, Heading.N, [(-2, -3), (2, -3), (2, 0.5), (-2, 0.5)])
    with plotter.moved(left + 4.7 * side, 3 * side):
        _template(plotter, side, Heading.NE, [(-0.5, -3), (2.5, -3), (2.5, 0.5), (-0.5, 0.5)])


def _template(plotter: Plotter, side: float, ahead: Heading, outline: list[tuple[float, float]]) -> None:
    """The origin is the middle of the square where it turns."""
    style = plotter.style
    (left, top), _, (right, bottom), _ = corners = [(x * side, y * side) for x, y in outline]
    plotter.polygon(corners, style.tint, style.ink, 1.1)
    with plotter.clipped((left, top, right - left, bottom - top)):
        edges = [(at + 0.5) * side for at in range(-4, 4)]
        grid = [*([(x, top), (x, bottom)] for x in edges), *([(left, y), (right, y)] for y in edges)]
        plotter.lines(grid, style.faint, 0.4)
    usual, slow = turn_limit(_ROBOT, Category.STREET), turn_limit(_ROBOT, Category.ALLEY)
    names = {0: "Straight on", usual: f"{usual}°", slow: f"{slow}°: {category_name(Category.ALLEY)} or stunt"}
    for angle in (0, -usual, usual, -slow, slow):
        dx, dy = OFFSETS[ahead.turned(angle)]
        reach = min(
            (limit - 0.12 * side * step) / step
            for step, limit in ((dx, right if dx > 0 else left), (dy, bottom if dy > 0 else top))
            if step
        )
        if reach < side:
            continue
        sharp, size = abs(angle) > usual, side / 8
        colour = style.warning if sharp else style.accent
        plotter.arrow([(0, 0), (dx * reach, dy * reach)], colour, side / 30, (4, 3) if sharp else ())
        plotter.tag(
            (0.58 * dx * reach, 0.58 * dy * reach + 1.3 * size * sharp), names[abs(angle)], size, colour
        )
    plotter.circle((0, 0), 0.2 * side, WHITE, style.ink, 1.4)
