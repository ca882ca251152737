"""The ambulance: a round-shouldered medic with a beacon for a crest and its side panels for shields."""

from assets.generator.render import Mesh, Paint, box, drum, merge
from assets.generator.units.biped import (
    BOTH,
    ON_WHEELS,
    Build,
    biped,
    exhausts,
    pop_up_gun,
    robot,
    skate_wheels,
    thrusters,
)
from assets.generator.units.kit import DARK, GLASS, GLOW, IRON, STEEL, TEAM, WHITE, blade, limb, pod, wheel
from assets.generator.units.rig import Face, Joint, Place, Rig, UnitModel


def _star(size: float, paint: Paint) -> Mesh:
    """The six-armed badge, lying flat."""
    return merge(*(box(size * 0.24, size, 0.012, paint).turned(yaw=yaw) for yaw in (0, 60, 120)))


def _head() -> Mesh:
    """A surgeon's mask under round eyes."""
    return merge(
        limb(DARK, (0.02, 0.085, -0.08, 0.085), (0.15, 0.095, -0.085, 0.088)),
        limb(TEAM, (0.145, 0.112, -0.105, 0.1), (0.2, 0.085, -0.085, 0.07)),
        limb(TEAM, (0.03, 0.105, -0.105, 0.01), (0.15, 0.112, -0.105, 0.03)),
        limb(WHITE, (-0.005, 0.055, -0.02, 0.095), (0.07, 0.1, -0.02, 0.112)),
        drum(0.028, 0.03, GLOW, axis="y", sides=8).moved(0.042, 0.085, 0.106).paired(),
        drum(0.052, 0.02, WHITE, axis="z", sides=8).moved(z=0.205),
        drum(0.044, 0.07, GLOW, axis="z", sides=8, top=0.7).moved(z=0.25),
        drum(0.04, 0.25, WHITE, sides=8).moved(y=-0.02, z=0.09),
    )


def _cab() -> Mesh:
    return merge(
        pod(
            WHITE,
            (-0.17, -0.12, 0.04, 0.22, 0.22),
            (0.1, -0.12, 0.04, 0.22, 0.21),
            (0.21, -0.12, 0, 0.19, 0.17),
        ),
        pod(
            TEAM,
            (-0.17, -0.125, -0.03, 0.226, 0.226),
            (0.1, -0.125, -0.03, 0.226, 0.226),
            (0.214, -0.125, -0.03, 0.194, 0.19),
        ),
        pod(
            GLASS,
            (-0.17, 0.04, 0.16, 0.21, 0.18),
            (-0.02, 0.04, 0.16, 0.21, 0.18),
            (0.09, 0.04, 0.045, 0.195, 0.19),
        ),
        box(0.385, 0.17, 0.03, TEAM, top=(0.92, 0.9)).moved(y=-0.09, z=0.17),
        box(0.16, 0.02, 0.06, DARK).moved(y=0.21, z=-0.06),
        box(0.07, 0.02, 0.045, GLOW).moved(0.135, 0.21, -0.05).paired(),
        box(0.42, 0.06, 0.04, STEEL, chamfer=0.02).moved(y=0.2, z=-0.125),
    )


def _ward() -> Mesh:
    return merge(
        box(0.44, 0.6, 0.36, WHITE, chamfer=0.02),
        box(0.48, 0.62, 0.04, TEAM, top=(0.94, 0.96), chamfer=0.03).moved(z=0.19),
        box(0.37, 0.42, 0.012, WHITE).moved(y=-0.05, z=0.21),
        _star(0.29, TEAM).moved(y=-0.05, z=0.22),
        box(0.4, 0.08, 0.03, DARK).moved(y=0.24, z=0.22),
        box(0.14, 0.07, 0.05, GLOW, top=(0.85, 0.7)).moved(0.12, 0.24, 0.255).paired(),
        box(0.14, 0.02, 0.11, GLASS).moved(0.095, -0.297, 0.07).paired(),
        box(0.42, 0.02, 0.1, TEAM).moved(0, -0.297, -0.12),
    )


