"""One or two ways to play a turn, drawn together on the board."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import Vector2

from game.learn.review.decisions import Order
from game.learn.review.review import Remark
from game.model.battle import Battle
from game.model.geometry import Square
from game.rules.plans import Route
from game.ui.battle.gear_marks import arc
from game.ui.board.figures import Figures
from game.ui.board.pen import Pen
from game.ui.kit import Colour, Theme

MISTAKE, BETTER = Theme.EXTRA, Theme.SUCCESS

_APART = 0.09  # how far to each side the attacks of two plays are drawn
_THIN, _WIDE = 0.06, 0.2  # a route that lies under another is wider, and so shows on both sides of it


class Drawn(NamedTuple):
    """A play. Its label stands where it ends, so that colour is not all that tells it from the other."""

    label: str
    orders: Sequence[Order]
    colour: Colour

    @property
    def end(self) -> Square:
        routes = [order.plan.route for order in self.orders if order.plan.route]
        return routes[-1].end if routes else self.orders[0].battle.actor.square

    def squares(self) -> Iterator[Square]:
        for order in self.orders:
            yield order.battle.actor.square
            yield from (step.square for step in order.plan.route.steps) if order.plan.route else ()
            yield from _aimed_at(order)


def colours(remark: Remark) -> tuple[Colour, Colour]:
    """Of the worse play, and of the better."""
    return MISTAKE if remark.is_mistake else Theme.SIDES_LIGHT[0], BETTER


def draw_plays(pen: Pen, figures: Figures, battle: Battle, plays: Sequence[Drawn]) -> None:
    """The last is on top."""
    for play in plays:
        pen.outline(frozenset({play.end}), play.colour, dashed=play is not plays[-1], share=0.05)
        moves = [(order.battle, order.plan.route) for order in play.orders if order.plan.route]
        if moves and play.end != battle.actor.square:
            figures.draw_ghost(pen, moves[-1][0], Vector2(play.end), moves[-1][1].heading)
    for play in plays:
        on_top = play is plays[-1]
        for order in play.orders:
            if order.plan.route:
                _draw_route(pen, order.plan.route, play.colour, _THIN if on_top else _WIDE)
            _draw_aim(pen, order, play.colour, (len(plays) - 1) * (_APART if on_top else -_APART))
    upper = min(plays, key=lambda play: play.end.y) if len(plays) > 1 else None
    for play in plays:
        pen.pill(play.label, Vector2(play.end) + (0, -1.3 if play is upper else 0.75), play.colour)


def _draw_route(pen: Pen, route: Route, colour: Colour, width: float) -> None:
    if squares := [step.square for step in route.steps]:
        first = Vector2(route.start).move_towards(squares[0], 0.3)
        pen.line(arc(first, route.end) if route.leap else [first, *squares], colour, width)
    if route.crash:
        pen.cross(route.crash.obstacle, Theme.THREAT)


def _draw_aim(pen: Pen, order: Order, colour: Colour, aside: float) -> None:
    start = Vector2(order.plan.route.end if order.plan.route else order.battle.actor.square)
    for square in _aimed_at(order):
        if start != Vector2(square):
            back = (start - square).normalize()
            shift = back.rotate(90) * aside
            tail, head = start - back * 0.2 + shift, back * 0.35 + square + shift
            pen.dashes([tail, head], Theme.INK, 0.1)
            pen.dashes([tail, head], colour, _THIN)
            pen.line([head + back.rotate(32) / 4, head, head + back.rotate(-32) / 4], colour)


def _aimed_at(order: Order) -> Iterator[Square]:
    battle, command, plan = order
    targets = {strike.target for strike in plan.strikes if not strike.splash} | {command.target}
    yield from (battle.units[target].square for target in targets if target is not None)
