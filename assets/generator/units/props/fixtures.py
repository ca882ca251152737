"""Things to hide behind, throw, collect, hack or open."""

from itertools import pairwise

import numpy as np

from assets.generator.render import Mesh, Paint, box, drum, hull, merge, prism
from assets.generator.units.kit import DARK, IRON, STEEL, TEAM, WHITE, rod
from assets.generator.units.props.parts import HAZARD, OLD_WOOD, SOOT, WOOD, scatter

CRATE_SIDE, CRATE_HEIGHT = 0.56, 0.46

_SLATE = Paint((98, 122, 148), gloss=0.2)  # dull, since a red barrel would promise a blast
_PUDDLE = Paint((84, 104, 124))
_ROCK = Paint((150, 138, 126))
_AMBER = Paint((255, 196, 80), glowing=True)
_RED = Paint((255, 84, 84), glowing=True)
_GREEN = Paint((104, 240, 150), glowing=True)


def fixtures() -> dict[str, Mesh]:
    return {
        "crate-broken": _splinters(),
        "barrel": _barrel(),
        "barrel-broken": _burst_barrel(),
        "boulder": merge(_rock(0.36, 3), _rock(0.12, 1).moved(0.27, -0.22), _rock(0.08, 2).moved(-0.3, -0.2)),
        "boulder-broken": merge(*(_rock(0.15 - n / 80, n).moved(*scatter(n)) for n in range(8))),
        "pickup": _pickup(),
        "drop": _drop(),
        "core": _core(),
        "terminal": _terminal(_AMBER, [(0, 0.08), (0, 0.02)], [(0, -0.05), (0, -0.08)]),
        "terminal-hacked": _terminal(_GREEN, [(-0.09, 0), (-0.03, -0.06), (0.09, 0.07)]),
        "trap": _trap(),
        "trap-broken": _sprung_trap(),
    }


def doors() -> dict[str, Mesh]:
    return {"door": merge(_door_frame(_RED), _shutter()), "door-open": _door_frame(_GREEN)}


def crate_wall() -> Mesh:
    """One side of the crate, centred on the origin and facing forward: planks, a frame and a brace."""
    half, top = CRATE_SIDE / 2, CRATE_HEIGHT / 2
    planks = (box(0.125, 0.03, CRATE_HEIGHT, OLD_WOOD).moved(x, -0.035) for x in (-0.2, -0.067, 0.067, 0.2))
    return merge(
        box(CRATE_SIDE - 0.06, 0.02, CRATE_HEIGHT - 0.02, SOOT).moved(y=-0.045),
        *planks,
        *(box(CRATE_SIDE - 0.02, 0.04, 0.075, WOOD).moved(0, -0.02, z) for z in (0.037 - top, top - 0.038)),
        box(0.58, 0.03, 0.07, WOOD).turned(roll=35).moved(y=-0.02),
        box(0.075, 0.05, CRATE_HEIGHT, TEAM).moved(half - 0.033, -0.02).paired(),
    )


def crate_lid() -> Mesh:
    return merge(
        box(0.52, 0.52, 0.02, SOOT),
        *(box(0.122, 0.53, 0.03, WOOD).moved(x, 0, 0.005) for x in (-0.2, -0.067, 0.067, 0.2)),
        _all_round(box(0.56, 0.06, 0.04, OLD_WOOD).moved(0, 0.25, 0.01)),
        _all_round(box(0.12, 0.12, 0.05, TEAM).moved(0.226, 0.226, 0.012)),
    )


def _all_round(mesh: Mesh) -> Mesh:
    return merge(*(mesh.turned(yaw=yaw) for yaw in range(0, 360, 90)))


def _splinters() -> Mesh:
    planks = (
        box(0.4 - n / 45, 0.085, 0.025, WOOD if n % 3 else OLD_WOOD)
        .turned(roll=8, yaw=67 * n)
        .moved(*scatter(n), 0.09 - n / 130)
        for n in range(8)
    )
    return merge(*planks, box(0.07, 0.07, 0.2, TEAM).turned(roll=-18).moved(-0.2, 0.16, 0.1))


