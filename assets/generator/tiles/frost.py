"""The frost tileset: a station on a frozen moon."""

from functools import partial

from . import buildings, ground, ice, living, polar, relief, roads, works
from .staging import staged
from .tileset import TilesetBuilder

STATION = buildings.BuildingStyle(
    (70, 84, 112), (214, 224, 236), (150, 162, 184), (22, 7), 2, 1, light=(140, 240, 250)
)
HANGAR = buildings.BuildingStyle((150, 92, 64), (222, 228, 238), (108, 62, 48), (10, 7), 3, 1, rib_depth=0.08)


def frost() -> TilesetBuilder:
    tiles = TilesetBuilder("frost")
    tiles.add("snow", "open", map(ice.snow, range(8)))
    _add_patches(tiles)
    _add_scenery(tiles)
    _add_decoration(tiles)
    _add_movement(tiles)
    return tiles


def _add_patches(tiles: TilesetBuilder) -> None:
    tiles.add_patch("track", "road", ice.track, middles=4)
    tiles.add_patch("deck", "open", ice.deck, middles=4)
    tiles.add_patch("sheet ice", "open", ice.sheet_ice, middles=5)
    tiles.add_patch("drifts", "rough", ice.drifts, middles=3)
    tiles.add_patch("shards", "rough", ice.shards, middles=2)
    tiles.add_patch("crevasse", "pit", ice.crevasse, edges=2, middles=2)
    tiles.add_patch("coolant", "pit", ice.coolant, middles=2)
    tiles.add_patch("glacier", "wall", partial(ice.glacier, summit=160), edges=2, middles=8)
    tiles.add_patch("ice cap", "wall", partial(ice.glacier, summit=186), middles=8)
    for name, style in (("station", STATION), ("hangar", HANGAR)):
        tiles.add_patch(name, "wall", partial(buildings.building, style=style), edges=3)
    tiles.add_brush("shadow", None, "corner", relief.shadows(drop=14, softness=6))


def _add_scenery(tiles: TilesetBuilder) -> None:
    tiles.add("firs", "cover", (staged(polar.firs(seed)) for seed in range(4)))
    tiles.add("barriers", "cover", (staged(works.barriers().turned(yaw=yaw)) for yaw in (0, 90)))
    tiles.add("serac", "wall", (staged(polar.berg(seed, 1), ground=1) for seed in range(3)))
    tiles.add("berg", "wall", (staged(polar.berg(seed, 2), 2, 2, ground=1) for seed in (4, 5)))
    tiles.add("reactor", "wall", [staged(polar.reactor(0), 2, 2)])


def _add_decoration(tiles: TilesetBuilder) -> None:
    tiles.add("landing pad", None, [ice.landing_pad()])
    tiles.add_each(None, {"dome": staged(polar.dome(), 2, 2), "mast": staged(polar.mast(1), 1, 2)})
    for name, colour in (("powder", (226, 236, 250)), ("blue snow", (72, 100, 160))):
        tiles.add(f"wide {name}", None, [ground.stain(3, colour, 0.16, 3)])
        tiles.add(name, None, [ground.stain(7, colour, 0.16, 2)])
    tiles.add("footprints", None, map(ice.footprints, range(4)))
    tiles.add("hummocks", None, (staged(polar.hummocks(seed)) for seed in range(3)))
    clutter = {"solar panels": works.solar_panels(), "vents": works.vents(), "skylight": works.skylight()}
    tiles.add_each(None, {name: staged(model) for name, model in clutter.items()})
    tiles.add("bubbles", None, [living.bubbles(0, (190, 255, 226))])
    tiles.add_each(None, roads.highway_markings())


def _add_movement(tiles: TilesetBuilder) -> None:
    later = living.PHASES[1:]
    tiles.animate("reactor", 140, (staged(polar.reactor(phase), 2, 2) for phase in later))
    tiles.animate("mast", 700, [staged(polar.mast(0), 1, 2)])
    tiles.animate("bubbles", 280, (living.bubbles(phase, (190, 255, 226)) for phase in later))
