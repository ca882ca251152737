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
_UNDER_STRIP = 74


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
    """Columns along the top, and rows down both sides, counted from 0 as in Tiled."""
    camera, theme = pen.camera, pen.theme
    below_strip = camera.window.move(0, theme.px(_UNDER_STRIP)).clip(camera.window)
    seen = pygame.Rect(camera.origin, camera.size * pen.side).clip(below_strip)
    first, last = camera.square_at(seen.topleft), camera.square_at((seen.right - 1, seen.bottom - 1))
    every, taken = 1 if pen.side >= theme.px(28) else 5, list(panels)
    for axis in (0, 1):
        for number in range(first[axis], last[axis] + 1):
            lit = pointed is not None and pointed[axis] == number
            if number % every and not lit:
                continue
            label = theme.pill(str(number), Theme.TEXT if lit else (*Theme.INK, 190))
            (x, y), at = pen.point((number, number)), label.get_rect
            spots = [at(midleft=(seen.left, y)), at(midright=(seen.right, y))]
            for spot in spots if axis else [at(midtop=(x, seen.top))]:
                if seen.contains(spot) and spot.collidelist(taken) < 0:
                    taken.append(pen.surface.blit(label, spot))


@lru_cache(maxsize=4)
def _lines(size: tuple[int, int], thick: int) -> tuple[pygame.Surface, pygame.Surface]:
    upright, level = (
        pygame.Surface(each, pygame.SRCALPHA) for each in ((2 * thick, size[1]), (size[0], 2 * thick))
    )
    for line, half in ((upright, (thick, size[1])), (level, (size[0], thick))):
        line.fill(_LIGHT)
        line.fill(_DARK, ((0, 0), half))
    return upright, level
