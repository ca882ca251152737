"""Playing a step's solution, with the rules that its pupil will have: the enemy only waits."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from game.learn.authoring.solution import Solution
from game.learn.lessons.orders import LessonError
from game.rules.actions import Command
from game.text.narration import story
from game.ui.battle.board_view import IDLE_RATE, BoardView
from game.ui.battle.hud import TOASTS_AT, Hud
from game.ui.battle.order_display import OrderDisplay, order_topic
from game.ui.battle.order_input import OrderInput
from game.ui.board.map_picture import MapPicture
from game.ui.board.scene import Marks
from game.ui.common.page import grid
from game.ui.kit import Anchored, Button, Column, Label, Panel, Screen, Scroll, Theme, Widget
from game.ui.screens.sandbox.form import HIGH, FormRows, aside


class SolutionScreen(Screen):
    """`marks` are the table's labels and arrows."""

    music = "battle"
    arrows_move_focus = False
    idle_rate = IDLE_RATE
    toasts_at = TOASTS_AT

    def __init__(
        self, solution: Solution, picture: MapPicture, marks: Marks, keep: Callable[[Solution], object]
    ) -> None:
        self.solution, self._picture, self._marks, self._keep = solution, picture, marks, keep

    def on_open(self) -> None:
        app, stage = self.app, self.stage
        self.view = view = BoardView(app, stage, self._picture, self.solution.take.battle)
        view.always_gridded = True
        view.overlays.insert(0, self._marks)
        self.orders = OrderInput(app, stage, view, lambda: self._settled, self._give)
        self.hud = Hud(app, stage, view, partial(order_topic, self.orders))
        self._order_display = OrderDisplay(self.orders, view, self.hud, teaching=True)
        self._form = FormRows(app, stage)
        self.parts = view, self.hud, self.orders
        view.centre(at_once=True)

    def build(self) -> Widget:
        orders, dice = self.solution.orders, " ".join(map(str, self.solution.dice))
        none = None if orders else "Give an order first."
        buttons = [
            Button(
                "Undo",
                lambda: self._again(self.solution.dice, orders[:-1]),
                action="undo",
                shows_key=False,
                refusal=none,
                height=HIGH,
                id="undo",
            ),
            Button("Done", self._finish, look="primary", refusal=none, height=HIGH, id="done"),
        ]
        faces = self._form.field("dice", dice, self._set_dice)
        faces.placeholder, faces.hint = "Dice, if you choose: 3 5", "The faces that will fall, in order"
        given = Label(", then ".join(orders), "strong", Theme.EXTRA, wrap=True)
        told = given if orders else aside("Give the orders that the pupil should. The enemy only waits.")
        rows = [Label("Play the solution", "heading"), Scroll([told]), faces, *grid(buttons, 2, 4)]
        panel = Panel(rows, width=self.hud.left_width, padding=8, accent=Theme.EXTRA, id="solution")
        headline = Anchored(Column([panel, self.hud.compact_unit_panel()]), "top_left")
        return self.hud.build(
            headline, [Button("Cancel", self.app.pop, id="cancel")], self._order_display.panels()
        )

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not (self.view.busy or self._settled):
            self.view.playback.show(self.solution.take.battle)
            self.orders.follow_turn()
            self.refresh()

    def on_action(self, name: str) -> None:
        if not self.a_part_takes(name) and name == "back":
            self.app.pop()

    @property
    def _settled(self) -> bool:
        return self.view.playback.position is self.solution.take.battle

    def _give(self, commands: Sequence[Command]) -> None:
        try:
            for command in commands:
                self.view.playback.add(self.solution.give(command))
        except LessonError as error:
            self.app.toast(str(error))
        self.refresh()

    def _set_dice(self, text: str) -> None:
        self._again(
            [face for word in re.findall("[0-9]+", text) if (face := int(word))], self.solution.orders
        )

    def _again(self, dice: Sequence[int], orders: Sequence[str]) -> None:
        self.solution = Solution(self.solution.start, dice, orders)
        self.view.playback.jump(
            self.solution.take.battle, story(self.solution.start, self.solution.take.events)
        )
        self.orders.follow_turn()

    def _finish(self) -> None:
        self.app.pop()
        self._keep(self.solution)
