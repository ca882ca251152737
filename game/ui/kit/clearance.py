"""Finding room among things that must not be covered."""

from collections.abc import Sequence

import pygame

from game.ui.kit.shapes import Point


def nearest_shift(
    rects: Sequence[pygame.Rect], within: pygame.Rect, obstacles: Sequence[pygame.Rect]
) -> Point | None:
    """The shortest move that puts all the rects inside an area and off every obstacle, if there is one.

    >>> nearest_shift([pygame.Rect(10, 0, 20, 20)], pygame.Rect(0, 0, 99, 99), [pygame.Rect(0, 0, 15, 50)])
    (5, 0)
    """
    whole = rects[0].unionall(list(rects))
    left, right = within.left - whole.left, within.right - whole.right
    top, bottom = within.top - whole.top, within.bottom - whole.bottom
    if left > right or top > bottom:
        return None
    # Each pair rules out an open box of moves, so the best move is on some box's edge.
    barred = sorted(
        (other.left - rect.right, other.right - rect.left, other.top - rect.bottom, other.bottom - rect.top)
        for rect in rects
        for other in obstacles
        if other
    )
    downs = {max(top, min(down, bottom)) for down in (0, *(edge for box in barred for edge in box[2:]))}
    best: tuple[int, Point] | None = None
    for down in sorted(downs, key=lambda down: (abs(down), down)):
        if best and down**2 >= best[0]:
            break
        spans = [(box[0], box[1]) for box in barred if box[2] < down < box[3]]
        if (across := _nearest_gap(spans, left, right)) is not None:
            found = across**2 + down**2, (across, down)
            best = min(best or found, found)
    return best[1] if best else None


def _nearest_gap(spans: Sequence[tuple[int, int]], least: int, most: int) -> int | None:
    """The number nearest to 0, from `least` to `most`, that is inside none of the sorted spans."""
    gaps = []
    for start, end in (*spans, (most, most)):
        if least <= min(start, most):
            gaps.append(max(least, min(0, start, most)))
        least = max(least, end)
    return min(gaps, key=abs, default=None)
