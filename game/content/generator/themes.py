"""How each stock tileset draws the marks of a sketch."""

from collections.abc import Mapping
from typing import NamedTuple

from game.content.generator.sketch import Mark


class MarkLook(NamedTuple):
    """Pictures go where they fit, the largest first, and the brush paints what is left."""

    brush: str = ""
    pictures: tuple[str, ...] = ()
    clutter: tuple[str, ...] = ()  # scattered on top
    built: bool = False  # it ends at the map's edge, where natural ground would go on
    upper_tier: str = ""  # the brush for a cliff that stands on this one


class MapTheme(NamedTuple):
    ground: str
    highway: str
    weathering: tuple[str, ...]
    looks: Mapping[Mark, MarkLook]
    places: tuple[str, ...]  # words for the titles of generated maps
    landmark: str  # lies flat in the middle of a generated skirmish
    urban: bool = False


# The pictures that take more than one square.
SIZES = {
    (2, 1): ("container",),
    (3, 1): ("pipes", "skid marks"),
    (1, 2): ("chimney", "mast"),
    (2, 2): (
        *("furnace", "grime", "butte", "well", "wind pump", "ripples", "dark sand", "pale sand"),
        *("berg", "reactor", "dish", "fountain", "storage tank", "dome", "powder", "blue snow"),
    ),
    (3, 2): ("skeleton",),
    (3, 3): ("wide grime", "wide dark sand", "wide pale sand", "wide powder", "wide blue snow"),
    (4, 4): ("roundel", "landing pad"),
}

_CITY = MapTheme(
    ground="paving",
    highway="expressway",
    weathering=("wide grime", "grime", "grime", "crack", "crack", "manhole"),
    looks={
        Mark.GROUND: MarkLook(),
        Mark.YARD: MarkLook("yard"),
        Mark.FIELD: MarkLook("lawn", clutter=("flowers",)),
        Mark.ROAD: MarkLook("street"),
        Mark.ROUGH: MarkLook("rubble"),
        Mark.STONES: MarkLook("rubble", clutter=("debris",)),
        Mark.PLANTS: MarkLook(pictures=("tree", "tree", "planter")),
        Mark.BARRICADE: MarkLook(pictures=("barriers", "sandbags")),
        Mark.WALL: MarkLook("office", clutter=("fans", "solar panels", "water tank", "vents"), built=True),
        Mark.BUILDING: MarkLook("foundry", clutter=("furnace", "chimney", "skylight", "vents"), built=True),
        Mark.SHED: MarkLook("depot", clutter=("pipes", "skylight", "fans"), built=True),
        Mark.BLOCK: MarkLook("depot", ("container",), built=True),
        Mark.PIT: MarkLook("canal", clutter=("rings",)),
        Mark.SHAFT: MarkLook("slag pit", clutter=("embers",), built=True),
    },
    places=("Cross", "Quarter", "Works", "Yards", "Circus", "Wharf"),
    landmark="roundel",
    urban=True,
)

_DESERT = MapTheme(
    ground="sand",
    highway="highway",
    weathering=("wide dark sand", "wide pale sand", "dark sand", "pale sand", "ripples", "crack"),
    looks={
        Mark.GROUND: MarkLook(clutter=("tuft",)),
        Mark.YARD: MarkLook("clay"),
        Mark.FIELD: MarkLook("clay", clutter=("tuft",)),
        Mark.ROAD: MarkLook("highway"),
        Mark.ROUGH: MarkLook("dunes"),
        Mark.STONES: MarkLook("scree"),
        Mark.PLANTS: MarkLook(pictures=("scrub", "cacti")),
        Mark.BARRICADE: MarkLook(pictures=("sandbags",)),
        Mark.WALL: MarkLook("mesa", clutter=("summit stones", "summit bush"), upper_tier="caprock"),
        Mark.BUILDING: MarkLook("adobe", clutter=("wind pump", "water tank"), built=True),
        Mark.SHED: MarkLook("adobe", clutter=("solar panels", "water tank"), built=True),
        Mark.BLOCK: MarkLook(pictures=("butte", "boulder")),
        Mark.PIT: MarkLook("chasm"),
        Mark.SHAFT: MarkLook("chasm", ("well",)),
    },
    places=("Gulch", "Flats", "Basin", "Wash", "Mesa", "Springs"),
    landmark="",
)

_FROST = MapTheme(
    ground="snow",
    highway="track",
    weathering=("wide powder", "wide blue snow", "powder", "blue snow"),
    looks={
        Mark.GROUND: MarkLook(clutter=("footprints",)),
        Mark.YARD: MarkLook("deck", built=True),
        Mark.FIELD: MarkLook("sheet ice"),
        Mark.ROAD: MarkLook("track"),
        Mark.ROUGH: MarkLook("drifts"),
        Mark.STONES: MarkLook("shards"),
        Mark.PLANTS: MarkLook(pictures=("firs",)),
        Mark.BARRICADE: MarkLook(pictures=("barriers",)),
        Mark.WALL: MarkLook("glacier", clutter=("hummocks",), upper_tier="ice cap"),
        Mark.BUILDING: MarkLook("station", clutter=("dome", "mast", "solar panels"), built=True),
        Mark.SHED: MarkLook("hangar", clutter=("skylight", "vents"), built=True),
        Mark.BLOCK: MarkLook(pictures=("berg", "serac")),
        Mark.PIT: MarkLook("crevasse"),
        Mark.SHAFT: MarkLook("coolant", clutter=("bubbles",), built=True),
    },
    places=("Shelf", "Station", "Glacier", "Drift", "Floe", "Outpost"),
    landmark="landing pad",
)

THEMES = {"city": _CITY, "desert": _DESERT, "frost": _FROST}


def size_of(picture: str) -> tuple[int, int]:
    return next((size for size, pictures in SIZES.items() if picture in pictures), (1, 1))
