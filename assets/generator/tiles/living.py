"""Small movements that are laid over water, slag and coolant. Each loops as `phase` goes from 0 to 1."""

import numpy as np

from .canvas import Colour, TileCanvas, band, ramp

FRAMES = 6
PHASES = [frame / FRAMES for frame in range(FRAMES)]


def rings(phase: float, colour: Colour) -> TileCanvas:
    """Ripples that spread and fade."""
    canvas = TileCanvas()
    for (x, y), delay in (((26, 24), 0), ((39, 38), 0.5)):
        age = (phase + delay) % 1
        reach = np.hypot(canvas.x - x, (canvas.y - y) * 1.5)
        canvas.paint(colour, 0.6 * (1 - age) * band(reach, 2 + 13 * age, 3.4 + 13 * age))
    return canvas


def bubbles(phase: float, colour: Colour) -> TileCanvas:
    """Bright spots that swell and sink."""
    canvas = TileCanvas()
    for index, centre in enumerate(((22, 22), (42, 30), (28, 43))):
        swell = np.sin(np.pi * ((phase + index / 3) % 1))
        canvas.paint(colour, 0.5 * swell * ramp(canvas.distance(centre), 12, 0) ** 2)
        canvas.paint(colour, swell * canvas.disc(centre, 1 + 2.2 * swell))
    return canvas
