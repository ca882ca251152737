"""The animations. Each adds moves to a mode's pose, by joint name, so every form shares them."""

from collections.abc import Iterator
from dataclasses import replace
from math import cos, pi, sin

from assets.generator.units.rig import Keyframe, Offset, Pose, UnitModel, combine, fraction

_SHOWCASE_STEPS = 16
_WHEELS = ("wheel", "heel wheel", "toe wheel")

_WIND_UP: Pose = {
    "hips": Offset(y=-0.04),
    "torso": Offset(pitch=8, yaw=32),
    "head": Offset(yaw=-28),
    "arm.left": Offset(pitch=115, roll=-22),
    "forearm.left": Offset(pitch=45),
    "blade": Offset(grow=1),
}
_LUNGE: Pose = {
    "hips": Offset(y=0.15),
    "torso": Offset(pitch=-14, yaw=-36),
    "head": Offset(pitch=8, yaw=32),
    "arm.left": Offset(pitch=100, yaw=-34),
    "forearm.left": Offset(pitch=-20),
    "arm.right": Offset(pitch=-30),
    "blade": Offset(grow=1.15),
}
_STEP_IN: Pose = {
    "thigh.left": Offset(pitch=34),
    "shin.left": Offset(pitch=-34),
    "thigh.right": Offset(pitch=-22),
    "foot.right": Offset(pitch=14),
}
_FLINCH: Pose = {
    "hips": Offset(y=-0.08),
    "torso": Offset(pitch=24, roll=7, yaw=12),
    "head": Offset(pitch=12, yaw=18),
    "arm": Offset(pitch=22, roll=-26),
    "thigh": Offset(pitch=14),
    "shin": Offset(pitch=-10),
}
_SPRAWL: Pose = {
    "hips": Offset(y=0.02, pitch=88, grow=-0.08),
    "torso": Offset(pitch=-6, roll=8),
    "head": Offset(pitch=-12, yaw=38),
    "arm.left": Offset(pitch=-14, roll=-52),
    "forearm.left": Offset(pitch=12, roll=-40),
    "arm.right": Offset(pitch=-14, roll=-26),
    "forearm.right": Offset(pitch=14),
    "thigh.left": Offset(pitch=42, roll=-16),
    "shin.left": Offset(pitch=-88),
    "thigh.right": Offset(pitch=-6, roll=-14, yaw=-30),
    "shin.right": Offset(pitch=-12),
    "pack": Offset(y=0.07, grow=-0.12),
    "wing": Offset(roll=36),
    "cannon": Offset(pitch=30),
}
_FLOURISH: Pose = {
    "arm": Offset(roll=-48),
    "thigh": Offset(roll=-16),
    "pauldron": Offset(roll=-20),
    "pack": Offset(y=-0.09, pitch=-18),
}
_CRASH: Pose = {
    "hips": Offset(pitch=-3, yaw=16),
    "chest": Offset(pitch=13, roll=9),
    "pack": Offset(roll=-9, yaw=7),
    "turret": Offset(roll=12, yaw=-14),
    "cannon": Offset(pitch=-12, yaw=-24),
    "wing.left": Offset(roll=24, yaw=16),
    "dish": Offset(pitch=-38, roll=18),
    "lid": Offset(pitch=16, yaw=20),
    "stack.right": Offset(roll=32),
    "pauldron.right": Offset(roll=14),
    **{name: Offset(roll=-24) for name in _WHEELS},
}


def clips(form: UnitModel) -> dict[str, list[Keyframe]]:
    """Every clip that is baked, by name."""
    shared: dict[str, list[Keyframe]] = {}
    if "humanoid" in form.modes:
        shared |= _on_foot(form.modes["humanoid"])
    if "vehicle" in form.modes:
        shared |= _driving(form.modes["vehicle"])
    if "skating" in form.modes:
        shared |= _transforming(form)
    if form.frontless:
        shared |= {name: _parked(name, shots) for name, shots in shared.items() if "vehicle" in name}
    return {**shared, **form.own_clips}


def _on_foot(standing: Pose) -> dict[str, list[Keyframe]]:
    return {
        "humanoid.idle": over(standing, *map(_breathe, cycle(4))),
        "humanoid.move": over(standing, *map(_walk, cycle(8))),
        "humanoid.melee": over(standing, *_strike(combine(_LUNGE, _STEP_IN))),
        "humanoid.shoot": over(standing, *_fire(raise_arm=88, straighten=72)),
        "humanoid.hit": over(standing, *recover(_FLINCH)),
        "humanoid.fall": _topple(standing, _SPRAWL),
    }


