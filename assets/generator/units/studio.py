"""Stands a posed form on the ground, points the camera at it and takes the picture."""

from dataclasses import replace

import numpy as np

from assets.generator.render import BakedSprite, Mesh, ObliqueCamera, bake
from assets.generator.render.mesh import GLOW, GLOWING
from assets.generator.units.rig import Keyframe, UnitModel

SQUARE = 128
LARGE_SQUARE = 320
PORTRAIT_SIDE = 160
SOUTH_EAST = 3

# Robots are seen from lower down than vehicles, or their shoulders would hide their heads from the side.
_UPRIGHT_GROUND, FLAT_GROUND = 0.5, 0.78
# Compass bearings for headings 0 to 4; the rest mirror them. A robot heading east turns a little to show
# its face, and a vehicle's diagonals allow for foreshortening, so that they are 45° on the screen.
_UPRIGHT_BEARINGS = (0, 44, 108, 142, 180)
_FLAT_BEARINGS = (0, 38, 90, 142, 180)
_TOPPLED_BEARINGS = (68, 68, 108, 108, 108)
_PARKED_YAW = -158


def stage(form: UnitModel, shot: Keyframe) -> Mesh:
    mesh = form.rig.mesh(shot.pose)
    solid = np.repeat(mesh.paints[:, GLOWING] == 0, mesh.sides)
    paints = mesh.paints * (1 - 0.42 * shot.wrecked)
    paints[:, GLOW] *= 1 - 0.75 * shot.wrecked
    paints[:, GLOWING] = mesh.paints[:, GLOWING] * (shot.wrecked < 0.5)
    return replace(mesh, paints=paints).moved(z=shot.lift - mesh.corners[solid, 2].min())


def photograph(mesh: Mesh, shot: Keyframe, heading: int, square: int = SQUARE) -> BakedSprite:
    """Take the picture of a staged shot."""
    eastern, flat = min(heading, 8 - heading), shot.flat
    bearing = _UPRIGHT_BEARINGS[eastern] * (1 - flat) + _FLAT_BEARINGS[eastern] * flat
    bearing = bearing * (1 - shot.toppled) + _TOPPLED_BEARINGS[eastern] * shot.toppled
    ground = _UPRIGHT_GROUND * (1 - flat) + FLAT_GROUND * flat
    if square == SQUARE:
        camera = ObliqueCamera(square, ground, samples=2)
    else:
        camera = ObliqueCamera(square, ground, outline=0.01)
    yaw = -bearing if heading == eastern else bearing
    off_parked = (yaw - _PARKED_YAW + 180) % 360 - 180
    return bake(mesh.turned(yaw=_PARKED_YAW + off_parked * (1 - shot.parked)), camera)


def portrait(form: UnitModel) -> BakedSprite:
    """The head and shoulders, cropped to a square."""
    face = form.face
    camera = ObliqueCamera(
        PORTRAIT_SIDE / face.span, ground=face.tilt, rise=1, outline=face.span / 57, shadow=0
    )
    mesh = stage(form, Keyframe(next(iter(form.modes.values()))))
    sprite = bake(mesh.moved(y=-face.forward, z=-face.height).turned(yaw=-face.bearing), camera)
    side = PORTRAIT_SIDE
    padded = np.pad(sprite.layers, ((side, side), (side, side), (0, 0)))
    left, top = sprite.anchor[0] + side // 2, sprite.anchor[1] + round(side * 0.56)
    return BakedSprite(padded[top : top + side, left : left + side], (side // 2, side // 2))
