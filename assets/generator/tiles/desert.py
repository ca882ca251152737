"""The desert tileset."""

from functools import partial

import numpy as np

from . import buildings, ground, landmarks, nature, relief, roads, works
from .canvas import TileCanvas
from .staging import staged
from .tileset import TilesetBuilder

scree = partial(ground.gravel, bed=(124, 94, 72), stone=(166, 136, 112))
RAMPART = buildings.BuildingStyle((138, 132, 124), (196, 190, 178), (112, 104, 98), (0, 0), 0, 0)


def desert() -> TilesetBuilder:
    tiles = TilesetBuilder("desert")
    tiles.add("sand", "open", map(ground.sand, range(8)))
    _add_patches(tiles)
    _add_scenery(tiles)
    _add_decoration(tiles)
    _add_outpost(tiles)
    return tiles


def _add_patches(tiles: TilesetBuilder) -> None:
    tiles.add_patch("highway", "road", roads.highway, edges=2, middles=6)
    tiles.add_patch("clay", "open", ground.clay, middles=6)
    tiles.add_patch("dunes", "rough", ground.dunes, middles=3)
    tiles.add_patch("scree", "rough", scree, middles=3)
    tiles.add_patch("chasm", "pit", relief.chasm, edges=2, middles=3)
    tiles.add_patch("mesa", "wall", relief.cliff, edges=3, middles=10)
    tiles.add_patch("caprock", "wall", partial(relief.cliff, summit=relief.CAPROCK), edges=2, middles=10)
    tiles.add_patch("adobe", "wall", partial(buildings.building, style=buildings.ADOBE), edges=3)
    tiles.add_brush("shadow", None, "corner", relief.shadows(drop=16, softness=9))


def _add_scenery(tiles: TilesetBuilder) -> None:
    tiles.add("scrub", "cover", (staged(nature.scrub(seed)) for seed in range(4)))
    tiles.add("cacti", "cover", (staged(nature.cactus_clump(seed)) for seed in range(2)))
    tiles.add("sandbags", "cover", (staged(works.sandbags().turned(yaw=yaw)) for yaw in (0, 90, 180, 270)))
    tiles.add("boulder", "wall", (staged(nature.boulder(seed), ground=1) for seed in range(4)))
    tiles.add("butte", "wall", (staged(nature.butte(seed), 2, 2, ground=1) for seed in (5, 10)))
    tiles.add("well", "pit", [relief.well()])


def _add_decoration(tiles: TilesetBuilder) -> None:
    tiles.add("wind pump", None, [staged(works.wind_pump(), 2, 2)])
    tiles.add("skeleton", None, [staged(nature.skeleton(), 3, 2).keep(0.55)])
    tiles.add("ripples", None, map(ground.ripples, (1, 3)))
    for name, colour in (("dark sand", (92, 52, 40)), ("pale sand", (214, 176, 126))):
        tiles.add(f"wide {name}", None, [ground.stain(3, colour, 0.17, 3)])
        tiles.add(name, None, [ground.stain(7, colour, 0.17, 2)])
    tiles.add("skid marks", None, map(roads.skid_marks, (22, -22)))
    tiles.add("crack", None, map(roads.crack, range(3)))
    tiles.add("tuft", None, map(_tuft, range(4)))
    tiles.add("summit stones", None, (staged(nature.stones(seed)) for seed in range(4)))
    bushes = (nature.bush(np.random.default_rng(seed), 0.13 + seed / 30, nature.SAGE) for seed in range(2))
    tiles.add("summit bush", None, map(staged, bushes))
    tiles.add_each(
        None, {"water tank": staged(works.water_tank()), "solar panels": staged(works.solar_panels())}
    )
    tiles.add_each(None, roads.highway_markings())


def _add_outpost(tiles: TilesetBuilder) -> None:
    tiles.add("storage tank", "wall", [staged(landmarks.storage_tank(), 2, 2)])
    tiles.add(
        "container", "wall", (staged(works.container(paint), 2, 1) for paint in (works.RUST, works.STEEL))
    )
    tiles.add("barriers", "cover", (staged(works.barriers().turned(yaw=yaw)) for yaw in (0, 90)))
    tiles.add_each(None, {"dish": staged(landmarks.dish(), 2, 2), "helipad": landmarks.helipad()})
    tiles.add_each(None, {"fans": staged(works.fans()), "vents": staged(works.vents())})
    tiles.add_patch("yard", "open", ground.yard, middles=3)
    tiles.add_patch("rampart", "wall", partial(buildings.building, style=RAMPART), edges=2)


def _tuft(seed: int) -> TileCanvas:
    """Dry grass, too slight to be taken for cover."""
    canvas, random = TileCanvas(), np.random.default_rng(seed)
    for x, y in random.uniform(14, 52, (2, 2)):
        canvas.paint((70, 48, 36), 0.2 * canvas.line((x - 1, y), (x + 6, y + 1), 3))
        for lean in range(-6, 7, 2):
            tip = (x + lean, y - random.uniform(6, 10) + abs(lean) / 2)
            canvas.paint(
                (196, 178, 116) if lean % 4 else (118, 108, 66), canvas.line((x + lean / 4, y), tip, 1)
            )
    return canvas