def _driving(vehicle: Pose) -> dict[str, list[Keyframe]]:
    return {
        "vehicle.idle": [Keyframe(vehicle, flat=1), Keyframe(vehicle, flat=1, lift=0.0085)],
        "vehicle.move": over(vehicle, *map(_drive, cycle(3)), flat=1),
        "vehicle.shoot": over(vehicle, *_bombard(), flat=1),
        "vehicle.hit": over(vehicle, *recover({"hips": Offset(y=-0.06, pitch=8, yaw=7)}), flat=1),
        "vehicle.fall": _crash(vehicle),
    }


def _transforming(form: UnitModel) -> dict[str, list[Keyframe]]:
    skating = form.modes["skating"]
    return {
        "skating.idle": over(skating, *map(_breathe, cycle(4))),
        "skating.move": over(skating, *map(_skate, cycle(6))),
        "skating.melee": over(skating, *_strike(combine(_LUNGE, {"arm.left": Offset(pitch=50, roll=24)}))),
        "skating.shoot": over(skating, *_fire(raise_arm=100, straighten=90)),
        "skating.hit": over(skating, *recover(_FLINCH)),
        "skating.fall": _topple(skating, combine(_SPRAWL, form.gear("skating"))),
        "humanoid-skating": _transformation(form, "humanoid", "skating", 6),
        "humanoid-vehicle": _transformation(form, "humanoid", "vehicle", 10),
        "skating-vehicle": _transformation(form, "skating", "vehicle", 8),
    }


def _parked(clip: str, shots: list[Keyframe]) -> list[Keyframe]:
    """The clip as a prop would play it: dead still when idle, and turning only to fire."""
    if clip == "vehicle.shoot":
        return [replace(shots[0], parked=0.5), *shots[1:-1], replace(shots[-1], parked=0.5)]
    return [replace(shot, parked=shot.flat) for shot in (shots[:1] if clip == "vehicle.idle" else shots)]


def showcase(form: UnitModel) -> list[Keyframe]:
    """Humanoid to skating to vehicle and back, a third each, ending where it began."""
    return [
        *_transformation(form, "humanoid", "skating", _SHOWCASE_STEPS + 1)[:-1],
        *_transformation(form, "skating", "vehicle", _SHOWCASE_STEPS + 1)[:-1],
        *reversed(_transformation(form, "humanoid", "vehicle", _SHOWCASE_STEPS + 1)),
    ]


def over(base: Pose, *moves: Pose, flat: float = 0) -> list[Keyframe]:
    """A shot for each move, added to the same pose."""
    return [Keyframe(combine(base, move), flat) for move in moves]


def cycle(frames: int) -> Iterator[float]:
    return (2 * pi * frame / frames for frame in range(frames))


def _spin(phase: float) -> Pose:
    # A hub looks the same after half a turn.
    return {name: Offset(pitch=-90 * phase / pi) for name in _WHEELS}


def _breathe(phase: float) -> Pose:
    depth = round((1 - cos(phase)) / 2, 6)
    breath = {
        "torso": Offset(z=-0.014),
        "arm": Offset(roll=-2.5),
        "forearm": Offset(pitch=4),
        "wing": Offset(yaw=-4),
        "jet": Offset(grow=-0.25),
        "heel jet": Offset(grow=-0.25),
    }
    return fraction(breath, depth)


def _walk(phase: float) -> Pose:
    pose = {"torso": Offset(pitch=-7, yaw=9 * sin(phase)), "head": Offset(pitch=5, yaw=-9 * sin(phase))}
    # The 9 takes out the standing pose's stagger, which would make the walk limp.
    for side, sign in (("left", 1), ("right", -1)):
        swing, lift = sign * sin(phase), max(0, sign * cos(phase))
        pose[f"thigh.{side}"] = Offset(pitch=32 * swing + 26 * lift - 9 * sign, roll=4)
        pose[f"shin.{side}"] = Offset(pitch=-62 * lift - 10 * max(0, -swing))
        pose[f"foot.{side}"] = Offset(pitch=-16 * swing + 18 * lift + 9 * sign, roll=-4)
        pose[f"arm.{side}"] = Offset(pitch=-(32 if side == "left" else 16) * swing)
    return pose


