"""The bike: a slim courier whose two wheels each split in half, for its shoulders and its heels."""

from assets.generator.render import Mesh, box, drum, hull, merge, prism
from assets.generator.units.biped import BOTH, Build, biped, exhausts, pop_up_gun, robot, thrusters
from assets.generator.units.kit import (
    DARK,
    GLASS,
    GLOW,
    IRON,
    STEEL,
    TEAM,
    TYRE,
    WHITE,
    blade,
    limb,
    pod,
    rod,
    symmetric,
)
from assets.generator.units.rig import Face, Joint, Offset, Place, Rig, UnitModel


def _head() -> Mesh:
    """A teardrop helmet with slanted eyes and long aerials."""
    eye = [
        (0.012, 0.112, 0.082),
        (0.014, 0.11, 0.108),
        (0.078, 0.076, 0.138),
        (0.068, 0.084, 0.092),
        (0.03, 0.06, 0.1),
    ]
    return merge(
        limb(TEAM, (0.03, 0.055, -0.05, 0.04), (0.13, 0.095, -0.12, 0.08), (0.205, 0.055, -0.1, 0.03)),
        symmetric(DARK, (0.086, 0.05, 0.155), (0.025, 0.1, 0.15), (0.075, 0.05, 0.06), (0.015, 0.104, 0.055)),
        hull(eye, GLOW).paired(),
        symmetric(WHITE, (0.072, 0.045, 0.07), (0, 0.115, 0.06), (0.008, 0.085, -0.005), (0.04, 0, 0.02)),
        pod(
            WHITE,
            (0.106, 0.14, 0.15, 0.004, 0.004),
            (0.03, 0.16, 0.212, 0.03, 0.025),
            (-0.125, 0.14, 0.208, 0.025, 0.02),
        ),
        prism([(0.03, 0), (0, 0.1), (-0.12, 0.18), (-0.045, 0.02)], 0.024, WHITE)
        .turned(roll=12)
        .moved(0.09, 0, 0.1)
        .paired(),
    )


def _fairing() -> Mesh:
    return merge(
        pod(
            TEAM,
            (-0.15, -0.15, 0.06, 0.12, 0.14),
            (0.03, -0.08, 0.08, 0.14, 0.12),
            (0.21, -0.04, -0.01, 0.04, 0.035),
        ),
        pod(GLASS, (-0.08, 0.06, 0.165, 0.095, 0.05), (0.09, 0.03, 0.056, 0.06, 0.05)),
        pod(WHITE, (0.08, 0, 0.062, 0.035, 0.035), (0.216, -0.035, -0.005, 0.014, 0.014)),
        hull(
            [
                (0.035, 0.195, 0.004),
                (0.05, 0.11, 0.048),
                (0.105, 0.075, 0.06),
                (0.105, 0.1, 0),
                (0.05, 0.2, -0.025),
            ],
            GLOW,
        ).paired(),
    )


def _saddle() -> Mesh:
    return merge(
        pod(
            TEAM,
            (0.22, -0.06, 0.06, 0.11, 0.08),
            (0.1, -0.06, 0.1, 0.125, 0.07),
            (-0.02, -0.06, 0.02, 0.08, 0.055),
        ),
        pod(
            WHITE,
            (0.222, 0, 0.066, 0.026, 0.026),
            (0.1, 0, 0.106, 0.026, 0.026),
            (-0.02, 0, 0.027, 0.026, 0.026),
        ),
        pod(DARK, (0.02, -0.07, 0.005, 0.085, 0.07), (-0.2, -0.04, 0.02, 0.085, 0.07)),
        pod(
            TEAM,
            (-0.16, -0.06, 0.055, 0.1, 0.075),
            (-0.24, -0.03, 0.085, 0.1, 0.06),
            (-0.42, 0.07, 0.11, 0.035, 0.025),
        ),
        box(0.06, 0.03, 0.028, GLOW).moved(0, -0.42, 0.085),
    )


def _half_wheel() -> Mesh:
    return merge(
        drum(0.185, 0.07, TYRE, sides=16, top=0.9),
        drum(0.128, 0.078, GLOW, sides=16),
        drum(0.106, 0.086, DARK, sides=12),
        box(0.094, 0.2, 0.04, STEEL),
    )


