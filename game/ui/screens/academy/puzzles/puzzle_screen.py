"""A puzzle being played, with the real controls."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from pygame import Vector2

from game.learn.puzzles.puzzle import Puzzle
from game.model.battle import Battle
from game.model.geometry import Square
from game.rules.actions import Command
from game.rules.refusal import RefusedError
from game.rules.secrets.views import view as view_of
from game.ui.battle.board_view import IDLE_RATE, BoardView
from game.ui.battle.hud import TOASTS_AT, Hud, HudPanels
from game.ui.battle.order_display import OrderDisplay, order_topic
from game.ui.battle.order_input import OrderInput
from game.ui.board.map_picture import MapPicture
from game.ui.board.pen import Pen
from game.ui.board.repainting import over_map
from game.ui.kit import Button, Screen, Theme, Widget
from game.ui.screens.academy.framing import frame_squares, keep_clear, panel_place
from game.ui.screens.academy.puzzles.panel import PuzzlePanel
from game.ui.screens.academy.puzzles.session import PuzzleSession

_MARGIN = 3  # squares round a fight, for ways of playing it other than the answer


class PuzzleScreen(Screen):
    """`onward` is the label of the button that calls `carry_on`."""

    music = "battle"
    arrows_move_focus = False
    idle_rate = IDLE_RATE
    toasts_at = TOASTS_AT

    def __init__(
        self, puzzle: Puzzle, on_solved: Callable[[], object], carry_on: Callable[[], object], onward: str
    ) -> None:
        self.puzzle, self.session, self._on_solved = puzzle, PuzzleSession(puzzle), on_solved
        self._panel = PuzzlePanel(self._restart, self._show_answer, carry_on, onward)
        routes = (plan.route for _, _, plan in puzzle.line(puzzle.answer))
        self._routes = [(number, route) for number, route in enumerate(routes, 1) if route and route.steps]
        self._heard = True  # whether the player has had the verdict on the last order

    def on_open(self) -> None:
        app, stage, battle = self.app, self.stage, self.puzzle.battle
        picture = over_map(self.puzzle.map_path, battle) or MapPicture.plain(battle.board.rows)
        self.view = view = BoardView(app, stage, picture, self._start, viewer=lambda: battle.actor.side)
        view.always_gridded = True
        view.overlays[:0] = self._draw_answer, self._draw_target
        self.orders = OrderInput(app, stage, view, lambda: self.session.awaits_order, self._give)
        self.hud = Hud(app, stage, view, partial(order_topic, self.orders))
        self.parts = view, self.hud, self.orders
        self._order_display = OrderDisplay(self.orders, view, self.hud, teaching=not self.puzzle.played)
        self.on_resize()
        view.camera.steady = True
        self._restart()

    def on_leave(self) -> None:
        super().on_leave()
        self.session.stop()

    def on_resize(self) -> None:
        super().on_resize()
        keep_clear(self.view.camera, self.theme, compact=self.hud.compact, sidebar=self.puzzle.drives)
        self._frame()

    def build(self) -> Widget:
        hud, session, busy = self.hud, self.session, self.view.busy
        hint = f"Leave this puzzle ({self.app.keys.label('back')})"
        leave = Button("Puzzles", self.app.pop, hint=hint, id="leave")
        playing = bool(self.orders.builder or busy)
        build = partial(self._panel.build, session, hud.left_width, busy=busy)
        panel = hud.cached("puzzle", build, session.attempt, session.verdict, session.hinted, busy)
        panels = self._order_display.panels(advise=not self.puzzle.is_trip) if playing else HudPanels()
        return hud.build(panel_place([panel], compact=hud.compact, playing=playing), [leave], panels)

    def update(self, seconds: float) -> None:
        session = self.session
        if session.judge():
            self.refresh()
        super().update(seconds)
        if not (self._heard or self.view.busy or session.verdict is None):
            self._heard = True
            self.refresh()
            if session.verdict.is_right:
                self.app.sound.play("pickup")
                self._on_solved()
            elif session.is_over:
                self.app.sound.play("refuse")

    def on_action(self, name: str) -> None:
        if name == "centre":
            self._frame()
        elif not self.a_part_takes(name) and name == "back":
            self.app.pop()

    @property
    def _start(self) -> Battle:
        return view_of(self.puzzle.battle, self.puzzle.battle.actor.side)

    def _frame(self) -> None:
        squares, margin = self.puzzle.squares, _MARGIN * (not self.puzzle.is_trip)
        roomy = {Square(x + by, y + by) for x, y in squares for by in (-margin, margin)}
        frame_squares(self.view.camera, self.puzzle.battle, squares, zoom_for=[roomy])

    def _draw_answer(self, pen: Pen) -> None:
        """Its routes stay on the board once it has been shown, numbered as the panel's steps are."""
        if self.session.showing_answer and not self.view.busy:
            for _, route in self._routes:
                pen.line([route.start, *(step.square for step in route.steps)], Theme.SUCCESS)
            for number, route in self._routes:
                pen.pill(str(number), route.steps[len(route.steps) // 2].square, Theme.SUCCESS)

    def _draw_target(self, pen: Pen) -> None:
        target = self.view.battle.units.get(self.puzzle.target or 0)
        if target is not None and target.fighting and not self.view.busy:
            pen.outline(frozenset([target.square]), Theme.THREAT)
            pen.pill(target.name, Vector2(target.square) + (0, 0.7), Theme.THREAT)

    def _give(self, commands: Sequence[Command]) -> None:
        with suppress(RefusedError):  # a hazard or a crash has cut short the move before an attack
            for command in commands:
                self.view.playback.add(self.session.give(command))
        self._heard = False

    def _restart(self) -> None:
        self.session.restart()
        self.view.playback.jump(self._start, [])
        self.orders.reset()
        self._heard, self.app.toast_text = True, None
        self._frame()
        self.orders.follow_turn()

    def _show_answer(self) -> None:
        self._restart()
        self.view.playback.add(self.session.show_answer())
        self.orders.follow_turn()
