"""Diagrams of the rules that are best seen. The engine works out every number and every route in them."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace
from reportlab.lib.colors import Color
from reportlab.platypus import Flowable

from game.model.battle import Battle, Options, Side
from game.model.board import Board
from game.model.card import FORMED_MELEE, FORMED_RANGED
from game.model.geometry import Heading, Square
from game.model.sheet import Form, Sheet
from game.model.unit import Category, Mode, Unit
from game.printing.board import BoardPlan
from game.printing.fonts import Font
from game.printing.plotter import Artwork, Plotter
from game.printing.style import WHITE
from game.printing.symbols import draw_token
from game.printing.typesetting import Typesetter
from game.rules.combat.weapons import reach
from game.rules.movement import driving, skating, walking
from game.rules.plans import Route
from game.text.words import category_name

_LARGEST_SIDE = 15


def _distance(setter: Typesetter, options: Options) -> list[Flowable]:
    battle = _alone(options, 11, 5, Square(0, 4), Sheet(speed=9))
    start = battle.actor.square
    route = walking.follow(battle, [Square(step, 4 - step) for step in range(1, 5)])

    def marks(plotter: Plotter, plan: BoardPlan) -> None:
        diagonal = {step.square for step in route.steps}
        for square in _squares(battle):
            if square in diagonal:
                _shade(plotter, plan, [square], plotter.style.accent)
            _number(plotter, plan, square, start.distance(square), bold=square in diagonal)

    costs = " + ".join(str(step.cost) for step in route.steps)
    return _diagram(setter, battle, marks, f"Four diagonals cost {costs} = {route.cost}.")


def _reach(setter: Typesetter, options: Options) -> list[Flowable]:
    battle = _alone(options, 11, 7, Square(5, 3), Sheet(stated_technique=5))
    unit = battle.actor
    melee, shot = (reach(battle, unit, weapon) for weapon in (FORMED_MELEE, FORMED_RANGED))

    def marks(plotter: Plotter, plan: BoardPlan) -> None:
        _shade(plotter, plan, unit.square.within(shot), plotter.style.accent)
        _shade(plotter, plan, unit.square.within(melee), plotter.style.warning)
        for square in unit.square.within(shot):
            _number(plotter, plan, square, unit.square.distance(square), bold=True)

    caption = f"Technique {unit.sheet.technique} shoots {shot} squares. Melee reaches the inner ring."
    return _diagram(setter, battle, marks, caption)


def _skating(setter: Typesetter, options: Options) -> list[Flowable]:
    battle = _alone(options, 11, 7, Square(1, 3), Sheet(speed=3), mode=Mode.SKATING, rolling=True)
    routes = [route for route in skating.routes(battle) if not route.sprint]
    limits = skating.limits(battle)
    wanted = {(Heading.E, 0): limits.move, (Heading.NE, 2): limits.move, (Heading.S, 2): limits.move - 1}
    shown = [route for route in routes if wanted.get((route.heading, route.turn_after)) == route.cost]
    caption = (
        f"Stride {limits.least}, rolling east: spend {limits.least} to {limits.move}, with one turn "
        f"of up to {skating.carve_limit(battle)}°. It can end on any dot."
    )
    return _diagram(setter, battle, _routes(routes, shown), caption)


def _turning(setter: Typesetter, options: Options) -> list[Flowable]:
    sheet, category = Sheet(speed=1, form=Form(speed=4)), Category.STREET
    battle = _alone(options, 11, 11, Square(1, 5), sheet, mode=Mode.VEHICLE, category=category)
    routes = list(driving.routes(battle, category))
    shown = [route for route in routes if (route.heading, route.turn_after) in _SAMPLE_COURSES]
    unit = battle.actor
    caption = (
        f"Speed {driving.travel_speed(battle, unit)} at {category_name(category)} spends all "
        f"{driving.allowance(battle, unit, category)}, with one turn of "
        f"{driving.turn_limit(unit, category)}°. It must end on a dot."
    )
    return _diagram(setter, battle, _routes([r for r in routes if r.crash is None], shown), caption, 11)


_SAMPLE_COURSES = ((Heading.E, 0), (Heading.NE, 0), (Heading.SE, 4))
# By the codex entry that each explains.
DIAGRAMS: dict[str, Callable[[Typesetter, Options], list[Flowable]]] = {
    "distance": _distance,
    "reach": _reach,
    "skating": _skating,
    "turning": _turning,
}


def _alone(options: Options, width: int, height: int, at: Square, sheet: Sheet, **state: object) -> Battle:
    unit = replace(Unit(1, sheet, 1, at, sheet.max_hp), **state)
    return Battle("", Board(("." * width,) * height), {1: Side(1, "", 1)}, {1: unit}, options).as_turn_of(1)


def _squares(battle: Battle) -> list[Square]:
    return [Square(x, y) for y in range(battle.board.height) for x in range(battle.board.width)]


def _diagram(
    setter: Typesetter,
    battle: Battle,
    marks: Callable[[Plotter, BoardPlan], None],
    caption: str,
    largest: float = _LARGEST_SIDE,
) -> list[Flowable]:
    board, unit = battle.board, battle.actor
    side = min(setter.width / board.width, largest * setter.size / 8.5)
    plan = BoardPlan(battle, (0, 0, board.width, board.height), side)

    def paint(plotter: Plotter) -> None:
        with plotter.moved(0, 2):
            plan.draw(plotter)
            marks(plotter, plan)
            heading = unit.heading if unit.under_way else None
            draw_token(plotter, unit.side, plan.centre(unit.square), 0.38 * side, "", heading)

    artwork = Artwork(setter.style, plan.size[0], plan.size[1] + 5, paint)
    artwork.keepWithNext = True
    return [artwork, setter.note(caption, alignment=1)]


def _shade(plotter: Plotter, plan: BoardPlan, squares: Iterable[Square], colour: Color) -> None:
    area = frozenset(squares)
    for square in sorted(area):
        plotter.rect(plan.box(square), plotter.style.wash(colour, 0.16), plotter.style.faint, 0.25)
    plotter.lines(plan.outline(area), colour, 1.1)


def _number(plotter: Plotter, plan: BoardPlan, square: Square, number: int, *, bold: bool) -> None:
    font, colour = (Font.DISPLAY, plotter.style.ink) if bold else (Font.REGULAR, plotter.style.muted)
    if number:
        plotter.text(plan.centre(square), str(number), 0.56 * plan.side, font, colour, "centre")


def _routes(every: list[Route], shown: list[Route]) -> Callable[[Plotter, BoardPlan], None]:
    def marks(plotter: Plotter, plan: BoardPlan) -> None:
        style = plotter.style
        for end in sorted({route.end for route in every}):
            plotter.circle(
                plan.centre(end), 0.17 * plan.side, style.wash(style.accent, 0.4) or WHITE, style.accent
            )
        for route in shown:
            squares = [plan.battle.actor.square, *(step.square for step in route.steps)]
            plotter.arrow([plan.centre(square) for square in squares], style.ink, 1.1)

    return marks
