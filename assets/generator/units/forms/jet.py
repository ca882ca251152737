"""The jet: a ground-skimming fighter whose wings hang as a cape and whose fins rise from its shoulders."""

from assets.generator.render import Mesh, drum, hull, merge, prism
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
    symmetric,
    wheel,
)
from assets.generator.units.rig import Face, Joint, Offset, Place, Rig, UnitModel, combine


def _head() -> Mesh:
    """A falcon's hood with a hooked beak."""
    eye = hull(
        [
            (0.008, 0.12, 0.08),
            (0.008, 0.12, 0.11),
            (0.1, 0.06, 0.14),
            (0.092, 0.075, 0.075),
            (0.03, 0.05, 0.11),
        ],
        GLOW,
    )
    return merge(
        limb(DARK, (0, 0.055, -0.06, 0.07), (0.13, 0.088, -0.08, 0.085)),
        symmetric(
            WHITE,
            (0, 0.145, 0.135),
            (0.1, 0.04, 0.155),
            (0.055, 0.04, 0.205),
            (0.098, -0.08, 0.13),
            (0.02, -0.19, 0.235),
        ),
        symmetric(STEEL, (0, 0.125, 0.065), (0.07, 0.055, 0.06), (0.035, 0.06, -0.005), (0, 0.09, 0)),
        eye.paired(),
        prism([(0.04, 0.03), (0.03, 0.13), (-0.17, 0.17), (-0.07, 0.03)], 0.026, TEAM)
        .moved(x=0.095)
        .paired(),
    )


def _nose() -> Mesh:
    return merge(
        pod(
            TEAM,
            (-0.2, -0.07, 0.07, 0.14, 0.1),
            (0.02, -0.06, 0.05, 0.1, 0.075),
            (0.17, -0.045, 0.018, 0.055, 0.04),
        ),
        pod(WHITE, (0.17, -0.045, 0.018, 0.055, 0.04), (0.33, -0.03, -0.024, 0.005, 0.004)),
        pod(
            GLASS._replace(glow=0.5),
            (-0.19, 0.04, 0.1, 0.06, 0.03),
            (-0.07, 0.04, 0.135, 0.07, 0.04),
            (0.1, 0.02, 0.04, 0.035, 0.02),
        ),
    )


def _fuselage() -> Mesh:
    return merge(
        pod(
            TEAM,
            (0.2, -0.07, 0.07, 0.14, 0.1),
            (-0.05, -0.07, 0.07, 0.19, 0.13),
            (-0.3, -0.06, 0.04, 0.15, 0.11),
        ),
        pod(WHITE, (0.2, 0.05, 0.1, 0.05, 0.028), (-0.34, 0, 0.05, 0.025, 0.015)),
    )


def _wing() -> Mesh:
    return merge(
        prism([(0, 0.22), (0.35, -0.11), (0.35, -0.22), (0, -0.18)], 0.026, TEAM, axis="z"),
        prism([(0, 0.226), (0.352, -0.106), (0.352, -0.16), (0, 0.15)], 0.034, WHITE, axis="z"),
        prism([(0.07, -0.12), (0.29, -0.16), (0.29, -0.215), (0.07, -0.19)], 0.032, DEEP, axis="z"),
        drum(0.022, 0.2, STEEL, axis="y", sides=6).moved(0.36, -0.15),
        drum(0.022, 0.07, GLOW, axis="y", sides=6, top=0).moved(0.36, -0.015),
    )


def _fin() -> Mesh:
    return merge(
        pod(
            TEAM,
            (0.12, -0.05, 0.02, 0.05, 0.04),
            (0, -0.06, 0.055, 0.07, 0.055),
            (-0.11, -0.06, 0.05, 0.07, 0.055),
        ),
        drum(0.058, 0.07, IRON, axis="y", sides=8, top=1.15).moved(y=-0.14, z=-0.005),
        prism([(0.1, 0.03), (-0.05, 0.21), (-0.14, 0.21), (-0.1, 0.03)], 0.028, TEAM),
        prism([(-0.05, 0.21), (-0.11, 0.28), (-0.156, 0.28), (-0.14, 0.21)], 0.03, WHITE),
    )


