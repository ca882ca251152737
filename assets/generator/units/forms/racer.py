"""The racer: a low sports car whose bonnet is its breastplate and whose spoiler splits into wings."""

from assets.generator.render import Mesh, box, drum, hull, merge, prism
from assets.generator.units.biped import BOTH, Build, biped, exhausts, pop_up_gun, robot, thrusters
from assets.generator.units.kit import (
    DARK,
    DEEP,
    GLASS,
    GLOW,
    IRON,
    TEAM,
    WHITE,
    blade,
    limb,
    pod,
    symmetric,
    wheel,
)
from assets.generator.units.rig import Face, Joint, Offset, Place, Rig, UnitModel


def _head() -> Mesh:
    """A crash helmet with a wrap-around visor and one fin."""
    return merge(
        limb(WHITE, (0.02, 0.075, -0.07, 0.05), (0.13, 0.105, -0.11, 0.088), (0.205, 0.062, -0.075, 0.035)),
        symmetric(
            DARK,
            (0.11, 0, 0.15),
            (0.098, 0.066, 0.155),
            (0.04, 0.106, 0.148),
            (0.1, 0, 0.085),
            (0.084, 0.066, 0.055),
            (0.03, 0.106, 0.045),
        ),
        symmetric(
            GLOW,
            (0.104, 0.055, 0.138),
            (0.045, 0.112, 0.126),
            (0, 0.12, 0.116),
            (0.02, 0.116, 0.074),
            (0.092, 0.062, 0.092),
        ),
        symmetric(
            WHITE, (0.088, 0.05, 0.056), (0.02, 0.128, 0.042), (0.018, 0.105, -0.005), (0.065, 0.02, 0.01)
        ),
        pod(
            TEAM,
            (0.112, 0.148, 0.156, 0.018, 0.018),
            (0.035, 0.16, 0.22, 0.042, 0.026),
            (-0.17, 0.2, 0.245, 0.016, 0.006),
            (-0.11, 0.12, 0.2, 0.036, 0.02),
        ),
        drum(0.042, 0.222, TEAM, sides=8).moved(y=-0.035, z=0.1),
    )


def _bonnet() -> Mesh:
    return merge(
        pod(
            TEAM,
            (-0.18, -0.07, 0.075, 0.2, 0.18),
            (0.05, -0.07, 0.05, 0.19, 0.16),
            (0.21, -0.06, -0.01, 0.12, 0.1),
        ),
        pod(
            WHITE,
            (-0.182, 0, 0.08, 0.042, 0.042),
            (0.05, 0, 0.055, 0.042, 0.042),
            (0.214, -0.04, -0.006, 0.03, 0.03),
        ),
        pod(DARK, (0.1, -0.085, -0.06, 0.21, 0.21), (0.228, -0.085, -0.055, 0.14, 0.14)),
        hull(
            [
                (0.07, 0.16, 0.016),
                (0.112, 0.18, 0.008),
                (0.155, 0.07, 0.05),
                (0.115, 0.085, 0.045),
                (0.13, 0.17, -0.02),
            ],
            GLOW,
        ).paired(),
        box(0.07, 0.07, 0.02, DEEP).turned(pitch=-6).moved(0.11, -0.08, 0.059).paired(),
    )


def _canopy() -> Mesh:
    return merge(
        pod(TEAM, (0.18, -0.09, 0.02, 0.19, 0.18), (-0.22, -0.09, 0.02, 0.19, 0.17)),
        pod(
            GLASS,
            (0.22, 0, 0.02, 0.12, 0.12),
            (0.15, 0, 0.025, 0.165, 0.16),
            (0.05, 0, 0.115, 0.165, 0.11),
            (-0.08, 0, 0.115, 0.165, 0.11),
            (-0.27, 0, 0.03, 0.12, 0.1),
        ),
        pod(
            TEAM,
            (0.045, 0.1, 0.122, 0.12, 0.108),
            (-0.1, 0.09, 0.122, 0.125, 0.108),
            (-0.17, 0.07, 0.085, 0.11, 0.1),
        ),
        pod(
            WHITE,
            (0.047, 0.1, 0.127, 0.042, 0.042),
            (-0.1, 0.1, 0.127, 0.042, 0.042),
            (-0.172, 0.07, 0.09, 0.042, 0.042),
        ),
    )


def _fender() -> Mesh:
    return merge(
        pod(
            TEAM,
            (-0.15, 0.02, 0.085, 0.062, 0.05),
            (-0.04, 0.055, 0.13, 0.068, 0.052),
            (0.06, 0.055, 0.122, 0.068, 0.052),
            (0.17, 0.0, 0.03, 0.05, 0.04),
        ),
        box(0.05, 0.05, 0.02, WHITE).turned(pitch=-40).moved(0, 0.115, 0.072),
    )


def _tail() -> Mesh:
    return merge(
        pod(TEAM, (0.16, -0.1, 0.06, 0.1, 0.09), (-0.1, -0.08, 0.055, 0.1, 0.09)),
        pod(WHITE, (0.16, 0, 0.065, 0.042, 0.042), (-0.102, 0, 0.06, 0.042, 0.042)),
        box(0.03, 0.06, 0.12, DARK, lean=-0.03).moved(0.09, 0, 0.09).paired(),
    )