def _barrel() -> Mesh:
    return merge(
        drum(0.21, 0.52, _SLATE, axis="z", sides=16).moved(z=0.26),
        drum(0.213, 0.12, STEEL, axis="z", sides=16).moved(z=0.26),
        *(drum(0.224, 0.025, _SLATE, axis="z", sides=16).moved(z=z) for z in (0.015, 0.18, 0.34, 0.515)),
        drum(0.185, 0.01, IRON, axis="z", sides=16).moved(z=0.526),
        drum(0.04, 0.03, STEEL, axis="z", sides=8).moved(0.08, 0.05, 0.535),
    )


def _burst_barrel() -> Mesh:
    shard = box(0.15, 0.02, 0.2, _SLATE, top=(0.2, 1), lean=0.07).moved(0, 0.19, 0.17)
    return merge(
        drum(0.33, 0.004, _PUDDLE, axis="z", sides=9),
        drum(0.21, 0.1, _SLATE, axis="z", sides=16).moved(z=0.05),
        drum(0.18, 0.01, DARK, axis="z").moved(z=0.1),
        *(shard.turned(yaw=yaw) for yaw in (0, 50, 115, 235, 300)),
        drum(0.15, 0.02, IRON, axis="z").turned(roll=18).moved(0.22, -0.22, 0.05),
    )


def _rock(radius: float, seed: int) -> Mesh:
    points = np.random.default_rng(seed).normal(size=(34, 3))
    points *= radius / np.linalg.norm(points, axis=1, keepdims=True)
    points[:, 2] = (points[:, 2] + radius * 0.5).clip(0)
    return hull(points, _ROCK)


def _pickup() -> Mesh:
    gem = drum(0.1, 0.13, _AMBER, axis="z", sides=4, top=0).moved(z=0.065)
    return merge(
        box(0.44, 0.3, 0.16, WHITE, top=(0.92, 0.88), chamfer=0.04).moved(z=0.08),
        box(0.06, 0.31, 0.175, DARK).moved(0.13, 0, 0.087).paired(),
        box(0.1, 0.305, 0.17, HAZARD).moved(z=0.085),
        merge(gem, gem.turned(pitch=180)).moved(z=0.46),
    ).turned(yaw=-20)


def _drop() -> Mesh:
    """A supply pod on four legs, with a lamp on top."""
    leg = merge(
        rod((0, 0.24, 0.36), (0, 0.42, 0.03), 0.035, IRON),
        box(0.14, 0.14, 0.04, STEEL).moved(0, 0.42, 0.02),
        box(0.1, 0.08, 0.3, HAZARD).moved(0, 0.28, 0.34),
    )
    return merge(
        drum(0.2, 0.12, DARK, axis="z", sides=8, top=1.4).moved(z=0.12),
        drum(0.3, 0.36, WHITE, axis="z", sides=8).moved(z=0.36),
        drum(0.305, 0.09, _GREEN, axis="z", sides=8).moved(z=0.38),
        drum(0.3, 0.16, WHITE, axis="z", sides=8, top=0.55).moved(z=0.62),
        drum(0.13, 0.05, IRON, axis="z", sides=8).moved(z=0.72),
        drum(0.08, 0.1, _GREEN, axis="z", sides=8, top=0.6).moved(z=0.79),
        _all_round(leg).turned(yaw=45),
    )


def _core() -> Mesh:
    """A crystal held in four claws."""
    half = drum(0.21, 0.34, Paint((88, 236, 150), gloss=0.8), axis="z", sides=6, top=0).moved(z=0.21)
    claw = merge(
        rod((0, 0.17, 0.08), (0, 0.3, 0.3), 0.035, IRON), rod((0, 0.3, 0.3), (0, 0.22, 0.52), 0.028, STEEL)
    )
    crystal = merge(half, half.turned(pitch=180), drum(0.21, 0.08, _GREEN, axis="z", sides=6))
    return merge(
        drum(0.26, 0.1, IRON, axis="z", sides=8, top=0.8).moved(z=0.05),
        drum(0.15, 0.02, _GREEN, axis="z", sides=8).moved(z=0.11),
        crystal.turned(yaw=12).moved(z=0.48),
        _all_round(claw).turned(yaw=45),
    )


