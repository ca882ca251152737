"""The tank: a hunched heavyweight with tracks for shoulders and a cannon over its back."""

from assets.generator.render import Mesh, box, drum, merge, prism
from assets.generator.units.biped import BOTH, Build, biped, exhausts, robot, thrusters
from assets.generator.units.kit import (
    DARK,
    DEEP,
    GLOW,
    HOT,
    IRON,
    STEEL,
    TEAM,
    TYRE,
    WHITE,
    blade,
    limb,
    muzzle_flash,
    pod,
    symmetric,
)
from assets.generator.units.rig import Face, Joint, Offset, Place, Rig, UnitModel


def _head() -> Mesh:
    """A low dome with one eye and a tusked jaw."""
    return merge(
        limb(DARK, (0, 0.095, -0.08, 0.088), (0.14, 0.1, -0.08, 0.088)),
        limb(WHITE, (0.135, 0.118, -0.11, 0.102), (0.175, 0.1, -0.095, 0.075), (0.205, 0.055, -0.055, 0.03)),
        limb(STEEL, (0.03, 0.13, -0.125, 0.02), (0.14, 0.117, -0.11, 0.04)),
        pod(
            TEAM,
            (0.112, 0.13, 0.16, 0.025, 0.03),
            (0.03, 0.15, 0.218, 0.036, 0.03),
            (-0.1, 0.14, 0.2, 0.036, 0.03),
        ),
        box(0.15, 0.02, 0.018, GLOW).moved(0, 0.083, 0.092),
        drum(0.036, 0.03, GLOW, axis="y", sides=8).moved(0, 0.092, 0.09),
        drum(0.017, 0.034, HOT, axis="y", sides=8).moved(0, 0.094, 0.09),
        limb(TEAM, (-0.01, 0.08, 0, 0.11), (0.045, 0.105, 0, 0.12)),
        box(0.036, 0.036, 0.075, WHITE, top=(0.2, 0.2)).moved(0.082, 0.106, 0.06).paired(),
    )


def _glacis() -> Mesh:
    return merge(
        pod(
            TEAM,
            (-0.22, -0.1, 0.08, 0.21, 0.2),
            (0.07, -0.1, 0.08, 0.21, 0.2),
            (0.22, -0.05, -0.01, 0.18, 0.17),
        ),
        symmetric(WHITE, (0.1, 0.085, 0.08), (0, 0.19, 0.018), (0.1, 0.085, 0.05), (0, 0.19, -0.01)),
        box(0.055, 0.04, 0.035, GLOW).moved(0.135, 0.17, 0.02).paired(),
        box(0.32, 0.09, 0.02, DARK).moved(0, -0.02, 0.076),
        *(box(0.03, 0.1, 0.02, STEEL).moved(x, -0.02, 0.084) for x in (-0.1, 0, 0.1)),
        box(0.34, 0.04, 0.05, IRON).moved(0, 0.21, -0.05),
    )


def _deck() -> Mesh:
    return merge(
        box(0.4, 0.5, 0.16, DEEP, top=(1, 0.94)),
        box(0.3, 0.12, 0.02, DARK).moved(0, -0.16, 0.08),
        *(box(0.28, 0.02, 0.02, IRON).moved(0, y, 0.088) for y in (-0.19, -0.14)),
        drum(0.045, 0.14, STEEL, sides=8).moved(0.1, -0.27, 0.02).paired(),
    )


def _turret() -> Mesh:
    return merge(
        drum(0.15, 0.05, DARK, axis="z"),
        box(0.42, 0.44, 0.13, TEAM, top=(0.74, 0.7), lean=-0.02, chamfer=0.08).moved(z=0.085),
        drum(0.06, 0.03, WHITE, axis="z", sides=8).moved(0.05, -0.05, 0.16),
        box(0.06, 0.04, 0.03, GLOW).moved(-0.07, 0.07, 0.155),
    )


def _cannon() -> Mesh:
    return merge(
        box(0.13, 0.18, 0.11, IRON, top=(0.8, 0.9)),
        drum(0.036, 0.48, STEEL, axis="y", sides=8).moved(y=0.27),
        drum(0.046, 0.07, WHITE, axis="y", sides=8).moved(y=0.2),
        box(0.11, 0.08, 0.085, DARK, chamfer=0.015).moved(y=0.5),
    )


