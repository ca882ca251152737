"""The arrow that shows a pupil where to click."""

from math import cos, tau

import pygame
from pygame import Vector2

from game.learn.lessons.orders import Order
from game.model.geometry import Square
from game.orders.builder import OrderBuilder
from game.rules.actions import Command
from game.rules.plans import Plan
from game.ui.battle import ids
from game.ui.battle.board_view import BoardView
from game.ui.battle.hud import Hud
from game.ui.battle.order_input import OrderInput
from game.ui.battle.subjects import bystanders, subjects
from game.ui.kit import Button, Chip, Label, ScreenPart, Stage, Theme
from game.ui.kit.layers import Side
from game.ui.screens.academy.coach import RESTART
from game.ui.screens.academy.guide import Target, next_click
from game.ui.screens.academy.session import LessonSession

_OUTLINE = ((0, 0), (-15, -17), (-6, -17), (-6, -34), (6, -34), (6, -17), (15, -17))  # from the tip
_BOB, _PERIOD = 8, 0.9
_LENGTH, _WIDTH = 48, 30


class LessonArrow(ScreenPart):
    def __init__(
        self, stage: Stage, view: BoardView, hud: Hud, orders: OrderInput, session: LessonSession
    ) -> None:
        self._stage, self._view, self._orders, self._session = stage, view, orders, session
        self._wanted: tuple[OrderBuilder, Order | None, tuple[Command, Plan] | None] | None = None
        self._revealed: Target | None = None
        self._hud = hud
        self._placed: tuple[object, Side | None] = None, None

    @property
    def bobbing(self) -> bool:
        return bool(self._orders.builder) and self._session.guided and not self._view.scene.effects.calm

    def target(self) -> Target | None:
        """What it points at. A pupil who has left the solution's path is sent back to the start."""
        builder, step = self._orders.builder, self._session.step
        if builder is None or not self._session.guided:
            return None
        if self._wanted is None or self._wanted[0] is not builder:
            order = step.next_order(self._session.take)
            self._wanted = builder, order, order.find(builder.battle) if order else None
        _, order, found = self._wanted
        following = step.order_after_a_walk(self._session.take) if builder.locked else None
        if (locked := builder.locked) and following and following.describes(locked.command, locked.plan):
            return ids.CONFIRM
        if not (order and found):
            return RESTART
        if self._view.inspected not in (None, step.inspect) and not builder.locked:
            return ids.CLOSE_INSPECTOR  # a sheet hides the lit squares and the throttle
        return next_click(builder, order, *found, step.say, more_open=self._orders.more_open)

    def rect_of(self, target: Target) -> pygame.Rect | None:
        if isinstance(target, Square):
            return self._view.camera.rect(target)
        return control.rect if (control := self._stage.find(target)) else None

    def update(self, seconds: float) -> None:
        """Scroll to the control that it points at, once, so that the pupil can still scroll away."""
        before, self._revealed = self._revealed, (target := self.target())
        if target != before and isinstance(target, str) and (control := self._stage.find(target)):
            self._stage.reveal(control)

    def draw(self, surface: pygame.Surface) -> None:
        target, context = self.target(), self._stage.context
        if target is not None and (rect := self.rect_of(target)) is not None:
            seconds = 0 if self._view.scene.effects.calm else context.seconds
            _draw(surface, context.theme, rect, seconds, self.side(target, rect))

    def side(self, target: Target, rect: pygame.Rect) -> Side | None:
        """Where it hides least. None if every side has a figure, the route or the card: the ring must do."""
        if self._placed[0] != (key := (self._stage.root, tuple(rect))):
            self._placed = key, self._best_side(target, rect)
        return self._placed[1]

    def _best_side(self, target: Target, rect: pygame.Rect) -> Side | None:
        proposal, theme, card = self._orders.proposal, self._stage.context.theme, self._hud.card
        needed = subjects(self._view, list(proposal.squares) if proposal else [])
        if isinstance(target, Square):
            needed += [*self._view.camera.panels, *([card] if card else []), *subjects(self._view, [target])]
        words = [each.rect for each in self._stage.root.walk() if isinstance(each, Label | Chip | Button)]
        others = [*words, *bystanders(self._view)]
        sides: list[Side] = [self._usual_side(target, rect), "above", "left", "right", "below"]
        sweeps = {side: sweep(theme, rect, side) for side in sides}
        free = [
            side
            for side, swept in sweeps.items()
            if self._stage.area.contains(swept) and swept.collidelist(needed) < 0
        ]

        def hidden(side: Side) -> int:
            return sum((part := sweeps[side].clip(other)).width * part.height for other in others)

        return min(free, key=hidden, default=None)

    def _usual_side(self, target: Target, rect: pygame.Rect) -> Side:
        if isinstance(target, Square):
            if target not in self._view.battle.occupants:
                return "above"
            return "right" if target.x >= self._view.battle.actor.square.x else "left"
        if target == RESTART:
            return "below"
        return "left" if rect.width > 2 * rect.height else "above"


def sweep(theme: Theme, rect: pygame.Rect, side: Side) -> pygame.Rect:
    """All that the arrow passes over as it bobs beside a rect."""
    ring = rect.inflate(theme.px(12), theme.px(12))
    upright = pygame.Rect(0, 0, theme.px(_WIDTH), theme.px(_LENGTH - 6))
    level = pygame.Rect(0, 0, upright.height, upright.width)
    return {
        "above": upright.move_to(midbottom=ring.midtop),
        "below": upright.move_to(midtop=ring.midbottom),
        "left": level.move_to(midright=ring.midleft),
        "right": level.move_to(midleft=ring.midright),
    }[side]


def _draw(
    surface: pygame.Surface, theme: Theme, rect: pygame.Rect, seconds: float, side: Side | None
) -> None:
    """Ring a rect, and point at it from one side."""
    ring = rect.inflate(theme.px(6), theme.px(6))
    theme.box(surface, ring, None, Theme.SUCCESS, radius=9, line=3)
    if side is None:
        return
    tip, angle = {
        "above": (ring.midtop, 0),
        "left": (ring.midleft, -90),
        "below": (ring.midbottom, 180),
        "right": (ring.midright, 90),
    }[side]
    lift = 3 + _BOB * (1 - cos(tau * seconds / _PERIOD)) / 2
    points = [tip + Vector2(x, y - lift).rotate(angle) * theme.scale for x, y in _OUTLINE]
    pygame.draw.polygon(surface, Theme.SUCCESS, points)
    pygame.draw.lines(surface, Theme.INK, True, points, max(1, theme.px(2)))
    pygame.draw.aalines(surface, Theme.INK, True, points)