def _panel() -> Mesh:
    """A side of the ward, facing right."""
    return merge(
        box(0.04, 0.56, 0.24, WHITE),
        box(0.046, 0.57, 0.09, TEAM).moved(z=-0.15),
        _star(0.19, TEAM).turned(roll=90).moved(x=0.022, z=0.005),
    )


def form() -> UnitModel:
    forearm = limb(
        WHITE, (0.01, 0.05, -0.05, 0.05), (-0.08, 0.068, -0.07, 0.068), (-0.18, 0.058, -0.06, 0.06)
    )
    shin = merge(
        limb(WHITE, (0, 0.062, -0.06, 0.065), (-0.13, 0.085, -0.09, 0.08)),
        limb(TEAM, (-0.13, 0.088, -0.093, 0.083), (-0.25, 0.08, -0.08, 0.075)),
        drum(0.048, 0.04, TEAM, axis="y", sides=8).moved(0, 0.075, -0.02),
    )
    foot = pod(
        IRON,
        (-0.09, -0.075, 0, 0.08, 0.07),
        (0.07, -0.075, 0, 0.085, 0.07),
        (0.15, -0.075, -0.04, 0.06, 0.05),
    )
    pauldron = merge(
        limb(TEAM, (-0.06, 0.085, -0.1, 0.1), (0.02, 0.095, -0.11, 0.11), (0.08, 0.055, -0.065, 0.065)),
        drum(0.036, 0.05, GLOW, axis="z", sides=8, top=0.7).moved(z=0.1),
    )
    build = Build(hip_width=0.1, shoulder_width=0.26, girth=0.058, torso=0.37, thigh=0.17, shin=0.25, gun=0.2)
    rig = Rig(
        [
            *biped(build, head=_head(), forearm=forearm, shin=shin, foot=foot, weapon=blade(0.28, 0.045)),
            *skate_wheels(wheel(0.105, 0.09)),
            Joint("chest", "torso", _cab(), Place((0, 0.03, 0.2), pitch=-24, size=0.76), lag=0.45),
            Joint("pack", "torso", _ward(), Place((0, -0.17, 0.2), pitch=90, size=0.62), lag=1),
            Joint("pauldron", "arm", pauldron, Place((0.01, 0, 0.01), roll=18)),
            Joint(
                "panel", "forearm", _panel(), Place((0.08, 0.02, -0.08), pitch=90, yaw=20, size=0.54), lag=0.9
            ),
            Joint("wheel", "chest", wheel(0.105, 0.09), Place((0.12, -0.04, -0.03), size=0.7), BOTH),
            thrusters("torso", Place((0.1, -0.2, 0.03), pitch=-30, yaw=-150)),
            exhausts("pack", Place((0.13, -0.3, -0.19), yaw=180)),
            *pop_up_gun("pack", (0, 0.08, 0.22)),
        ]
    )
    vehicle = {
        "hips": Place((0, -0.1, 0.24), pitch=-90, size=0.8),
        "head": Place((0, 0.24, 0.22), pitch=-60, size=0.35),
        "arm": Place((0.1, 0.02, 0.3), pitch=-90, size=0.7),
        "gun": Place((0.12, -0.2, 0.25), pitch=-170, size=0),
        "thigh": Place((0.1, -0.1, 0.2), pitch=-90, size=0.7),
        "foot": Place((0.11, -0.39, 0.17), size=0.8),
        "chest": Place((0, 0.3, 0.22)),
        "pack": Place((0, -0.17, 0.29)),
        "panel": Place((0.22, -0.17, 0.33)),
        "wheel": Place((0.205, 0.31, 0.105)),
        "heel wheel": Place((0.22, -0.28, 0.105)),
    }
    return robot(rig, ON_WHEELS, vehicle, Face(1.0))
