"""Scan conversion of all of a mesh's faces at once, and the image filters that the baker needs."""

import numpy as np
from numpy.typing import NDArray

from assets.generator.render.mesh import Floats, Integers, Mesh

Mask = NDArray[np.bool_]

FAR = -64.0
"""The nearness of an empty pixel."""
_FACE_BITS = 20
_DEPTH_STEPS = 1 << 14


def _runs(lengths: Integers) -> tuple[Integers, Integers]:
    """For runs laid end to end: the run that each item is in, and its place in that run."""
    run = np.repeat(np.arange(len(lengths)), lengths)
    return run, np.arange(len(run)) - (np.cumsum(lengths) - lengths)[run]


def rasterise(
    mesh: Mesh, projection: Floats, origin: Floats, shape: tuple[int, int], wanted: Mask | None = None
) -> tuple[Integers, Floats]:
    """The nearest face at each pixel (-1 for none) and how near it is, for the `wanted` faces.

    `projection` maps a point to (column, row, nearness), and `origin` is the pixel of the point (0, 0, 0).
    """
    height, width = shape
    points = mesh.corners @ projection.T + np.append(origin, 0)
    planes = mesh.normals @ np.linalg.inv(projection)
    drawn = planes[:, 2] > 1e-4
    if wanted is not None:
        drawn &= wanted
    starts = np.cumsum(mesh.sides) - mesh.sides
    face, row, left, right = _spans(points, mesh.sides, starts, drawn, shape)

    slopes = -planes[face, :2] / planes[face, 2:]
    corner = points[starts[face]]
    at_left = corner[:, 2] + slopes[:, 0] * (left + 0.5 - corner[:, 0])
    at_left += slopes[:, 1] * (row + 0.5 - corner[:, 1])
    span, step = _runs(right - left)
    nearness = (at_left - FAR)[span] + slopes[span, 0] * step
    # With nearness in the high bits and the face in the low ones, one maximum does the depth test.
    keys = (nearness * _DEPTH_STEPS).astype(np.int64) << _FACE_BITS | (face + 1)[span]
    nearest = np.zeros(height * width, dtype=np.int64)
    np.maximum.at(nearest, (row * width + left)[span] + step, keys)
    faces = (nearest & (1 << _FACE_BITS) - 1).astype(np.int32) - 1
    depths = (nearest >> _FACE_BITS).astype(np.float32) / _DEPTH_STEPS + FAR
    return faces.reshape(shape), depths.reshape(shape)


def _spans(
    points: Floats, sides: Integers, starts: Integers, drawn: Mask, shape: tuple[int, int]
) -> tuple[Integers, Integers, Integers, Integers]:
    """The face, row, first column and end column of every row of pixels that a drawn face covers."""
    height, width = shape
    owner, place = _runs(sides)
    following = starts[owner] + (place + 1) % sides[owner]
    rows = np.ceil(points[:, 1] - 0.5).clip(0, height).astype(np.int64)
    tops = np.minimum.reduceat(rows, starts)
    counts = (np.maximum.reduceat(rows, starts) - tops) * drawn

    edge, step = _runs(np.abs(rows[following] - rows) * drawn[owner])
    row = np.minimum(rows, rows[following])[edge] + step
    begin, end = points[edge], points[following[edge]]
    along = (row + 0.5 - begin[:, 1]) / (end[:, 1] - begin[:, 1])
    crossing = np.ceil(begin[:, 0] + along * (end[:, 0] - begin[:, 0]) - 0.5).clip(0, width).astype(np.int64)
    span = (np.cumsum(counts) - counts - tops)[owner[edge]] + row
    left, right = np.full(counts.sum(), width), np.zeros(counts.sum(), dtype=np.int64)
    np.minimum.at(left, span, crossing)
    np.maximum.at(right, span, crossing)
    face, step = _runs(counts)
    return face, tops[face] + step, left, right


def spread(image: Floats, reach: int) -> Floats:
    """The greatest value within about `reach` pixels of each pixel."""
    for turn in range(reach):
        grown = image.copy()
        np.maximum(grown[1:], image[:-1], out=grown[1:])
        np.maximum(grown[:-1], image[1:], out=grown[:-1])
        # Squares and diamonds in turn make an octagon, which is round enough.
        source = grown.copy() if turn % 2 else image
        np.maximum(grown[:, 1:], source[:, :-1], out=grown[:, 1:])
        np.maximum(grown[:, :-1], source[:, 1:], out=grown[:, :-1])
        image = grown
    return image


def blur(image: Floats, radius: float) -> Floats:
    """A Gaussian blur over the last two axes."""

    def weights(size: int) -> Floats:
        places = np.arange(size)
        bell = np.exp(-0.5 * (places / radius) ** 2) * (places <= 3 * radius)
        bell /= 2 * bell.sum() - 1
        matrix: Floats = bell.astype(np.float32)[np.abs(places[:, None] - places)]
        return matrix

    return weights(image.shape[-2]) @ image @ weights(image.shape[-1])


def shrink(image: Floats, factor: int) -> Floats:
    """The mean of each block of `factor` × `factor` pixels, over the first two axes."""
    rows = np.add.reduce([image[offset::factor] for offset in range(factor)])
    blocks: Floats = np.add.reduce([rows[:, offset::factor] for offset in range(factor)])
    return blocks / factor**2
