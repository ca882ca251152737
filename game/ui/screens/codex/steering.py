"""Diagrams of where a skater or a vehicle can end its Move."""

from collections.abc import Callable, Iterable

from game.model.battle import Battle
from game.model.board import Board, Scale
from game.model.geometry import Square
from game.model.sheet import Form, Sheet
from game.model.unit import Category, Mode
from game.rules.movement import driving, skating
from game.rules.plans import Route
from game.text.words import category_name, plural
from game.ui.board.pen import Pen
from game.ui.kit import Row, Theme, Widget
from game.ui.screens.codex.diagram import HERO, SCALES, BoardDiagram, figure, reading

_OPEN_COUNTRY = 81  # a board too large for any route to reach its edge


class SteeringDiagram(BoardDiagram):
    """Every route's end is lit, and one route is drawn: to the end nearest the target."""

    scale = Scale.NORMAL
    target: Square = Square(9, 3)

    def fan(
        self, place: Callable[[Board, Square], Battle], routes: Callable[[Battle], Iterable[Route]]
    ) -> Widget:
        middle = Square(_OPEN_COUNTRY // 2, _OPEN_COUNTRY // 2)
        ends = [middle, *(route.end for route in routes(place(self._field(_OPEN_COUNTRY), middle)))]
        behind, ahead = middle.x - min(end.x for end in ends), max(end.x for end in ends) - middle.x
        half = max(3, middle.y - min(end.y for end in ends) + 1)
        width = max(behind + ahead + 3, 3 * half + 1)
        battle = place(self._field(width, 2 * half + 1), Square((width + behind - ahead) // 2, half))
        self.target = Square(min(self.target.x, width - 1), min(self.target.y, 2 * half))
        found = list(routes(battle))
        lit = frozenset(route.end for route in found)
        chosen = min(found, key=lambda route: (route.end.distance(self.target), route.angle))

        def under(pen: Pen) -> None:
            pen.fill({step.square for route in found for step in route.steps} - lit, Theme.MOVE)
            pen.fill(lit, Theme.MOVE, "solid")
            pen.outline(lit, Theme.MOVE)
            pen.line([chosen.start, *(step.square for step in chosen.steps)], Theme.TEXT, 0.1)

        def over(pen: Pen) -> None:
            pen.corners(self.target, Theme.TEXT)
            if chosen.angle:
                corner = chosen.steps[chosen.turn_after - 1].square if chosen.turn_after else chosen.start
                pen.angle(corner, battle.actor.heading, chosen.heading, Theme.EXTRA)

        return self.view(battle, under, over)

    def _field(self, width: int, height: int = _OPEN_COUNTRY) -> Board:
        return Board(("." * width,) * height, self.scale)


class SkatingDiagram(SteeringDiagram):
    invitation = "Drag over the board to try a route"
    rolling = True
    stride = 3

    def build(self) -> list[Widget]:
        battle = self._place(self._field(1), Square(0, 0))
        spend, sharpest = skating.limits(battle), skating.sharpest_turn(battle)
        turn = "in a straight line, any way" if sharpest is None else f"with one turn of up to {sharpest}°"
        return [
            self.fan(self._place, lambda battle: (way for way in skating.routes(battle) if not way.sprint)),
            reading(f"It spends {spend.least} to {spend.move}, {turn}, and ends on a bright square."),
            Row([self.choice("rolling", {False: "Stopped", True: "Rolling"}), self.choice("scale", SCALES)]),
            self.slider("Stride", "stride", 2, 6),
        ]

    def _place(self, board: Board, square: Square) -> Battle:
        battle = self.position(board, figure(HERO, square, Sheet(speed=self.stride)))
        return battle.with_unit(HERO, mode=Mode.SKATING, rolling=self.rolling)


class TurningDiagram(SteeringDiagram):
    invitation = "Change speed, and drag to try a route"
    category = Category.STREET
    speed = 4

    def build(self) -> list[Widget]:
        battle, category = self._place(self._field(1), Square(0, 0)), self.category
        sums = f"{category:d} × Speed {self.speed}" + (
            " ÷ 3, rounded up," if self.scale is Scale.CHASE else ""
        )
        far = plural(driving.allowance(battle, battle.actor, category), "square")
        return [
            self.fan(self._place, lambda battle: driving.routes(battle, category)),
            reading(f"{sums} is {far}, with one turn of up to {driving.sharpest_turn(battle, category)}°."),
            self.choice("category", {moving: category_name(moving) for moving in Category if moving}),
            self.choice("scale", SCALES),
            self.slider("Speed", "speed", 3, 9),
        ]

    def _place(self, board: Board, square: Square) -> Battle:
        battle = self.position(board, figure(HERO, square, Sheet(speed=1, form=Form(speed=self.speed))))
        return battle.with_unit(HERO, mode=Mode.VEHICLE, category=self.category)


class ChasingDiagram(TurningDiagram):
    invitation = "Switch scale, and see the same speed"
    scale = Scale.CHASE
    category = Category.HIGHWAY
    speed = 6
