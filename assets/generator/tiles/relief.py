"""Cliffs, pits and shadows. Rock is stacked in thin slices, each a pixel up or down the screen from the last."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np

from .canvas import FINENESS, INK, SAMPLES, TILE, Canvas, Colour, Field, band, mix, ramp, tint
from .ground import KERB, grain
from .noise import blur, cells, clouds, middle, mottle, sunlit
from .outline import CORNERS, Neighbours, inset

CLIFF_HEIGHT = 28
PIT_DEPTH = 34
MESA_TOP: Colour = (150, 88, 62)
ABYSS: Colour = (20, 14, 20)
STRATA: tuple[Colour, ...] = (
    (116, 64, 52), (140, 78, 56), (172, 112, 78), (128, 68, 52), (150, 82, 58), (192, 136, 96), (146, 80, 56),
)  # fmt: skip


@dataclass(frozen=True)
class Crags:
    """The roughness of a rock face, which lines up with every other variant at the tile's edges."""

    shared: Field
    own: Field
    weight: Field

    @classmethod
    def of(cls, variant: int) -> "Crags":
        shared, own = (
            2.3 * blur(cells(seed, 4)[1], 0.9) + 0.9 * clouds(seed, 5) for seed in (40, 41 + variant)
        )
        return cls(shared, own, middle())

    def raised(self, height: int) -> Field:
        shared, own = (np.roll(field, -height * FINENESS, axis=0) for field in (self.shared, self.own))
        return shared + (own - shared) * self.weight


