"""A lesson being played, with the real controls."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from math import inf

import pygame

from game.content.reading import PLACED_KINDS
from game.learn.lessons.lesson import Answer, Lesson
from game.learn.lessons.script import stock_lessons
from game.learn.lessons.take import PUPIL
from game.model.battle import Battle
from game.rules.actions import Command
from game.rules.refusal import RefusedError
from game.rules.secrets import secrecy
from game.text.notes import Note
from game.ui.battle.board_view import IDLE_RATE, BoardView
from game.ui.battle.hud import TOASTS_AT, Hud, HudPanels
from game.ui.battle.order_display import OrderDisplay, order_topic
from game.ui.battle.order_input import OrderInput
from game.ui.board.map_picture import MapPicture
from game.ui.board.pen import Pen
from game.ui.kit import Button, Screen, Widget
from game.ui.screens.academy.arrow import LessonArrow
from game.ui.screens.academy.coach import RESTART, Coach
from game.ui.screens.academy.framing import frame, keep_clear, panel_place
from game.ui.screens.academy.lesson_marks import draw_labels
from game.ui.screens.academy.session import LessonSession, Phase

_ARROW_RATE = 30


class LessonScreen(Screen):
    music = "battle"
    arrows_move_focus = False
    idle_rate = IDLE_RATE
    toasts_at = TOASTS_AT

    def __init__(self, lesson: Lesson, on_finish: Callable[[], object]) -> None:
        self.session = LessonSession(lesson)
        self._on_finish = on_finish
        self._first = lesson.path in stock_lessons()[:1]
        self._picture = MapPicture(lesson.scenario.picture, skip_kinds=PLACED_KINDS)
        self._heard = True  # whether the pupil has had the verdict on the last order

    @property
    def plain(self) -> bool:
        """Whether to leave sprints and ranges unmarked, as the first lesson does until it explains them."""
        return self._first and not self.session.step.puzzle

    def on_open(self) -> None:
        app, stage, session = self.app, self.stage, self.session
        self.view = view = BoardView(app, stage, self._picture, self._position(), viewer=lambda: PUPIL)
        view.always_gridded = True
        view.overlays.insert(0, self._draw_labels)
        self.orders = OrderInput(app, stage, view, lambda: session.phase is Phase.DOING, self._give)
        self.hud = Hud(app, stage, view, self._topic)
        self.arrow = LessonArrow(stage, view, self.hud, self.orders, session)
        self.parts = view, self.hud, self.orders, self.arrow
        self._order_display = OrderDisplay(self.orders, view, self.hud, lambda: self.plain, teaching=True)
        self._coach = Coach(
            self.hud.ctx, self._answer, self._restart, self._show_solution, self._carry_on, self._go_back
        )
        self.on_resize()
        view.camera.steady = True
        self._start_step()

    def on_resize(self) -> None:
        super().on_resize()
        sidebar = any(step.drives or step.inspect for step in self.session.lesson.steps)
        keep_clear(self.view.camera, self.theme, compact=self.hud.compact, sidebar=sidebar)
        self._frame()

    def build(self) -> Widget:
        hint = f"Leave this lesson ({self.app.keys.label('back')})"
        leave = Button("Lessons", self.app.pop, hint=hint, id="leave")
        # While the arrow leads, the usual advice could only contradict it.
        advise, shown = self.session.step.puzzle, self.orders.builder or self.view.busy
        panels = self._order_display.panels(advise=advise) if shown else HudPanels()
        return self.hud.build(self._headline(), [leave], panels)

    def update(self, seconds: float) -> None:
        framed = self.orders.framed
        super().update(seconds)
        if self.orders.framed is not framed:  # the camera may have gone after a new fan of routes
            self.view.camera.show(self.session.step.squares)
        self.idle_rate = _ARROW_RATE if self.arrow.bobbing else IDLE_RATE
        if self.session.phase in (Phase.DONE, Phase.MISSED):  # the text may be about these dice
            self.view.playback.animator.tray.seconds_left = inf
        if not (self._heard or self.view.busy):
            self._give_verdict()

    def on_action(self, name: str) -> None:
        if name == "centre":
            self._frame()
        elif not self.a_part_takes(name) and name == "back":
            self.app.pop()

    def draw_overlay(self, surface: pygame.Surface) -> None:
        self.arrow.draw(surface)

    def _position(self) -> Battle:
        return secrecy.view(self.session.take.battle, PUPIL)

    def _frame(self) -> None:
        frame(self.view.camera, self.session.lesson, self.session.step)

    def _topic(self) -> Note | None:
        return order_topic(self.orders) if self.orders.proposal else Note("", self.session.step.rule)

    def _headline(self) -> Widget | None:
        hud, session, busy = self.hud, self.session, self.view.busy
        astray = self.arrow.target() == RESTART
        build = partial(self._coach.panel, session, hud.left_width, busy=busy, astray=astray)
        shows = session.take, session.phase, session.hinted, len(session.tried), busy, astray
        panel = hud.cached("coach", build, *shows)
        playing = bool(self.orders.builder or busy)
        return panel_place([hud.score(), panel], compact=hud.compact, playing=playing) if panel else None

    def _draw_labels(self, pen: Pen) -> None:
        step = self.session.step
        if not self.view.busy and (self.session.phase is not Phase.DONE or not step.goal):
            draw_labels(pen, step, self.view.battle, self.orders.proposal)

    def _give(self, commands: Sequence[Command]) -> None:
        with suppress(RefusedError):  # something hidden has cut short the move before an attack
            for command in commands:
                self.view.playback.add(self.session.give(command))
        self._heard = False

    def _start_step(self) -> None:
        self.view.playback.jump(self._position(), [])
        self.orders.reset()
        self.view.inspected, self._heard, self.app.toast_text = self.session.step.inspect, True, None
        self._frame()
        self.orders.follow_turn()

    def _give_verdict(self) -> None:
        session, self._heard = self.session, True
        self.refresh()
        if session.phase is Phase.MISSED:
            self.app.sound.play("refuse")
        elif session.phase is Phase.DONE:
            self.app.sound.play("pickup")
            if not session.worth_reading:
                self._carry_on()

    def _restart(self) -> None:
        self.session.restart()
        self._start_step()

    def _show_solution(self) -> None:
        self._restart()
        self.view.playback.add(self.session.solve())
        self.orders.follow_turn()
        self._heard = False

    def _answer(self, answer: Answer) -> None:
        self.view.playback.add(self.session.answer(answer))
        self.app.sound.play("click" if answer.right else "refuse")
        self._heard = not answer.right

    def _go_back(self) -> None:
        self.session.go_back()
        self._start_step()

    def _carry_on(self) -> None:
        if self.session.on_last_step:
            self._on_finish()
        else:
            self.session.advance()
            self._start_step()
