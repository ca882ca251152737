"""The beast: a horned, shaggy mount with a saddle cloth in its team's colour."""

from math import cos, pi, sin

from assets.generator.render import Mesh, Paint, box, hull, merge
from assets.generator.units.biped import BOTH
from assets.generator.units.clips import collapse, cycle, over, recover
from assets.generator.units.kit import DARK, TEAM, WHITE, limb, muzzle_flash, pod, rod
from assets.generator.units.rig import Face, Joint, Offset, Place, Pose, Rig, UnitModel, combine, fraction

_HIDE = Paint((150, 98, 62))
_MANE = Paint((84, 56, 44))
_HORN = Paint((244, 232, 200), gloss=0.2)
_MUZZLE = Paint((206, 168, 124))

# Between the two cameras: its back must show, for the rider, and so must its legs.
_FLAT = 0.5

_STANDING: Pose = {"hind leg": Offset(pitch=14), "hind shin": Offset(pitch=-24), "foreleg": Offset(pitch=-4)}
_REAR: Pose = {
    "hips": Offset(y=-0.06, pitch=24),
    "foreleg": Offset(pitch=44),
    "foreshin": Offset(pitch=-80),
    "hind leg": Offset(pitch=-20),
}
_BUTT: Pose = {
    "hips": Offset(y=0.17, pitch=-5),
    "head": Offset(pitch=-34),
    "foreleg": Offset(pitch=26),
    "hind leg": Offset(pitch=-34),
    "tail": Offset(pitch=-50),
}
_BELLOW: Pose = {"head": Offset(pitch=26), "jaw": Offset(pitch=-32), "tail": Offset(pitch=-30)}
_SHY: Pose = {
    "hips": Offset(y=-0.08, pitch=9, roll=8),
    "head": Offset(pitch=18, yaw=24),
    "jaw": Offset(pitch=-20),
}
_KEELED: Pose = {
    "hips": Offset(roll=64),
    "head": Offset(pitch=-20, roll=-20),
    "foreleg": Offset(pitch=40),
    "foreshin": Offset(pitch=-70),
    "hind leg": Offset(pitch=-36),
}


def _body() -> Mesh:
    return merge(
        pod(
            _HIDE,
            (-0.36, -0.04, 0.07, 0.08, 0.06),
            (-0.26, -0.11, 0.12, 0.14, 0.1),
            (0.15, -0.14, 0.13, 0.15, 0.1),
        ),
        pod(
            _MANE,
            (0.09, -0.15, 0.16, 0.165, 0.11),
            (0.2, -0.19, 0.22, 0.17, 0.08),
            (0.34, -0.1, 0.15, 0.1, 0.07),
        ),
        pod(TEAM, (-0.24, -0.08, 0.135, 0.16, 0.11), (0.09, -0.08, 0.14, 0.17, 0.115)),
        pod(TEAM, (0.26, -0.165, 0.205, 0.155, 0.088), (0.31, -0.135, 0.18, 0.13, 0.083)),
        pod(WHITE, (-0.24, -0.11, -0.08, 0.163, 0.162), (0.09, -0.11, -0.08, 0.173, 0.172)),
        box(0.14, 0.2, 0.03, DARK, chamfer=0.03).moved(0, -0.06, 0.15),
        box(0.14, 0.035, 0.07, DARK, lean=-0.02).moved(0, -0.16, 0.18),
    )


def _head() -> Mesh:
    horn = merge(
        rod((0.05, 0.05, 0.07), (0.17, 0.05, 0.1), 0.026, _HORN),
        hull(
            [
                (0.15, 0.02, 0.08),
                (0.2, 0.04, 0.08),
                (0.17, 0.085, 0.08),
                (0.15, 0.05, 0.13),
                (0.19, 0.15, 0.25),
            ],
            _HORN,
        ),
    )
    return merge(
        pod(
            _HIDE,
            (-0.04, -0.07, 0.08, 0.08, 0.07),
            (0.08, -0.08, 0.1, 0.095, 0.08),
            (0.18, -0.07, 0.035, 0.065, 0.05),
        ),
        pod(_MUZZLE, (0.18, -0.07, 0.035, 0.066, 0.051), (0.26, -0.065, 0, 0.058, 0.045)),
        pod(TEAM, (0.155, -0.076, 0.057, 0.077, 0.062), (0.185, -0.074, 0.04, 0.07, 0.055)),
        pod(
            TEAM,
            (-0.03, 0.05, 0.1, 0.08, 0.06),
            (0.08, 0.08, 0.125, 0.07, 0.05),
            (0.18, 0.03, 0.05, 0.03, 0.025),
        ),
        box(0.035, 0.04, 0.035, WHITE).moved(0.062, 0.115, 0.052).paired(),
        box(0.026, 0.026, 0.028, DARK).moved(0.07, 0.128, 0.055).paired(),
        box(0.022, 0.012, 0.02, DARK).moved(0.025, 0.258, -0.02).paired(),
        horn.paired(),
    )


