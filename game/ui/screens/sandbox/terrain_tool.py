"""Painting terrain."""

from functools import partial

import pygame

from game.model.board import Terrain
from game.model.geometry import Square
from game.play.sandbox import edits
from game.text.ground import ground
from game.ui.board.ground import SPRITE_TERRAIN
from game.ui.board.pen import Pen
from game.ui.board.repainting import swatch
from game.ui.common.page import section
from game.ui.kit import ImageBox, Label, Pressable, Row, Widget
from game.ui.screens.sandbox.position_editor import PositionEditor
from game.ui.screens.sandbox.ruler_tool import straight_steps
from game.ui.screens.sandbox.tool import Tool


class TerrainTool(Tool):
    def __init__(self, position: PositionEditor) -> None:
        super().__init__(position)
        self.tileset = position.picture.tileset
        self.terrain = Terrain.WALL
        self._stroke = object()
        self._last = Square(0, 0)

    @property
    def advice(self) -> str:
        return "Click or drag to paint. Drag with the right button to pan."

    def panel(self, pointed: Square | None) -> list[Widget | None]:
        return [section("Terrain"), *map(self._choice, Terrain)]

    def press(self, square: Square) -> None:
        self._stroke, self._last = object(), square
        self._paint(square)

    def drag(self, square: Square) -> None:
        for step in straight_steps(self._last, square):
            self._paint(step.square)
        self._last = square

    def draw(self, pen: Pen, pointed: Square | None) -> None:
        if pointed is not None:
            ghost = self._picture(self.terrain, pen.side)
            ghost.set_alpha(150)
            pen.stamp(ghost, pointed)

    def _picture(self, terrain: Terrain, side: int) -> pygame.Surface:
        picture = swatch(self.tileset, terrain, side).copy()
        if terrain in SPRITE_TERRAIN:
            image, anchor = self.position.app.icons.prop(terrain.id, side)
            picture.blit(image, pygame.Vector2(picture.get_rect().center) - anchor)
        return picture

    def _paint(self, square: Square) -> None:
        change = partial(edits.painted, squares=[square], terrain=self.terrain)
        self.position.edit(f"{self.terrain.name.capitalize()} is painted", change, self._stroke)

    def _choice(self, terrain: Terrain) -> Widget:
        tile = ImageBox(lambda size: self._picture(terrain, size[0]), width=40, height=40)
        return Pressable(
            Row([tile, Label(ground(terrain).text, wrap=True, grow=1)], gap=8),
            partial(setattr, self, "terrain", terrain),
            selected=terrain is self.terrain,
            padding=5,
            id=f"terrain {terrain.name.lower()}",
        )