def _wing() -> Mesh:
    return merge(
        prism([(0, 0.055), (0.26, 0.035), (0.26, -0.075), (0, -0.055)], 0.024, TEAM, axis="z"),
        prism([(0, -0.015), (0.26, -0.035), (0.26, -0.078), (0, -0.058)], 0.03, WHITE, axis="z"),
        prism([(0.06, -0.04), (0.04, 0.02), (-0.11, 0.055), (-0.08, -0.04)], 0.026, DEEP).moved(x=0.265),
    )


def _shin() -> Mesh:
    return merge(
        limb(TEAM, (0, 0.058, -0.06, 0.06), (-0.15, 0.085, -0.1, 0.065), (-0.29, 0.085, -0.08, 0.07)),
        symmetric(
            WHITE, (0.045, 0.055, -0.08), (0.045, 0.055, 0.01), (0.015, 0.1, 0.06), (0.025, 0.1, -0.03)
        ),
        box(0.09, 0.02, 0.026, GLOW).moved(0, -0.078, -0.285),
    )


def form() -> UnitModel:
    forearm = merge(
        limb(TEAM, (0.01, 0.045, -0.05, 0.045), (-0.06, 0.06, -0.07, 0.06), (-0.18, 0.048, -0.05, 0.05)),
        limb(WHITE, (-0.15, 0.055, -0.06, 0.057), (-0.185, 0.052, -0.055, 0.054)),
    )
    foot = merge(
        pod(DARK, (-0.08, -0.075, 0, 0.07, 0.06), (0.16, -0.075, -0.055, 0.05, 0.045)),
        pod(WHITE, (0.03, -0.055, 0.01, 0.072, 0.05), (0.165, -0.06, -0.04, 0.048, 0.035)),
    )
    nozzle = drum(0.04, 0.08, IRON, axis="y", sides=8).moved(0.11, -0.24, -0.02).paired()
    build = Build(hip_width=0.085, shoulder_width=0.25, girth=0.052)
    rig = Rig(
        [
            *biped(build, head=_head(), forearm=forearm, shin=_shin(), foot=foot, weapon=blade(0.38, 0.05)),
            Joint("chest", "torso", _bonnet(), Place((0, 0.075, 0.205), pitch=-66, size=0.88), lag=0.5),
            Joint(
                "pack", "torso", merge(_canopy(), nozzle), Place((0, -0.1, 0.2), pitch=90, size=0.62), lag=0.9
            ),
            Joint("pauldron", "torso", _fender(), Place((0.255, 0, 0.25), roll=14, size=0.78), BOTH, lag=0.6),
            Joint("wheel", "pauldron", wheel(0.105, 0.09), Place((0.03, 0, 0))),
            Joint("tail", "pack", _tail(), Place((0, 0.05, -0.03)), lag=1),
            Joint(
                "wing",
                "tail",
                _wing(),
                Place((0.06, 0.02, 0.11), pitch=-20, roll=-30, yaw=32, size=2.1),
                BOTH,
                lag=0.7,
            ),
            Joint("heel wheel", "foot", wheel(0.105, 0.09), Place((0.07, -0.03, 0.09), size=0.75)),
            Joint("toe wheel", "foot", wheel(0.105, 0.09), Place((0.02, 0.08, -0.03), size=0)),
            thrusters("torso", Place((0.09, -0.14, 0.08), pitch=-30, yaw=-150)),
            exhausts("pack", Place((0.1, -0.48, -0.03), yaw=180)),
            *pop_up_gun("pack", (0, -0.06, 0.11)),
        ]
    )
    skates = {
        "heel wheel": Offset(y=-0.05, z=-0.16, grow=0.2),
        "toe wheel": Offset(x=0.05, y=0.05, z=-0.04, grow=0.95),
        "wing": Offset(yaw=-38, roll=4),
    }
    vehicle = {
        "hips": Place((0, -0.06, 0.13), pitch=-90, size=0.8),
        "head": Place((0, 0.16, 0.12), pitch=-90, size=0.4),
        "arm": Place((0.14, 0.26, 0.12), pitch=-90, size=0.8),
        "forearm": Place((0.185, 0.13, 0.115), pitch=-90, size=1.15),
        "gun": Place((0.17, -0.08, 0.12), pitch=-170, size=0),
        "thigh": Place((0.08, -0.05, 0.13), pitch=-90, size=0.6),
        "shin": Place((0.145, -0.15, 0.135), pitch=-90, size=1.2),
        "foot": Place((0.07, -0.42, 0.12), pitch=-10, size=0.9),
        "chest": Place((0, 0.32, 0.135)),
        "pack": Place((0, -0.03, 0.19)),
        "pauldron": Place((0.195, 0.31, 0.105)),
        "tail": Place((0, -0.41, 0.19)),
        "wing": Place((0, -0.45, 0.35), pitch=-6),
        "heel wheel": Place((0.235, -0.32, 0.112), size=1.07),
    }
    return robot(rig, skates, vehicle, Face(1.05))
