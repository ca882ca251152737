"""Painting terrain: with a stock tileset's own tiles, or as an overlay on any other picture."""

from collections.abc import Collection
from functools import partial

import pygame

from game.content.generator.brushes import Brush, brushes, usual_brush
from game.content.generator.layers import rectangle
from game.model.board import Terrain
from game.model.geometry import Square
from game.play.editor.draft import box_around
from game.play.editor.maker import paint_terrain
from game.play.editor.same_tile import squares_like
from game.play.sandbox import designing
from game.text.ground import ground
from game.ui.board.ground import SPRITE_TERRAIN
from game.ui.board.pen import Pen
from game.ui.board.table_picture import OVERLAYS, brush_swatch
from game.ui.common.page import grid
from game.ui.kit import Choice, Size, Theme, Widget
from game.ui.screens.sandbox.form import HIGH, aside
from game.ui.screens.sandbox.position_editor import PositionEditor
from game.ui.screens.sandbox.ruler_tool import straight_steps
from game.ui.screens.sandbox.tool import Tool, palette_tile

_ADVICE = {
    "Pen": "Click or drag to paint.",
    "Wide": "Click or drag to paint three squares wide.",
    "Box": "Drag from corner to corner.",
    "Same tile": "Click a square to paint all that use its topmost tile.",
}


class TerrainTool(Tool):
    designs = True

    def __init__(self, position: PositionEditor) -> None:
        super().__init__(position)
        layers = position.sandbox.maker.source.layers
        self.tileset = layers.tileset if layers else None
        self.paint: Brush | Terrain = (
            usual_brush(self.tileset, Terrain.WALL) if self.tileset else Terrain.WALL
        )
        self.shape = "Pen"
        self._stroke = object()
        self._last: Square | None = None
        self._alike: tuple[Square | None, frozenset[Square]] = None, frozenset()

    @property
    def advice(self) -> str:
        return f"{_ADVICE[self.shape]} Drag with the right button to pan."

    def panel(self, pointed: Square | None) -> list[Widget | None]:
        shapes = {shape: shape for shape in _ADVICE if shape != "Same tile" or not self.tileset}
        order = list(Terrain)
        paints: list[Brush | Terrain] = list(order)
        if self.tileset:
            own = sorted(brushes(self.tileset).values(), key=lambda brush: order.index(brush.terrain))
            paints = [*own, *(terrain for terrain in order if terrain in SPRITE_TERRAIN)]
        kept = (
            "The map's picture stays as it is. These marks are only for you, and say what each square does."
        )
        return [
            Choice(shapes, self.shape, partial(setattr, self, "shape"), id="shape", height=HIGH),
            *grid([self._choice(paint) for paint in paints], 4, 3),
            aside(ground(paint_terrain(self.paint)).text + "."),
            None if self.tileset else aside(kept),
        ]

    def press(self, square: Square) -> None:
        self._stroke = object()
        if self.shape == "Box" and self._last is not None:
            return  # the second of two clicks
        self._last = square
        if self.shape != "Box":
            self._paint(self._under(square))

    def drag(self, square: Square) -> None:
        if self.shape in ("Pen", "Wide") and self._last not in (None, square):
            steps = straight_steps(self._last or square, square)
            self._last = square
            self._paint({near for step in steps for near in self._under(step.square)})

    def release(self, square: Square) -> None:
        if self.shape == "Box":
            if self._last in (None, square):
                return
            self._paint(self._under(square))
        self._last = None

    def cancel(self) -> bool:
        held, self._last = self._last is not None, None
        return held

    def draw(self, pen: Pen, pointed: Square | None) -> None:
        if pointed is None:
            return
        seen = pen.squares_seen()
        squares = frozenset(square for square in self._under(pointed) if seen.collidepoint(square))
        ghost = self._picture(self.paint, (pen.side, pen.side))
        ghost.set_alpha(150)
        for square in squares:
            pen.stamp(ghost, square)
        pen.outline(squares, Theme.TEXT)

    def _under(self, square: Square) -> Collection[Square]:
        """What the brush covers when it points here."""
        if self.shape == "Same tile":
            if self._alike[0] != square:
                picture = self.position.sandbox.maker.source.tiled.picture
                self._alike = square, frozenset(squares_like(picture, square))
            return self._alike[1]
        if self.shape == "Wide":
            return rectangle(square.x - 1, square.y - 1, 3, 3)
        return rectangle(*box_around([self._last or square, square])) if self.shape == "Box" else [square]

    def _picture(self, paint: Brush | Terrain, size: Size) -> pygame.Surface:
        terrain, side = paint_terrain(paint), size[1]
        if self.tileset:
            picture = brush_swatch(self.tileset, paint if isinstance(paint, Brush) else None, side)
        else:
            picture = pygame.Surface((side, side))
            picture.fill(OVERLAYS[terrain][0] if terrain in OVERLAYS else Theme.EDGE)
        if terrain in SPRITE_TERRAIN:
            image, anchor = self.position.app.icons.prop(terrain.id, side)
            picture.blit(image, pygame.Vector2(picture.get_rect().center) - anchor)
        return picture

    def _paint(self, squares: Collection[Square]) -> None:
        self.position.design(
            partial(designing.paint, squares=squares, brush=self.paint, gesture=self._stroke)
        )

    def _choice(self, paint: Brush | Terrain) -> Widget:
        terrain = paint_terrain(paint)
        name = paint.name if isinstance(paint, Brush) else terrain.id
        usual = not (self.tileset and isinstance(paint, Brush)) or paint == usual_brush(
            self.tileset or "", terrain
        )
        return palette_tile(
            f"terrain {terrain.id}" if usual else f"paint {name}",
            name.capitalize(),
            partial(self._picture, paint),
            partial(setattr, self, "paint", paint),
            selected=paint == self.paint,
            hint=ground(terrain).text,
        )
