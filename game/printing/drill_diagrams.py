"""A drill's position as a small line drawing, with or without its answer."""

from functools import partial

from game.learn.drills import BoardMarks, Drill
from game.model.geometry import Square
from game.model.unit import Unit
from game.printing.board import BoardPlan, terrains_of, whole
from game.printing.fonts import Font
from game.printing.plotter import Artwork, Plotter
from game.printing.style import WHITE, PrintStyle
from game.printing.symbols import draw_sign, draw_token, has_sign

_LARGEST_SIDE = 22
_KEY = 12  # the height of the line that says what the signs mean
_SIGN = 9


def drill_diagram(
    drill: Drill, style: PrintStyle, width: float, height: float, *, answered: bool = False
) -> Artwork:
    key = 0 if answered else _KEY
    plan = whole(drill.battle, min(width, _LARGEST_SIDE * drill.battle.board.width), height - key)
    return Artwork(style, width, plan.size[1] + key, partial(_paint, drill, plan, width, answered))


def _paint(drill: Drill, plan: BoardPlan, width: float, answered: bool, plotter: Plotter) -> None:
    with plotter.moved((width - plan.size[0]) / 2, 0):
        plan.draw(plotter)
        shown = [drill.marks, *[drill.working[-1].marks] * answered]
        for marks in shown:
            _beneath(plotter, plan, marks)
        for unit in drill.battle.units.values():
            heading = unit.heading if unit.under_way else None
            tag = drill.letters.get(unit.square, "")
            draw_token(plotter, unit.side, plan.centre(unit.square), 0.36 * plan.side, tag, heading)
        taken = {unit.square for unit in drill.battle.units.values()}
        for square, text in (*(each for marks in shown for each in marks.labels), *drill.letters.items()):
            if square not in taken:
                _label(plotter, plan, square, text)
    if not answered:
        _key(plotter, drill, width, plan.size[1] + _KEY - 4)


def _beneath(plotter: Plotter, plan: BoardPlan, marks: BoardMarks) -> None:
    style = plotter.style
    for square in sorted(marks.lit):
        plotter.rect(plan.box(square), style.wash(style.goal, 0.3), style.goal, plan.side / 8)
    if len(marks.path) > 1:
        plotter.arrow([plan.centre(square) for square in marks.path], style.accent, plan.side / 16)


def _label(plotter: Plotter, plan: BoardPlan, square: Square, text: str) -> None:
    """It shares its square with the ground's sign, which it must not hide."""
    terrain, at, size = plan.battle.board.terrain(square), plan.centre(square), 0.64 * plan.side
    plotter.circle(at, (0.36 if has_sign(terrain) else 0.3) * plan.side, WHITE)
    if has_sign(terrain):
        draw_sign(
            plotter, terrain, plan.corner(square.x + 0.68, square.y + 0.76), 0.55 * plan.side, plate=False
        )
        at, size = plan.corner(square.x + 0.32, square.y + 0.32), 0.58 * plan.side
    plotter.text(at, text, size, Font.DISPLAY, align="centre", room=0.9 * plan.side)


def _key(plotter: Plotter, drill: Drill, width: float, level: float) -> None:
    """Who each unlettered token is, and what each kind of ground looks like."""
    named: list[Unit] = [unit for unit in drill.battle.units.values() if unit.square not in drill.letters]
    grounds = terrains_of(drill.battle.board)[1:]
    step = min(62, width / max(1, len(named) + len(grounds)))
    left = (width - step * (len(named) + len(grounds))) / 2 + 6
    for at, name in enumerate(
        [*(unit.name for unit in named), *(each.name.capitalize() for each in grounds)]
    ):
        with plotter.moved(left + at * step, level - _SIGN / 2):
            if at < len(named):
                draw_token(plotter, named[at].side, (_SIGN / 2, _SIGN / 2), 0.4 * _SIGN, "")
            else:
                BoardPlan.of_one_square(grounds[at - len(named)], _SIGN).draw(plotter)
            plotter.text((_SIGN + 3, _SIGN / 2), name, 7.5, room=step - _SIGN - 5)
