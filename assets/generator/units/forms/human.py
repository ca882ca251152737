"""The human: half a robot's height, with a big head and a bright jacket so as to be seen."""

from dataclasses import replace

from assets.generator.render import Mesh, Paint, box, merge
from assets.generator.units.biped import (
    STANDING,
    Build,
    biped,
)
from assets.generator.units.clips import over
from assets.generator.units.kit import (
    DARK,
    STEEL,
    TEAM,
    WHITE,
    limb,
    pod,
    rod,
)
from assets.generator.units.rig import Face, Offset, Pose, Rig, UnitModel

_SKIN = Paint((226, 168, 124))
_CLOTH = Paint((70, 76, 96))
_LEATHER = Paint((104, 70, 48))

_SEATED: Pose = {
    "thigh": Offset(pitch=62, roll=-30),
    "shin": Offset(pitch=-62),
    "arm": Offset(pitch=34),
    "torso": Offset(pitch=-8),
}


def _head() -> Mesh:
    return merge(
        limb(_SKIN, (0, 0.07, -0.06, 0.09), (0.06, 0.115, -0.1, 0.115), (0.2, 0.115, -0.1, 0.115)),
        limb(_LEATHER, (0.05, 0.12, -0.12, -0.01), (0.2, 0.124, -0.125, 0.03)),
        limb(TEAM, (0.185, 0.135, -0.135, 0.128), (0.25, 0.115, -0.115, 0.1), (0.29, 0.06, -0.06, 0.05)),
        box(0.2, 0.1, 0.02, WHITE, chamfer=0.03).turned(pitch=12).moved(0, 0.135, 0.198),
        box(0.028, 0.01, 0.045, DARK).moved(0.048, 0.114, 0.115).paired(),
        box(0.03, 0.03, 0.035, _SKIN, top=(0.6, 0.4)).moved(0, 0.122, 0.08),
        box(0.055, 0.01, 0.011, _LEATHER).moved(0, 0.104, 0.036),
    )


def form() -> UnitModel:
    build = Build(
        hip_width=0.075,
        shoulder_width=0.195,
        girth=0.055,
        torso=0.33,
        thigh=0.17,
        shin=0.17,
        arm=0.14,
        forearm=0.15,
        size=0.6,
    )
    clothes = {
        "hips": limb(_CLOTH, (0.06, 0.135, -0.085, 0.085), (-0.06, 0.135, -0.08, 0.08)),
        "torso": merge(
            limb(TEAM, (0, 0.145, -0.095, 0.1), (0.26, 0.17, -0.1, 0.11), (0.32, 0.1, -0.07, 0.07)),
            limb(WHITE, (0.1, 0.158, -0.101, 0.109), (0.15, 0.163, -0.102, 0.111)),
            box(0.2, 0.09, 0.2, _LEATHER, chamfer=0.02).moved(0, -0.135, 0.17),
        ),
        "arm": limb(TEAM, (0.045, 0.05, -0.055, 0.055), (-0.16, 0.05, -0.05, 0.05)),
        "forearm": merge(
            limb(TEAM, (0.01, 0.05, -0.05, 0.05), (-0.11, 0.048, -0.048, 0.048)),
            limb(_SKIN, (-0.11, 0.045, -0.045, 0.045), (-0.2, 0.045, -0.05, 0.05)),
        ),
        "thigh": limb(_CLOTH, (0.02, 0.066, -0.07, 0.07), (-0.19, 0.058, -0.06, 0.06)),
    }
    joints = biped(
        build,
        head=_head(),
        forearm=clothes["forearm"],
        shin=limb(_CLOTH, (0.01, 0.058, -0.06, 0.06), (-0.17, 0.052, -0.055, 0.055)),
        foot=pod(_LEATHER, (-0.065, -0.07, 0.02, 0.06, 0.055), (0.13, -0.07, -0.02, 0.06, 0.05)),
        weapon=rod((0, 0, 0), (0, 0, -0.36), 0.022, STEEL),
    )
    rig = Rig([replace(joint, mesh=clothes.get(joint.name, joint.mesh)) for joint in joints])
    riding = {"humanoid.ride": over(STANDING, _SEATED)}
    return UnitModel(rig, {"humanoid": STANDING}, Face(0.56, span=0.32), riding)
