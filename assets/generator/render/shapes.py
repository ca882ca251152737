"""The convex solids that models are made of. Boxes and drums are centred on the origin."""

from collections.abc import Sequence
from itertools import combinations
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from assets.generator.render.mesh import Colour, Floats, Mesh, Paint

Axis = Literal["x", "y", "z"]

_FLAT = 1e-7
# Where (along the axis, first, second) go in (x, y, z).
_AXIS_ORDER = {"x": [0, 1, 2], "y": [1, 0, 2], "z": [1, 2, 0]}


def hull(points: ArrayLike, paint: Paint | Colour) -> Mesh:
    """The smallest convex solid that holds these (x, y, z) points. It is quick for up to about 50 of them."""
    cloud = np.unique(np.asarray(points, dtype=float).round(12), axis=0)
    if len(cloud) < 4 or np.linalg.matrix_rank(cloud - cloud[0], tol=_FLAT) < 3:
        raise ValueError("a solid needs four points that are not in one plane")
    first, second, third = cloud[np.array(list(combinations(range(len(cloud)), 3))).T]
    normals = np.cross(second - first, third - first)
    lengths = np.linalg.norm(normals, axis=1)
    proper = lengths > _FLAT**1.5
    normals, first = normals[proper] / lengths[proper, None], first[proper]
    normals, first = np.concatenate([normals, -normals]), np.concatenate([first, first])
    heights = normals @ cloud.T - (normals * first).sum(axis=1, keepdims=True)
    outer = heights.max(axis=1) < _FLAT
    members, distinct = np.unique(heights[outer] > -_FLAT, axis=0, return_index=True)
    normals = normals[outer][distinct]
    faces = [_in_order(cloud[member], normal) for member, normal in zip(members, normals, strict=True)]
    row = (paint if isinstance(paint, Paint) else Paint(paint)).row()
    return Mesh(np.concatenate(faces), members.sum(axis=1), normals, np.tile(row, (len(faces), 1)))


def _in_order(corners: Floats, normal: Floats) -> Floats:
    spokes = corners - corners.mean(axis=0)
    start = spokes[np.abs(spokes).sum(axis=1).argmax()]
    return corners[np.argsort(np.arctan2(spokes @ np.cross(normal, start), spokes @ start))]


def box(
    width: float,
    depth: float,
    height: float,
    paint: Paint | Colour,
    *,
    top: tuple[float, float] = (1, 1),
    lean: float = 0,
    chamfer: float = 0,
) -> Mesh:
    """A box. `top` scales its upper face's width and depth, `lean` slides that face forward, and
    `chamfer` cuts that much off the four upright edges."""
    plan = np.array(
        [
            (right * (width / 2 - cut_x), forward * (depth / 2 - cut_y))
            for right in (-1, 1)
            for forward in (-1, 1)
            for cut_x, cut_y in ((chamfer, 0), (0, chamfer))
        ]
    )
    lower = [(x, y, -height / 2) for x, y in plan]
    upper = [(x * top[0], y * top[1] + lean, height / 2) for x, y in plan]
    return hull(lower + upper, paint)


def drum(
    radius: float, length: float, paint: Paint | Colour, *, axis: Axis = "x", sides: int = 12, top: float = 1
) -> Mesh:
    """A cylinder along `axis`. `top` scales the radius at its positive end: 0 makes a cone."""
    angles = (np.arange(sides) + 0.5) * 2 * np.pi / sides
    points = [
        (along, reach * np.cos(angle), reach * np.sin(angle))
        for along, reach in ((-length / 2, radius), (length / 2, radius * top))
        for angle in angles
    ]
    return hull(np.array(points)[:, _AXIS_ORDER[axis]], paint)


def prism(
    outline: Sequence[tuple[float, float]], length: float, paint: Paint | Colour, *, axis: Axis = "x"
) -> Mesh:
    """A convex outline drawn out along `axis`. It is (y, z) for axis x, (x, z) for y and (x, y) for z."""
    points = [(along, *corner) for along in (-length / 2, length / 2) for corner in outline]
    return hull(np.array(points)[:, _AXIS_ORDER[axis]], paint)
