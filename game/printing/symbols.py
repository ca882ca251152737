"""The signs for terrain and for sides. Each differs in shape, so none depends on colour."""

from collections.abc import Sequence

from reportlab.lib.colors import Color

from game.model.board import Terrain
from game.model.geometry import Heading
from game.printing.fonts import Font
from game.printing.plotter import Place, Plotter, polar
from game.printing.style import WHITE

# By `Battle.colour`, as on screen: how many corners, and how far the first is turned from the top.
SIDE_SHAPES = ((6, 30), (24, 0), (4, 0), (3, 0), (4, 45))

_SHIELD = [(0, -9), (8, -6), (7, 3), (0, 10), (-7, 3), (-8, -6), (0, -9)]
_SCALLOPS = [polar(8 if step % 3 else 5.5, 20 * step) for step in range(19)]
# Strokes within 10 of the middle.
_SIGNS: dict[Terrain, Sequence[Sequence[Place]]] = {
    Terrain.ROUGH: [[(-9, y), (-4.5, y - 5), (0, y), (4.5, y - 5), (9, y)] for y in (-1, 6)],
    Terrain.COVER: [_SHIELD],
    Terrain.FENCE: [*([(x, -7), (x, 7)] for x in (-6, 0, 6)), *([(-9, y), (9, y)] for y in (-3, 3))],
    Terrain.STALL: [[(-9, -1), (-6, -7), (6, -7), (9, -1), (-9, -1)], [(-6, -1), (-6, 7), (6, 7), (6, -1)]],
    Terrain.BRUSH: [_SCALLOPS],
    Terrain.PIT: [[(-7, -7), (7, 7)], [(7, -7), (-7, 7)]],
    Terrain.DEBRIS: [[(-7, 3), (-3, 5)], [(0, -5), (2, -1)], [(4, 5), (8, 2)]],
}


def has_sign(terrain: Terrain) -> bool:
    """Walls are hatched and roads are dotted instead."""
    return not (terrain is Terrain.OPEN or terrain.solid or terrain.traffic)


def draw_sign(plotter: Plotter, terrain: Terrain, centre: Place, size: float, *, plate: bool) -> None:
    """A terrain with no sign of its own shows its mark."""
    ink = plotter.style.ink
    with plotter.moved(*centre, scale=size / 26):
        if plate:
            plotter.rect((-13, -13, 26, 26), WHITE, ink, 0.8, 6)
        if terrain in _SIGNS:
            plotter.lines(_SIGNS[terrain], ink, 2 if plate else 1.3)
        else:
            plotter.text((0, 0), terrain.value, 20, Font.STRONG, align="centre")


def draw_emblem(
    plotter: Plotter, colour: int, centre: Place, radius: float, fill: Color | None, line: Color | None
) -> None:
    corners, turn = SIDE_SHAPES[colour]
    reach = radius * {3: 1.4, 4: 1.22}.get(corners, 1)
    with plotter.moved(*centre):
        outline = [polar(reach, turn + 360 * corner / corners) for corner in range(corners)]
        plotter.polygon(outline, fill, line, radius / 7)


def draw_token(
    plotter: Plotter, colour: int, centre: Place, radius: float, tag: str, heading: Heading | None = None
) -> None:
    """A unit as its side's shape, with a pointer if it matters which way it faces."""
    style = plotter.style
    ground, letters = style.on(style.side(colour))
    edge = style.ink if style.low_ink else WHITE
    if heading is not None:
        with plotter.moved(*centre, turn=45 * heading, scale=radius):
            plotter.polygon([(0, -1.8), (0.62, -0.85), (-0.62, -0.85)], style.ink, WHITE, 0.1)
    draw_emblem(plotter, colour, centre, radius, ground, edge)
    if style.low_ink and not tag:
        draw_emblem(plotter, colour, centre, 0.55 * radius, style.ink, None)
    plotter.text(centre, tag, 1.25 * radius, Font.DISPLAY, letters, "centre", 1.5 * radius)
