"""The truck: a six-wheeled hauler that wears its cab as a chest and its load bed as a pack."""

from assets.generator.render import Mesh, box, drum, merge, prism
from assets.generator.units.biped import BOTH, Build, biped, exhausts, pop_up_gun, robot, thrusters
from assets.generator.units.kit import DARK, DEEP, GLASS, GLOW, IRON, STEEL, TEAM, WHITE, limb, pod, wheel
from assets.generator.units.rig import Face, Joint, Offset, Place, Rig, UnitModel


def _head() -> Mesh:
    """A hard hat with a lamp, over square eyes and a jutting jaw."""
    return merge(
        limb(DARK, (0.01, 0.09, -0.08, 0.088), (0.16, 0.095, -0.085, 0.088)),
        limb(WHITE, (0.15, 0.112, -0.1, 0.095), (0.2, 0.095, -0.085, 0.07), (0.23, 0.055, -0.05, 0.035)),
        limb(WHITE, (0.148, 0.125, -0.115, 0.108), (0.164, 0.125, -0.115, 0.108)),
        pod(
            TEAM,
            (0.1, 0.165, 0.2, 0.03, 0.028),
            (0.04, 0.17, 0.243, 0.03, 0.028),
            (-0.06, 0.17, 0.243, 0.03, 0.028),
            (-0.105, 0.165, 0.2, 0.03, 0.028),
        ),
        box(0.055, 0.03, 0.036, GLOW).moved(0.043, 0.083, 0.103).paired(),
        limb(STEEL, (-0.005, 0.075, -0.02, 0.11), (0.062, 0.102, -0.03, 0.112)),
        *(box(0.014, 0.01, 0.04, DARK).moved(x, 0.11, 0.03) for x in (-0.036, 0, 0.036)),
        drum(0.048, 0.245, TEAM, sides=8).moved(z=0.09),
    )


def _cab() -> Mesh:
    return merge(
        box(0.48, 0.34, 0.18, TEAM, chamfer=0.035).moved(z=-0.08),
        box(0.46, 0.32, 0.13, GLASS, top=(0.92, 0.82), lean=-0.025, chamfer=0.03).moved(z=0.075),
        box(0.45, 0.29, 0.04, TEAM, top=(0.9, 0.85), chamfer=0.03).moved(y=-0.025, z=0.155),
        box(0.475, 0.12, 0.14, TEAM, top=(0.93, 1)).moved(y=-0.11, z=0.075),
        box(0.486, 0.346, 0.03, WHITE, chamfer=0.035).moved(z=-0.015),
        box(0.2, 0.03, 0.11, STEEL).moved(y=0.17, z=-0.09),
        *(box(0.17, 0.01, 0.016, DARK).moved(y=0.184, z=z) for z in (-0.065, -0.105)),
        box(0.07, 0.02, 0.05, GLOW).moved(0.16, 0.17, -0.09).paired(),
        box(0.5, 0.09, 0.055, IRON, chamfer=0.025).moved(y=0.16, z=-0.17),
        box(0.05, 0.03, 0.02, WHITE).moved(0.14, 0.085, 0.178).paired(),
    )


def _bed() -> Mesh:
    chevron = prism([(0, 0), (0.16, -0.11), (0.16, -0.19), (0, -0.08)], 0.012, WHITE, axis="z").paired()
    return merge(
        box(0.44, 0.6, 0.2, DEEP, top=(1.08, 1)),
        box(0.5, 0.62, 0.05, TEAM, top=(0.92, 0.97)).moved(z=0.12),
        *(box(0.47, 0.05, 0.2, TEAM, top=(1.07, 1)).moved(y=y) for y in (-0.285, -0.095, 0.095, 0.285)),
        box(0.38, 0.5, 0.012, DEEP).moved(z=0.143),
        *(chevron.moved(y=y, z=0.148) for y in (0.19, 0.01)),
    )


def _stack() -> Mesh:
    return merge(
        drum(0.032, 0.44, STEEL, axis="z", sides=8).moved(z=0.22),
        drum(0.046, 0.2, WHITE, axis="z", sides=8).moved(z=0.2),
        drum(0.04, 0.035, DARK, axis="z", sides=8).moved(z=0.44),
    )


