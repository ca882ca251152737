"""Flat ground: paving, lawns, sand, clay, gravel and dunes. It stays calm so that units stand out."""

import numpy as np

from .canvas import INK, TILE, WHITE, Colour, Field, TileCanvas, band, mix, ramp, tint
from .noise import cells, clouds, mottle, sunlit, varied, warped
from .outline import Neighbours, inset

PAVING: Colour = (108, 112, 121)
KERB: Colour = (160, 163, 168)
SAND: Colour = (164, 128, 92)
CLAY: Colour = (172, 143, 112)
GRASS: Colour = (72, 112, 70)


def grain(colour: Colour, variant: int, strength: float = 1) -> Field:
    """A colour broken up by faint blotches and a fine grit."""
    return tint(colour, 1 + strength * (0.009 * mottle(variant, 5) + 0.014 * clouds(1, 0.45)))


def paving(variant: int) -> TileCanvas:
    """Small slabs in staggered courses, so that no joint can be taken for a grid line."""
    canvas = TileCanvas()
    course, down = np.divmod(canvas.y + 8, 16)
    slab, across = np.divmod(canvas.x + 8 + 16 * (course % 2), 32)
    tones = np.random.default_rng(variant).normal(0, 0.022, (5, 3))
    tones[[0, -1], :] = tones[:, [0, -1]] = 0
    tone = tones[course.astype(int), slab.astype(int)]
    canvas.paint(grain(PAVING, variant) * (1 + tone)[..., None])
    canvas.paint(WHITE, 0.035 * (np.minimum(across, down) < 2))
    return canvas.paint(INK, 0.12 * (np.minimum(across, down) < 1))


def yard(joined: Neighbours, variant: int) -> TileCanvas:
    """Warm brick setts, for squares and loading yards."""
    canvas, depth = TileCanvas(), inset(joined)
    course, down = np.divmod(canvas.y + 4, 8)
    brick, across = np.divmod(canvas.x + 4 + 8 * (course % 2), 16)
    tone = np.random.default_rng(3).normal(1, 0.028, (8, 4))[course.astype(int) % 8, brick.astype(int) % 4]
    canvas.paint(grain((120, 104, 98), variant) * tone[..., None])
    canvas.paint(INK, 0.11 * (np.minimum(across, down) < 1))
    return canvas.paint((132, 132, 136), depth < 4).paint(INK, 0.22 * band(depth, 4, 5))


def lawn(joined: Neighbours, variant: int) -> TileCanvas:
    canvas, depth = TileCanvas(), inset(joined, radius=14)
    mown = 1 + 0.028 * np.tanh(4 * np.sin((canvas.x + canvas.y) * 2 * np.pi / TILE))
    canvas.paint(grain(GRASS, variant, 2.4) * mown[..., None])
    canvas.paint(INK, 0.3 * ramp(depth, 9, 4))
    canvas.paint(tint(KERB, 0.92 + 0.12 * sunlit(-np.abs(depth - 3))), band(depth, -1, 5))
    return canvas.paint(INK, 0.4 * (depth < 1.5)).keep(ramp(depth, 0.3, 0.8))


def flowers(seed: int) -> TileCanvas:
    canvas, random = TileCanvas(), np.random.default_rng(seed)
    for x, y in random.normal(32, 9, (11, 2)).clip(10, 54):
        canvas.paint((48, 84, 54), canvas.disc((x + 0.6, y + 1), 2))
        canvas.paint((206, 208, 190) if seed % 2 else (200, 186, 110), canvas.disc((x, y), 1.1))
    return canvas


def lamplight() -> TileCanvas:
    """The light that spills from the façade of the square to the north."""
    canvas = TileCanvas()
    reach = np.hypot((canvas.x - 32) / (18 + canvas.y * 0.45), canvas.y / 46)
    return canvas.paint((255, 214, 140), 0.34 * ramp(reach, 1, 0) ** 1.3)


