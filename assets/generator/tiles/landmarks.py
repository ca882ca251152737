"""Things to steer by on a long map. Lengths are in squares."""

import numpy as np

from assets.generator.render import Colour, Mesh, Paint, box, drum, merge, prism

from .canvas import INK, TILE, TileCanvas, band
from .roads import CHALK, OCHRE
from .works import CONCRETE, DARK, MOLTEN, RUST, STEEL

ENAMEL: Colour = (222, 224, 220)
TIMBER: Colour = (132, 104, 84)
WATER = Paint((70, 140, 164), gloss=0.3)


def _tiers(*tiers: tuple[float, float, Paint | Colour]) -> Mesh:
    """Round courses stacked from the ground up, each given as its radius, height and paint."""
    courses, base = [], 0.0
    for radius, height, paint in tiers:
        courses.append(drum(radius, height, paint, axis="z", sides=18).moved(z=base + height / 2))
        base += height
    return merge(*courses)


def fountain() -> Mesh:
    """Two squares each way."""
    basin = ((0.95, 0.06, STEEL), (0.88, 0.14, CONCRETE), (0.76, 0.01, WATER))
    bowl = ((0.14, 0.24, CONCRETE), (0.4, 0.07, CONCRETE), (0.33, 0.01, WATER))
    return _tiers(*basin, *bowl, (0.07, 0.2, CONCRETE), (0.11, 0.08, (190, 226, 236)))


def storage_tank() -> Mesh:
    """Two squares each way."""
    shell = ((0.92, 0.06, DARK), (0.84, 0.2, ENAMEL), (0.845, 0.1, RUST), (0.84, 0.16, ENAMEL))
    body = _tiers(*shell, (0.86, 0.03, STEEL), (0.7, 0.03, CONCRETE), (0.14, 0.06, DARK))
    return merge(body, box(0.14, 0.06, 0.56, DARK).moved(0, -0.86, 0.3).turned(yaw=28))


def dish() -> Mesh:
    """Two squares each way."""
    bowl = drum(0.25, 0.16, STEEL, axis="z", sides=18, top=3).moved(z=-0.08)
    rings = [
        (0.68 - 0.17 * ring, 0.004, (grey, grey + 6, grey + 16)) for ring, grey in enumerate((146, 130, 114))
    ]
    face = _tiers((0.76, 0.02, CONCRETE), *rings, (0.12, 0.03, DARK))
    horn = _tiers((0.025, 0.5, DARK), (0.06, 0.08, MOLTEN))
    aerial = merge(bowl, face, horn).turned(pitch=22).turned(yaw=-60).moved(z=0.72)
    return merge(_tiers((0.5, 0.1, DARK), (0.2, 0.5, STEEL)), aerial)


def stall(stripe: Colour) -> Mesh:
    """A market stall under a striped awning."""
    awning = [
        box(0.14, 0.44, 0.03, ENAMEL if index % 2 else stripe).moved(x, 0.1, 0.42)
        for index, x in enumerate(np.linspace(-0.35, 0.35, 6))
    ]
    wares = [
        box(0.18, 0.14, 0.06, colour).moved(x, -0.2, 0.19)
        for x, colour in ((-0.23, (214, 150, 60)), (0, (110, 160, 80)), (0.23, (186, 72, 62)))
    ]
    post = box(0.04, 0.04, 0.42, DARK).moved(0.37, -0.08, 0.21)
    return merge(box(0.76, 0.5, 0.16, TIMBER).moved(0, -0.06, 0.08), post.paired(), *awning, *wares)


def barge(cargo: tuple[Colour, ...]) -> Mesh:
    """Four squares long and two wide."""
    plan = [(-1.85, -0.4), (-1.7, -0.55), (1.3, -0.55), (1.9, 0), (1.3, 0.55), (-1.7, 0.55), (-1.85, 0.4)]
    deck = prism([(x * 0.95, y * 0.86) for x, y in plan], 0.02, TIMBER, axis="z").moved(z=0.21)
    boxes = [
        box(0.62, 0.34, 0.22, cargo[(index + row) % len(cargo)]).moved(-0.55 + 0.68 * index, y, 0.33)
        for index in range(3)
        for row, y in enumerate((-0.19, 0.19))
    ]
    cabin = merge(box(0.5, 0.7, 0.36, ENAMEL), box(0.52, 0.72, 0.08, DARK).moved(z=0.07))
    return merge(prism(plan, 0.2, DARK, axis="z").moved(z=0.1), deck, cabin.moved(-1.3, 0, 0.4), *boxes)


def helipad() -> TileCanvas:
    """Three squares each way."""
    canvas, middle = TileCanvas(3, 3), (1.5 * TILE, 1.5 * TILE)
    canvas.paint(INK, 0.35 * canvas.disc(middle, 76))
    canvas.paint(OCHRE, 0.85 * band(canvas.distance(middle), 63, 69))
    strokes = (canvas.box(70, 64, 11, 64), canvas.box(111, 64, 11, 64), canvas.box(70, 91, 52, 10))
    return canvas.paint(CHALK, 0.85 * np.maximum.reduce(strokes))