def form() -> UnitModel:
    forearm = merge(
        limb(TEAM, (0.01, 0.06, -0.06, 0.06), (-0.06, 0.078, -0.085, 0.078), (-0.18, 0.078, -0.08, 0.078)),
        limb(WHITE, (-0.12, 0.083, -0.088, 0.083), (-0.155, 0.083, -0.088, 0.083)),
    )
    shin = merge(
        limb(TEAM, (0, 0.08, -0.075, 0.08), (-0.26, 0.098, -0.095, 0.09)),
        box(0.11, 0.05, 0.09, WHITE, top=(0.8, 1)).moved(0, 0.08, -0.02),
        box(0.09, 0.02, 0.08, DEEP).moved(0, 0.084, -0.17),
    )
    foot = merge(
        pod(DARK, (-0.1, -0.075, 0, 0.095, 0.085), (0.16, -0.075, -0.04, 0.095, 0.085)),
        pod(STEEL, (0.07, -0.06, 0.005, 0.1, 0.08), (0.17, -0.06, -0.02, 0.1, 0.08)),
    )
    pauldron = merge(
        limb(TEAM, (-0.06, 0.08, -0.1, 0.1), (0.04, 0.085, -0.105, 0.105), (0.085, 0.06, -0.075, 0.075)),
        limb(DEEP, (-0.075, 0.086, -0.106, 0.106), (-0.04, 0.088, -0.108, 0.108)),
    )
    hammer = merge(drum(0.1, 0.14, GLOW, axis="z", sides=6), drum(0.11, 0.05, IRON, axis="z", sides=6)).moved(
        z=-0.1
    )
    build = Build(
        hip_width=0.11, shoulder_width=0.29, girth=0.066, torso=0.39, thigh=0.18, shin=0.26, gun=0.24
    )
    rig = Rig(
        [
            *biped(build, head=_head(), forearm=forearm, shin=shin, foot=foot, weapon=hammer),
            Joint("chest", "torso", _cab(), Place((0, 0.015, 0.235), size=0.82), lag=0.45),
            Joint("pack", "torso", _bed(), Place((0, -0.14, 0.19), pitch=90, size=0.52), lag=1),
            Joint("pauldron", "arm", pauldron, Place((0.01, 0, 0.01), roll=16)),
            Joint("stack", "chest", _stack(), Place((0.25, -0.19, 0.02), roll=5), BOTH, lag=0.9),
            Joint("wheel", "chest", wheel(0.115, 0.1), Place((0.15, -0.08, -0.1), size=0.7), BOTH),
            Joint("heel wheel", "foot", wheel(0.115, 0.1), Place((0.08, -0.02, 0.06), size=0.62)),
            Joint("toe wheel", "foot", wheel(0.115, 0.1), Place((0.05, 0.05, -0.03), size=0)),
            thrusters("torso", Place((0.1, -0.19, 0.06), pitch=-30, yaw=-150)),
            exhausts("stack", Place((0, 0, 0.45), pitch=115), sides=()),
            *pop_up_gun("chest", (0, -0.06, 0.17)),
        ]
    )
    skates = {
        "heel wheel": Offset(x=0.02, y=-0.06, z=-0.13, grow=0.28),
        "toe wheel": Offset(x=0.05, y=0.09, z=-0.04, grow=0.9),
    }
    vehicle = {
        "hips": Place((0, -0.02, 0.2), pitch=-90, size=0.9),
        "head": Place((0, 0.3, 0.27), pitch=-20, size=0.5),
        "arm": Place((0.13, 0.2, 0.24), pitch=-90, size=0.8),
        "forearm": Place((0.17, 0.18, 0.14), pitch=-90, size=0.9),
        "gun": Place((0.15, 0, 0.15), pitch=-170, size=0),
        "thigh": Place((0.1, -0.04, 0.17), pitch=-90, size=0.9),
        "shin": Place((0.11, -0.22, 0.16), pitch=-90),
        "foot": Place((0.11, -0.46, 0.18), pitch=-10, size=0.8),
        "chest": Place((0, 0.34, 0.3)),
        "pack": Place((0, -0.23, 0.33)),
        "stack": Place((0.235, 0.125, 0.17)),
        "wheel": Place((0.225, 0.32, 0.115)),
        "heel wheel": Place((0.225, -0.39, 0.115)),
        "toe wheel": Place((0.225, -0.15, 0.115)),
    }
    return robot(rig, skates, vehicle, Face(1.05))