def cliff(joined: Neighbours, variant: int) -> Canvas:
    canvas, crags = Canvas(), Crags.of(variant)
    for height in range(CLIFF_HEIGHT + 1):
        # The north side is hidden behind the top, so only the top need reach the square's edge there.
        depth = inset(joined, north=max(0, 8 - height), south=height * 0.9, radius=20)
        depth = depth + crags.raised(height) - 4 - 2.6 * (height // 10)
        canvas.paint(INK, (0.55 if height == 0 else 0.3 * (height % 10 == 0)) * ramp(depth, -1.8, -0.8))
        light = 0.84 + 0.24 * np.clip(sunlit(depth), -1.2, 1.2)
        is_ledge = height % 10 == 9
        colour = tint(MESA_TOP, 1.2) if is_ledge else tint(STRATA[height // 3 % len(STRATA)], light)
        canvas.paint(colour, ramp(depth, 0, 0.5))
    slabs = ramp(mottle(variant, 6) + 0.12 * clouds(8, 1.2), 0.75, 0.95)
    top = grain(MESA_TOP, variant, 1.6) * (1 + 0.035 * slabs + 0.14 * sunlit(slabs))[..., None]
    canvas.paint(top, ramp(depth, 0, 0.5))
    return canvas.paint(
        (226, 164, 116), ramp(depth, 0, 0.5) * (0.3 * ramp(depth, 9, 0) + 0.4 * (depth < 1.5))
    )


def chasm(joined: Neighbours, variant: int) -> Canvas:
    canvas, crags = Canvas().paint(ABYSS), Crags.of(variant)
    for drop in range(PIT_DEPTH, -1, -1):
        depth = inset(joined, north=drop, radius=16) + 0.8 * crags.raised(-drop) - 5 - drop * 0.22
        rock = tint(STRATA[drop // 3 % len(STRATA)], 0.8 - 0.22 * np.clip(sunlit(depth), -1.2, 1.2))
        canvas.paint(mix(rock, ABYSS, (drop / PIT_DEPTH) ** 0.8), ramp(depth, 0.5, 0))
    canvas.paint(INK, 0.5 * band(depth, 0, 1.2)).paint((206, 170, 124), ramp(depth, 0.3, -0.2))
    return canvas.keep(ramp(depth, -2.6, -0.6))


def canal(joined: Neighbours, variant: int) -> Canvas:
    swell = mottle(variant, 4)
    canvas = Canvas().paint(tint((20, 48, 60), 1 + 0.05 * swell))
    glints = ramp(np.sin(canvas.y * np.pi / 4 + 1.5 * swell), 0.8, 1) * ramp(mottle(variant + 9, 3), 0.2, 1.4)
    canvas.paint((84, 138, 148), 0.45 * glints)
    return _quay(canvas, joined, (22, 44, 46))


def slag_pit(joined: Neighbours, variant: int) -> Canvas:
    joints, tone = cells(12, 4)
    heat = ramp(joints + 0.5 * clouds(2, 1), 4.5, 0) * ramp(mottle(variant, 6), -2, 1)
    canvas = Canvas().paint(tint((48, 24, 24), 1 + 0.2 * tone))
    canvas.paint((200, 64, 20), heat).paint((255, 186, 84), heat**4)
    return _quay(canvas, joined, (150, 58, 26))


def _quay(canvas: Canvas, joined: Neighbours, reflection: Colour) -> Canvas:
    """Sink what is on the canvas between stone walls, behind a striped edge."""
    wall_height = 22
    canvas.paint(INK, 0.55 * ramp(inset(joined, north=wall_height), 24, 4))
    for drop in range(wall_height, -1, -1):
        joints = (drop % 6 == 5) | ((canvas.x + 8 * (drop // 6)) % 16 < 1)
        stone = mix(tint((84, 88, 98), 1 - 0.3 * joints), reflection, 0.85 * drop / wall_height)
        canvas.paint(stone, inset(joined, north=drop) < 6 + drop * 0.12)
    depth = inset(joined)
    canvas.paint(INK, 0.6 * band(depth, 5, 7)).paint(KERB, band(depth, -1, 5.5))
    canvas.paint((40, 42, 50), band(depth, 1, 4.5) * ((canvas.x + canvas.y) % 16 < 8))
    return canvas


def well() -> Canvas:
    """A dry shaft in a stone collar, two squares across."""
    canvas, centre = Canvas(2, 2), (TILE, TILE)

    def radius(drop: float) -> Field:
        """Nearly square, so that the shaft fills its four squares."""
        return np.asarray((np.abs(canvas.x - TILE) ** 3 + np.abs(canvas.y - TILE - drop) ** 3) ** (1 / 3))

    canvas.paint(ABYSS, canvas.disc(centre, 60))
    for drop in range(56, -1, -1):
        angle = np.arctan2(canvas.y - TILE - drop, canvas.x - TILE)
        joints = (drop % 8 == 7) | ((angle * 10 / np.pi + drop // 8 / 2) % 1 < 0.07)
        stone = tint((150, 120, 94), (0.8 + 0.22 * np.cos(angle)) * (1 - 0.35 * joints))
        canvas.paint(mix(stone, ABYSS, (drop / 56) ** 0.7), radius(drop) > 51 - drop * 0.14)
    block, along = np.divmod(angle * 11 / np.pi, 1)
    bevel = sunlit(np.minimum(5.5 - np.abs(radius(0) - 56), 2))
    canvas.paint(tint((192, 170, 140), 1 + 0.06 * np.sin(block * 5) + 0.2 * bevel), radius(0) > 51)
    canvas.paint(INK, 0.5 * np.maximum(band(radius(0), 50, 51.2), (along < 0.06) * (radius(0) > 51)))
    return canvas.paint(INK, 0.7 * (radius(0) > 61)).keep(ramp(radius(0), 63, 62))


def shadows() -> Iterator[tuple[Neighbours, Canvas]]:
    """Shadows that fall east and a little south.

    A tile's south-east corner stands for its own square, and the others for the squares to its north and west.
    """
    for choice in product((True, False), repeat=len(CORNERS)):
        walls = frozenset(corner for corner, is_wall in zip(CORNERS, choice, strict=True) if is_wall)
        if walls:
            plan = [[float((east, south) in walls) for east in (-1, 1, 1)] for south in (-1, 1, 1)]
            solid = np.kron(plan, np.ones((SAMPLES, SAMPLES)))
            swept = [np.roll(solid, (18 + reach // 5, 18 + reach), axis=(0, 1)) for reach in range(0, 33, 4)]
            shade = blur(np.max(swept, axis=0), 3.5)[SAMPLES : 2 * SAMPLES, SAMPLES : 2 * SAMPLES]
            yield walls, Canvas().paint((16, 14, 34), 0.36 * ramp(shade, 0.02, 0.98))
