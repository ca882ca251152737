"""What the player is looking at, which nothing may cover."""

from collections.abc import Sequence

import pygame

from game.model.geometry import Square
from game.ui.battle.board_view import BoardView
from game.ui.board.camera import square_box
from game.ui.board.stance import figure_box


def subjects(view: BoardView, squares: Sequence[Square] = ()) -> list[pygame.Rect]:
    """In the window: the actor, the target or route that is being played, and these squares."""
    battle, boxes = view.battle, []
    if (actor := view.actor) is not None:
        pose = view.scene.poses.get(battle.host(actor).id)
        boxes.append(figure_box(battle, actor, pose.place if pose else None))
    if view.busy:
        boxes += view.playback.animator.watched
    for square in squares:
        unit = battle.occupants.get(square)
        boxes.append(figure_box(battle, unit) if unit else square_box(square))
    return view.camera.in_window(boxes)


def bystanders(view: BoardView) -> list[pygame.Rect]:
    """Every figure in the window but the props."""
    battle, window = view.battle, view.camera.window
    boxes = [figure_box(battle, unit) for unit in battle.occupants.values() if not unit.is_prop]
    return [rect for rect in view.camera.in_window(boxes) if window.colliderect(rect)]
