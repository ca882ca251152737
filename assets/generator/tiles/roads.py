"""Roads, and the paint and wear that go on top of them."""

import numpy as np

from .canvas import INK, TILE, WHITE, Colour, Field, Point, TileCanvas, band, ramp, tint
from .ground import KERB, SAND, grain
from .noise import clouds, mottle, sunlit
from .outline import Neighbours, inset, mitred_inset

ASPHALT: Colour = (58, 63, 76)
BLACKTOP: Colour = (72, 70, 77)
CHALK: Colour = (206, 208, 208)
OCHRE: Colour = (200, 180, 116)
IRON: Colour = (78, 82, 92)


def street(joined: Neighbours, variant: int) -> TileCanvas:
    canvas, depth = TileCanvas(), inset(joined)
    canvas.paint(grain(ASPHALT, variant, 1.8))
    canvas.paint((74, 78, 89), band(depth, 0, 10)).paint(INK, 0.25 * band(depth, 10, 11))
    canvas.paint(INK, ramp(depth, 9, 5) * (0.42 + 0.2 * np.clip(sunlit(depth), -1, 1)))
    canvas.paint(grain(KERB, 0), band(depth, -1, 5)).paint(WHITE, 0.2 * band(depth, 3.6, 4.8))
    joints = ((canvas.x + 8) % 32 < 1) | ((canvas.y + 8) % 32 < 1)
    return canvas.paint(INK, 0.22 * (joints & (depth < 5)))


def highway(joined: Neighbours, variant: int) -> TileCanvas:
    canvas, depth = TileCanvas(), mitred_inset(joined)
    canvas.paint(grain((128, 102, 80), variant, 3), ramp(depth, 0, 4))
    canvas.paint(grain(BLACKTOP, variant, 1.7), ramp(depth + 0.5 * clouds(4, 1.2), 6, 7))
    canvas.paint(CHALK, band(depth, 14, 17.5) * _wear(canvas))
    return canvas.paint(SAND, 0.5 * ramp(depth - 3 * mottle(variant, 4), 16, 0) * ramp(depth, 3, 7))


def expressway(joined: Neighbours, variant: int) -> TileCanvas:
    """A city road that can run on a slant."""
    canvas, depth = TileCanvas(), mitred_inset(joined)
    canvas.paint(grain(ASPHALT, variant, 1.8)).paint(INK, 0.42 * ramp(depth, 11, 6))
    canvas.paint(grain(KERB, 0), depth < 6).paint(CHALK, band(depth, 15, 17.5) * _wear(canvas))
    return canvas.keep(ramp(depth, -0.5, 0.2))


def _wear(canvas: TileCanvas) -> Field:
    return np.tile(0.5 + 0.3 * ramp(clouds(9, 0.8), -2, 0), (canvas.rows, canvas.columns))


def _strokes(colour: Colour, width: float, *lines: tuple[Point, Point]) -> TileCanvas:
    canvas = TileCanvas()
    painted = np.max([canvas.line(start, end, width) for start, end in lines], axis=0)
    return canvas.paint(colour, painted * _wear(canvas))


def _turned(canvas: TileCanvas, quarters: int) -> TileCanvas:
    turned = TileCanvas()
    turned.pixels = np.rot90(canvas.pixels, -quarters).copy()
    return turned


def _four_ways(name: str, facing_north: TileCanvas) -> dict[str, TileCanvas]:
    ways = ("north", "east", "south", "west")
    return {f"{name} {way}": _turned(facing_north, quarters) for quarters, way in enumerate(ways)}


def street_markings() -> dict[str, TileCanvas]:
    zebra, hazard, bay = TileCanvas(), TileCanvas(), TileCanvas()
    zebra.paint(CHALK, band((zebra.x + 4) % 16, 8, 16) * band(zebra.y, 12, 52) * _wear(zebra))
    hazard.paint(INK, 0.6 * band(hazard.y, 1, 8))
    hazard.paint(OCHRE, band(hazard.y, 1, 8) * ((hazard.x + hazard.y) % 16 < 8) * _wear(hazard))
    bay.paint(CHALK, 0.4 * np.maximum(bay.box(7, 6, 2, 50), bay.box(55, 6, 2, 50)))
    arrow = _strokes(CHALK, 3.5, ((32, 50), (32, 16)), ((32, 15), (24, 26)), ((32, 15), (40, 26)))
    return {
        "crossing north-south": _turned(zebra, 1),
        "crossing east-west": zebra,
        "parking bay": bay,
        **_four_ways("centre line", _strokes(OCHRE, 2.2, ((-4, 2.8), (68, 2.8)))),
        **_four_ways("lane line", _strokes(CHALK, 3, ((20, 0), (44, 0)))),
        **_four_ways("arrow", arrow),
        **_four_ways("hazard stripe", hazard),
    }


