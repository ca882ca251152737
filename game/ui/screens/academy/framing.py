"""Holding the camera on the squares of a lesson or a puzzle, clear of its panel."""

from collections.abc import Collection, Sequence

import pygame
from pygame import Vector2

from game.learn.lessons.lesson import Lesson, LessonStep
from game.model.battle import Battle
from game.model.geometry import Square
from game.ui.battle.hud import SIDEBAR
from game.ui.battle.panels.unit import WIDTH
from game.ui.board.camera import ZOOMS, Camera, square_box
from game.ui.board.stance import figure_box
from game.ui.kit import Anchored, Column, Theme, Widget

_CLOSEST, _FURTHEST = ZOOMS.index(64), ZOOMS.index(21)


def keep_clear(camera: Camera, theme: Theme, *, compact: bool, sidebar: bool) -> None:
    """Tell the camera what the panels leave of the window."""
    px, (width, height) = theme.px, camera.window.size
    left, right = px(250 if compact else WIDTH + 20), px(SIDEBAR + 16 if sidebar else 12)
    top, bottom = px(84 if compact else 150), px(116)  # where there is room, below the dice
    camera.clear = pygame.Rect(left, top, width - left - right, height - top - bottom)


def panel_place(panels: Sequence[Widget | None], *, compact: bool, playing: bool) -> Widget:
    """At the top left, and above the unit's panel or the action bar."""
    below = (112 if playing else 12) if compact else 190
    return Anchored(Column(panels), "top_left", (12, 12, 12, below))


def frame(camera: Camera, lesson: Lesson, step: LessonStep) -> None:
    """Use one zoom throughout and, if everything fits at that zoom, one view."""
    views = [each.squares for each in lesson.steps]
    everyone = {*step.squares, *(unit.square for unit in step.start.units.values())}
    frame_squares(camera, step.start, step.squares, zoom_for=views, wider=(everyone.union(*views), everyone))


def frame_squares(
    camera: Camera,
    start: Battle,
    needed: Collection[Square],
    *,
    zoom_for: Collection[Collection[Square]],
    wider: Collection[Collection[Square]] = (),
) -> None:
    """At a zoom that fits each of `zoom_for`, show the first of `wider` that fits, or what is `needed`."""
    camera.zoom_back()
    camera.zoom = _CLOSEST
    while camera.zoom > _FURTHEST and not all(_fits(camera, each) for each in zoom_for):
        camera.zoom -= 1
    squares = next((choice for choice in wider if _fits(camera, choice)), needed)
    around = box(squares)
    middle = Vector2(around.topleft) + Vector2(around.size) / 2
    centre = middle + (Vector2(camera.window.center) - camera.clear.center) / camera.square
    half = Vector2(camera.window.size) / camera.square / 2
    for axis in (0, 1):  # show nothing beyond the map, if it is large enough
        if camera.size[axis] >= 2 * half[axis]:
            centre[axis] = max(half[axis], min(centre[axis], camera.size[axis] - half[axis]))
    camera.pan((centre - (0.5, 0.5) - camera.centre) * camera.square)
    actor = [figure_box(start, start.actor)] if start.turn.unit in start.units else []
    camera.show(squares, vital=[*actor, *map(square_box, needed)])
    camera.arrive()


def box(squares: Collection[Square]) -> pygame.Rect:
    first, *rest = (pygame.Rect(square, (1, 1)) for square in squares)
    return first.unionall(rest)


def _fits(camera: Camera, squares: Collection[Square]) -> bool:
    size = box(squares).size
    return all(size[axis] * camera.square <= camera.clear.size[axis] for axis in (0, 1))