def sand(variant: int) -> TileCanvas:
    canvas = TileCanvas().paint(grain(SAND, variant, 1.1))
    random = np.random.default_rng(variant)
    for x, y in random.uniform(4, TILE - 4, (variant % 4, 2)):
        _pebble(canvas, x, y, random.uniform(0.7, 1.3), tint(SAND, 0.9))
    return canvas


def clay(joined: Neighbours, variant: int) -> TileCanvas:
    """A dry lake bed, fading into the sand."""
    joints, tone = (warped(field, variant) for field in cells(5, 3))
    cracks = band(joints + 0.35 * clouds(2, 1), -9, 1.2) * ramp(mottle(variant, 7), -1.6, 0.9)
    canvas = TileCanvas().paint(grain(CLAY, variant) * (1 + 0.008 * tone)[..., None])
    canvas.paint((104, 76, 56), 0.36 * cracks)
    return canvas.keep(ramp(inset(joined, radius=32) + 3 * mottle(variant, 4), 6, 24))


def dunes(joined: Neighbours, variant: int) -> TileCanvas:
    canvas = TileCanvas()
    sway = 3.2 * np.sin(canvas.x * 2 * np.pi / TILE) + 1.5 * mottle(variant, 7)
    phase = (canvas.y + canvas.x / 3 + sway) * 3 / TILE % 1
    slope = np.where(phase < 0.68, 0.97 + 0.24 * phase, 0.70 + 0.84 * (phase - 0.68))
    canvas.paint(grain((176, 134, 88), variant) * slope[..., None])
    return canvas.keep(ramp(inset(joined, radius=32) + 1.5 * mottle(variant, 4), 2, 14))


def gravel(joined: Neighbours, variant: int, bed: Colour, stone: Colour) -> TileCanvas:
    depth = inset(joined, radius=30) + 2 * mottle(variant, 4)
    lumps = varied(lambda seed: clouds(seed + 20, 1.1), variant)
    canvas = TileCanvas().paint(
        tint(bed, 1 + 0.1 * np.clip(sunlit(lumps), -2, 2)), ramp(depth + 1.5 * lumps, 2, 8)
    )
    random = np.random.default_rng(variant + len(joined))
    for x, y in random.uniform(4, TILE - 5, (44, 2)):
        if depth[canvas.distance((x, y)) < 1].min() > 4:
            _pebble(canvas, x, y, random.uniform(1.3, 3.3), tint(stone, random.uniform(0.72, 1.12)))
    return canvas


def _pebble(canvas: TileCanvas, x: float, y: float, size: float, colour: Field) -> None:
    across, down = (canvas.x - x) / size, (canvas.y - y) / size * 1.25
    reach = np.maximum(np.abs(across + 0.3 * down), np.abs(down - 0.4 * across * np.sin(x)))
    canvas.paint(INK, 0.35 * canvas.disc((x + size * 0.45, y + size * 0.4), size * 1.05))
    canvas.paint(mix(colour * 1.14, colour * 0.74, ramp(across + down, 0.1, 0.5)), reach < 1)


def stain(seed: int, colour: Colour, opacity: float, tiles: int) -> TileCanvas:
    """A broad, soft blot that breaks up a large stretch of one kind of ground."""
    canvas, half = TileCanvas(tiles, tiles), tiles * TILE / 2
    fade = ramp(canvas.distance((half, half)), half, half * 0.2)
    blot = 0.62 + 0.1 * clouds(seed, 5 * tiles, tiles) + 0.03 * clouds(seed, 2, tiles)
    return canvas.paint(colour, opacity * ramp(fade * blot, 0.05, 0.7))


def ripples(seed: int) -> TileCanvas:
    """Faint wind marks on firm sand, two squares across."""
    canvas = TileCanvas(2, 2)
    wave = np.sin((canvas.y + canvas.x / 3 + 2.2 * clouds(seed, 8, 2)) * 0.75)
    fade = ramp(canvas.distance((TILE, TILE)), TILE, 16) * ramp(clouds(seed + 1, 9, 2), -1.5, 0.8)
    canvas.paint((96, 64, 44), 0.17 * fade * ramp(wave, 0.3, 1))
    return canvas.paint((240, 208, 160), 0.12 * fade * ramp(wave, -0.3, -1))
