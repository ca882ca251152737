"""Cliffs, pits and shadows. Rock is stacked in thin slices, each a pixel up or down the screen."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np

from .canvas import FINENESS, INK, SAMPLES, TILE, Colour, Field, TileCanvas, band, mix, ramp, tint
from .ground import KERB, grain
from .noise import blur, cells, clouds, middle, mottle, sunlit, warped
from .outline import CORNERS, Neighbours, inset

CLIFF_HEIGHT = 28
TERRACE = 10
PIT_DEPTH = 42
MESA_TOP: Colour = (126, 80, 64)
CAPROCK: Colour = (146, 96, 72)
ABYSS: Colour = (24, 18, 28)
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
            2.8 * blur(cells(seed, 4)[1], 0.7) + 1.2 * clouds(seed, 6) for seed in (40, 41 + variant)
        )
        return cls(shared, own, middle())

    def raised(self, height: int) -> Field:
        shared, own = (np.roll(field, -height * FINENESS, axis=0) for field in (self.shared, self.own))
        return shared + (own - shared) * self.weight


def cliff(joined: Neighbours, variant: int, summit: Colour = MESA_TOP) -> TileCanvas:
    canvas, crags = TileCanvas(), Crags.of(variant)
    for height in range(CLIFF_HEIGHT + 1):
        # Each terrace has crags of its own, so that the steps don't run in parallel.
        terrace = height // TERRACE
        depth = inset(joined, south=height * 0.85, radius=28) - 5 - 4.2 * terrace
        depth += crags.raised(height + 17 * terrace)
        if height % TERRACE == 0:
            canvas.paint((30, 14, 22), 0.35 * ramp(depth, -4.5, 0))
            canvas.paint((30, 14, 22), (0.4 if terrace else 0.75) * ramp(depth, -1.5, -1))
        facing = np.clip(sunlit(depth), -1.2, 1.2)
        is_ledge = height % TERRACE == TERRACE - 1
        stratum = (172, 112, 80) if is_ledge else STRATA[height // 3 % len(STRATA)]
        canvas.paint(tint(stratum, 0.86 + 0.24 * facing), ramp(depth, 0, 0.5))
    on_top = ramp(depth, 0, 0.5)
    canvas.paint(_bedrock(summit, variant), on_top)
    return canvas.paint((226, 168, 124), on_top * (0.22 * ramp(depth, 10, 0) + 0.4 * (depth < 1.5)))


def _bedrock(colour: Colour, variant: int) -> Field:
    """Weathered rock, flaking in low plates."""
    plates = ramp(mottle(variant, 8) + 0.1 * clouds(8, 1.5), 0.7, 0.85)
    return np.asarray(grain(colour, variant, 1.6) * (1 + 0.025 * plates + 0.2 * sunlit(plates))[..., None])


def chasm(joined: Neighbours, variant: int) -> TileCanvas:
    floor = 1 + 0.1 * mottle(variant, 7) + 0.3 * sunlit(np.maximum(mottle(variant, 2.5), 0.8))
    canvas, crags = TileCanvas().paint(tint(ABYSS, floor)), Crags.of(variant)
    for drop in range(PIT_DEPTH, -1, -1):
        terrace = (drop + 4) // TERRACE
        depth = inset(joined, north=drop * 0.7, radius=26) + 0.8 * crags.raised(17 * terrace - drop)
        depth -= 6 + 3.6 * terrace
        rock = tint(STRATA[drop // 3 % len(STRATA)], 0.86 - 0.24 * np.clip(sunlit(depth), -1.2, 1.2))
        canvas.paint(mix(rock, ABYSS, (drop / (PIT_DEPTH + 3)) ** 0.7), ramp(depth, 0.5, 0))
    canvas.paint(INK, 0.5 * band(depth, 0, 1.2)).paint((206, 170, 124), ramp(depth, 0.3, -0.2))
    return canvas.keep(ramp(depth, -2.6, -0.6))


def canal(joined: Neighbours, variant: int) -> TileCanvas:
    swell = mottle(variant, 4)
    canvas = TileCanvas().paint(tint((20, 48, 60), 1 + 0.05 * swell))
    glints = ramp(np.sin(canvas.y * np.pi / 4 + 1.5 * swell), 0.8, 1) * ramp(mottle(variant + 9, 3), 0.2, 1.4)
    canvas.paint((84, 138, 148), 0.45 * glints)
    return quay(canvas, joined, (22, 44, 46))


def slag_pit(joined: Neighbours, variant: int) -> TileCanvas:
    joints, tone = (warped(field, variant) for field in cells(12, 3))
    heat = ramp(joints + 0.5 * clouds(2, 1), 4.5, 0) * ramp(mottle(variant, 6), -2, 1)
    canvas = TileCanvas().paint(tint((48, 24, 24), 1 + 0.2 * tone))
    canvas.paint((200, 64, 20), heat).paint((255, 186, 84), heat**4)
    return quay(canvas, joined, (150, 58, 26))


def quay(canvas: TileCanvas, joined: Neighbours, reflection: Colour) -> TileCanvas:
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


def well() -> TileCanvas:
    """A dry shaft in a stone collar, two squares across."""
    canvas, centre = TileCanvas(2, 2), (TILE, TILE)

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


def shadows(drop: int, softness: float) -> Iterator[tuple[Neighbours, TileCanvas]]:
    """Shadows that fall east and `drop` pixels south. Soft ones have round corners, to suit cliffs.

    A tile's south-east corner stands for its own square; the others for the squares north and west of it.
    """
    for choice in product((True, False), repeat=len(CORNERS)):
        walls = frozenset(corner for corner, is_wall in zip(CORNERS, choice, strict=True) if is_wall)
        if walls:
            plan = [[float((east, south) in walls) for east in (-1, 1, 1)] for south in (-1, 1, 1)]
            solid = np.kron(plan, np.ones((SAMPLES, SAMPLES)))
            swept = [np.roll(solid, (drop * FINENESS, reach * FINENESS), axis=(0, 1)) for reach in (15, 24)]
            shade = blur(np.max(swept, axis=0), softness)[SAMPLES : 2 * SAMPLES, SAMPLES : 2 * SAMPLES]
            yield walls, TileCanvas().paint((16, 14, 34), 0.36 * ramp(shade, 0.06 * softness, 0.94))
