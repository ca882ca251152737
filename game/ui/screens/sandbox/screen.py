"""The sandbox: play, edit, measure and rewind, and make scenarios and lessons."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.play.sandbox.timeline import Sandbox
from game.rules.actions import Command
from game.ui.battle.board_view import IDLE_RATE, BoardView
from game.ui.battle.die_prompt import DiePrompt
from game.ui.battle.hud import TOASTS_AT, Hud
from game.ui.battle.order_display import OrderDisplay, order_topic
from game.ui.battle.order_input import OrderInput
from game.ui.board.table_picture import TablePicture
from game.ui.common.table_printing import table_image
from game.ui.kit import Anchored, Button, Column, Screen, Widget
from game.ui.screens.sandbox import panels
from game.ui.screens.sandbox.menu import SandboxMenu
from game.ui.screens.sandbox.position_editor import PositionEditor
from game.ui.screens.sandbox.position_saver import PositionSaver
from game.ui.screens.sandbox.scenario_panel import ScenarioPanel
from game.ui.screens.sandbox.toolbox import PLAY, Toolbox


class SandboxScreen(Screen):
    """It shows the true state, hidden units and all, and every side is played by hand."""

    music = "battle"
    arrows_move_focus = False
    idle_rate = IDLE_RATE
    toasts_at = TOASTS_AT

    def __init__(self, sandbox: Sandbox) -> None:
        """Raises `BadFileError` if its map's images can't be read."""
        self.sandbox = sandbox
        self._picture = TablePicture.of(sandbox)

    def on_open(self) -> None:
        app, stage, sandbox = self.app, self.stage, self.sandbox
        self.view = view = BoardView(app, stage, self._picture, sandbox.battle)
        view.cached = False  # the map's picture is repainted in place
        view.always_gridded = True
        self.orders = OrderInput(app, stage, view, self._awaits_order, self._give)
        self.hud = Hud(app, stage, view, partial(order_topic, self.orders))
        cursors = len(view.overlays)
        self._order_display = OrderDisplay(self.orders, view, self.hud)
        self._order_marks = [each.draw for each in view.underlays], view.overlays[cursors:]
        self.position = PositionEditor(app, stage, view, sandbox, self._picture, self.orders.follow_turn)
        self.toolbox = Toolbox(view, self.position)
        self._scenario_panel = ScenarioPanel(self.position, self.toolbox)
        self._die_prompt = DiePrompt(app, stage, lambda: sandbox.wanted, self._answer, lambda: view.busy)
        self._saver = PositionSaver(app, view, sandbox)
        self.parts = view, self.hud, self.toolbox, self.orders, self.position, self._die_prompt
        view.centre(at_once=True)
        if self.toolbox.tool is not None:
            self._show_whole_board()

    def on_leave(self) -> None:
        self.toolbox.close()
        self._saver.autosave()

    def build(self) -> Widget:
        heading = panels.heading(self.position, self.toolbox, self.hud.left_width, busy=self.view.busy)
        buttons = panels.buttons(self.hud.ctx, self.position, self._open_menu)
        if self.toolbox.tool is not None:
            return panels.with_tool(self.toolbox, [heading, self._work_in_hand()], buttons)
        shown = self._order_display.panels()
        cancel = Button("Cancel", self.position.call_off, action="back", shows_key=False, id="cancel")
        if prompt := self._die_prompt.panel(self.view.battle, cancel):
            shown = shown._replace(controls=prompt)
        elif not self.sandbox.battle.under_way:
            shown = shown._replace(controls=panels.advice("Nobody can play yet. Place a unit on a side."))
        headline = Anchored(Column([heading, self.hud.score(), self.hud.compact_unit_panel()]), "top_left")
        return self.hud.build(headline, buttons, shown)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.view.busy:
            self._saver.count_down(seconds, may_save=not self.toolbox.dragging)

    def on_action(self, name: str) -> None:
        if name == "quick_save" and self._saver.save_as("Quick save"):
            self.app.toast("Position saved as “Quick save”")
        elif not self.a_part_takes(name) and name == "back":
            self._open_menu()

    def _show_whole_board(self) -> None:
        """Left of the tool's panel. The other panels are short, and may cover a corner."""
        camera, px = self.view.camera, self.theme.px
        usual = camera.clear
        camera.clear = pygame.Rect(
            0, px(60), camera.window.width - px(panels.TOOL_WIDTH + 12), camera.window.height - px(60)
        )
        camera.fit()
        camera.clear = usual

    def _work_in_hand(self) -> Widget | None:
        tool, width = self.toolbox.tool, self.hud.left_width
        if tool is self.toolbox.lessons:
            return self.toolbox.lessons.outline(width)
        return self._scenario_panel.build(width) if tool and tool.designs else None

    def _image(self) -> pygame.Surface:
        """With the route, the fan, the range or the ruler that is on show."""
        under, over = self._order_marks
        under, over = [*under, self.view.draw_threat], [*over, self.toolbox.draw_findings]
        return table_image(self.sandbox, self.app.sprites, under, over)

    def _answer(self, face: int) -> None:
        self.position.play(self.sandbox.answer(face))

    def _awaits_order(self) -> bool:
        sandbox = self.sandbox
        return self.toolbox.tool is None and sandbox.wanted is None and self.position.shown is sandbox.battle

    def _give(self, commands: Sequence[Command]) -> None:
        self.position.play(self.sandbox.order(commands))

    def _open_menu(self) -> None:
        if self.view.busy or self.sandbox.wanted:  # otherwise what is on show stays, for a picture
            self.position.call_off()
        self.app.push(SandboxMenu(self.position, self._saver, self._roll_initiative, self._image))

    def _roll_initiative(self) -> None:
        self.toolbox.choose(PLAY)
        self.position.play(self.sandbox.roll_initiative())
