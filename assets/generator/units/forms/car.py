"""The car: an ordinary open-topped four-seater, for traffic and human crews."""

from assets.generator.render import Mesh, Paint, box, drum, merge
from assets.generator.units.biped import BOTH, pop_up_gun
from assets.generator.units.kit import DARK, DEEP, GLASS, GLOW, IRON, STEEL, TEAM, WHITE, pod, wheel
from assets.generator.units.rig import Face, Joint, Place, Rig, UnitModel

_UPHOLSTERY = Paint((128, 84, 62))
_TAIL_LAMP = Paint((220, 60, 56))


def _cabin() -> Mesh:
    seat = merge(
        box(0.14, 0.13, 0.04, _UPHOLSTERY, chamfer=0.02),
        box(0.14, 0.04, 0.13, _UPHOLSTERY, top=(0.8, 0.8), lean=-0.02).moved(y=-0.07, z=0.06),
    )
    return merge(
        box(0.42, 0.9, 0.05, DARK).moved(z=-0.05),
        box(0.045, 0.48, 0.15, TEAM, top=(0.8, 1)).moved(0.205, -0.05, 0.01).paired(),
        box(0.01, 0.48, 0.02, STEEL).moved(0.228, -0.05, 0.035).paired(),
        *(seat.moved(0.09, y).paired() for y in (0.03, -0.19)),
        drum(0.05, 0.015, IRON, axis="y", sides=8).turned(pitch=-25).moved(-0.09, 0.13, 0.09),
    )


def _bonnet() -> Mesh:
    windscreen = merge(box(0.4, 0.016, 0.14, STEEL), box(0.36, 0.022, 0.105, GLASS._replace(glow=0.5)))
    return merge(
        pod(
            TEAM,
            (-0.14, -0.065, 0.09, 0.228, 0.21),
            (0.1, -0.065, 0.075, 0.228, 0.19),
            (0.16, -0.06, 0.04, 0.2, 0.17),
        ),
        windscreen.turned(pitch=24).moved(0, -0.13, 0.145),
        box(0.17, 0.02, 0.055, DARK).moved(0, 0.157, 0),
        drum(0.034, 0.04, GLOW, axis="y", sides=8).moved(0.14, 0.148, 0.015).paired(),
        box(0.45, 0.05, 0.035, STEEL, chamfer=0.018).moved(0, 0.16, -0.055),
    )


def _boot() -> Mesh:
    return merge(
        pod(TEAM, (0.09, -0.065, 0.09, 0.228, 0.21), (-0.1, -0.06, 0.065, 0.215, 0.19)),
        drum(0.035, 0.38, DEEP, sides=8).moved(0, 0.07, 0.09),
        box(0.08, 0.02, 0.035, _TAIL_LAMP).moved(0.14, -0.1, 0.025).paired(),
        box(0.45, 0.05, 0.035, STEEL, chamfer=0.018).moved(0, -0.1, -0.055),
    )


def form() -> UnitModel:
    tyre = wheel(0.095, 0.08, WHITE)
    rig = Rig(
        [
            Joint("hips", None, _cabin(), Place((0, 0, 0.15))),
            Joint("chest", "hips", _bonnet(), Place((0, 0.32, 0))),
            Joint("pack", "hips", _boot(), Place((0, -0.38, 0))),
            Joint("wheel", "hips", tyre, Place((0.21, 0.3, -0.055)), BOTH),
            Joint("heel wheel", "hips", tyre, Place((0.21, -0.3, -0.055)), BOTH),
            *pop_up_gun("chest", (0, -0.02, 0.07)),
        ]
    )
    return UnitModel(rig, {"vehicle": {}}, Face(0.19, span=1.02, bearing=146, tilt=0.55))