def highway_markings() -> dict[str, TileCanvas]:
    centre, west, east = (32, 32), (16, 32), (48, 32)
    north_west, north_east, south_west, south_east = (19, 19), (45, 19), (19, 45), (45, 45)
    dashes = {
        "east-west": (west, east),
        "north-south": ((32, 16), (32, 48)),
        "rising": (south_west, north_east),
        "falling": (north_west, south_east),
        "level to rising": (west, north_east),
        "level to falling": (west, south_east),
        "rising to level": (south_west, east),
        "falling to level": (north_west, east),
    }
    lines = {f"dash {way}": _strokes(OCHRE, 4, (a, centre), (centre, b)) for way, (a, b) in dashes.items()}
    return lines | race_markings()


def race_markings() -> dict[str, TileCanvas]:
    chequers = TileCanvas()
    chequers.paint(INK, 0.45).paint(CHALK, (chequers.x // 16 + chequers.y // 16) % 2 * _wear(chequers))
    chevron = _strokes(CHALK, 5, ((14, 40), (32, 22)), ((50, 40), (32, 22)))
    return {"chequers": chequers, **_four_ways("chevron", chevron)}


def manhole() -> TileCanvas:
    canvas = TileCanvas()
    canvas.paint(INK, 0.5 * canvas.disc((32, 32), 11)).paint(IRON, canvas.disc((32, 32), 9.5))
    tread = ((canvas.x + canvas.y) % 4 < 1.5) | ((canvas.x - canvas.y) % 4 < 1.5)
    return canvas.paint(INK, 0.35 * tread * canvas.disc((32, 32), 7.5))


def crack(seed: int) -> TileCanvas:
    canvas, random = TileCanvas(), np.random.default_rng(seed)
    for _branch in range(3):
        x, y, angle = 32.0, 32.0, random.uniform(0, 2 * np.pi)
        for width in (1.3, 1.1, 0.9, 0.6):
            angle += random.uniform(-0.9, 0.9)
            start, x, y = (x, y), x + 7 * np.cos(angle), y + 7 * np.sin(angle)
            canvas.paint(INK, 0.36 * canvas.line(start, (x, y), width))
    return canvas


def skid_marks(bend: float) -> TileCanvas:
    """A pair of tyre marks three squares long."""
    canvas = TileCanvas(3, 1)
    along = canvas.x / (3 * TILE)
    offset = np.abs(canvas.y - 32 - bend * (along**2 - 0.5))
    return canvas.paint(INK, 0.36 * band(offset, 7, 11.5) * along * ramp(along, 1, 0.9))


def roundel() -> TileCanvas:
    """The foundry's cog, set into the road. Four squares across."""
    canvas, middle = TileCanvas(4, 4), 2 * TILE
    radius = canvas.distance((middle, middle))
    angle = np.arctan2(canvas.y - middle, canvas.x - middle)
    ring, across = np.divmod(radius, 11)
    sett, along = np.divmod((angle + np.pi) / (2 * np.pi) * (ring + 1) * 5, 1)
    setts = tint((82, 85, 97), 1 + 0.04 * np.sin(sett * 12.9 + ring * 7.3))
    canvas.paint(setts, band(radius, -1, 121))
    canvas.paint(INK, 0.2 * ((across < 1) | (along < 0.07)) * (radius < 110))
    canvas.paint((128, 130, 136), band(radius, 112, 119)).paint(INK, 0.4 * band(radius, 119, 121.5))
    teeth = 66 + 15 * ramp(np.cos(angle * 12), -0.35, 0.35)
    cog = np.minimum(teeth - radius, radius - 44)
    spokes = np.minimum(6 - radius * np.abs(np.sin(angle * 3)) / 3, 50 - radius)
    metal = np.minimum(np.maximum.reduce([cog, spokes, 20 - radius]), radius - 8)
    canvas.paint(INK, 0.35 * ramp(metal, -1.8, -1))
    bronze = tint((126, 110, 88), 1 + 0.2 * sunlit(np.clip(metal, 0, 2)) + 0.02 * clouds(3, 2, 4))
    return canvas.paint(bronze, ramp(metal, 0, 0.5))
