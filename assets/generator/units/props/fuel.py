"""Things that explode, and what they leave. All are yellow and black, and bear a flame."""

import numpy as np

from assets.generator.render import (
    BakedSprite,
    Mesh,
    ObliqueCamera,
    Paint,
    bake,
    box,
    drum,
    hull,
    merge,
    prism,
)
from assets.generator.units.kit import DARK, IRON, STEEL, TYRE, WHITE, rod, wheel
from assets.generator.units.props.parts import HAZARD, scatter

_YELLOW = Paint((255, 204, 40), gloss=0.25)
_BLACK = Paint((28, 28, 34))
_FIRE = Paint((240, 52, 36))
_SINGED = Paint((168, 126, 44))
_EMBER = Paint((255, 120, 40), glowing=True)
_SOOT_LAYERS = np.array([0.08, 0.07, 0.08, 0, 0, 1])
_SIDES = 16


def fuel_stores() -> dict[str, Mesh]:
    return {"fuel-drum": _fuel_drum(), "tanker": _tanker()}


def burnt_stores(camera: ObliqueCamera) -> dict[str, BakedSprite]:
    return {
        "fuel-drum-broken": _on_scorch(bake(_shreds(7), camera), 0.42, camera),
        "tanker-broken": _on_scorch(bake(_burnt_tanker(), camera), 0.56, camera),
    }


def _hazard_band(radius: float, height: float) -> Mesh:
    """An upright ring of slanting stripes."""

    def corner(step: float, reach: float, z: float) -> tuple[float, float, float]:
        angle = 2 * np.pi * step / _SIDES
        return reach * np.cos(angle), reach * np.sin(angle), z

    stripes = (
        hull(
            [
                corner(step + along + slant, reach, (slant - 0.5) * height)
                for along in (0, 0.5, 1)
                for slant in (0, 0.5, 1)
                for reach in (radius - 0.02, radius + 0.008)
            ],
            _BLACK,
        )
        for step in range(0, _SIDES, 2)
    )
    return merge(drum(radius, height * 0.98, _YELLOW, axis="z", sides=_SIDES), *stripes)


def _flame(height: float, core: Paint) -> Mesh:
    """A flat flame, centred on the origin and facing south."""
    tongues = (
        [(-0.16, -0.5), (0.16, -0.5), (0.34, -0.28), (0.3, 0), (0.04, 0.55), (-0.26, -0.05), (-0.3, -0.3)],
        [(-0.16, -0.5), (-0.38, -0.26), (-0.38, 0.24), (0, -0.2)],
        [(0.16, -0.5), (0.38, -0.26), (0.4, 0.16), (0, -0.2)],
    )
    heart = [(-0.08, -0.46), (0.08, -0.46), (0.14, -0.3), (0, -0.02), (-0.14, -0.3)]
    return merge(
        *(prism(tongue, 0.04, _FIRE, axis="y") for tongue in tongues), prism(heart, 0.06, core, axis="y")
    ).scaled(height)


def _fuel_drum() -> Mesh:
    return merge(
        drum(0.245, 0.62, _YELLOW, axis="z", sides=_SIDES).moved(z=0.31),
        *(_hazard_band(0.255, 0.12).moved(z=z) for z in (0.06, 0.56)),
        drum(0.262, 0.02, _BLACK, axis="z", sides=_SIDES).moved(z=0.625),
        drum(0.225, 0.02, _YELLOW, axis="z", sides=_SIDES).moved(z=0.63),
        drum(0.055, 0.04, _FIRE, axis="z", sides=8).moved(0.09, 0.06, 0.655),
        _flame(0.33, _YELLOW).moved(0, -0.255, 0.325),
    )


def _tanker() -> Mesh:
    """A bowser parked side on, so that its sign faces the player."""
    cap = drum(0.25, 0.07, _YELLOW, sides=_SIDES, top=0.6).moved(0.435)
    tank = merge(
        drum(0.25, 0.8, _YELLOW, sides=_SIDES),
        cap.paired(),
        *(_hazard_band(0.258, 0.13).turned(roll=90).moved(x) for x in (-0.32, 0.32)),
        drum(0.08, 0.06, IRON, axis="z", sides=8).moved(0, 0.07, 0.25),
        drum(0.05, 0.03, _FIRE, axis="z", sides=8).moved(0, 0.07, 0.29),
        merge(
            drum(0.2, 0.012, _BLACK, axis="y", sides=_SIDES),
            drum(0.18, 0.02, WHITE, axis="y", sides=_SIDES),
            _flame(0.28, _YELLOW).moved(y=-0.012, z=0.005),
        )
        .moved(y=-0.26)
        .turned(pitch=-24),
    )
    wheels = (wheel(0.115, 0.09).turned(yaw=90).moved(0.27, y, 0.115).paired() for y in (-0.25, 0.25))
    return merge(tank.moved(z=0.44), box(0.9, 0.42, 0.07, IRON).moved(z=0.18), *wheels).moved(y=-0.1)


def _on_scorch(wreck: BakedSprite, radius: float, camera: ObliqueCamera) -> BakedSprite:
    """The burn is painted under the sprite, since a solid one would get an outline and seem to stand up."""
    reach = round(camera.square * radius * 1.3)
    (left, top), (height, width, _) = wreck.anchor, wreck.layers.shape
    margins = (reach - top, reach + top - height), (reach - left, reach + left - width), (0, 0)
    layers = np.pad(wreck.layers, margins)
    down, across = np.mgrid[-reach:reach, -reach:reach] / (camera.square * radius)
    down /= camera.ground
    angle = np.arctan2(down, across)
    edge = 1 + 0.1 * np.sin(7 * angle) + 0.08 * np.sin(12 * angle + 1) + 0.07 * np.sin(19 * angle)
    soot = np.interp(np.hypot(down, across) / edge, (0.3, 0.8, 1), (0.9, 0.6, 0))
    return BakedSprite(layers + (soot * (1 - layers[..., -1]))[..., None] * _SOOT_LAYERS, (reach, reach))


def _shreds(count: int) -> Mesh:
    shreds = (
        box(0.13, 0.05, 0.07, (HAZARD, _SINGED, IRON)[n % 3], top=(0.2, 0.4), lean=0.06)
        .turned(yaw=77 * n)
        .moved(*scatter(n), 0.035)
        for n in range(2, 2 + count)
    )
    return merge(*shreds, *(box(0.025, 0.025, 0.01, _EMBER).moved(*scatter(n), 0.02) for n in (0, 1)))


def _burnt_tanker() -> Mesh:
    """Only the chassis is left, and it lies low."""
    rib = box(0.12, 0.025, 0.17, _SINGED, top=(0.15, 1), lean=0.08)
    chassis = merge(
        *(rod((-0.36, y, 0.04), (0.36, y, 0.04), 0.022) for y in (-0.14, 0.14)),
        *(rod((x, -0.18, 0.04), (x, 0.18, 0.04), 0.018) for x in (-0.28, 0, 0.28)),
        *(rib.moved(x, 0.16, 0.12) for x in (-0.26, -0.1, 0.22)),
    )
    tyre = merge(
        drum(0.105, 0.06, TYRE, axis="z"), drum(0.06, 0.07, STEEL, axis="z"), drum(0.02, 0.08, DARK, axis="z")
    )
    return merge(
        chassis.turned(yaw=9),
        _shreds(11),
        tyre.moved(0.3, -0.28, 0.04),
        tyre.turned(roll=20).moved(-0.34, -0.2, 0.06),
    )
