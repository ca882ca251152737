"""The skeleton that every two-legged form hangs its armour on, and its standing and skating poses."""

from collections.abc import Mapping
from dataclasses import dataclass

from assets.generator.render import Mesh, box, drum, merge
from assets.generator.units.kit import DARK, IRON, STEEL, TEAM, blaster, flame, limb, muzzle_flash
from assets.generator.units.rig import Face, Joint, Offset, Place, Pose, Rig, UnitModel, combine

BOTH = ("left", "right")

STANDING: Pose = {
    "head": Offset(pitch=9),
    "arm": Offset(pitch=-8, roll=-13),
    "forearm": Offset(pitch=28),
    "forearm.right": Offset(pitch=52, yaw=-8),
    "thigh": Offset(pitch=7, roll=-11, yaw=-8),
    "thigh.left": Offset(pitch=9),
    "thigh.right": Offset(pitch=-9),
    "shin": Offset(pitch=-12),
    "foot": Offset(pitch=5, roll=11),
    "foot.left": Offset(pitch=-9),
    "foot.right": Offset(pitch=9),
}

CROUCHING: Pose = {
    "hips": Offset(y=-0.06, pitch=-16),
    "torso": Offset(pitch=-26),
    "head": Offset(y=0.01, z=0.03, pitch=48),
    "pauldron": Offset(pitch=24),
    "arm.left": Offset(pitch=-22, roll=-26),
    "forearm.left": Offset(pitch=26),
    "arm.right": Offset(pitch=16, roll=-24),
    "forearm.right": Offset(pitch=100),
    "thigh.left": Offset(pitch=94, roll=-16, yaw=-24),
    "shin.left": Offset(pitch=-92),
    "foot.left": Offset(pitch=14, roll=12, yaw=14),
    "thigh.right": Offset(pitch=54, roll=-24, yaw=-18),
    "shin.right": Offset(pitch=-92),
    "foot.right": Offset(pitch=54, roll=10, yaw=20),
    "jet": Offset(grow=1),
    "heel jet": Offset(grow=1),
}

ON_WHEELS: Pose = {
    "heel wheel": Offset(x=0.01, y=-0.05, z=-0.13, grow=0.25),
    "toe wheel": Offset(x=0.035, y=0.07, z=-0.04, grow=0.95),
}


@dataclass(frozen=True)
class Build:
    """A biped's proportions. Lengths run from one joint to the next."""

    hip_width: float
    shoulder_width: float
    girth: float
    """Half the thickness of a bare thigh."""
    torso: float = 0.36
    thigh: float = 0.19
    shin: float = 0.27
    arm: float = 0.16
    forearm: float = 0.2
    gun: float = 0.26
    size: float = 1


def biped(build: Build, *, head: Mesh, forearm: Mesh, shin: Mesh, foot: Mesh, weapon: Mesh) -> list[Joint]:
    """The joints that the animations move. Each piece of armour hangs from its joint's origin."""
    girth, shoulder = build.girth, build.torso - 0.08
    hips = merge(
        limb(DARK, (0.05, build.hip_width + 0.02, -0.07, 0.07), (-0.05, build.hip_width, -0.06, 0.06)),
        limb(TEAM, (0.055, 0.06, -0.085, 0.095), (-0.075, 0.03, -0.06, 0.07)),
    )
    torso = merge(
        limb(IRON, (0, girth * 1.4, -0.06, 0.06), (shoulder, build.shoulder_width * 0.6, -0.08, 0.07)),
        drum(0.04, build.shoulder_width * 2, DARK, sides=6).moved(z=shoulder),
        drum(0.045, 0.12, DARK, axis="z", sides=6).moved(z=build.torso - 0.03),
    )
    thigh = merge(
        limb(STEEL, (0.02, girth, -girth * 1.1, girth * 1.1), (-build.thigh, girth * 0.8, -girth, girth)),
        drum(girth * 0.95, girth * 1.9, DARK, sides=8).moved(z=-build.thigh),
    )
    arm = merge(
        box(girth * 1.4, girth * 1.5, build.arm, STEEL).moved(z=-build.arm / 2),
        drum(girth * 0.85, girth * 1.6, DARK, sides=8).moved(z=-build.arm),
    )
    fist = box(girth * 1.7, girth * 1.8, girth * 1.6, IRON, chamfer=0.012).moved(z=-build.forearm - 0.02)
    wrist = (0, 0, -build.forearm)
    gun = blaster(build.gun, girth * 0.42)
    return [
        Joint("hips", None, hips, Place((0, 0, build.thigh + build.shin + 0.08), size=build.size), lag=0.45),
        Joint("torso", "hips", torso, Place((0, 0, 0.04))),
        Joint("head", "torso", head, Place((0, 0.015, build.torso), size=1.12), lag=0.3),
        Joint("arm", "torso", arm, Place((build.shoulder_width, 0, shoulder)), BOTH, lag=0.2),
        Joint("forearm", "arm", merge(forearm, fist), Place((0, 0, -build.arm)), lag=0.1),
        Joint("gun", "forearm", gun, Place((0, 0.035, -build.forearm), pitch=-90), ("right",), lag=0),
        Joint("flash", "gun", muzzle_flash(), Place((0, build.gun, 0), size=0)),
        Joint("blade", "forearm", weapon, Place(wrist, size=0), ("left",)),
        Joint("thigh", "hips", thigh, Place((build.hip_width, 0, -0.01)), BOTH, lag=0.7),
        Joint("shin", "thigh", shin, Place((0, 0, -build.thigh)), lag=0.8),
        Joint("foot", "shin", foot, Place((0, 0, -build.shin)), lag=0.7),
        Joint("heel jet", "foot", flame(0.04, 0.22), Place((0.07, -0.11, 0.03), pitch=16, yaw=-145, size=0)),
    ]


def robot(rig: Rig, skates: Pose, vehicle: Mapping[str, Place], face: Face) -> UnitModel:
    """A form with all three modes: `skates` adds to the crouch, and `vehicle` is laid out on the ground."""
    modes = {"humanoid": STANDING, "skating": combine(CROUCHING, skates), "vehicle": rig.arrange(vehicle)}
    return UnitModel(rig, modes, face)


def skate_wheels(wheel: Mesh) -> list[Joint]:
    """A wheel at each ankle, and one for each toe that `ON_WHEELS` brings out."""
    return [
        Joint("heel wheel", "foot", wheel, Place((0.065, -0.03, 0.06), size=0.7)),
        Joint("toe wheel", "foot", wheel, Place((0.04, 0.06, -0.03), size=0)),
    ]


def thrusters(parent: str, place: Place) -> Joint:
    """The pair of flames that burn while skating."""
    return Joint("jet", parent, flame(0.048, 0.27), place._replace(size=0), BOTH, lag=0)


def exhausts(parent: str, place: Place, sides: tuple[str, ...] = BOTH) -> Joint:
    """The flames that burn while driving."""
    return Joint("exhaust", parent, flame(0.03, 0.16), place._replace(size=0), sides)


def pop_up_gun(parent: str, at: tuple[float, float, float]) -> list[Joint]:
    """A vehicle's gun, hidden until it fires."""
    gun = merge(blaster(0.3, 0.028).moved(z=0.07), box(0.05, 0.07, 0.1, IRON))
    return [
        Joint("pop-up", parent, gun, Place(at, size=0)),
        Joint("blast", "pop-up", muzzle_flash(), Place((0, 0.3, 0.07), size=0)),
    ]
