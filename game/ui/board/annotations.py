"""Drawing a table's labels and arrows."""

import pygame
from pygame import Vector2

from game.model.geometry import Square
from game.play.sandbox.annotations import Annotations
from game.ui.board.pen import Pen
from game.ui.kit import Theme

_HEAD = 0.42  # an arrowhead's length, in squares


def draw_annotations(pen: Pen, annotations: Annotations) -> None:
    for arrow in annotations.arrows:
        draw_arrow(pen, arrow.start, arrow.end)
    for label in annotations.labels:
        pen.pill(label.text.strip(), label.square)


def draw_arrow(pen: Pen, start: Square, end: Square) -> None:
    if start == end:
        return
    ahead = (Vector2(end) - start).normalize()
    neck = end - ahead * _HEAD
    pen.line([start + ahead * 0.3, neck], Theme.TEXT, 0.1)
    head = [
        pen.point(place)
        for place in (Vector2(end), *(neck + ahead.rotate(turn) * 0.22 for turn in (90, -90)))
    ]
    pygame.draw.polygon(pen.surface, Theme.TEXT, head)
    pygame.draw.lines(pen.surface, Theme.INK, False, [head[1], head[0], head[2]], pen.width(0.03))