def _gallop(phase: float) -> Pose:
    pose = {
        "hips": Offset(pitch=5 * cos(phase)),
        "head": Offset(pitch=-9 * cos(phase)),
        "tail": Offset(pitch=-40),
    }
    for side, late in (("left", 0), ("right", 0.9)):
        for end, offset in (("fore", 0), ("hind ", pi)):
            stride = phase - late + offset
            pose[f"{end}leg.{side}"] = Offset(pitch=36 * sin(stride))
            pose[f"{end}shin.{side}"] = Offset(pitch=-55 * max(0, cos(stride)))
    return pose


def _graze(phase: float) -> Pose:
    return {"head": Offset(pitch=3 * cos(phase)), "tail": Offset(roll=18 * sin(phase))}


def form() -> UnitModel:
    haunch = limb(_HIDE, (0.07, 0.05, -0.08, 0.08), (-0.17, 0.038, -0.04, 0.04))
    shin = merge(
        limb(_HIDE, (0.01, 0.036, -0.038, 0.038), (-0.13, 0.032, -0.032, 0.032)),
        limb(_MUZZLE, (-0.09, 0.036, -0.036, 0.036), (-0.14, 0.046, -0.046, 0.05)),
        limb(DARK, (-0.14, 0.042, -0.04, 0.048), (-0.18, 0.046, -0.04, 0.06)),
    )
    tail = merge(
        rod((0, 0, 0), (0, -0.07, -0.14), 0.015, _HIDE),
        limb(_MANE, (-0.12, 0.02, -0.085, -0.05), (-0.18, 0.04, -0.12, -0.04), (-0.27, 0.005, -0.1, -0.09)),
    )
    jaw = pod(_MUZZLE, (0, -0.035, 0, 0.06, 0.065), (0.17, -0.02, 0, 0.045, 0.05))
    rig = Rig(
        [
            Joint("hips", None, _body(), Place((0, -0.06, 0.4))),
            Joint("head", "hips", _head(), Place((0, 0.33, 0.11), pitch=-12, size=1.1)),
            Joint("jaw", "head", jaw, Place((0, 0.07, -0.07))),
            Joint("flash", "head", muzzle_flash(), Place((0, 0.25, -0.08), pitch=-14, size=0)),
            Joint("tail", "hips", tail, Place((0, -0.35, 0.05))),
            Joint("foreleg", "hips", haunch, Place((0.115, 0.2, -0.07)), BOTH),
            Joint("foreshin", "foreleg", shin, Place((0, 0, -0.16))),
            Joint("hind leg", "hips", haunch, Place((0.105, -0.26, -0.07)), BOTH),
            Joint("hind shin", "hind leg", shin, Place((0, 0, -0.165))),
        ]
    )
    spit = combine(_BELLOW, {"flash": Offset(grow=1)})
    moves = {
        "idle": list(map(_graze, cycle(4))),
        "move": list(map(_gallop, cycle(8))),
        "melee": [fraction(_REAR, 0.5), _REAR, _BUTT, combine(_BUTT, _BELLOW), fraction(_BUTT, 0.3)],
        "shoot": [fraction(_BELLOW, 0.5), _BELLOW, spit, _BELLOW, fraction(_BELLOW, 0.5)],
        "hit": recover(_SHY),
    }
    own = {f"humanoid.{name}": over(_STANDING, *poses, flat=_FLAT) for name, poses in moves.items()}
    own["humanoid.fall"] = collapse(_STANDING, _KEELED, _FLAT)
    return UnitModel(rig, {"humanoid": _STANDING}, Face(0.57, forward=0.4, span=0.56, bearing=150), own)
