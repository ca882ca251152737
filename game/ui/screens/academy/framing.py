"""Holding the camera on a lesson's squares."""

from collections.abc import Collection

import pygame
from pygame import Vector2

from game.learn.lessons.lesson import Lesson, LessonStep
from game.model.geometry import Square
from game.ui.board.camera import ZOOMS, Camera, square_box
from game.ui.board.stance import figure_box

_CLOSEST, _FURTHEST = ZOOMS.index(64), ZOOMS.index(21)


def frame(camera: Camera, lesson: Lesson, step: LessonStep) -> None:
    """Use one zoom throughout and, if everything fits at that zoom, one view."""
    camera.zoom_back()
    camera.zoom = _CLOSEST
    while camera.zoom > _FURTHEST and not all(_fits(camera, each.squares) for each in lesson.steps):
        camera.zoom -= 1
    everyone = {*step.squares, *(unit.square for unit in step.start.units.values())}
    choices = (everyone.union(*(each.squares for each in lesson.steps)), everyone)
    squares = next((choice for choice in choices if _fits(camera, choice)), step.squares)
    around = box(squares)
    middle = Vector2(around.topleft) + Vector2(around.size) / 2
    centre = middle + (Vector2(camera.window.center) - camera.clear.center) / camera.square
    half = Vector2(camera.window.size) / camera.square / 2
    for axis in (0, 1):  # show nothing beyond the map, if it is large enough
        if camera.size[axis] >= 2 * half[axis]:
            centre[axis] = max(half[axis], min(centre[axis], camera.size[axis] - half[axis]))
    camera.pan((centre - (0.5, 0.5) - camera.centre) * camera.square)
    start = step.start
    actor = [figure_box(start, start.actor)] if start.turn.unit in start.units else []
    camera.show(squares, vital=[*actor, *map(square_box, step.squares)])
    camera.arrive()


def box(squares: Collection[Square]) -> pygame.Rect:
    first, *rest = (pygame.Rect(square, (1, 1)) for square in squares)
    return first.unionall(rest)


def _fits(camera: Camera, squares: Collection[Square]) -> bool:
    size = box(squares).size
    return all(size[axis] * camera.square <= camera.clear.size[axis] for axis in (0, 1))