def _skate(phase: float) -> Pose:
    sway = sin(phase)
    pose = {
        "hips": Offset(x=0.035 * sway),
        "torso": Offset(pitch=-6, roll=6 * sway, yaw=-10 * sway),
        "head": Offset(pitch=5, yaw=10 * sway),
        "jet": Offset(grow=0.45 + 0.15 * cos(3 * phase)),
        "heel jet": Offset(grow=0.35 - 0.15 * cos(3 * phase)),
    }
    # The legs trade places by the difference between the crouch's front leg and its back one.
    trade = (1 - cos(phase)) / 2
    for side, sign in (("left", -1), ("right", 1)):
        pose[f"thigh.{side}"] = Offset(pitch=40 * sign * trade, roll=7 * sign * sway)
        pose[f"foot.{side}"] = Offset(pitch=-42 * sign * trade, roll=-5 * sign * sway)
    pose["arm.left"] = Offset(pitch=44 * trade)
    return combine(pose, _spin(2 * phase))


def _drive(phase: float) -> Pose:
    shake = {"hips": Offset(pitch=0.8 + 0.7 * cos(phase)), "exhaust": Offset(grow=1.25 + 0.3 * sin(phase))}
    return combine(shake, _spin(phase))


def _strike(lunge: Pose) -> list[Pose]:
    follow_through = combine(lunge, {"arm.left": Offset(pitch=-36), "torso": Offset(yaw=-8)})
    return [fraction(_WIND_UP, 0.55), _WIND_UP, lunge, follow_through, fraction(lunge, 0.3)]


def _fire(raise_arm: float, straighten: float) -> list[Pose]:
    aim = {
        "torso": Offset(yaw=20),
        "head": Offset(yaw=-20),
        "arm.right": Offset(pitch=raise_arm, roll=10, yaw=-22),
        "forearm.right": Offset(pitch=-straighten),
    }
    kick = {"torso": Offset(pitch=6), "arm.right": Offset(pitch=-14), "forearm.right": Offset(pitch=26)}
    return [
        fraction(aim, 0.5),
        aim,
        combine(aim, {"flash": Offset(grow=1.45)}),
        combine(aim, kick),
        fraction(aim, 0.5),
    ]


def _bombard() -> list[Pose]:
    aim = {"pop-up": Offset(grow=1.25)}
    kick = {"hips": Offset(y=-0.035, pitch=3), "cannon": Offset(y=-0.12)}
    flash = combine(aim, fraction(kick, 0.4), {"blast": Offset(grow=1.2)})
    return [fraction(aim, 0.5), aim, flash, combine(aim, kick), fraction(aim, 0.5)]


def recover(jolt: Pose) -> list[Pose]:
    return [fraction(jolt, share) for share in (1, 1, 0.4)]


def _topple(start: Pose, end: Pose) -> list[Keyframe]:
    def falling(share: float, lift: float, wrecked: float) -> Keyframe:
        pose = combine(fraction(combine(start, _FLINCH), 1 - share), fraction(end, share))
        return Keyframe(pose, share, lift, wrecked, toppled=share)

    bounce = falling(0.92, -0.02, 0.6)
    return [falling(0, 0, 0), falling(0.25, 0.03, 0.1), falling(0.6, 0.05, 0.3), bounce, falling(1, -0.07, 1)]


def _crash(vehicle: Pose) -> list[Keyframe]:
    steps = ((0.25, 0.06, 12, 0), (0.6, 0.13, 18, 0.25), (0.9, 0.04, -7, 0.6), (1, -0.02, 0, 1))
    return [
        Keyframe(combine(vehicle, fraction(_CRASH, share), {"hips": Offset(pitch=rear)}), 1, lift, wrecked)
        for share, lift, rear, wrecked in steps
    ]


def collapse(start: Pose, wreck: Pose, flat: float) -> list[Keyframe]:
    """Sinking into a heap, for looks that can't topple as a biped does."""
    return [
        Keyframe(combine(start, fraction(wreck, share)), flat, wrecked=share)
        for share in (0.1, 0.35, 0.75, 1)
    ]


def _transformation(form: UnitModel, start: str, end: str, frames: int) -> list[Keyframe]:
    flat = float(end == "vehicle")
    shots = [Keyframe(form.modes[start])]
    for frame in range(1, frames - 1):
        progress = frame / (frames - 1)
        # The easing barely moves at either end, so the frames are spent on the middle.
        pose = form.rig.between(form.modes[start], form.modes[end], 0.13 + 0.74 * progress)
        pose = combine(pose, fraction(_FLOURISH, sin(pi * progress) ** 2))
        shots.append(Keyframe(pose, flat * progress, lift=0.09 * sin(pi * progress)))
    return [*shots, Keyframe(form.modes[end], flat)]
