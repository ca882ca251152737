"""The sandbox table: play, edit, measure and rewind."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from itertools import pairwise

import pygame

from game.model.battle import Battle
from game.model.events import Event
from game.model.geometry import Square
from game.model.unit import Unit
from game.play.sandbox import edits
from game.play.sandbox.positions import LAST_TABLE, write_position
from game.play.sandbox.timeline import Sandbox
from game.rules.actions import Command
from game.text.narration import story
from game.text.notes import Note, Tone
from game.ui.battle.commanding import Commanding
from game.ui.board.map_picture import MapPicture
from game.ui.board.pen import Pen
from game.ui.board.repainting import over_map, over_paving
from game.ui.common import saving
from game.ui.common.errors import reporting
from game.ui.kit import Anchored, Column, Widget
from game.ui.screens.sandbox import panels
from game.ui.screens.sandbox.die_prompt import FACE_FIELD, DiePrompt
from game.ui.screens.sandbox.menu import SandboxMenu
from game.ui.screens.sandbox.ruler_tool import RulerTool, draw_grid
from game.ui.screens.sandbox.terrain_tool import TerrainTool
from game.ui.screens.sandbox.tool import Tool
from game.ui.screens.sandbox.unit_tool import UnitTool

PLAY, UNITS = "Play", "Units"

_AUTOSAVE_SECONDS = 5


class SandboxScreen(Commanding):
    """It shows the true state, hidden units and all, and every side is played by hand."""

    def __init__(self, sandbox: Sandbox) -> None:
        self.sandbox = sandbox
        self.picture = over_map(sandbox.map_path, sandbox.battle) or over_paving(sandbox.battle)
        self.kit: dict[str, Tool | None] = {
            PLAY: None,
            UNITS: UnitTool(self),
            "Paint": TerrainTool(self, self.picture.tileset),
            "Ruler": RulerTool(self),
        }
        self.tool_name = PLAY if sandbox.battle.under_way else UNITS
        self._die_prompt = DiePrompt(
            self._answer, lambda: self._show(sandbox.roll_the_rest()), self._call_off
        )
        self._asked: object = None
        self._gripping = False
        self._kept, self._unkept_for = sandbox.battle, 0.0

    @property
    def tool(self) -> Tool | None:
        return self.kit[self.tool_name]

    @property
    def pointed(self) -> Square | None:
        square = self.pointer.square
        return square if square is not None and self.shown.board.contains(square) else None

    def opening(self) -> tuple[MapPicture, Battle, list[Note]]:
        return self.picture, self.sandbox.battle, []

    def on_close(self) -> None:
        self.keep_table()

    def keep_table(self) -> bool:
        """Write the position as the last table, if it has changed. Returns whether it is safe."""
        self._unkept_for = 0
        return self._kept is self.sandbox.battle or self.save_as(LAST_TABLE)

    def save_as(self, name: str) -> bool:
        with reporting(self.app, "Not saved"):
            write_position(self.sandbox, name, saving.jpeg(self.thumbnail()))
            self._kept = self.sandbox.battle
            return True
        return False

    def thumbnail(self) -> pygame.Surface:
        picture = pygame.Surface(self.app.surface.size, 0, 32)
        self.scene.draw(picture, self.sandbox.battle)
        return picture

    def take(self, tool_name: str) -> None:
        self.tool_name, self.inspected, self._gripping = tool_name, None, False
        self._call_off()

    def go_to(self, moment: int) -> None:
        self.sandbox.go_to(moment)
        self._jump()

    def edit(self, caption: str, change: Callable[[Battle], Battle], gesture: Hashable = None) -> bool:
        """Make a change, or say why it can't be made."""
        try:
            self.sandbox.edit(caption, change(self.sandbox.battle), gesture)
        except edits.ImpossibleError as error:
            self.app.sound.play("refuse")
            self.app.toast(str(error))
            return False
        self._jump()
        return True

    def give_turn(self, unit: int) -> None:
        name = self.sandbox.battle.units[unit].name
        if self.edit(f"{name} is given the turn", partial(edits.given_turn, number=unit)):
            self.take(PLAY)
            self.camera.show([self.shown.actor.square])

    def roll_initiative(self) -> None:
        self.take(PLAY)
        self._show(self.sandbox.roll_initiative())

    def awaits_player(self) -> bool:
        return self.tool is None and self.sandbox.wanted is None and self.shown is self.sandbox.battle

    def give(self, commands: Sequence[Command]) -> None:
        self._show(self.sandbox.order(commands))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        sandbox = self.sandbox
        if self.playback.busy:
            return
        if sandbox.wanted is None and self.shown is not sandbox.battle:
            self.playback.battle = sandbox.battle
            self.follow_turn()
            self.refresh()
        if sandbox.wanted not in (None, self._asked):
            self._asked = sandbox.wanted
            self.refresh()
            self.focus(FACE_FIELD)
        self._unkept_for += seconds
        if self._unkept_for > _AUTOSAVE_SECONDS and not self._gripping and not self.keep_table():
            self._kept = sandbox.battle  # one complaint for each change is enough

    def on_event(self, event: pygame.Event) -> None:
        tool, left = self.tool, getattr(event, "button", None) == pygame.BUTTON_LEFT
        square = self.camera.square_at(event.pos)
        if tool and left and event.type == pygame.MOUSEBUTTONDOWN:
            self._gripping = self.shown.board.contains(square) and tool.grips(square)
        if tool is None or not self._gripping or not (left or event.type == pygame.MOUSEMOTION):
            super().on_event(event)
            return
        self.pointer.by_keys = False
        if event.type == pygame.MOUSEBUTTONDOWN:
            tool.press(square)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._gripping = False
            tool.release(self._nearest(square))
        elif not self.covers(event.pos):
            tool.drag(square)
        self.refresh()

    def on_click(self, square: Square) -> None:
        if self.tool is None:
            super().on_click(square)
        elif self.shown.board.contains(square):
            self.tool.press(square)
            self.tool.release(square)

    def on_right_click(self, square: Square) -> None:
        self.tool.cancel() if self.tool else super().on_right_click(square)

    def on_portrait(self, unit: Unit) -> None:
        self.give_turn(unit.id)

    def on_action(self, name: str) -> None:
        if name == "next_tool":
            names = list(self.kit)
            self.take(names[(names.index(self.tool_name) + 1) % len(names)])
        elif name == "quick_save" and self.save_as("Quick save"):
            self.app.toast("Position saved as “Quick save”")
        else:
            super().on_action(name)

    def on_back(self) -> None:
        if not (self.tool and self.tool.cancel()):
            self.open_menu()

    def open_menu(self) -> None:
        self._call_off()
        self.app.push(SandboxMenu(self))

    def step_back(self) -> None:
        """An order that is waiting for a die is the first thing to be taken back."""
        self.go_to(self.sandbox.now - (self.sandbox.wanted is None))

    def headline(self, width: float, beneath: Widget | None) -> Widget | None:
        return Anchored(Column([panels.heading(self, width), beneath]), "top_left")

    def tools(self) -> list[Widget | None]:
        return panels.buttons(self)

    def controls(self) -> Widget | None:
        if self.sandbox.wanted is not None and not self.playback.busy:
            return self._die_prompt.panel(self.shown, self.sandbox.wanted)
        if not self.sandbox.battle.under_way:
            return panels.advice("Nobody can play yet. Place a unit on a side.")
        return super().controls()

    def build(self) -> Widget:
        return super().build() if self.tool is None else panels.with_tool(self, self.tool)

    def draw_under(self, pen: Pen) -> None:
        if self.tool:
            draw_grid(pen.surface, pen.camera.origin, pen.side, self.shown.board)
        super().draw_under(pen)

    def under_shows(self) -> tuple[object, ...]:
        return *super().under_shows(), self.tool

    def draw_over(self, pen: Pen) -> None:
        super().draw_over(pen)
        if self.tool:
            self.tool.draw(pen, self.pointed)

    def _jump(self) -> None:
        self.picture.repaint(self.sandbox.battle)
        self.playback.jump(self.sandbox.battle, self._story())
        self.follow_turn()
        self.refresh()

    def _nearest(self, square: Square) -> Square:
        board = self.shown.board
        return Square(max(0, min(square.x, board.width - 1)), max(0, min(square.y, board.height - 1)))

    def _answer(self, face: int | None) -> None:
        try:
            self._show(self.sandbox.answer(face))
        except ValueError as error:
            self.app.sound.play("refuse")
            self.app.toast(str(error))

    def _call_off(self) -> None:
        self.go_to(self.sandbox.now)

    def _show(self, events: Sequence[Event]) -> None:
        self.playback.add(events)
        self.refresh()

    def _story(self) -> list[Note]:
        notes = []
        for before, moment in pairwise(self.sandbox.moments[: self.sandbox.now + 1]):
            notes += story(before.battle, moment.events) or [Note(moment.caption, "how-to-read", Tone.QUIET)]
        return notes