def form() -> UnitModel:
    forearm = limb(
        TEAM, (0.03, 0.02, -0.06, -0.02), (-0.04, 0.046, -0.055, 0.046), (-0.18, 0.034, -0.036, 0.036)
    )
    shin = merge(
        limb(TEAM, (0, 0.044, -0.045, 0.05), (-0.09, 0.058, -0.08, 0.05), (-0.31, 0.036, -0.035, 0.04)),
        symmetric(
            WHITE, (0.035, 0.045, -0.1), (0.038, 0.045, 0), (0.006, 0.085, 0.08), (0.015, 0.085, -0.02)
        ),
    )
    foot = pod(
        WHITE,
        (-0.05, -0.075, 0, 0.04, 0.035),
        (0.04, -0.075, 0, 0.05, 0.035),
        (0.16, -0.075, -0.06, 0.015, 0.01),
    )
    pauldron = symmetric(
        WHITE, (0.05, 0.06, -0.03), (0.05, -0.06, -0.03), (0.04, 0.04, 0.045), (0.04, -0.09, 0.06)
    )
    handlebar = merge(
        rod((0, 0, 0), (0.13, -0.03, 0.04), 0.013, STEEL),
        rod((0.11, -0.025, 0.035), (0.19, -0.06, 0.035), 0.019, DARK),
    )
    engine = merge(
        box(0.2, 0.24, 0.17, IRON, top=(1, 1.2), chamfer=0.03),
        drum(0.055, 0.23, STEEL, sides=8),
        drum(0.028, 0.3, STEEL, axis="y", sides=8, top=0.7)
        .turned(pitch=-28)
        .moved(0.125, -0.26, 0.12)
        .paired(),
    )
    build = Build(
        hip_width=0.065, shoulder_width=0.195, girth=0.044, torso=0.33, thigh=0.21, shin=0.3, gun=0.22
    )
    rig = Rig(
        [
            *biped(build, head=_head(), forearm=forearm, shin=shin, foot=foot, weapon=blade(0.44, 0.035)),
            Joint("chest", "torso", _fairing(), Place((0, 0.055, 0.2), pitch=-58, size=0.84), lag=0.45),
            Joint("handlebar", "chest", handlebar, Place((0.02, -0.08, 0), size=0.4), BOTH, lag=1),
            Joint("pack", "torso", _saddle(), Place((0, -0.08, 0.17), pitch=90, size=0.58), lag=0.9),
            Joint("engine", "torso", engine, Place((0, 0, 0.15), pitch=90, size=0.3)),
            Joint("pauldron", "arm", pauldron, Place((0.005, 0, 0.01), roll=20)),
            Joint(
                "wheel", "torso", _half_wheel(), Place((0.17, -0.13, 0.31), yaw=-52, size=0.78), BOTH, lag=0.7
            ),
            Joint("heel wheel", "foot", _half_wheel(), Place((0.045, -0.025, 0.03), size=0.42)),
            thrusters("torso", Place((0.06, -0.11, 0.08), pitch=-30, yaw=-150)),
            exhausts("engine", Place((0.125, -0.39, 0.19), pitch=20, yaw=180)),
            *pop_up_gun("pack", (0, 0.12, 0.13)),
        ]
    )
    skates = {"heel wheel": Offset(x=0.02, y=0.05, z=-0.09, grow=0.42), "wheel": Offset(yaw=24, grow=-0.15)}
    vehicle = {
        "hips": Place((0, -0.06, 0.3), pitch=-90, size=0.8),
        "head": Place((0, 0.18, 0.36), pitch=-60, size=0.4),
        "arm": Place((0.085, 0.19, 0.44), pitch=28, size=0.8),
        "forearm": Place((0.095, 0.255, 0.35), pitch=28, size=0.9),
        "gun": Place((0.09, 0.33, 0.2), pitch=-60, size=0),
        "thigh": Place((0.06, -0.08, 0.3), pitch=20, size=0.4),
        "shin": Place((0.1, -0.06, 0.19), pitch=-90, size=0.9),
        "foot": Place((0.1, -0.33, 0.19), pitch=-10, size=0.5),
        "chest": Place((0, 0.27, 0.44), pitch=-6),
        "handlebar": Place((0.04, 0.14, 0.5)),
        "pack": Place((0, -0.06, 0.42)),
        "engine": Place((0, 0, 0.21)),
        "wheel": Place((0.033, 0.35, 0.185)),
        "heel wheel": Place((0.04, -0.34, 0.185)),
    }
    return robot(rig, skates, vehicle, Face(1.06))
