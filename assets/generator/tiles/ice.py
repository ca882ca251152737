"""The ground of a frozen moon: snow and ice, and the decks and lit tracks of its stations."""

import numpy as np

from . import ground, relief
from .canvas import INK, TILE, WHITE, Colour, TileCanvas, band, ramp, tint
from .ground import grain
from .noise import cells, clouds, mottle, sunlit, warped
from .outline import Neighbours, inset, mitred_inset

SNOW: Colour = (150, 164, 186)
SEAM: Colour = (96, 226, 236)
AMBER: Colour = (232, 176, 84)
COOLANT: Colour = (60, 226, 170)
# What rock of each brightness becomes as ice.
_GLACIAL = {
    0: (4, 8, 26),
    24: (8, 16, 44),
    55: (26, 62, 120),
    90: (58, 124, 180),
    125: (122, 190, 220),
    160: (166, 198, 220),
    186: (192, 214, 230),
    255: (244, 250, 255),
}


def _frozen(rock: TileCanvas) -> TileCanvas:
    opacity = rock.pixels[..., 3]
    brightness = rock.pixels[..., :3] @ np.array([0.3, 0.59, 0.11]) / np.maximum(opacity, 1e-6)
    channels = [np.interp(brightness, list(_GLACIAL), shades) for shades in np.array([*_GLACIAL.values()]).T]
    return TileCanvas().paint(np.dstack(channels), opacity)


def glacier(joined: Neighbours, variant: int, summit: int) -> TileCanvas:
    return _frozen(relief.cliff(joined, variant, (summit, summit, summit)))


def crevasse(joined: Neighbours, variant: int) -> TileCanvas:
    return _frozen(relief.chasm(joined, variant))


def snow(variant: int) -> TileCanvas:
    canvas = TileCanvas().paint(
        grain(SNOW, variant, 0.8) * (1 + 0.03 * sunlit(mottle(variant, 4)))[..., None]
    )
    for x, y in np.random.default_rng(variant).uniform(3, TILE - 3, (variant % 5, 2)):
        canvas.paint(WHITE, 0.5 * canvas.disc((x, y), 0.7))
    return canvas


def sheet_ice(joined: Neighbours, variant: int) -> TileCanvas:
    """Swept clear by the wind. It stays pale, so that nobody takes it for a hole."""
    joints, tone = (warped(field, variant) for field in cells(7, 2))
    canvas = TileCanvas().paint(grain((122, 166, 190), variant, 0.6) * (1 + 0.012 * tone)[..., None])
    sheen = np.sin((canvas.x + canvas.y) * 2 * np.pi / TILE + 0.5 * mottle(variant, 9))
    canvas.paint(WHITE, 0.07 * ramp(sheen, 0.5, 1))
    canvas.paint((220, 242, 250), 0.45 * band(joints, -9, 1.1) * ramp(mottle(variant, 7), -1.4, 0.9))
    depth = inset(joined, radius=30) + 2 * mottle(variant, 4)
    return canvas.paint((182, 196, 214), ramp(depth, 10, 7)).keep(ramp(depth, 2, 7))


def drifts(joined: Neighbours, variant: int) -> TileCanvas:
    canvas = TileCanvas()
    sway = 4 * np.sin(canvas.x * 4 * np.pi / TILE) + 2 * mottle(variant, 5)
    phase = (canvas.y - canvas.x / 3 + sway) * 3 / TILE % 1
    canvas.paint(grain((186, 200, 220), variant) * (0.92 + 0.3 * phase)[..., None])
    canvas.paint((96, 122, 170), (phase > 0.66) * ramp(phase, 1.15, 0.66))
    return canvas.keep(ramp(inset(joined, radius=32) + 1.5 * mottle(variant, 4), 3, 11))


def shards(joined: Neighbours, variant: int) -> TileCanvas:
    return ground.gravel(joined, variant, bed=(92, 120, 158), stone=(178, 210, 226))


