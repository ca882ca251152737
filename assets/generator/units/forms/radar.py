"""The radar: a six-wheeled carrier whose dish stands behind the robot's head like a halo."""

from math import cos, pi, sin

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
from assets.generator.units.kit import (
    DARK,
    DEEP,
    GLASS,
    GLOW,
    IRON,
    STEEL,
    TEAM,
    WHITE,
    blade,
    limb,
    pod,
    rod,
    symmetric,
    wheel,
)
from assets.generator.units.rig import Face, Joint, Offset, Place, Rig, UnitModel, combine

_PETALS = 12


def _head() -> Mesh:
    """A pair of field glasses with one tall aerial."""
    return merge(
        limb(IRON, (0, 0.045, -0.04, 0.06), (0.07, 0.07, -0.06, 0.075)),
        box(0.23, 0.17, 0.12, TEAM, top=(0.88, 0.85), chamfer=0.03).moved(z=0.125),
        drum(0.056, 0.07, DARK, axis="y", sides=10).moved(0.056, 0.085, 0.115).paired(),
        drum(0.036, 0.02, GLOW, axis="y", sides=10).moved(0.056, 0.118, 0.115).paired(),
        rod((0.115, 0, 0.1), (0.15, -0.02, 0.33), 0.009, STEEL),
        box(0.035, 0.035, 0.035, GLOW).moved(0.15, -0.02, 0.34),
    )


def _dish() -> Mesh:
    """A bowl that faces forward. Solids are convex, so it is made of petals."""

    def petal(paint: Paint, *rings: tuple[float, float]) -> Mesh:
        spread = pi / _PETALS
        return symmetric(
            paint,
            *(
                (reach * sin(spread), y - back, reach * cos(spread))
                for reach, y in rings
                for back in (0, 0.02)
            ),
        )

    sector = merge(petal(WHITE, (0.04, 0), (0.24, 0.06)), petal(TEAM, (0.24, 0.06), (0.31, 0.1)))
    return merge(
        *(sector.turned(roll=turn * 360 / _PETALS) for turn in range(_PETALS)),
        drum(0.07, 0.09, IRON, axis="y", sides=8).moved(y=-0.03),
    )


def _feed() -> Mesh:
    return merge(
        drum(0.035, 0.22, IRON, axis="y", sides=6, top=0.4).moved(y=0.11),
        drum(0.036, 0.05, GLOW, axis="y", sides=8).moved(y=0.24),
    )


def _cab() -> Mesh:
    return merge(
        pod(
            TEAM,
            (-0.14, -0.08, 0.12, 0.2, 0.16),
            (0.03, -0.08, 0.12, 0.2, 0.16),
            (0.18, -0.06, 0, 0.17, 0.16),
        ),
        pod(GLASS._replace(glow=0.35), (0.05, 0.05, 0.112, 0.135, 0.135), (0.135, 0.02, 0.046, 0.14, 0.14)),
        box(0.06, 0.02, 0.035, GLOW).moved(0.115, 0.18, -0.025).paired(),
        box(0.2, 0.06, 0.012, WHITE).moved(0, -0.04, 0.122),
        box(0.36, 0.05, 0.035, IRON).moved(0, 0.17, -0.075),
    )


def _deck() -> Mesh:
    return merge(
        box(0.38, 0.6, 0.13, DEEP),
        box(0.5, 0.58, 0.035, TEAM, chamfer=0.04).moved(z=0.07),
        drum(0.13, 0.05, DARK, axis="z").moved(y=-0.03, z=0.1),
        box(0.11, 0.11, 0.26, STEEL, top=(0.7, 0.7)).moved(y=-0.09, z=0.22),
        box(0.11, 0.09, 0.06, WHITE).moved(0.15, -0.22, 0.11).paired(),
    )


def form() -> UnitModel:
    forearm = merge(
        limb(TEAM, (0, 0.045, -0.045, 0.045), (-0.18, 0.058, -0.06, 0.058)),
        *(drum(0.066, 0.018, WHITE, axis="z", sides=8).moved(z=z) for z in (-0.09, -0.14)),
    )
    shin = merge(
        limb(TEAM, (0.02, 0.062, -0.06, 0.075), (-0.13, 0.058, -0.065, 0.06)),
        limb(IRON, (-0.13, 0.035, -0.035, 0.035), (-0.28, 0.04, -0.04, 0.04)),
        box(0.07, 0.02, 0.03, GLOW).moved(0, 0.07, -0.03),
    )
    foot = pod(
        TEAM,
        (-0.1, -0.075, -0.04, 0.06, 0.05),
        (0, -0.075, 0.02, 0.08, 0.05),
        (0.15, -0.075, -0.05, 0.07, 0.06),
    )
    tyre = wheel(0.1, 0.09)
    build = Build(hip_width=0.08, shoulder_width=0.215, girth=0.046, torso=0.34, arm=0.18, gun=0.22)
    rig = Rig(
        [
            *biped(build, head=_head(), forearm=forearm, shin=shin, foot=foot, weapon=blade(0.4, 0.03)),
            *skate_wheels(tyre),
            Joint("chest", "torso", _cab(), Place((0, 0.04, 0.2), pitch=-48, size=0.8), lag=0.45),
            Joint("pack", "torso", _deck(), Place((0, -0.08, 0.16), pitch=90, size=0.46), lag=0.7),
            Joint("dish", "torso", _dish(), Place((0, -0.21, 0.43), pitch=14), lag=1),
            Joint("feed", "dish", _feed(), Place(size=0), lag=1),
            Joint("wheel", "torso", tyre, Place((0.235, 0, 0.29), roll=-24, size=0.95), BOTH, lag=0.6),
            thrusters("torso", Place((0.08, -0.13, 0.05), pitch=-30, yaw=-150)),
            exhausts("pack", Place((0.11, -0.3, 0), yaw=180)),
            *pop_up_gun("chest", (0, -0.04, 0.1)),
        ]
    )
    vehicle = {
        "hips": Place((0, -0.08, 0.17), pitch=-90, size=0.7),
        "head": Place((0, 0.2, 0.18), pitch=-90, size=0.3),
        "arm": Place((0.12, 0.15, 0.16), pitch=-90, size=0.7),
        "gun": Place((0.12, -0.1, 0.16), pitch=-170, size=0),
        "thigh": Place((0.08, -0.06, 0.16), pitch=-90, size=0.6),
        "foot": Place((0.11, -0.33, 0.16), size=0.7),
        "chest": Place((0, 0.29, 0.2)),
        "pack": Place((0, -0.15, 0.17)),
        "dish": Place((0, -0.17, 0.53), pitch=26, size=0.98),
        "feed": Place((0, -0.17, 0.53), pitch=26),
        "wheel": Place((0.215, 0.28, 0.1)),
        "heel wheel": Place((0.215, -0.33, 0.1)),
        "toe wheel": Place((0.215, -0.11, 0.1)),
    }
    return robot(rig, combine(ON_WHEELS, {"dish": Offset(pitch=26, grow=-0.12)}), vehicle, Face(1.05))
