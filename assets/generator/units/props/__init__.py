"""The things that stand on the board and never move by themselves."""

from dataclasses import replace

from assets.generator.render import BakedSprite, ObliqueCamera, bake
from assets.generator.units.props.fixtures import (
    CRATE_HEIGHT,
    CRATE_SIDE,
    crate_lid,
    crate_wall,
    doors,
    fixtures,
)
from assets.generator.units.props.flimsy import fences, flimsy_things
from assets.generator.units.props.fuel import burnt_stores, fuel_stores
from assets.generator.units.props.lamps import lamps
from assets.generator.units.studio import FLAT_GROUND, SQUARE

__all__ = ["CRATE_HEIGHT", "CRATE_SIDE", "crate_lid", "crate_wall", "props"]

_CAMERA = ObliqueCamera(SQUARE, FLAT_GROUND)
# A full outline would swallow twigs and splinters.
_FINE_CAMERA = replace(_CAMERA, outline=0.009, shadow=0.26)
# Seen as the tiles are, so that a door fills its square and a fence meets the next.
_TILE_CAMERA = ObliqueCamera(SQUARE, ground=1, rise=0.6, outline=0.01, shadow=0.2)


def props() -> dict[str, BakedSprite]:
    """Every prop but the whole crate, which is the crate form's vehicle mode."""
    groups = (
        (fixtures() | fuel_stores(), _CAMERA),
        (flimsy_things() | lamps(), _FINE_CAMERA),
        (doors() | fences(), _TILE_CAMERA),
    )
    baked = {name: bake(mesh, camera) for meshes, camera in groups for name, mesh in meshes.items()}
    return baked | burnt_stores(_FINE_CAMERA)
