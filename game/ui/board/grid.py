"""Lines between the squares, and numbers for their columns and rows."""

from collections.abc import Sequence
from functools import lru_cache

import pygame

from game.model.board import Board
from game.model.geometry import Square
from game.ui.board.pen import Pen
from game.ui.kit import Point, Theme

# A light line beside a dark one shows on asphalt and on snow alike.
_LIGHT, _DARK = (255, 255, 255, 54), (0, 0, 0, 50)


def draw_grid(surface: pygame.Surface, origin: Point, side: int, board: Board, thick: int = 1) -> None:
    area = pygame.Rect(origin, (board.width * side, board.height * side))
    seen = area.clip(surface.get_clip())
    if not seen:
        return
    upright, level = _lines(surface.size, thick)
    for x in range(seen.left + (area.left - seen.left) % side, seen.right, side):
        surface.blit(upright, (x - thick, seen.top), (0, 0, 2 * thick, seen.height))
    for y in range(seen.top + (area.top - seen.top) % side, seen.bottom, side):
        surface.blit(level, (seen.left, y - thick), (0, 0, seen.width, 2 * thick))


def draw_coordinates(pen: Pen, panels: Sequence[pygame.Rect], pointed: Square | None) -> None:
    """Along the top and the left of what is in view, counted from 0 as in Tiled. They step round panels."""
    camera, theme = pen.camera, pen.theme
    seen = pygame.Rect(camera.origin, camera.size * pen.side).clip(camera.window)
    first, last = camera.square_at(seen.topleft), camera.square_at((seen.right - 1, seen.bottom - 1))
    every = 1 if pen.side >= theme.px(28) else 5
    for axis in (0, 1):
        for number in range(first[axis], last[axis] + 1):
            lit = pointed is not None and pointed[axis] == number
            if number % every and not lit:
                continue
            label = theme.pill(str(number), Theme.TEXT if lit else (*Theme.INK, 190))
            x, y = pen.point((number, number))
            spot = label.get_rect(midleft=(seen.left, y)) if axis else label.get_rect(midtop=(x, seen.top))
            while (index := spot.collidelist(list(panels))) >= 0:
                panel = panels[index]
                spot = spot.move_to(left=panel.right + 2) if axis else spot.move_to(top=panel.bottom + 2)
            if seen.contains(spot) and spot.center[1 - axis] < camera.window.center[1 - axis]:
                pen.surface.blit(label, spot)


@lru_cache(maxsize=4)
def _lines(size: tuple[int, int], thick: int) -> tuple[pygame.Surface, pygame.Surface]:
    upright, level = (
        pygame.Surface(each, pygame.SRCALPHA) for each in ((2 * thick, size[1]), (size[0], 2 * thick))
    )
    for line, half in ((upright, (thick, size[1])), (level, (size[0], thick))):
        line.fill(_LIGHT)
        line.fill(_DARK, ((0, 0), half))
    return upright, level
