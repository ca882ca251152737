"""Models of built things: barriers, roof clutter and landmarks. Lengths are in squares."""

import numpy as np

from assets.generator.render import Colour, Mesh, Paint, box, drum, merge

CONCRETE: Colour = (172, 174, 176)
STEEL: Colour = (150, 160, 174)
DARK: Colour = (52, 58, 70)
RUST: Colour = (150, 84, 58)
SACKING: tuple[Colour, ...] = ((214, 194, 150), (190, 168, 128))
MOLTEN = Paint((255, 150, 56), glowing=True)


def _block(width: float, depth: float, height: float, paint: Paint | Colour, base: float = 0) -> Mesh:
    return box(width, depth, height, paint).moved(z=base + height / 2)


def _column(radius: float, height: float, paint: Paint | Colour, base: float = 0, top: float = 1) -> Mesh:
    return drum(radius, height, paint, axis="z", sides=14, top=top).moved(z=base + height / 2)


def barriers() -> Mesh:
    """Two low concrete barriers, with room to stand between them."""
    barrier = merge(
        box(0.78, 0.3, 0.07, CONCRETE, top=(1, 0.7)).moved(z=0.035),
        box(0.78, 0.2, 0.15, (206, 184, 112), top=(1, 0.7)).moved(z=0.145),
        *(box(0.12, 0.205, 0.15, DARK, top=(1, 0.72)).moved(x, 0, 0.15) for x in (-0.24, 0, 0.24)),
    )
    return merge(barrier.turned(yaw=4).moved(-0.03, 0.27), barrier.turned(yaw=-5).moved(0.03, -0.27))


def sandbags() -> Mesh:
    """A low horseshoe that opens to the west."""
    bags = [
        box(0.16, 0.23, 0.085, SACKING[(index + course) % 2], top=(0.7, 0.85), chamfer=0.04)
        .moved(0.36, 0, 0.04 + course * 0.075)
        .turned(yaw=-133 + 38 * index + 19 * course)
        for course in range(2)
        for index in range(8 - course)
    ]
    return merge(*bags)


def debris(seed: int) -> Mesh:
    random = np.random.default_rng(seed)
    slabs = [
        box(random.uniform(0.14, 0.26), random.uniform(0.1, 0.16), 0.04, colour)
        .turned(random.uniform(-16, 16), random.uniform(-16, 16), random.uniform(0, 180))
        .moved(random.uniform(0.1, 0.27), 0, 0.03)
        .turned(yaw=index * 90 + seed * 40)
        for index, colour in enumerate(((140, 142, 146), (140, 92, 76), (124, 126, 132), (150, 150, 150)))
    ]
    return merge(*slabs)


def fans(turn: float = 0) -> Mesh:
    blades = [_block(0.22, 0.04, 0.01, STEEL, 0.18).turned(yaw=yaw + turn) for yaw in (25, 115)]
    fan = merge(_column(0.13, 0.02, DARK, 0.16), *blades)
    grille = [_block(0.5, 0.01, 0.018, DARK, z).moved(y=-0.19) for z in (0.04, 0.09)]
    return merge(_block(0.64, 0.38, 0.16, STEEL), fan.moved(0.155).paired(), *grille)


def water_tank() -> Mesh:
    hoops = [_column(0.248, 0.025, DARK, z) for z in (0.06, 0.2)]
    return merge(_column(0.24, 0.3, (132, 104, 84)), _column(0.27, 0.11, STEEL, 0.3, top=0.12), *hoops)


def skylight() -> Mesh:
    glass = Paint((116, 150, 168), gloss=0.3)
    panes = [_block(0.17, 0.19, 0.02, glass, 0.06).moved(x, y) for x in (-0.2, 0, 0.2) for y in (-0.11, 0.11)]
    return merge(_block(0.68, 0.52, 0.06, DARK), *panes)