def _track() -> Mesh:
    """Half of one side's track; two end to end make the whole."""
    belt = [(-0.18, -0.1), (0.18, -0.1), (0.24, -0.02), (0.22, 0.07), (-0.22, 0.07), (-0.24, -0.02)]
    return merge(
        prism(belt, 0.14, TYRE),
        pod(
            TEAM,
            (-0.235, 0.05, 0.08, 0.08, 0.07),
            (-0.17, 0.05, 0.115, 0.08, 0.065),
            (0.17, 0.05, 0.115, 0.08, 0.065),
            (0.235, 0.05, 0.08, 0.08, 0.07),
        ),
        box(0.134, 0.05, 0.02, WHITE).moved(0, 0.1, 0.108),
        *(drum(0.056, 0.155, STEEL, sides=8).moved(y=y, z=-0.025) for y in (-0.14, 0, 0.14)),
        *(drum(0.022, 0.165, DARK, sides=6).moved(y=y, z=-0.025) for y in (-0.14, 0, 0.14)),
    )


def form() -> UnitModel:
    forearm = limb(
        TEAM, (0.01, 0.06, -0.06, 0.06), (-0.08, 0.088, -0.095, 0.088), (-0.19, 0.075, -0.08, 0.075)
    )
    shin = merge(
        limb(TEAM, (0, 0.078, -0.07, 0.08), (-0.24, 0.1, -0.09, 0.1)),
        limb(WHITE, (0.035, 0.04, 0.05, 0.1), (-0.02, 0.065, 0.04, 0.125), (-0.08, 0.045, 0.05, 0.1)),
    )
    foot = merge(
        pod(IRON, (-0.11, -0.075, 0, 0.1, 0.09), (0.1, -0.075, 0, 0.1, 0.09)),
        pod(DEEP, (0.07, -0.075, 0.01, 0.045, 0.04), (0.18, -0.075, -0.045, 0.04, 0.03))
        .moved(x=0.052)
        .paired(),
    )
    build = Build(
        hip_width=0.135,
        shoulder_width=0.32,
        girth=0.074,
        torso=0.39,
        thigh=0.15,
        shin=0.23,
        gun=0.2,
        size=0.95,
    )
    rig = Rig(
        [
            *biped(build, head=_head(), forearm=forearm, shin=shin, foot=foot, weapon=blade(0.3, 0.08)),
            Joint("chest", "torso", _glacis(), Place((0, 0.07, 0.21), pitch=-52, size=0.95), lag=0.45),
            Joint("pack", "torso", _deck(), Place((0, -0.1, 0.2), pitch=90, size=0.76), lag=0.7),
            Joint("turret", "pack", _turret(), Place((0, 0.04, 0.06)), lag=0.9),
            Joint("mount", "torso", box(0.08, 0.09, 0.26, IRON), Place((-0.19, -0.21, 0.25), roll=-14)),
            Joint("cannon", "mount", _cannon(), Place((0, 0, 0.15), pitch=56, roll=6), lag=1),
            Joint("blast", "cannon", muzzle_flash().scaled(1.4), Place((0, 0.54, 0), size=0)),
            Joint("pauldron", "torso", _track(), Place((0.33, 0, 0.29), roll=-4, size=0.76), BOTH, lag=0.6),
            Joint("track", "foot", _track(), Place((0.07, -0.06, 0.1), pitch=90, size=0.66)),
            thrusters("torso", Place((0.11, -0.15, 0.04), pitch=-30, yaw=-150)),
            exhausts("pack", Place((0.1, -0.3, 0.02), yaw=180)),
        ]
    )
    skates = {"track": Offset(x=-0.03, y=0.09, z=-0.2, pitch=-90, grow=0.28), "cannon": Offset(pitch=30)}
    vehicle = {
        "hips": Place((0, -0.1, 0.16), pitch=-90, size=0.85),
        "head": Place((0, 0.2, 0.16), pitch=-90, size=0.45),
        "arm": Place((0.12, 0.2, 0.14), pitch=-90, size=0.7),
        "gun": Place((0.12, -0.05, 0.14), pitch=-170, size=0),
        "thigh": Place((0.1, -0.1, 0.14), pitch=-90, size=0.7),
        "foot": Place((0.1, -0.36, 0.14), pitch=-10, size=0.7),
        "chest": Place((0, 0.24, 0.17)),
        "pack": Place((0, -0.22, 0.17)),
        "turret": Place((0, -0.08, 0.26)),
        "cannon": Place((0, 0.11, 0.35), pitch=4),
        "mount": Place((0, 0.02, 0.27), size=0.5),
        "pauldron": Place((0.255, 0.2, 0.1)),
        "track": Place((0.255, -0.22, 0.1)),
    }
    return robot(rig, skates, vehicle, Face(0.95))
