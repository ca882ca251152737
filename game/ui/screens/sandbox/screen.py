"""The sandbox: play, edit, measure and rewind."""

from collections.abc import Sequence
from functools import partial

from game.play.sandbox.timeline import Sandbox
from game.rules.actions import Command
from game.ui.battle.board_view import IDLE_RATE, BoardView
from game.ui.battle.hud import TOASTS_AT, Hud
from game.ui.battle.order_display import OrderDisplay, order_topic
from game.ui.battle.order_input import OrderInput
from game.ui.board.repainting import over_map, over_paving
from game.ui.kit import Anchored, Column, Screen, Widget
from game.ui.screens.sandbox import panels
from game.ui.screens.sandbox.die_prompt import DiePrompt
from game.ui.screens.sandbox.menu import SandboxMenu
from game.ui.screens.sandbox.position_editor import PositionEditor
from game.ui.screens.sandbox.position_saver import PositionSaver
from game.ui.screens.sandbox.toolbox import PLAY, Toolbox


class SandboxScreen(Screen):
    """It shows the true state, hidden units and all, and every side is played by hand."""

    music = "battle"
    arrows_move_focus = False
    idle_rate = IDLE_RATE
    toasts_at = TOASTS_AT

    def __init__(self, sandbox: Sandbox) -> None:
        self.sandbox = sandbox
        self._picture = over_map(sandbox.map_path, sandbox.battle) or over_paving(sandbox.battle)

    def on_open(self) -> None:
        app, stage, sandbox = self.app, self.stage, self.sandbox
        self.view = view = BoardView(app, stage, self._picture, sandbox.battle)
        view.cached = False  # the map's picture is repainted in place
        view.always_gridded = True
        self.orders = OrderInput(app, stage, view, self._awaits_order, self._give)
        self.hud = Hud(app, stage, view, partial(order_topic, self.orders))
        self._order_display = OrderDisplay(self.orders, view, self.hud)
        self.position = PositionEditor(app, stage, view, sandbox, self._picture, self.orders.follow_turn)
        self.toolbox = Toolbox(view, self.position)
        self._die_prompt = DiePrompt(view, self.position)
        self._saver = PositionSaver(app, view, sandbox)
        self.parts = view, self.hud, self.toolbox, self.orders, self.position, self._die_prompt
        view.centre(at_once=True)

    def on_close(self) -> None:
        self._saver.autosave()

    def build(self) -> Widget:
        heading = panels.heading(self.position, self.toolbox, self.hud.left_width, busy=self.view.busy)
        buttons = panels.buttons(self.hud.ctx, self.position, self._open_menu)
        if self.toolbox.tool is not None:
            return panels.with_tool(self.toolbox, heading, buttons)
        shown = self._order_display.panels()
        if prompt := self._die_prompt.panel():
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

    def _awaits_order(self) -> bool:
        sandbox = self.sandbox
        return self.toolbox.tool is None and sandbox.wanted is None and self.position.shown is sandbox.battle

    def _give(self, commands: Sequence[Command]) -> None:
        self.position.play(self.sandbox.order(commands))

    def _open_menu(self) -> None:
        self.position.call_off()
        self.app.push(SandboxMenu(self.position, self._saver, self._roll_initiative))

    def _roll_initiative(self) -> None:
        self.toolbox.choose(PLAY)
        self.position.play(self.sandbox.roll_initiative())
