"""The turret: twin guns and one eye on an armoured plinth."""

from collections.abc import Sequence
from math import sin

from assets.generator.render import Mesh, box, drum, merge, prism
from assets.generator.units.biped import (
    BOTH,
)
from assets.generator.units.clips import collapse, cycle, over, recover
from assets.generator.units.kit import (
    DARK,
    GLOW,
    IRON,
    STEEL,
    TEAM,
    WHITE,
    blaster,
    muzzle_flash,
    pod,
    rod,
)
from assets.generator.units.rig import Face, Joint, Offset, Place, Pose, Rig, UnitModel, fraction

_FLAT = 0.7

_RECOIL: Pose = {"cannon": Offset(y=-0.035), "turret": Offset(pitch=6)}
_JAB: Pose = {"cannon": Offset(y=0.1), "turret": Offset(pitch=-12)}
_WRECK: Pose = {
    "turret": Offset(z=-0.035, pitch=-24, roll=22, yaw=20),
    "cannon.left": Offset(pitch=30, yaw=-25),
}


def _plinth() -> Mesh:
    buttress = prism([(0.18, 0), (0.39, 0), (0.37, 0.05), (0.18, 0.17)], 0.08, TEAM)
    return merge(
        drum(0.33, 0.13, IRON, axis="z", sides=8, top=0.8).moved(z=0.065),
        *(buttress.turned(yaw=yaw) for yaw in range(0, 360, 45)),
        drum(0.2, 0.06, DARK, axis="z").moved(z=0.16),
        drum(0.1, 0.2, STEEL, axis="z", sides=8).moved(z=0.27),
    )


def _housing() -> Mesh:
    return merge(
        pod(
            TEAM,
            (-0.22, -0.06, 0.08, 0.12, 0.1),
            (-0.08, -0.1, 0.14, 0.16, 0.12),
            (0.08, -0.1, 0.13, 0.16, 0.12),
            (0.19, -0.06, 0.06, 0.1, 0.08),
        ),
        pod(
            WHITE,
            (-0.08, 0.1, 0.146, 0.04, 0.04),
            (0.08, 0.1, 0.136, 0.04, 0.04),
            (0.19, 0.05, 0.066, 0.04, 0.04),
        ),
        drum(0.062, 0.04, DARK, axis="y", sides=10).moved(y=0.195),
        drum(0.04, 0.02, GLOW, axis="y", sides=10).moved(y=0.215),
        drum(0.05, 0.42, DARK, sides=8),
        rod((0.07, -0.16, 0.08), (0.08, -0.2, 0.32), 0.008, STEEL),
    )


def form() -> UnitModel:
    gun = merge(blaster(0.44, 0.032), box(0.1, 0.22, 0.13, WHITE, top=(0.8, 0.85)).moved(y=-0.02))
    rig = Rig(
        [
            Joint("hips", None, _plinth(), Place()),
            Joint("turret", "hips", _housing(), Place((0, 0, 0.45))),
            Joint("cannon", "turret", gun, Place((0.21, 0.02, 0)), BOTH),
            Joint("flash", "cannon", muzzle_flash(), Place((0, 0.44, 0), size=0)),
        ]
    )
    sweep = [{"turret": Offset(yaw=round(5 * sin(phase), 6))} for phase in cycle(4)]
    moves: dict[str, Sequence[Pose]] = {
        "idle": sweep,
        "move": sweep,
        "melee": [{}, _RECOIL, _JAB, _JAB, fraction(_JAB, 0.3)],
        "shoot": [{}, {}, {"flash": Offset(grow=1.1)}, _RECOIL, fraction(_RECOIL, 0.4)],
        "hit": recover({"turret": Offset(pitch=16, roll=9, yaw=12)}),
    }
    own = {f"humanoid.{name}": over({}, *poses, flat=_FLAT) for name, poses in moves.items()}
    own["humanoid.fall"] = collapse({}, _WRECK, _FLAT)
    return UnitModel(rig, {"humanoid": {}}, Face(0.45, forward=0.12, span=0.72, tilt=0.3), own)
