"""Which tool is in hand, and giving it the pointer."""

from functools import partial

import pygame

from game.model.geometry import Square
from game.model.unit import Unit
from game.play.sandbox import edits
from game.ui.battle.board_view import BoardView
from game.ui.board.pen import Pen
from game.ui.kit import ScreenPart
from game.ui.screens.sandbox.position_editor import PositionEditor
from game.ui.screens.sandbox.ruler_tool import RulerTool
from game.ui.screens.sandbox.terrain_tool import TerrainTool
from game.ui.screens.sandbox.tool import Tool
from game.ui.screens.sandbox.unit_tool import UnitTool

PLAY, UNITS = "play", "units"


class Toolbox(ScreenPart):
    """`PLAY` has no tool: clicks then give orders."""

    def __init__(self, view: BoardView, position: PositionEditor) -> None:
        self._view, self._position = view, position
        self.tools: dict[str, Tool | None] = {
            PLAY: None,
            UNITS: UnitTool(position, self.give_turn),
            "paint": TerrainTool(position),
            "ruler": RulerTool(position),
        }
        self.chosen = PLAY if position.sandbox.battle.under_way else UNITS
        self.dragging = False
        view.inputs.insert(0, self)
        view.overlays.append(self._draw_tool)

    @property
    def tool(self) -> Tool | None:
        return self.tools[self.chosen]

    @property
    def pointed(self) -> Square | None:
        square = self._view.pointer.square
        return square if square is not None and self._view.battle.board.contains(square) else None

    def choose(self, name: str) -> None:
        self.chosen, self.dragging, self._view.inspected = name, False, None
        self._position.call_off()

    def give_turn(self, unit: int) -> None:
        name = self._position.sandbox.battle.units[unit].name
        if self._position.edit(f"{name} is given the turn", partial(edits.given_turn, number=unit)):
            self.choose(PLAY)
            self._view.camera.show([self._view.battle.actor.square])

    def click(self, square: Square) -> bool:
        if (tool := self.tool) and self._view.battle.board.contains(square):
            tool.press(square)
            tool.release(square)
        return tool is not None

    def right_click(self, square: Square) -> bool:
        if self.tool:
            self.tool.cancel()
        return self.tool is not None

    def click_portrait(self, unit: Unit) -> bool:
        self.give_turn(unit.id)
        return True

    def on_event(self, event: pygame.Event) -> bool:
        tool, left = self.tool, event.dict.get("button") == pygame.BUTTON_LEFT
        board, square = self._view.battle.board, self._view.camera.square_at(event.pos)
        if tool and left and event.type == pygame.MOUSEBUTTONDOWN:
            self.dragging = board.contains(square) and tool.grips(square)
        if tool is None or not self.dragging or not (left or event.type == pygame.MOUSEMOTION):
            return False
        self._view.pointer.by_keys = False
        if event.type == pygame.MOUSEBUTTONDOWN:
            tool.press(square)
        elif event.type == pygame.MOUSEBUTTONUP:
            self.dragging = False
            x, y = max(0, min(square.x, board.width - 1)), max(0, min(square.y, board.height - 1))
            tool.release(Square(x, y))
        elif not self._position.stage.covers(event.pos):
            tool.drag(square)
        self._position.stage.refresh()
        return True

    def on_action(self, name: str) -> bool:
        if name == "next_tool":
            names = list(self.tools)
            self.choose(names[(names.index(self.chosen) + 1) % len(names)])
            return True
        return name == "back" and self.tool is not None and self.tool.cancel()

    def _draw_tool(self, pen: Pen) -> None:
        if self.tool:
            self.tool.draw(pen, self.pointed)
