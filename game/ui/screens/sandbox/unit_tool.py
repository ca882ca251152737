"""Placing, picking up and moving units."""

from collections.abc import Callable
from functools import partial

import pygame

from game.model.geometry import Square
from game.model.sheet import Kind, Sheet
from game.model.unit import NEUTRAL, Fate, Mode, Unit
from game.play.sandbox import edits
from game.ui.board.looks import look_of
from game.ui.board.pen import Pen
from game.ui.common.page import grid, section
from game.ui.kit import Choice, Label, Size, Theme, Widget
from game.ui.screens.sandbox.palette import UnitPalette
from game.ui.screens.sandbox.position_editor import PositionEditor
from game.ui.screens.sandbox.tool import Tool, palette_tile
from game.ui.screens.sandbox.unit_editor import SIDES, UnitEditor


class UnitTool(Tool):
    """With a unit selected, a click on a free square moves it there. With none, it places `sheet`."""

    designs = True
    sheet = Sheet()
    side = 1
    editor: UnitEditor | None = None
    _lifted_from: Square | None = None

    def __init__(
        self, position: PositionEditor, palette: UnitPalette, give_turn: Callable[[int], object]
    ) -> None:
        super().__init__(position)
        self.palette, self._give_turn = palette, give_turn

    def select(self, number: int) -> None:
        self.editor = UnitEditor(self.position, self.palette, number, self.cancel, self._give_turn)

    @property
    def selected(self) -> Unit | None:
        return self.position.shown.units.get(self.editor.number) if self.editor else None

    @property
    def advice(self) -> str:
        if self.selected:
            return f"Click a free square to move {self.selected.name} there."
        return f"Click a free square to place {self.sheet.name}. Click a unit to edit it, or drag it."

    def grips(self, square: Square) -> bool:
        return bool(self._on(square))

    def press(self, square: Square) -> None:
        self._lifted_from = square if self._on(square) else None

    def release(self, square: Square) -> None:
        start, self._lifted_from = self._lifted_from, None
        there, unit = self._on(square), self.selected
        if start not in (None, square):
            self._move(self._on(start or square)[0], square)
        elif there:
            later = there[there.index(unit) + 1 :] if unit in there else there
            self.editor = None
            if later:
                self.select(later[0].id)
        elif unit:
            self._move(unit, square)
        else:
            change = partial(edits.placed, sheet=self.sheet, side=self.side, square=square)
            self.position.edit(f"{self.sheet.name} is placed", change)

    def cancel(self) -> bool:
        held, self.editor = self.selected is not None, None
        return held

    def panel(self, pointed: Square | None) -> list[Widget | None]:
        if self.editor and self.selected:
            return self.editor.rows()
        rows: list[Widget | None] = [
            section("Side"),
            Choice(SIDES, self.side, partial(setattr, self, "side"), id="side"),
        ]
        for heading, sheets in self.palette.groups.items():
            rows += [section(heading), *grid([self._choice(sheet) for sheet in sheets], 4, 3)]
        return rows + [Label(problem, "small", Theme.THREAT, wrap=True) for problem in self.palette.problems]

    def draw(self, pen: Pen, pointed: Square | None) -> None:
        if unit := self.selected:
            pen.corners(unit.square, Theme.EXTRA)
        if pointed is None or pointed == self._lifted_from:
            return
        if self._lifted_from and (lifted := self._on(self._lifted_from)):
            pen.dashes([self._lifted_from, pointed], Theme.EXTRA)
            unit = lifted[0]
        elif self._on(pointed):
            return
        sheet, side, mode = (unit.sheet, unit.side, unit.mode) if unit else (self.sheet, self.side, None)
        ghost = self._figure(sheet, side, mode, (pen.side, pen.side)).copy()
        ghost.set_alpha(150)
        pen.stamp(ghost, pointed)

    def _on(self, square: Square) -> list[Unit]:
        """All on a square: first what fills it, then its crew and its load, then wrecks."""
        battle = self.position.shown
        there = (u for u in battle.units.values() if u.square == square and u.fate is not Fate.ESCAPED)
        return sorted(there, key=lambda unit: (not unit.fighting, unit is not battle.occupants.get(square)))

    def _move(self, unit: Unit, square: Square) -> None:
        self.position.edit(f"{unit.name} is moved", partial(edits.moved, number=unit.id, square=square))

    def _choice(self, sheet: Sheet) -> Widget:
        return palette_tile(
            f"place {sheet.name}",
            sheet.name,
            partial(self._figure, sheet, self.side, None),
            partial(setattr, self, "sheet", sheet),
            selected=sheet == self.sheet,
            hint=sheet.name,
        )

    def _figure(self, sheet: Sheet, side: int, mode: Mode | None, size: Size) -> pygame.Surface:
        app = self.position.app
        if sheet.kind in edits.SIDELESS - {Kind.VEHICLE}:
            return app.icons.prop(sheet.form.name, size[1]).image
        mode = mode or (Mode.VEHICLE if sheet.kind is Kind.VEHICLE else Mode.HUMANOID)
        paint = Theme.SIDES[NEUTRAL if sheet.kind is Kind.VEHICLE else side]
        return app.sprites.figure(look_of(sheet, mode), mode, paint, size[1])
