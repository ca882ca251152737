"""The crate: a squat lurker that wears the box's sides as armour and its lid as a hat."""

from dataclasses import replace

from assets.generator.render import Mesh, box, drum, merge
from assets.generator.units.biped import (
    BOTH,
    ON_WHEELS,
    Build,
    biped,
    pop_up_gun,
    robot,
    skate_wheels,
    thrusters,
)
from assets.generator.units.kit import (
    DARK,
    GLOW,
    IRON,
    STEEL,
    TEAM,
    blade,
    limb,
    pod,
    wheel,
)
from assets.generator.units.props import CRATE_HEIGHT, CRATE_SIDE, crate_lid, crate_wall
from assets.generator.units.rig import Face, Joint, Place, Rig, UnitModel


def _head() -> Mesh:
    """Two narrow eyes in the shade of the lid, over a scarf."""
    return merge(
        limb(DARK, (0.01, 0.1, -0.085, 0.095), (0.2, 0.105, -0.09, 0.095)),
        box(0.066, 0.02, 0.04, GLOW).turned(roll=-12).moved(0.045, 0.094, 0.1).paired(),
        limb(TEAM, (-0.02, 0.1, -0.1, 0.13), (0.055, 0.122, -0.11, 0.11)),
        drum(0.04, 0.24, STEEL, sides=6).moved(z=0.11),
    )


def form() -> UnitModel:
    forearm = limb(TEAM, (0.01, 0.055, -0.055, 0.055), (-0.19, 0.08, -0.08, 0.08))
    shin = merge(
        limb(TEAM, (0.01, 0.068, -0.065, 0.075), (-0.21, 0.085, -0.08, 0.08)),
        box(0.1, 0.03, 0.07, STEEL).moved(0, 0.078, -0.02),
    )
    foot = pod(IRON, (-0.09, -0.075, 0, 0.085, 0.08), (0.15, -0.075, -0.025, 0.085, 0.075))
    body = box(0.38, 0.24, 0.27, TEAM, top=(1.1, 1), chamfer=0.03)
    build = Build(
        hip_width=0.11, shoulder_width=0.27, girth=0.06, torso=0.35, thigh=0.14, shin=0.21, arm=0.17, gun=0.22
    )
    rig = Rig(
        [
            *biped(build, head=_head(), forearm=forearm, shin=shin, foot=foot, weapon=blade(0.26, 0.07)),
            *skate_wheels(wheel(0.085, 0.07)),
            Joint("body", "torso", body, Place((0, 0, 0.2))),
            Joint("chest", "torso", crate_wall(), Place((0, 0.155, 0.18), pitch=6, size=0.56), lag=0.7),
            Joint("pack", "torso", crate_wall(), Place((0, -0.17, 0.2), yaw=180, size=0.74), lag=0.7),
            Joint(
                "pauldron",
                "torso",
                crate_wall(),
                Place((0.335, 0, 0.31), pitch=46, yaw=-90, size=0.54),
                BOTH,
                lag=0.85,
            ),
            Joint("lid", "head", crate_lid(), Place((0, -0.03, 0.21), pitch=16, size=0.52), lag=1),
            thrusters("torso", Place((0.1, -0.17, 0.02), pitch=-30, yaw=-150)),
            *pop_up_gun("lid", (0, -0.04, 0.02)),
        ]
    )
    half, middle = CRATE_SIDE / 2, CRATE_HEIGHT / 2
    packed = {
        "hips": Place((0, 0, 0.16), size=0.45),
        "gun": Place((0.1, 0.05, 0.15), pitch=-30, size=0),
        "thigh": Place((0.05, -0.05, 0.15), pitch=80, size=0.45),
        "chest": Place((0, half, middle)),
        "pack": Place((0, -half, middle), yaw=180),
        "pauldron": Place((half, 0, middle), yaw=-90),
        "lid": Place((0, 0, CRATE_HEIGHT)),
    }
    return replace(robot(rig, ON_WHEELS, packed, Face(0.93, span=0.52)), frontless=True)
