"""Buildings: a roof behind a parapet, above a lit façade, all within the wall's own squares."""

from dataclasses import dataclass

import numpy as np

from .canvas import INK, TILE, WHITE, Colour, TileCanvas, band, mix, ramp, tint
from .ground import grain
from .noise import sunlit
from .outline import SOUTH, Neighbours, inset

FACADE = 34
EAVES = TILE - FACADE
LAMPLIGHT: Colour = (255, 222, 150)
DARK_GLASS: Colour = (40, 62, 86)


@dataclass(frozen=True)
class BuildingStyle:
    roof: Colour
    parapet: Colour
    wall: Colour
    window: tuple[int, int]
    windows_across: int
    storeys: int
    rib_depth: float = 0
    light: Colour = LAMPLIGHT


OFFICE = BuildingStyle((76, 92, 116), (150, 166, 188), (56, 66, 88), (11, 8), 4, 2)
FOUNDRY = BuildingStyle((112, 78, 68), (176, 134, 112), (104, 56, 48), (20, 18), 2, 1, 0.09, (255, 176, 92))
DEPOT = BuildingStyle((66, 102, 102), (140, 172, 168), (58, 78, 82), (16, 6), 3, 2, 0.06)
ADOBE = BuildingStyle((188, 164, 132), (226, 204, 168), (158, 120, 88), (9, 11), 2, 1)


def building(joined: Neighbours, variant: int, style: BuildingStyle) -> TileCanvas:
    canvas = TileCanvas().paint(grain(style.wall, variant, 2))
    if SOUTH not in joined:
        _facade(canvas, style, variant, np.random.default_rng([variant, len(joined)]))
    else:
        canvas.paint(INK, 0.3)
    depth = inset(joined, south=FACADE)
    ribs = 1 + style.rib_depth * np.sin(canvas.x * np.pi / 4)
    canvas.paint(grain(style.roof, variant, 1.3) * ribs[..., None], depth > 0)
    facing = np.clip(sunlit(np.minimum(depth, 30)), -1, 1)
    canvas.paint(INK, (depth > 6) * (0.16 * ramp(depth, 20, 6) + 0.3 * ramp(depth - 6 * facing, 9, 7)))
    canvas.paint(tint(style.parapet, 1 + 0.07 * facing), band(depth, 0.3, 6))
    canvas.paint(WHITE, 0.25 * band(depth, 1.4, 2.4))
    return canvas.paint(INK, 0.9 * band(inset(joined), -1, 1.3))


def _facade(canvas: TileCanvas, style: BuildingStyle, variant: int, random: np.random.Generator) -> None:
    canvas.paint(INK, 0.13 * (canvas.y % 4 < 1))
    canvas.paint(tint(style.parapet, 0.55), band(canvas.y, TILE - 5, TILE + 1))
    width, height = style.window
    has_door = variant == 2
    for storey in range(style.storeys):
        top = EAVES + 3 + (storey + 0.5) * 25 / style.storeys - height / 2
        for bay in range(style.windows_across):
            left = (bay + 0.5) * TILE / style.windows_across - width / 2
            if not has_door:
                _window(canvas, style, left, top, is_lit=random.random() < 0.55)
    if has_door:
        canvas.paint(tint(style.parapet, 0.7), canvas.box(15, EAVES + 8, 34, 26))
        shutter = tint((92, 98, 110), 1 - 0.3 * (canvas.y % 3 < 1))
        canvas.paint(shutter, canvas.box(17, EAVES + 10, 30, 24))
        canvas.paint(style.light, 0.5 * ramp(canvas.distance((32, EAVES + 8)), 18, 0) ** 2)
        canvas.paint(style.light, canvas.box(28, EAVES + 6, 8, 2))
    canvas.paint(INK, 0.5 * ramp(canvas.y, EAVES + 5, EAVES))


def _window(canvas: TileCanvas, style: BuildingStyle, left: float, top: float, is_lit: bool) -> None:
    width, height = style.window
    glass = style.light if is_lit else DARK_GLASS
    pane = canvas.box(left, top, width, height)
    canvas.paint(INK, 0.6 * canvas.box(left - 1, top - 1, width + 2, height + 2))
    canvas.paint(mix(tint(glass, 0.72), glass, ramp(canvas.y, top, top + height)), pane)
    if height > 10:
        canvas.paint(INK, 0.55 * pane * (((canvas.x - left) % 5 > 4) | ((canvas.y - top) % 6 > 5)))
    canvas.paint(style.parapet, 0.7 * canvas.box(left - 1, top + height + 0.5, width + 2, 1))
