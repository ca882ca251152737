"""The paints and layouts that the props share."""

import numpy as np

from assets.generator.render import Paint

WOOD = Paint((206, 150, 86))
OLD_WOOD = Paint((150, 100, 56))
HAZARD = Paint((244, 196, 60))
SOOT = Paint((50, 46, 48))


def scatter(number: int) -> tuple[float, float]:
    """Points that spiral out by the golden angle, and so never line up."""
    reach, angle = 0.125 * number**0.5, 2.4 * number
    return reach * np.cos(angle), reach * np.sin(angle)
