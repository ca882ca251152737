"""The city tileset."""

from functools import partial

from . import buildings, ground, landmarks, living, nature, relief, roads, works
from .canvas import INK
from .staging import staged
from .tileset import TilesetBuilder

rubble = partial(ground.gravel, bed=(84, 80, 80), stone=(142, 140, 140))


def city() -> TilesetBuilder:
    tiles = TilesetBuilder("city")
    tiles.add("paving", "open", map(ground.paving, range(8)))
    _add_patches(tiles)
    _add_scenery(tiles)
    _add_roof_clutter(tiles)
    _add_decoration(tiles)
    _add_landmarks(tiles)
    _add_expressway(tiles)
    _add_movement(tiles)
    return tiles


def _add_patches(tiles: TilesetBuilder) -> None:
    tiles.add_patch("street", "road", roads.street, middles=6)
    tiles.add_patch("yard", "open", ground.yard, middles=3)
    tiles.add_patch("lawn", "open", ground.lawn, middles=4)
    tiles.add_patch("rubble", "rough", rubble, middles=2)
    tiles.add_patch("canal", "pit", relief.canal, middles=2)
    tiles.add_patch("slag pit", "pit", relief.slag_pit, edges=2, middles=2)
    styles = {"office": buildings.OFFICE, "foundry": buildings.FOUNDRY, "depot": buildings.DEPOT}
    for name, style in styles.items():
        tiles.add_patch(name, "wall", partial(buildings.building, style=style), edges=3, middles=2)
    tiles.add_brush("shadow", None, "corner", relief.shadows(drop=10, softness=2.5))


def _add_scenery(tiles: TilesetBuilder) -> None:
    trees = [nature.tree(0), nature.tree(1), nature.tree(2), nature.tree(3, nature.AUTUMN)]
    tiles.add("tree", "cover", map(staged, trees))
    tiles.add("planter", "cover", (staged(nature.planter(seed)) for seed in range(2)))
    tiles.add("barriers", "cover", (staged(works.barriers().turned(yaw=yaw)) for yaw in (0, 90)))
    tiles.add("sandbags", "cover", (staged(works.sandbags().turned(yaw=yaw)) for yaw in (0, 90, 180, 270)))
    tiles.add("debris", "rough", (staged(works.debris(seed)) for seed in range(4)))
    colours = (works.RUST, (84, 122, 116), (150, 140, 112))
    tiles.add("container", "wall", (staged(works.container(colour), 2, 1) for colour in colours))


def _add_roof_clutter(tiles: TilesetBuilder) -> None:
    clutter = {
        "fans": staged(works.fans()),
        "water tank": staged(works.water_tank()),
        "skylight": staged(works.skylight()),
        "solar panels": staged(works.solar_panels()),
        "vents": staged(works.vents()),
        "pipes": staged(works.pipes(), 3, 1),
        "chimney": staged(works.chimney(), 1, 2),
        "furnace": staged(works.furnace(), 2, 2),
    }
    tiles.add_each(None, clutter)


def _add_decoration(tiles: TilesetBuilder) -> None:
    tiles.add_each(None, {"roundel": roads.roundel(), "manhole": roads.manhole()})
    tiles.add_each(
        None, {"wide grime": ground.stain(3, INK, 0.15, 3), "grime": ground.stain(2, INK, 0.15, 2)}
    )
    tiles.add("lamplight", None, [ground.lamplight()])
    tiles.add("flowers", None, map(ground.flowers, range(4)))
    tiles.add("skid marks", None, map(roads.skid_marks, (22, -22)))
    tiles.add("crack", None, map(roads.crack, range(3)))
    tiles.add_each(None, roads.street_markings())


def _add_landmarks(tiles: TilesetBuilder) -> None:
    colours = ((186, 72, 62), (62, 128, 132), (206, 160, 70))
    tiles.add("stall", "cover", (staged(landmarks.stall(colour)) for colour in colours))
    tiles.add("fountain", "wall", [staged(landmarks.fountain(), 2, 2)])
    tiles.add("storage tank", "wall", [staged(landmarks.storage_tank(), 2, 2)])
    tiles.add("dish", None, [staged(landmarks.dish(), 2, 2)])
    tiles.add("helipad", None, [landmarks.helipad()])
    barge = landmarks.barge(colours)
    tiles.add("barge", None, [staged(barge, 4, 2), staged(barge.turned(yaw=-90), 2, 4)])
    tiles.add_each(None, roads.race_markings())


def _add_expressway(tiles: TilesetBuilder) -> None:
    tiles.add_patch("expressway", "road", roads.expressway, middles=4)
    markings = roads.highway_markings()
    tiles.add_each(None, {name: paint for name, paint in markings.items() if name.startswith("dash")})


def _add_movement(tiles: TilesetBuilder) -> None:
    for name, frame in {
        "rings": partial(living.rings, colour=(132, 190, 200)),
        "embers": partial(living.bubbles, colour=(255, 196, 96)),
    }.items():
        tiles.add(name, None, [frame(0)])
        tiles.animate(name, 280, map(frame, living.PHASES[1:]))
    tiles.animate("fans", 140, (staged(works.fans(turn)) for turn in (30, 60)))
