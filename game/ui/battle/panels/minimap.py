"""The whole board in small, for maps too large to take in."""

from functools import lru_cache, partial

import pygame
from pygame import Vector2

from game.model.battle import Battle, Objective
from game.model.board import Board, Scale, Terrain
from game.model.geometry import Square
from game.model.unit import NEUTRAL
from game.text.landmarks import Feature, Landmark, Status, landmarks
from game.ui.board.camera import Camera
from game.ui.board.emblems import emblem
from game.ui.board.landmarks import colour_of
from game.ui.kit import Canvas, Colour, Panel, Point, Size, Theme, Widget
from game.ui.media.icons import Icons

_WIDEST_IN_ONE_LOOK = 40
_TALLEST = 110
_AREAS = (Feature.ZONE, Feature.HOME)
_GROUND = {
    ".": (62, 68, 80),
    "=": (132, 140, 156),
    "~": (84, 76, 62),
    "+": (60, 96, 70),
    "#": (22, 26, 38),
    "O": (4, 4, 8),
    **{terrain.value: (120, 98, 64) for terrain in Terrain if terrain.flimsy},
    ",": (62, 68, 80),
}


def worth_a_minimap(board: Board) -> bool:
    return board.scale is Scale.CHASE or max(board.width, board.height) > _WIDEST_IN_ONE_LOOK


class Minimap:
    def __init__(self, camera: Camera, theme: Theme, icons: Icons) -> None:
        self.camera, self.theme, self.icons = camera, theme, icons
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
        sides = [side for side in battle.sides.values() if side.objective is not Objective.HAUL]
        areas = {side.squares for side in sides if side.squares}
        # Where the sides have different goals, each takes its side's colour.
        goals = tuple(
            (side.squares, Theme.SIDES_LIGHT[battle.colour(side.number)] if len(areas) > 1 else Theme.SUCCESS)
            for side in sides
        )
        chart, scale = _ground(battle.board, goals, size).copy(), size[0] / battle.board.width
        marks = landmarks(battle)
        for landmark in marks:
            self._draw_area(chart, scale, landmark)
        for unit in battle.occupants.values():
            if not unit.is_prop:
                side = battle.side_of(unit)
                mark = emblem(battle.colour(side), self.theme.px(6 if side == NEUTRAL else 10))
                chart.blit(mark, mark.get_rect(center=(Vector2(unit.square) + (0.5, 0.5)) * scale))
        for landmark in marks:
            if landmark.feature not in _AREAS and landmark.status is not Status.DORMANT:
                self._draw_symbol(chart, scale, landmark)
        return chart

    def _draw_area(self, chart: pygame.Surface, scale: float, mark: Landmark) -> None:
        """Filled while it is live, with a bold edge if it will be next round, and otherwise a thin one."""
        if mark.feature in _AREAS:
            first, *rest = (pygame.FRect(x * scale, y * scale, scale, scale) for x, y in mark.squares)
            edge = {Status.DORMANT: 1, Status.COMING: max(2, self.theme.px(2))}.get(mark.status, 0)
            pygame.draw.rect(chart, colour_of(mark), first.unionall(rest), edge)
            if mark.status in (Status.LIVE, Status.CLOSING):
                pygame.draw.rect(chart, Theme.INK, first.unionall(rest).inflate(2, 2), 1)

    def _draw_symbol(self, chart: pygame.Surface, scale: float, mark: Landmark) -> None:
        """On a bright disc once it has landed, and a dark one until then."""
        centre, colours = (Vector2(mark.centre) + (0.5, 0.5)) * scale, (colour_of(mark), Theme.INK)
        fill, ink = colours if mark.status is Status.LIVE else reversed(colours)
        pygame.draw.aacircle(chart, fill, centre, self.theme.px(7))
        symbol = self.icons.glyph(mark.feature, self.theme.px(10), ink)
        chart.blit(symbol, symbol.get_rect(center=centre))

    def _look(self, rect: pygame.Rect, point: Point) -> None:
        place = (Vector2(point) - rect.topleft) * self.camera.size.x / rect.width
        self.camera.show([place], centred=True, asked=True)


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