def _terminal(light: Paint, *strokes: list[tuple[float, float]]) -> Mesh:
    """A console whose screen shows a sign as well as a colour."""
    sign = (
        rod((start[0], -0.05, start[1]), (end[0], -0.05, end[1]), 0.019, light)
        for stroke in strokes
        for start, end in pairwise(stroke)
    )
    screen = merge(
        box(0.5, 0.08, 0.36, STEEL),
        box(0.44, 0.01, 0.3, light).moved(y=-0.038),
        box(0.39, 0.01, 0.25, DARK).moved(y=-0.042),
        *sign,
    )
    return merge(
        box(0.44, 0.34, 0.26, IRON, chamfer=0.04).moved(z=0.13),
        box(0.52, 0.24, 0.05, STEEL).turned(pitch=14).moved(0, -0.12, 0.28),
        *(
            box(0.08, 0.09, 0.02, DARK).turned(pitch=14).moved(x, -0.14, 0.305)
            for x in (-0.15, -0.05, 0.05, 0.15)
        ),
        screen.turned(pitch=-22).moved(0, 0.1, 0.48),
        rod((0.2, 0.18, 0.5), (0.2, 0.18, 0.82), 0.01, STEEL),
    )


def _trap() -> Mesh:
    tooth = drum(0.05, 0.15, STEEL, axis="z", sides=4, top=0).turned(pitch=-18).moved(0, 0.26, 0.1)
    return merge(
        drum(0.3, 0.05, IRON, axis="z", top=0.92).moved(z=0.025),
        drum(0.19, 0.04, HAZARD, axis="z", top=0.85).moved(z=0.07),
        _all_round(box(0.07, 0.11, 0.04, DARK).moved(0, 0.12, 0.075)).turned(yaw=45),
        drum(0.06, 0.05, _RED, axis="z", top=0.7).moved(z=0.11),
        *(tooth.turned(yaw=yaw) for yaw in range(0, 360, 45)),
    )


def _sprung_trap() -> Mesh:
    shard = box(0.16, 0.07, 0.05, IRON, top=(0.4, 0.6))
    return merge(
        drum(0.28, 0.004, SOOT, axis="z", sides=9),
        drum(0.13, 0.04, DARK, axis="z", sides=7).turned(roll=14).moved(z=0.03),
        *(shard.turned(yaw=80 * n).moved(*scatter(n), 0.03) for n in range(2, 7)),
        box(0.1, 0.06, 0.03, HAZARD).turned(yaw=30).moved(0.1, -0.1, 0.03),
    )


def _door_frame(light: Paint) -> Mesh:
    """A post at each corner, so that it suits a wall that runs either way."""
    post = merge(box(0.17, 0.17, 0.3, IRON).moved(z=0.15), box(0.08, 0.08, 0.02, light).moved(z=0.31))
    sill = (box(0.07, 0.07, 0.01, HAZARD).moved(x, 0.44, 0.012) for x in (-0.22, -0.075, 0.075, 0.22))
    return merge(
        _all_round(merge(box(0.98, 0.1, 0.01, DARK).moved(0, 0.44, 0.005), *sill)),
        _all_round(post.moved(0.41, 0.41)),
    )


def _shutter() -> Mesh:
    """Four leaves that meet in a cross."""
    leaf = prism([(0, 0.03), (0.43, 0.46), (-0.43, 0.46)], 0.24, STEEL, axis="z").moved(z=0.13)
    stripe = box(0.07, 0.11, 0.25, HAZARD).moved(0, 0.415, 0.135)
    return merge(
        box(0.9, 0.9, 0.22, DARK).moved(z=0.11),
        _all_round(merge(leaf, box(0.66, 0.1, 0.245, DARK).moved(0, 0.415, 0.135))),
        _all_round(merge(*(stripe.moved(x) for x in (-0.22, -0.075, 0.075, 0.22)))),
        drum(0.15, 0.28, DARK, axis="z", sides=8).moved(z=0.14),
        box(0.17, 0.06, 0.02, _RED).moved(z=0.285),
    )
