"""Models of what grows and is built on a frozen moon. Lengths are in squares."""

import numpy as np

from assets.generator.render import Colour, Mesh, Paint, box, drum, merge

from .nature import lump
from .works import DARK, STEEL

FROST: Colour = (226, 236, 246)
NEEDLES: tuple[Colour, ...] = ((34, 92, 84), (44, 112, 96))
ICE: tuple[Colour, ...] = ((88, 156, 208), (124, 192, 228), (66, 126, 190))
ORANGE: Colour = (222, 122, 54)


def _upright(radius: float, base: float, height: float, paint: Paint | Colour, top: float = 1) -> Mesh:
    return drum(radius, height, paint, axis="z", sides=10, top=top).moved(z=base + height / 2)


def _fir(height: float, needles: Colour) -> Mesh:
    boughs = [_upright(0.42 - 0.1 * tier, 0.08 + 0.26 * tier, 0.36, needles, 0.35) for tier in range(3)]
    caps = [_upright(0.26 - 0.055 * tier, 0.3 + 0.26 * tier, 0.16, FROST, 0.45) for tier in range(2)]
    return merge(*boughs, *caps, _upright(0.13, 0.8, 0.24, FROST, 0)).scaled(height)


def firs(seed: int) -> Mesh:
    """Three young trees, low enough to shoot over."""
    trees = (
        _fir(height, NEEDLES[index % 2]).moved(0.24).turned(yaw=seed * 47 + index * 120)
        for index, height in enumerate((0.6, 0.52, 0.42))
    )
    return merge(*trees)


def berg(seed: int, across: float) -> Mesh:
    """Spires of ice that fill a block of squares."""
    random = np.random.default_rng(seed)

    def spire(radius: float, height: float, colour: Colour) -> Mesh:
        paint = Paint(colour, gloss=0.35)
        shaft = drum(radius, height, paint, axis="z", sides=5, top=0.85).moved(z=height / 2)
        tip = drum(radius * 0.85, radius, (196, 230, 246), axis="z", sides=5, top=0.15)
        return merge(shaft, tip.moved(z=height + radius / 2)).turned(yaw=random.uniform(0, 72))

    ring = [
        spire(random.uniform(0.16, 0.2), random.uniform(0.14, 0.34), ICE[index % 3])
        .turned(roll=14)
        .moved(0.29)
        .turned(yaw=index * 60 + seed * 20)
        for index in range(6)
    ]
    return merge(spire(0.23, 0.52, ICE[1]), *ring).scaled(across)


def hummocks(seed: int) -> Mesh:
    random = np.random.default_rng(seed)
    lumps = (
        lump(random, size, ICE[1]).moved(0.2).turned(yaw=seed * 50 + size * 2000) for size in (0.16, 0.1)
    )
    return merge(*lumps)


def dome() -> Mesh:
    """Two squares each way."""
    edges = np.radians([0, 24, 48, 70, 88])
    radii, heights = 0.62 * np.cos(edges), 0.16 + 0.62 * np.sin(edges)
    shell = [
        _upright(radii[n], heights[n], heights[n + 1] - heights[n], FROST, radii[n + 1] / radii[n])
        for n in range(len(edges) - 1)
    ]
    return merge(_upright(0.72, 0, 0.08, DARK), _upright(0.65, 0.08, 0.08, ORANGE), *shell)


def mast(light: float) -> Mesh:
    """Two squares tall, with a warning lamp that is lit from 0 to 1."""
    lamp = Paint((round(110 + 145 * light), round(30 + 60 * light), round(34 + 40 * light)), glowing=True)
    poles = [
        _upright(0.1 - 0.014 * n, 0.12 + 0.26 * n, 0.26, FROST if n % 2 else ORANGE, 0.86) for n in range(4)
    ]
    arms = [box(width, 0.04, 0.04, STEEL).moved(z=z) for width, z in ((0.56, 0.7), (0.4, 0.92))]
    return merge(
        box(0.5, 0.5, 0.12, DARK).moved(z=0.06), *poles, *arms, _upright(0.09, 1.16, 0.14, lamp, 0.7)
    )


def reactor(phase: float) -> Mesh:
    """Fills two squares each way. Its rotor comes round to the same look as `phase` goes from 0 to 1."""
    throb = 0.5 + 0.5 * np.cos(2 * np.pi * phase)
    core = Paint((round(70 + 80 * throb), round(214 + 36 * throb), 244), glowing=True)
    pylon = merge(
        box(0.34, 0.34, 0.62, STEEL, top=(0.6, 0.6)).moved(z=0.31),
        box(0.22, 0.22, 0.06, ORANGE).moved(z=0.65),
    )
    vane = box(0.26, 0.1, 0.08, DARK).moved(0.36, 0, 0.5)
    return merge(
        box(1.86, 1.86, 0.16, DARK, chamfer=0.2).moved(z=0.08),
        *(pylon.moved(x, y, 0.1) for x in (-0.68, 0.68) for y in (-0.68, 0.68)),
        _upright(0.7, 0.16, 0.26, STEEL, 0.86),
        _upright(0.5, 0.42, 0.02, Paint((40, 150, 180), glowing=True)),
        _upright(0.2, 0.42, 0.42, core, 0.7),
        *(vane.turned(yaw=60 * (index + phase)) for index in range(6)),
    )
