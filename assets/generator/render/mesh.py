"""Painted polygon meshes, and the ways to place and combine them."""

from dataclasses import dataclass, replace
from math import cos, radians, sin
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Colour = tuple[int, int, int]
Floats = NDArray[np.floating[Any]]
Integers = NDArray[np.integer[Any]]

# The columns of `Mesh.paints`, after red, green and blue.
TEAM, GLOW, GLOWING, GLOSS = 3, 4, 5, 6


class Paint(NamedTuple):
    """A surface. Wherever a paint is wanted, a plain RGB tuple will do."""

    colour: Colour = (0, 0, 0)
    glowing: bool = False
    """Ignores the light and casts a halo but no shadow."""
    gloss: float = 0.0
    """The strength of the white highlight, 0 to 1."""
    team: float = 0.0
    """The share of the team's colour to add, once that is known."""
    glow: float = 0.0
    """The share of the team's glow colour to add."""

    def row(self) -> tuple[float, ...]:
        return (*(channel / 255 for channel in self.colour), self.team, self.glow, self.glowing, self.gloss)


def rotation(pitch: float = 0, roll: float = 0, yaw: float = 0) -> Floats:
    """The turn about x (nose up), then y (top to the right), then z (anticlockwise), in degrees."""
    cos_x, cos_y, cos_z = (cos(radians(angle)) for angle in (pitch, roll, yaw))
    sin_x, sin_y, sin_z = (sin(radians(angle)) for angle in (pitch, roll, yaw))
    about_x = np.array([[1, 0, 0], [0, cos_x, -sin_x], [0, sin_x, cos_x]])
    about_y = np.array([[cos_y, 0, sin_y], [0, 1, 0], [-sin_y, 0, cos_y]])
    about_z = np.array([[cos_z, -sin_z, 0], [sin_z, cos_z, 0], [0, 0, 1]])
    matrix: Floats = about_z @ about_y @ about_x
    return matrix


@dataclass(frozen=True, eq=False)
class Mesh:
    """Convex faces, stored flat so that a whole model is drawn at once. Every method returns a new mesh."""

    corners: Floats
    """The corners of each face in order round it, one face after another."""
    sides: Integers
    """How many corners each face has."""
    normals: Floats
    paints: Floats

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> "Mesh":
        return replace(self, corners=self.corners + np.array([x, y, z]))

    def turned(self, pitch: float = 0, roll: float = 0, yaw: float = 0) -> "Mesh":
        """Turned about the origin: see `rotation`."""
        return self.transformed(rotation(pitch, roll, yaw))

    def scaled(self, factor: float) -> "Mesh":
        return replace(self, corners=self.corners * factor)

    def mirrored(self) -> "Mesh":
        """Left and right swapped."""
        return self.transformed(np.diag([-1.0, 1.0, 1.0]))

    def paired(self) -> "Mesh":
        """This mesh together with its mirror image."""
        return merge(self, self.mirrored())

    def transformed(self, matrix: Floats) -> "Mesh":
        """Mapped by a 3 × 3 matrix that turns, mirrors or scales evenly."""
        normals = self.normals @ matrix.T / np.linalg.norm(matrix[0])
        return replace(self, corners=self.corners @ matrix.T, normals=normals)


def merge(*meshes: Mesh) -> Mesh:
    """One mesh holding all of these. They may overlap."""
    return Mesh(
        np.concatenate([mesh.corners for mesh in meshes]),
        np.concatenate([mesh.sides for mesh in meshes]),
        np.concatenate([mesh.normals for mesh in meshes]),
        np.concatenate([mesh.paints for mesh in meshes]),
    )