def form() -> UnitModel:
    forearm = merge(
        limb(WHITE, (0.01, 0.04, -0.045, 0.04), (-0.07, 0.056, -0.06, 0.056), (-0.18, 0.044, -0.045, 0.045)),
        prism([(-0.04, -0.16), (-0.13, 0.05), (-0.04, -0.02)], 0.024, TEAM),
    )
    shin = merge(
        limb(TEAM, (0, 0.05, -0.05, 0.055), (-0.2, 0.072, -0.085, 0.065), (-0.27, 0.062, -0.065, 0.06)),
        symmetric(WHITE, (0.04, 0.05, -0.12), (0.045, 0.05, 0), (0, 0.11, 0.07), (0, 0.09, -0.1)),
        drum(0.07, 0.05, IRON, axis="z", sides=8).moved(z=-0.28),
    )
    foot = pod(
        DEEP,
        (-0.08, -0.075, -0.01, 0.06, 0.05),
        (0.04, -0.075, 0, 0.065, 0.04),
        (0.18, -0.075, -0.065, 0.015, 0.01),
    )
    build = Build(hip_width=0.08, shoulder_width=0.23, girth=0.048, thigh=0.2, shin=0.29, gun=0.3)
    rig = Rig(
        [
            *biped(build, head=_head(), forearm=forearm, shin=shin, foot=foot, weapon=blade(0.46, 0.04)),
            *skate_wheels(wheel(0.085, 0.06)),
            Joint("chest", "torso", _nose(), Place((0, 0.075, 0.17), pitch=-80, size=0.85), lag=0.4),
            Joint("pack", "torso", _fuselage(), Place((0, -0.11, 0.18), pitch=84, size=0.72), lag=0.7),
            Joint(
                "wing", "pack", _wing(), Place((0.14, -0.07, 0.03), roll=-16, yaw=-8, size=1.55), BOTH, lag=1
            ),
            Joint(
                "pauldron",
                "torso",
                _fin(),
                Place((0.235, -0.03, 0.29), pitch=14, roll=26, size=0.95),
                BOTH,
                lag=0.8,
            ),
            Joint("wheel", "chest", wheel(0.055, 0.05), Place((0, 0, 0), size=0)),
            thrusters("torso", Place((0.08, -0.16, 0.06), pitch=-30, yaw=-150)),
            exhausts("pauldron", Place((0, -0.17, 0), yaw=180), sides=()),
            *pop_up_gun("pack", (0, 0.05, 0.08)),
        ]
    )
    vehicle = {
        "hips": Place((0, -0.1, 0.18), pitch=-90, size=0.6),
        "head": Place((0, 0.1, 0.18), pitch=-90, size=0.3),
        "arm": Place((0.09, 0.08, 0.16), pitch=-90, size=0.6),
        "forearm": Place((0.15, 0.12, 0.16), pitch=-90, size=0.9),
        "gun": Place((0.12, -0.05, 0.15), pitch=-170, size=0),
        "thigh": Place((0.06, -0.1, 0.17), pitch=-90, size=0.4),
        "shin": Place((0.1, -0.12, 0.13), pitch=-90, size=0.8),
        "foot": Place((0.1, -0.3, 0.14), size=0.4),
        "chest": Place((0, 0.29, 0.19)),
        "pack": Place((0, -0.1, 0.19)),
        "wing": Place((0.11, -0.1, 0.2)),
        "pauldron": Place((0.1, -0.36, 0.21), roll=18, size=0.95),
        "wheel": Place((0, 0.3, 0.055)),
        "heel wheel": Place((0.17, -0.2, 0.06), size=0.7),
    }
    return robot(rig, combine(ON_WHEELS, {"wing": Offset(yaw=22, roll=-14)}), vehicle, Face(1.08))
