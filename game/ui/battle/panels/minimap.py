"""The whole board in small, for maps too large to take in."""

import pygame
from pygame import Vector2

from game.model.battle import Battle
from game.model.unit import NEUTRAL
from game.ui.board.camera import Camera
from game.ui.board.emblems import emblem
from game.ui.kit import Canvas, Panel, Point, Theme, Widget

_TALLEST = 110
_GROUND = {
    ".": (62, 68, 80),
    "=": (132, 140, 156),
    "~": (84, 76, 62),
    "+": (60, 96, 70),
    "#": (22, 26, 38),
    "O": (4, 4, 8),
}


class Minimap:
    def __init__(self, camera: Camera, theme: Theme) -> None:
        self.camera, self.theme = camera, theme
        self._drawn: tuple[object, pygame.Surface] | None = None
        self._rect = pygame.Rect()

    def panel(self, battle: Battle, width: float) -> Widget:
        size = self.camera.size * min((width - 10) / self.camera.size.x, _TALLEST / self.camera.size.y)
        canvas = Canvas(
            lambda surface, rect: self._paint(surface, rect, battle), self._look, width=size.x, height=size.y
        )
        return Panel([canvas], padding=5, id="minimap")

    def _paint(self, surface: pygame.Surface, rect: pygame.Rect, battle: Battle) -> None:
        self._rect, camera = rect, self.camera
        scale = rect.width / camera.size.x
        surface.blit(self._ground(battle, rect.size), rect)
        for unit in battle.occupants.values():
            if not unit.is_prop:
                side = battle.side_of(unit)
                mark = emblem(side, self.theme.px(6 if side == NEUTRAL else 10))
                surface.blit(
                    mark, mark.get_rect(center=rect.topleft + (Vector2(unit.square) + (0.5, 0.5)) * scale)
                )
        shrink = scale / camera.square
        seen = pygame.Rect(
            rect.topleft - Vector2(camera.origin) * shrink, Vector2(camera.window.size) * shrink
        )
        pygame.draw.rect(surface, Theme.TEXT, seen.clip(rect), 1)

    def _ground(self, battle: Battle, size: tuple[int, int]) -> pygame.Surface:
        rows = battle.board.rows
        if self._drawn is None or self._drawn[0] != (rows, size):
            small = pygame.image.frombytes("".join(rows).encode(), (len(rows[0]), len(rows)), "P")
            small.set_palette([_GROUND.get(chr(code), Theme.SUCCESS) for code in range(256)])
            picture = pygame.Surface(small.size, 0, 32)
            picture.blit(small)
            for side in battle.sides.values():
                for square in side.squares:
                    picture.set_at(square, Theme.SUCCESS)
            self._drawn = (rows, size), pygame.transform.smoothscale(picture, size)
        return self._drawn[1]

    def _look(self, point: Point) -> None:
        place = (Vector2(point) - self._rect.topleft) * self.camera.size.x / self._rect.width
        self.camera.show([place], centred=True)
