"""Which tool is in hand, and giving it the pointer."""

from functools import partial

import pygame

from game.model.geometry import Square
from game.model.unit import Unit
from game.play.editor.draft import MapThing
from game.play.sandbox import designing, edits
from game.ui.battle.board_view import BoardView, Underlay
from game.ui.board.annotations import draw_annotations
from game.ui.board.pen import Pen
from game.ui.board.table_picture import draw_overlay
from game.ui.kit import ScreenPart
from game.ui.screens.sandbox.draw_tool import DrawTool
from game.ui.screens.sandbox.lesson_tool import LessonTool
from game.ui.screens.sandbox.object_tool import ObjectTool, draw_unseen
from game.ui.screens.sandbox.palette import UnitPalette
from game.ui.screens.sandbox.position_editor import PositionEditor
from game.ui.screens.sandbox.ruler_tool import RulerTool
from game.ui.screens.sandbox.scenario_tool import ScenarioTool
from game.ui.screens.sandbox.terrain_tool import TerrainTool
from game.ui.screens.sandbox.tool import Tool
from game.ui.screens.sandbox.trial_tool import TrialTool
from game.ui.screens.sandbox.unit_tool import UnitTool

PLAY, UNITS, OBJECTS = "play", "units", "objects"
MAKING = (OBJECTS, "scenario", "balance", "lesson")  # the second row of tools


class Toolbox(ScreenPart):
    """`PLAY` has no tool: clicks then give orders."""

    def __init__(self, view: BoardView, position: PositionEditor) -> None:
        self._view, self._position = view, position
        palette = UnitPalette()
        self._units, self._objects = (
            UnitTool(position, palette, self.give_turn),
            ObjectTool(position, palette),
        )
        self.trials, self.lessons = TrialTool(position), LessonTool(position)
        self.tools: dict[str, Tool | None] = {
            PLAY: None,
            UNITS: self._units,
            "paint": TerrainTool(position),
            "ruler": RulerTool(position),
            "draw": DrawTool(position),
            **dict(
                zip(MAKING, (self._objects, ScenarioTool(position), self.trials, self.lessons), strict=True)
            ),
        }
        self.chosen = PLAY if position.sandbox.battle.under_way else UNITS
        self.dragging = False
        view.inputs.insert(0, self)
        view.underlays.insert(0, Underlay(self._draw_ground, lambda: None))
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

    def point_out(self, thing: MapThing) -> None:
        sandbox = self._position.sandbox
        is_fixture = any(each.id == thing.id for each in designing.fixtures(sandbox))
        self.choose(OBJECTS if is_fixture else UNITS)
        if is_fixture:
            self._objects.select(thing.id)
        else:
            self._units.select(number := designing.unit_behind(sandbox, thing))
        self._view.camera.show(
            thing.squares if is_fixture else [sandbox.battle.units[number].square], asked=True
        )

    def update(self, seconds: float) -> None:
        for tool in filter(None, self.tools.values()):
            tool.update()

    def close(self) -> None:
        for tool in filter(None, self.tools.values()):
            tool.close()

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

    def draw_findings(self, pen: Pen) -> None:
        """What a picture keeps of the tool in hand: a ruler, or where the fighting was."""
        if self.tool and self.chosen in ("ruler", "balance"):
            self.tool.draw(pen, None)

    def _draw_ground(self, pen: Pen) -> None:
        sandbox, designs = self._position.sandbox, self.tool is not None and self.tool.designs
        if (source := sandbox.maker.source).layers is None:
            draw_overlay(
                pen, sandbox.draft.rows, None if self.chosen in ("paint", UNITS, OBJECTS) else source.rows
            )
        if designs:
            draw_unseen(pen, sandbox.battle, sandbox.draft.things)

    def _draw_tool(self, pen: Pen) -> None:
        draw_annotations(pen, self._position.sandbox.annotations)
        if self.tool:
            self.tool.draw(pen, self.pointed)