def solar_panels() -> Mesh:
    cells = [box(0.15, 0.22, 0.02, (44, 62, 104)).moved(x, 0, 0.01) for x in (-0.255, -0.085, 0.085, 0.255)]
    panel = merge(box(0.72, 0.26, 0.02, STEEL), *cells).turned(pitch=22).moved(z=0.08)
    return merge(panel.moved(y=0.2), panel.moved(y=-0.2))


def vents() -> Mesh:
    vent = merge(_column(0.06, 0.16, STEEL), _column(0.1, 0.05, STEEL, 0.16, top=0.4))
    return merge(
        vent.moved(-0.2, 0.1), vent.moved(0.04, 0.12), _block(0.26, 0.2, 0.1, RUST).moved(0.16, -0.17)
    )


def pipes() -> Mesh:
    """Three squares long."""
    runs = [drum(0.07, 2.4, colour, sides=8).moved(0, y, 0.12) for y, colour in ((0.1, STEEL), (-0.1, RUST))]
    clamps = [_block(0.07, 0.4, 0.2, DARK).moved(x) for x in (-0.6, 0, 0.6)]
    return merge(*runs, *clamps, _block(0.24, 0.46, 0.24, STEEL).moved(1.2).paired())


def chimney() -> Mesh:
    """Two squares tall."""
    rings = [
        _column(0.27 - index * 0.012, 0.22, CONCRETE if index % 2 else RUST, 0.14 + index * 0.22, top=0.955)
        for index in range(5)
    ]
    mouth = merge(_column(0.25, 0.06, DARK, 1.24), _column(0.15, 0.01, MOLTEN, 1.3))
    return merge(_block(0.64, 0.64, 0.14, DARK), *rings, mouth)


def furnace() -> Mesh:
    """Two squares each way."""
    duct = merge(drum(0.1, 0.4, STEEL, sides=8).moved(0.55, 0, 0.3), _column(0.15, 0.46, STEEL).moved(0.74))
    ports = [_block(0.14, 0.04, 0.12, MOLTEN, 0.16).moved(y=-0.6).turned(yaw=yaw) for yaw in (-26, 0, 26)]
    return merge(
        _column(0.72, 0.1, DARK),
        _column(0.6, 0.3, RUST, 0.1),
        _column(0.64, 0.05, STEEL, 0.4),
        _column(0.58, 0.26, RUST, 0.45, top=0.72),
        _column(0.46, 0.07, DARK, 0.71),
        _column(0.34, 0.01, MOLTEN, 0.78),
        _column(0.2, 0.012, Paint((255, 226, 140), glowing=True), 0.78),
        duct.turned(yaw=-25).paired(),
        *ports,
    )


def container(colour: Colour) -> Mesh:
    """Fills two squares, side by side."""
    ribs = [_block(0.05, 0.64, 0.48, colour).moved(x) for x in np.linspace(-0.78, 0.78, 11)]
    return merge(_block(1.86, 0.6, 0.46, colour), *ribs, _block(0.06, 0.65, 0.49, DARK).moved(0.93).paired())


def wind_pump() -> Mesh:
    """Two squares each way."""
    leg = box(0.05, 0.05, 1.15, DARK).turned(roll=-11).moved(0.16, 0, 0.56)
    braces = [_block(0.42 - z * 0.3, 0.42 - z * 0.3, 0.025, RUST, z) for z in (0.25, 0.55)]
    sails = [
        box(0.05, 0.015, 0.34, RUST if index % 3 == 0 else (226, 222, 210), top=(3.4, 1))
        .moved(z=0.3)
        .turned(roll=index * 30)
        for index in range(12)
    ]
    spokes = [box(0.02, 0.02, 0.4, DARK).turned(roll=roll) for roll in (0, 60, 120)]
    wheel = merge(*sails, *spokes, drum(0.07, 0.12, DARK, axis="y")).moved(0, -0.2, 1.1)
    tower = merge(*(leg.turned(yaw=45 + 90 * side) for side in range(4)), *braces, wheel)
    return merge(tower.moved(-0.3), water_tank().scaled(1.4).moved(0.5, 0.05))
