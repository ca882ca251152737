"""The shape of a patch of terrain within one square, given which neighbours belong to the same patch."""

from itertools import product

import numpy as np

from .canvas import TILE, Field, coordinates

Step = tuple[int, int]
Neighbours = frozenset[Step]

# Clockwise from north, which is the order of a Tiled wang ID.
COMPASS: tuple[Step, ...] = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
CORNERS = COMPASS[1::2]
SOUTH: Step = (0, 1)
SURROUNDED: Neighbours = frozenset(COMPASS)
ALONE: Neighbours = frozenset()


def neighbourhoods() -> list[Neighbours]:
    """The 47 cases that differ: a corner matters only when both sides next to it are joined."""
    every = (
        frozenset(step for step, joined in zip(COMPASS, choice, strict=True) if joined)
        for choice in product((True, False), repeat=len(COMPASS))
    )
    return [
        joined
        for joined in every
        if all({(east, 0), (0, south)} <= joined for east, south in CORNERS if (east, south) in joined)
    ]


def _gaps(north: float, south: float) -> tuple[dict[int, Field], dict[int, Field]]:
    """The distance to the column, and to the row, at each step from this square."""
    x, y = coordinates()
    return {-1: x, 1: TILE - x}, {-1: y - north, 1: TILE - south - y}


def inset(joined: Neighbours, north: float = 0, south: float = 0, radius: float = 0) -> Field:
    """How far inside the patch each sample lies, with north and south edges drawn in and round corners."""
    across, down = _gaps(north, south)
    depth = np.full_like(across[1], TILE)
    for east, below in CORNERS:
        side, end = across[east], down[below]
        side_open, end_open = (east, 0) not in joined, (0, below) not in joined
        if side_open and end_open:
            curve = radius - np.hypot(np.maximum(radius - side, 0), np.maximum(radius - end, 0))
            depth = np.minimum(
                depth, np.where((side < radius) & (end < radius), curve, np.minimum(side, end))
            )
        elif side_open or end_open:
            depth = np.minimum(depth, side if side_open else end)
        elif (east, below) not in joined:
            depth = np.minimum(depth, np.hypot(side, np.maximum(end, 0)))
    return depth


def mitred_inset(joined: Neighbours) -> Field:
    """As `inset`, but with outer corners cut at 45°, so that a staircase of squares has a straight edge."""
    across, down = _gaps(0, 0)
    depth = np.full_like(across[1], TILE)
    for east, below in CORNERS:
        side, end = across[east], down[below]
        side_open, end_open = (east, 0) not in joined, (0, below) not in joined
        if side_open and end_open:
            has_backing = {(-east, 0), (0, -below)} <= joined
            depth = np.minimum(depth, side + end - TILE if has_backing else np.minimum(side, end))
        elif side_open or end_open:
            depth = np.minimum(depth, side if side_open else end)
        elif (east, below) not in joined:
            depth = np.minimum(depth, side + end)
    return depth
