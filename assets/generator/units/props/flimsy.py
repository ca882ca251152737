"""Things light enough to drive through, and the splinters that are left."""

import numpy as np

from assets.generator.render import Mesh, Paint, box, drum, hull, merge, prism
from assets.generator.units.kit import WHITE, rod
from assets.generator.units.props.parts import OLD_WOOD, WOOD, scatter

_PALE_WOOD = Paint((255, 240, 204))
_CANVAS = Paint((52, 168, 140))  # no side's colour, and no warning's
_FRUIT = (Paint((240, 140, 48)), Paint((150, 200, 70)), Paint((224, 72, 64)))
_LEAVES = (Paint((214, 200, 116)), Paint((172, 178, 92)), Paint((232, 216, 150)))


def flimsy_things() -> dict[str, Mesh]:
    return {"stall": _stall(), "brush": _brush(), "debris": _debris()}


def fences() -> dict[str, Mesh]:
    # Edge on, a fence would be a bare line, so the upright one leans over to show its pales.
    return {
        "fence": _fence().moved(y=-0.16),
        "fence-upright": _fence().turned(yaw=90).turned(roll=-30).moved(0.13),
    }


def _fence() -> Mesh:
    """A post stands on each edge of the square, where the neighbour's covers it exactly."""
    pale = prism(
        [(-0.036, 0.04), (0.036, 0.04), (0.036, 0.48), (0, 0.57), (-0.036, 0.48)], 0.014, _PALE_WOOD, axis="y"
    )
    return merge(
        *(box(1, 0.02, 0.06, WOOD).moved(z=z) for z in (0.16, 0.38)),
        *(pale.moved(n / 6, -0.017) for n in range(-2, 3)),
        box(0.055, 0.05, 0.56, WOOD).moved(0.5, 0, 0.28).paired(),
    )


def _stall() -> Mesh:
    scallop = [(-0.057, 0), (0.057, 0), (0.057, -0.05), (0.025, -0.08), (-0.025, -0.08), (-0.057, -0.05)]
    stripes = (
        merge(
            box(0.114, 0.4, 0.014, paint).turned(pitch=12),
            prism(scallop, 0.012, paint, axis="y").moved(0, -0.195, -0.04),
        ).moved(0.114 * n, 0.08, 0.5)
        for n, paint in zip(range(-3, 4), (_CANVAS, WHITE) * 4, strict=False)
    )
    trays = (
        merge(
            box(0.2, 0.2, 0.03, OLD_WOOD),
            *(
                drum(0.042, 0.05, fruit, axis="z", sides=7, top=0.6).moved(x, y, 0.04)
                for x in (-0.045, 0.045)
                for y in (-0.045, 0.045)
            ),
        ).moved(0.22 * n, -0.2, 0.17)
        for n, fruit in enumerate(_FRUIT, -1)
    )
    return merge(
        box(0.72, 0.4, 0.03, WOOD).moved(0, -0.12, 0.145),
        *(
            rod((0.34, y, 0), (0.34, y, top), 0.016, OLD_WOOD).paired()
            for y, top in ((-0.29, 0.14), (-0.08, 0.44), (0.24, 0.5))
        ),
        *trays,
        *stripes,
    ).moved(y=-0.08)


def _brush() -> Mesh:
    """Thin blades, with the ground showing between them."""
    chance = np.random.default_rng(4)
    blades = []
    for x, y, height in ((-0.2, 0.06, 0.42), (0.2, 0.08, 0.38), (0.02, -0.24, 0.36)):
        for n in range(13):
            tall = height * chance.uniform(0.75, 1.1)
            blade = hull(
                [
                    (0, 0, 0),
                    (-0.03, 0, tall * 0.55),
                    (0.03, 0, tall * 0.55),
                    (0, 0.02, tall * 0.55),
                    (0, 0, tall),
                ],
                _LEAVES[n % 3],
            )
            blades.append(blade.turned(pitch=chance.uniform(-30, 25), roll=(n - 6) * 9.5).moved(x, y))
    return merge(*blades).scaled(0.9)


def _debris() -> Mesh:
    splinters = (
        prism(
            [(-0.11, -0.022), (0.06, -0.026), (0.13, 0.014), (-0.08, 0.026)],
            0.012,
            (_PALE_WOOD, WOOD, OLD_WOOD)[n % 3],
            axis="z",
        )
        .scaled(1.25 - n / 16)
        .turned(yaw=67 * n + 20)
        .moved(*scatter(n), 0.008)
        for n in range(1, 12)
    )
    return merge(*splinters)
