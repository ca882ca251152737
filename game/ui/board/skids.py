"""The rubber that wheels leave on the ground."""

from functools import lru_cache
from itertools import pairwise
from math import pi, sin

import pygame
from pygame import Vector2

from game.model.geometry import Heading, Square
from game.ui.board.pen import Pen, direction

_MOST = 40
_RUBBER = (14, 14, 18)
_REACH = 1.5  # squares, to each side of the corner
_GAUGE = 0.17
_PIECES = 24
_SMOOTHING = 2


class Skids:
    """Each mark is a square, the heading into it, and the heading out of it or None for a stop."""

    def __init__(self) -> None:
        self.marks: tuple[tuple[Square, Heading, Heading | None], ...] = ()

    def leave(self, square: Square, before: Heading, after: Heading | None = None) -> None:
        self.marks = (*self.marks[1 - _MOST :], (square, before, after))

    def draw(self, pen: Pen) -> None:
        for square, before, after in self.marks:
            if pen.sees(square):
                pen.stamp(_tracks(pen.side, before, after), square)


@lru_cache(maxsize=24)
def _tracks(side: int, before: Heading, after: Heading | None) -> pygame.Surface:
    """Two tyres' curves through a corner, darkest where they grip hardest."""
    size, scale = round(2 * (_REACH + _GAUGE) * side), side * _SMOOTHING
    large = pygame.Surface((size * _SMOOTHING,) * 2, pygame.SRCALPHA)
    large.fill((*_RUBBER, 0))
    start, end = -direction(before) * _REACH, Vector2() if after is None else direction(after) * _REACH
    shares = [piece / _PIECES for piece in range(_PIECES + 1)]
    curve = [start * (1 - share) ** 2 + end * share**2 for share in shares]
    for share, (tail, head) in zip(shares, pairwise(curve), strict=False):
        grip = sin(pi * share / (2 if after is None else 1))
        across = (head - tail).normalize().rotate(90) if head != tail else Vector2()
        for wheel in (-_GAUGE, _GAUGE):
            ends = [(point + across * wheel) * scale + large.get_rect().center for point in (tail, head)]
            pygame.draw.line(large, (*_RUBBER, round(130 * grip)), ends[0], ends[1], max(1, scale // 12))
    return pygame.transform.smoothscale(large, (size, size))
