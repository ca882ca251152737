"""One or two ways to play a turn, drawn together on the board."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import Vector2

from game.learn.review.decisions import Order
from game.model.battle import Battle
from game.model.geometry import Square
from game.ui.battle.gear_marks import arc
from game.ui.board.figures import Figures
from game.ui.board.pen import Pen
from game.ui.kit import Colour, Theme

_APART = 0.09  # how far each of two plays is drawn from the middle of its squares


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


def draw_plays(pen: Pen, figures: Figures, battle: Battle, plays: Sequence[Drawn]) -> None:
    """The last is on top."""
    shifts = [-_APART, _APART] if len(plays) > 1 else [0] * len(plays)
    for play in plays:
        pen.outline(frozenset({play.end}), play.colour, dashed=play is not plays[-1], share=0.05)
        moves = [(order.battle, order.plan.route) for order in play.orders if order.plan.route]
        if moves and play.end != battle.actor.square:
            figures.draw_ghost(pen, moves[-1][0], Vector2(play.end), moves[-1][1].heading)
    for play, shift in zip(plays, shifts, strict=True):
        for order in play.orders:
            _draw_order(pen, order, play.colour, Vector2(shift, shift))
    for play, shift in zip(plays, shifts, strict=True):
        other = plays[play is plays[0] and len(plays) > 1].end
        above = shift and (play.end.y < other.y or (play.end.y == other.y and shift < 0))
        pen.pill(play.label, Vector2(play.end) + (0, -1.25 if above else 0.75), play.colour)


def _draw_order(pen: Pen, order: Order, colour: Colour, shift: Vector2) -> None:
    route, start = order.plan.route, Vector2(order.battle.actor.square)
    if route and route.steps:
        squares = [Vector2(step.square) for step in route.steps]
        first = start.move_towards(squares[0], 0.3)
        pen.line([at + shift for at in (arc(first, route.end) if route.leap else [first, *squares])], colour)
        start = squares[-1]
    if route and route.crash:
        pen.cross(route.crash.obstacle, Theme.THREAT)
    for square in _aimed_at(order):
        if square != order.battle.actor.square and square != start:
            tail, head = (
                start.move_towards(square, 0.3) + shift,
                Vector2(square).move_towards(start, 0.4) + shift,
            )
            pen.dashes([tail, head], Theme.INK, 0.1)
            pen.dashes([tail, head], colour, 0.06)
            back = (start - square).normalize() * 0.26
            pen.line([head + back.rotate(32), head, head + back.rotate(-32)], colour)


def _aimed_at(order: Order) -> Iterator[Square]:
    battle, command, plan = order
    targets = {strike.target for strike in plan.strikes if not strike.splash} | {command.target}
    yield from (battle.units[target].square for target in targets if target is not None)