def deck(joined: Neighbours, variant: int) -> TileCanvas:
    """Steel plates in staggered courses, with snow blown into them."""
    canvas, depth = TileCanvas(), inset(joined, radius=8)
    course, down = np.divmod(canvas.y + 16, 32)
    across = (canvas.x + 8 + 16 * (course % 2)) % 32
    canvas.paint(grain((104, 114, 132), variant))
    canvas.paint(WHITE, 0.06 * (np.minimum(across, down) < 2)).paint(
        INK, 0.2 * (np.minimum(across, down) < 1)
    )
    canvas.paint(INK, 0.22 * (np.hypot(np.abs(across - 16.5) - 11, np.abs(down - 16.5) - 11) < 1.1))
    canvas.paint((70, 78, 96), depth < 5).paint(AMBER, 0.7 * band(depth, 2, 3.6))
    canvas.paint(SNOW, 0.45 * ramp(mottle(variant, 6) + 0.3 * clouds(3, 0.7), 0.8, 2.4))
    return canvas.keep(ramp(depth, 0, 0.6))


def track(joined: Neighbours, variant: int) -> TileCanvas:
    """A heated road between strips of light."""
    canvas, depth = TileCanvas(), mitred_inset(joined)
    canvas.paint((196, 208, 226), ramp(depth + clouds(4, 2), 0, 3))
    canvas.paint(grain((52, 60, 80), variant, 1.5), ramp(depth + 0.6 * clouds(4, 1.5), 6, 7))
    canvas.paint(SEAM, 0.26 * ramp(np.abs(depth - 14), 8, 0) ** 2)
    return canvas.paint(SEAM, 0.85 * band(depth, 13, 15))


def coolant(joined: Neighbours, variant: int) -> TileCanvas:
    swirl = ramp(np.abs(mottle(variant, 4)), 0.5, 0)
    canvas = (
        TileCanvas()
        .paint(tint((10, 84, 76), 1 + 0.12 * mottle(variant + 5, 6)))
        .paint(COOLANT, 0.6 * swirl**2)
    )
    return relief.quay(canvas, joined, (26, 130, 108))


def landing_pad() -> TileCanvas:
    """Four squares across."""
    canvas, middle = TileCanvas(4, 4), 2 * TILE
    x, y = np.abs(canvas.x - middle), np.abs(canvas.y - middle)
    reach, radius = np.maximum(np.maximum(x, y), (x + y) / 1.414), np.hypot(x, y)
    canvas.paint(INK, 0.5 * band(reach, -1, 124)).paint((112, 122, 142), band(reach, -1, 122))
    canvas.paint(tint((70, 80, 102), 1 + 0.015 * clouds(3, 2, 4)), band(reach, -1, 116))
    canvas.paint(AMBER, 0.75 * band(reach, 104, 111) * ((canvas.x + canvas.y) % 20 < 10))
    canvas.paint(INK, 0.25 * band(reach, 98, 99.5))
    ring = ramp(np.minimum(x, y), 9, 10)
    canvas.paint(SEAM, ring * (0.25 * ramp(np.abs(radius - 72), 12, 0) ** 2 + 0.6 * band(radius, 70, 74)))
    star = np.sqrt(x) + np.sqrt(y)
    return canvas.paint((196, 206, 220), 0.7 * ramp(star, 7.6, 7.5) * ramp(radius, 6, 7))


def footprints(seed: int) -> TileCanvas:
    canvas, lean = TileCanvas(), np.random.default_rng(seed).uniform(-0.7, 0.7)
    for step in range(5):
        x, y = 10 + 11 * step, 32 + lean * 11 * (step - 2) + 3.5 * (-1) ** step
        canvas.paint((104, 122, 160), 0.4 * canvas.line((x - 2, y - 2 * lean), (x + 2, y + 2 * lean), 3.6))
    return canvas
