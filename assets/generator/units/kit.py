"""The paints and the pieces of machinery that the forms share."""

import numpy as np
from numpy.typing import ArrayLike

from assets.generator.render import Mesh, Paint, box, drum, hull, merge

TEAM = Paint((6, 6, 10), team=1, gloss=0.22)
DEEP = Paint((10, 10, 20), team=0.52, gloss=0.1)
WHITE = Paint((232, 238, 248), gloss=0.2)
STEEL = Paint((164, 174, 192), gloss=0.5)
IRON = Paint((88, 95, 114), gloss=0.15)
DARK = Paint((42, 46, 62))
TYRE = Paint((36, 37, 46), gloss=0.1)
GLASS = Paint((18, 40, 62), gloss=0.55, glow=0.16)
GLOW = Paint(glow=1, glowing=True)
HOT = Paint((255, 255, 255), glowing=True)

Section = tuple[float, float, float, float, float]


def pod(paint: Paint, *sections: Section) -> Mesh:
    """A body skinned over cross-sections: (y, floor z, roof z, floor half-width, roof half-width)."""
    return symmetric(
        paint,
        *((floor_half, y, floor) for y, floor, _, floor_half, _ in sections),
        *((roof_half, y, roof) for y, _, roof, _, roof_half in sections),
    )


def limb(paint: Paint, *sections: tuple[float, float, float, float]) -> Mesh:
    """An upright body with cut corners, skinned over cross-sections: (z, half-width, back y, front y)."""
    points = []
    for z, half, back, front in sections:
        cut = 0.32 * min(half, (front - back) / 2)
        points += [
            (half - cut, back, z),
            (half, back + cut, z),
            (half, front - cut, z),
            (half - cut, front, z),
        ]
    return symmetric(paint, *points)


def symmetric(paint: Paint, *points: tuple[float, float, float]) -> Mesh:
    """The solid round these points and their mirror images."""
    return hull([(side * x, y, z) for x, y, z in points for side in (-1, 1)], paint)


def rod(start: ArrayLike, end: ArrayLike, radius: float, paint: Paint = IRON) -> Mesh:
    """A square bar between two points."""
    along = np.subtract(end, start)
    across = np.cross(along, np.eye(3)[np.abs(along).argmin()])
    spokes = [spoke / np.linalg.norm(spoke) * radius for spoke in (across, np.cross(along, across))]
    corners = [spokes[0] * first + spokes[1] * second for first in (-1, 1) for second in (-1, 1)]
    return hull([np.add(tip, corner) for tip in (start, end) for corner in corners], paint)


def wheel(radius: float, width: float, rim: Paint = STEEL) -> Mesh:
    """A wheel with a bar across its hub, so that it can be seen to turn."""
    return merge(
        drum(radius, width, TYRE, sides=14),
        drum(radius * 0.62, width + 0.012, rim, sides=10),
        box(width + 0.02, radius * 1.05, radius * 0.3, DARK),
    )


def flame(radius: float, length: float) -> Mesh:
    """A jet that points forward from the origin."""
    return merge(
        drum(radius * 0.55, length * 0.3, HOT, axis="y", sides=8, top=1.8).moved(y=length * 0.15),
        drum(radius, length * 0.25, GLOW, axis="y", sides=8, top=0.8).moved(y=length * 0.425),
        drum(radius * 0.8, length * 0.45, GLOW, axis="y", sides=8, top=0).moved(y=length * 0.775),
    )


def muzzle_flash() -> Mesh:
    spike = drum(0.03, 0.13, GLOW, axis="y", sides=4, top=0).moved(y=0.065)
    petals = (spike.turned(pitch=55).turned(roll=roll) for roll in range(0, 360, 72))
    return merge(flame(0.05, 0.24), *petals)


def blaster(length: float, bore: float) -> Mesh:
    """A gun that points forward from its grip, with its muzzle at `length`."""
    return merge(
        box(bore * 2.6, length * 0.62, bore * 3.2, DARK, top=(0.8, 0.9)).moved(y=length * 0.22),
        box(bore * 2.8, length * 0.3, bore * 0.8, GLOW).moved(y=length * 0.3, z=bore * 0.4),
        drum(bore, length * 0.5, STEEL, axis="y", sides=6).moved(y=length * 0.7),
        drum(bore * 1.35, length * 0.14, IRON, axis="y", sides=6).moved(y=length * 0.93),
    )


def blade(length: float, width: float) -> Mesh:
    """An energy blade that points down from the wrist."""
    return limb(
        GLOW, (0, 0.02, -0.02, 0.02), (-length * 0.35, 0.03, -width, width), (-length, 0.002, 0, 0.01)
    )
