"""Where the label of an area goes: whole, in plain view, and under as few figures as may be."""

from collections.abc import Collection

import pygame

from game.model.geometry import Square
from game.ui.board.camera import Camera

Spot = tuple[float, float]


def caption_spots(
    camera: Camera, image: pygame.Surface, squares: Collection[Square], figures: Collection[Square]
) -> list[Spot]:
    """On the area's top edge and under its bottom one, the better first."""
    rows, half = [square.y for square in squares], image.width / camera.square / 2

    def beside(row: int, down: float) -> Spot:
        across = [square.x for square in squares if square.y == row]
        x = max(half - 0.5, min((min(across) + max(across)) / 2, camera.size.x - 0.5 - half))
        return x, max(-0.2, min(row + down, camera.size.y - 0.8))

    def covered(spot: Spot) -> int:
        return sum(abs(x - spot[0]) < half + 0.4 and -0.7 < y - spot[1] < 1.2 for x, y in figures)

    return sorted([beside(min(rows), -0.6), beside(max(rows), 0.75)], key=covered)


def in_plain_view(camera: Camera, image: pygame.Surface, spot: Spot) -> bool:
    rect = image.get_rect(center=camera.point(spot))
    across = camera.window.left - 1 <= rect.left and rect.right <= camera.window.right + 1
    # The edge of a picture of the whole board is no reason to leave a label out.
    whole = camera.size * camera.square == pygame.Vector2(camera.window.size)
    down = camera.window.top <= rect.top and rect.bottom <= camera.window.bottom
    return whole or (across and down and rect.collidelist(camera.panels) < 0)
