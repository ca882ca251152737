"""A lesson being played, with the real controls."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property, partial
from itertools import product

import pygame
from pygame import Vector2

from game.content.reading import PLACED_KINDS
from game.learn.lessons.lesson import Answer, Lesson, names
from game.learn.lessons.orders import Order
from game.learn.lessons.script import stock_lessons
from game.learn.lessons.take import PUPIL
from game.model.battle import Battle
from game.model.geometry import Square
from game.model.unit import Mode
from game.orders.builder import OrderBuilder
from game.orders.movement import Fan
from game.rules.actions import Command
from game.rules.plans import Plan
from game.rules.refusal import RefusedError
from game.rules.secrets import secrecy
from game.text.notes import Note
from game.ui.battle import marks
from game.ui.battle.commanding import Commanding
from game.ui.battle.panels.unit import WIDTH
from game.ui.battle.table import SIDEBAR, Table
from game.ui.board.map_picture import MapPicture
from game.ui.board.pen import Pen
from game.ui.kit import Anchored, Button, Column, Scroll, Theme, Widget
from game.ui.kit.layers import Side
from game.ui.screens.academy.arrow import draw_arrow
from game.ui.screens.academy.coach import Coach
from game.ui.screens.academy.framing import box, frame
from game.ui.screens.academy.guide import Target, next_click
from game.ui.screens.academy.session import LessonSession, Phase

_ARROW_RATE = 30
_LOW = (0, 0.28)  # where a square's label leaves the ground or a card in view


class LessonScreen(Commanding):
    rests = True

    def __init__(self, lesson: Lesson, on_finish: Callable[[], object]) -> None:
        self.session = LessonSession(lesson)
        self._on_finish = on_finish
        self._first = lesson.path in stock_lessons()[:1]
        self._picture = MapPicture(lesson.scenario.picture, skip_kinds=PLACED_KINDS)
        self._wanted: tuple[OrderBuilder, Order | None, tuple[Command, Plan] | None] | None = None
        self._revealed: Target | None = None
        self._heard = True  # whether the pupil has had the verdict on the last order

    @property
    def viewer(self) -> int:
        return PUPIL

    @property
    def plain(self) -> bool:
        """Whether to leave sprints and ranges unmarked, as the first lesson does until it explains them."""
        return self._first and not self.session.step.puzzle

    def opening(self) -> tuple[MapPicture, Battle, list[Note]]:
        return self._picture, secrecy.view(self.session.take.battle, PUPIL), []

    def on_open(self) -> None:
        super().on_open()
        self.camera.steady = True
        self._set_out()

    def on_resize(self) -> None:
        super().on_resize()
        px, window, steps = self.theme.px, self.camera.window, self.session.lesson.steps
        vehicles = any(step.start.mover.mode is Mode.VEHICLE or step.inspect for step in steps)
        left, right = px(250 if self.compact else WIDTH + 20), px(SIDEBAR + 16 if vehicles else 12)
        top, bottom = px(84 if self.compact else 150), px(116)  # where there is room, below the dice
        self.camera.clear = pygame.Rect(left, top, window.width - left - right, window.height - top - bottom)
        self.centre()

    def centre(self) -> None:
        frame(self.camera, self.session.lesson, self.session.step)

    def awaits_player(self) -> bool:
        return self.session.phase is Phase.DOING

    def give(self, commands: Sequence[Command]) -> None:
        with suppress(RefusedError):  # something hidden has cut short the move before an attack
            for command in commands:
                self.playback.add(self.session.give(command))
        self._heard = False

    def update(self, seconds: float) -> None:
        framed = self._framed
        super().update(seconds)
        if self._framed is not framed:  # the camera may have gone after a new fan of routes
            self.camera.show(self.session.step.squares)
        bobbing = self.builder and self.session.guided and not self.scene.effects.calm
        self.idle_rate = _ARROW_RATE if bobbing else Commanding.idle_rate
        self._reveal_target()
        if not (self._heard or self.playback.busy):
            self._give_verdict()

    def topic(self) -> Note:
        return super().topic() if self.proposal else Note("", self.session.step.rule)

    def tools(self) -> list[Widget | None]:
        return [Button("Lessons", self.app.pop, hint=f"Leave this lesson ({self.app.keys.label('back')})")]

    def controls(self) -> Widget | None:
        return super().controls() if self.builder or self.playback.busy else None

    def headline(self, width: float, beneath: Widget | None) -> Widget | None:
        if self.compact and self.more_open:
            return None
        session, busy, astray = self.session, self.playback.busy, self.target() == "Restart"
        shows = session.take, session.phase, session.hinted, len(session.tried), busy, astray
        panel = self.keep(
            "coach", partial(self._coach.panel, session, width, busy=busy, astray=astray), *shows
        )
        assert panel is not None
        below = (112 if self.builder or busy else 12) if self.compact else 190
        return Anchored(panel, "top_left", (12, 12, 12, below))

    def under_shows(self) -> tuple[object, ...]:
        return *super().under_shows(), self.session.index

    def draw_under(self, pen: Pen) -> None:
        step = self.session.step
        if step.answers and not step.solution and len(step.squares) > 1:
            # There may be squares to count, and bare ground shows none.
            around = box(step.squares)
            squares = product(range(around.left, around.right), range(around.top, around.bottom))
            for square in map(Square._make, squares):
                pen.outline(frozenset([square]), Theme.MUTED)
        builder = self.builder
        if self.plain and builder and not (builder.offer or builder.locked) and self.inspected is None:
            marks.draw_fan(pen, Fan(builder.moves.fan.ends), builder.battle)
            Table.draw_under(self, pen)
        else:
            super().draw_under(pen)

    def draw_over(self, pen: Pen) -> None:
        step, battle, way = self.session.step, self.shown, self.proposal
        if not self.playback.busy and (self.session.phase is not Phase.DONE or not step.goal):
            priced = way.route.end if way and way.plan and way.route else None  # its cost is written there
            for square, label in step.marks.items():
                pen.outline(frozenset([square]), Theme.SUCCESS)
                if square not in battle.occupants and square != priced:
                    pen.pill(label, Vector2(square) + _LOW, Theme.SUCCESS)
            for unit in battle.occupants.values():
                if names(step.say, unit):
                    pen.pill(unit.name, Vector2(unit.square) + (0, 0.7), Theme.INK)
        if self.plain and self.builder and way and way.plan and way.route and way.target is None:
            Table.draw_over(self, pen)
            marks.draw_route(pen, self.scene.figures, self.builder.battle, way.route)
        else:
            super().draw_over(pen)

    def draw_overlay(self, surface: pygame.Surface) -> None:
        target = self.target()
        if target is not None and (rect := self.rect_at(target)) is not None:
            seconds = 0 if self.scene.effects.calm else self.stage.context.seconds
            draw_arrow(surface, self.theme, rect, seconds, self._arrow_side(target, rect))

    def target(self) -> Target | None:
        """What the arrow points at. A pupil who has left the solution's path is sent back to the start."""
        builder, session = self.builder, self.session
        if builder is None or not session.guided:
            return None
        if self._wanted is None or self._wanted[0] is not builder:
            order = session.step.next_order(session.take)
            self._wanted = builder, order, order.find(builder.battle) if order else None
        _, order, found = self._wanted
        if not (order and found):
            return "Restart"
        if self.inspected not in (None, session.step.inspect) and not builder.locked:
            return "Close"  # a sheet hides the lit squares and the throttle
        return next_click(builder, order, *found, session.step.say, more_open=self.more_open)

    def rect_at(self, target: Target) -> pygame.Rect | None:
        if isinstance(target, Square):
            return self.camera.rect(target)
        return control.rect if (control := self._control(target)) else None

    def _arrow_side(self, target: Target, rect: pygame.Rect) -> Side:
        """Where the arrow hides least: not over a head, the lesson's words or a list's other rows."""
        if isinstance(target, Square):
            if target not in self.shown.occupants:
                return "above"
            return "right" if target.x >= self.shown.actor.square.x else "left"
        if target == "Restart":
            return "below"
        return "left" if rect.width > 2 * rect.height else "above"

    def _prompt(self, text: str) -> Widget:
        """While the arrow leads, the table's own advice could only contradict it."""
        led = self.builder and not self.session.step.puzzle and not self._refused
        return Column([]) if led else super()._prompt(text)

    def _control(self, name: str) -> Widget | None:
        # A rider's button adds its charges to its name.
        return next((w for w in self.stage.root.walk() if w.name.partition(" (")[0] == name), None)

    def _reveal_target(self) -> None:
        """Scroll to the control that the arrow points at, once, so that the pupil can still scroll away."""
        before, self._revealed = self._revealed, (target := self.target())
        if target != before and isinstance(target, str) and (control := self._control(target)):
            for scroll in self.stage.root.walk():
                if isinstance(scroll, Scroll) and control in scroll.children[0].walk():
                    scroll.reveal(self.stage.context, control.rect)

    @cached_property
    def _coach(self) -> Coach:
        return Coach(self.ctx, self._answer, self._restart, self._show, self._carry_on)

    def _set_out(self) -> None:
        """Put the board as it is at the start of the step."""
        self.playback.jump(secrecy.view(self.session.take.battle, PUPIL), [])
        self.builder, self.inspected, self._refused, self._heard = None, self.session.step.inspect, None, True
        self.app.toast_text = None
        self.focus(None)
        self.centre()
        self.follow_turn()

    def _give_verdict(self) -> None:
        session, self._heard = self.session, True
        self.refresh()
        if session.phase is Phase.MISSED:
            self.app.sound.play("refuse")
        elif session.phase is Phase.DONE:
            self.app.sound.play("pickup")
            if not (session.step.done or session.step.answers or session.on_last_step):
                self._carry_on()

    def _restart(self) -> None:
        self.session.restart()
        self._set_out()

    def _show(self) -> None:
        self._restart()
        self.playback.add(self.session.solve())
        self.builder, self._heard = None, False

    def _answer(self, answer: Answer) -> None:
        self.playback.add(self.session.answer(answer))
        self.app.sound.play("click" if answer.right else "refuse")
        self._heard = not answer.right

    def _carry_on(self) -> None:
        if self.session.on_last_step:
            self._on_finish()
        else:
            self.session.advance()
            self._set_out()
