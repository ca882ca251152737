"""The whole board in small, for maps too large to take in."""

from functools import lru_cache, partial

import pygame
from pygame import Vector2

from game.model.battle import Battle
from game.model.board import Board, Scale
from game.model.geometry import Square
from game.model.unit import NEUTRAL
from game.ui.board.camera import Camera
from game.ui.board.emblems import emblem
from game.ui.kit import Canvas, Colour, Panel, Point, Size, Theme, Widget

_WIDEST_IN_ONE_LOOK = 40
_TALLEST = 110
_GROUND = {
    ".": (62, 68, 80),
    "=": (132, 140, 156),
    "~": (84, 76, 62),
    "+": (60, 96, 70),
    "#": (22, 26, 38),
    "O": (4, 4, 8),
}


def worth_a_minimap(board: Board) -> bool:
    return board.scale is Scale.CHASE or max(board.width, board.height) > _WIDEST_IN_ONE_LOOK


class Minimap:
    def __init__(self, camera: Camera, theme: Theme) -> None:
        self.camera, self.theme = camera, theme
        self._drawn: tuple[object, pygame.Surface] | None = None

    def panel(self, battle: Battle, width: float) -> Widget:
        size = self.camera.size * min((width - 10) / self.camera.size.x, _TALLEST / self.camera.size.y)
        canvas = Canvas(partial(self._paint, battle=battle), width=size.x, height=size.y)
        canvas.on_click = lambda point: self._look(canvas.rect, point)
        return Panel([canvas], padding=5, id="minimap")

    def _paint(self, surface: pygame.Surface, rect: pygame.Rect, battle: Battle) -> None:
        camera = self.camera
        if self._drawn is None or self._drawn[0] != (battle, rect.size):
            self._drawn = (battle, rect.size), self._chart(battle, rect.size)
        surface.blit(self._drawn[1], rect)
        shrink = rect.width / camera.size.x / camera.square
        seen = pygame.Rect(
            rect.topleft - Vector2(camera.origin) * shrink, Vector2(camera.window.size) * shrink
        )
        pygame.draw.rect(surface, Theme.TEXT, seen.clip(rect), 1)

    def _chart(self, battle: Battle, size: Size) -> pygame.Surface:
        areas = {side.squares for side in battle.sides.values() if side.squares}
        # Where the sides have different goals, each takes its side's colour.
        goals = tuple(
            (side.squares, Theme.SIDES_LIGHT[side.number] if len(areas) > 1 else Theme.SUCCESS)
            for side in battle.sides.values()
        )
        chart, scale = _ground(battle.board, goals, size).copy(), size[0] / battle.board.width
        for unit in battle.occupants.values():
            if not unit.is_prop:
                side = battle.side_of(unit)
                mark = emblem(side, self.theme.px(6 if side == NEUTRAL else 10))
                chart.blit(mark, mark.get_rect(center=(Vector2(unit.square) + (0.5, 0.5)) * scale))
        return chart

    def _look(self, rect: pygame.Rect, point: Point) -> None:
        place = (Vector2(point) - rect.topleft) * self.camera.size.x / rect.width
        self.camera.show([place], centred=True)


@lru_cache(maxsize=1)
def _ground(board: Board, goals: tuple[tuple[tuple[Square, ...], Colour], ...], size: Size) -> pygame.Surface:
    letters = pygame.image.frombytes("".join(board.rows).encode(), (board.width, board.height), "P")
    letters.set_palette([_GROUND.get(chr(code), Theme.INK) for code in range(256)])
    picture = pygame.Surface(letters.size, 0, 32)
    picture.blit(letters)
    for squares, colour in goals:
        for square in squares:
            picture.set_at(square, colour)
    return pygame.transform.smoothscale(picture, size)
