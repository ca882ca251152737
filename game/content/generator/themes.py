"""How each stock tileset draws the marks of a sketch."""

from collections.abc import Mapping
from typing import NamedTuple

from game.content.generator.sketch import Mark


class Look(NamedTuple):
    """Pictures go where they fit, the largest first, and the brush paints what is left."""

    brush: str = ""
    pictures: tuple[str, ...] = ()
    clutter: tuple[str, ...] = ()  # scattered on top
    built: bool = False  # it ends at the map's edge, where natural ground would go on
    upper_tier: str = ""  # the brush for a cliff that stands on this one


class Theme(NamedTuple):
    ground: str
    highway: str
    weathering: tuple[str, ...]
    looks: Mapping[Mark, Look]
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

_CITY = Theme(
    ground="paving",
    highway="expressway",
    weathering=("wide grime", "grime", "grime", "crack", "crack", "manhole"),
    looks={
        Mark.GROUND: Look(),
        Mark.YARD: Look("yard"),
        Mark.FIELD: Look("lawn", clutter=("flowers",)),
        Mark.ROAD: Look("street"),
        Mark.ROUGH: Look("rubble"),
        Mark.STONES: Look("rubble", clutter=("debris",)),
        Mark.PLANTS: Look(pictures=("tree", "tree", "planter")),
        Mark.BARRICADE: Look(pictures=("barriers", "sandbags")),
        Mark.WALL: Look("office", clutter=("fans", "solar panels", "water tank", "vents"), built=True),
        Mark.BUILDING: Look("foundry", clutter=("furnace", "chimney", "skylight", "vents"), built=True),
        Mark.SHED: Look("depot", clutter=("pipes", "skylight", "fans"), built=True),
        Mark.BLOCK: Look("depot", ("container",), built=True),
        Mark.PIT: Look("canal", clutter=("rings",)),
        Mark.SHAFT: Look("slag pit", clutter=("embers",), built=True),
    },
    places=("Cross", "Quarter", "Works", "Yards", "Circus", "Wharf"),
    landmark="roundel",
    urban=True,
)

_DESERT = Theme(
    ground="sand",
    highway="highway",
    weathering=("wide dark sand", "wide pale sand", "dark sand", "pale sand", "ripples", "crack"),
    looks={
        Mark.GROUND: Look(clutter=("tuft",)),
        Mark.YARD: Look("clay"),
        Mark.FIELD: Look("clay", clutter=("tuft",)),
        Mark.ROAD: Look("highway"),
        Mark.ROUGH: Look("dunes"),
        Mark.STONES: Look("scree"),
        Mark.PLANTS: Look(pictures=("scrub", "cacti")),
        Mark.BARRICADE: Look(pictures=("sandbags",)),
        Mark.WALL: Look("mesa", clutter=("summit stones", "summit bush"), upper_tier="caprock"),
        Mark.BUILDING: Look("adobe", clutter=("wind pump", "water tank"), built=True),
        Mark.SHED: Look("adobe", clutter=("solar panels", "water tank"), built=True),
        Mark.BLOCK: Look(pictures=("butte", "boulder")),
        Mark.PIT: Look("chasm"),
        Mark.SHAFT: Look("chasm", ("well",)),
    },
    places=("Gulch", "Flats", "Basin", "Wash", "Mesa", "Springs"),
    landmark="",
)

_FROST = Theme(
    ground="snow",
    highway="track",
    weathering=("wide powder", "wide blue snow", "powder", "blue snow"),
    looks={
        Mark.GROUND: Look(clutter=("footprints",)),
        Mark.YARD: Look("deck", built=True),
        Mark.FIELD: Look("sheet ice"),
        Mark.ROAD: Look("track"),
        Mark.ROUGH: Look("drifts"),
        Mark.STONES: Look("shards"),
        Mark.PLANTS: Look(pictures=("firs",)),
        Mark.BARRICADE: Look(pictures=("barriers",)),
        Mark.WALL: Look("glacier", clutter=("hummocks",), upper_tier="ice cap"),
        Mark.BUILDING: Look("station", clutter=("dome", "mast", "solar panels"), built=True),
        Mark.SHED: Look("hangar", clutter=("skylight", "vents"), built=True),
        Mark.BLOCK: Look(pictures=("berg", "serac")),
        Mark.PIT: Look("crevasse"),
        Mark.SHAFT: Look("coolant", clutter=("bubbles",), built=True),
    },
    places=("Shelf", "Station", "Glacier", "Drift", "Floe", "Outpost"),
    landmark="landing pad",
)

THEMES = {"city": _CITY, "desert": _DESERT, "frost": _FROST}


def size_of(picture: str) -> tuple[int, int]:
    return next((size for size, pictures in SIZES.items() if picture in pictures), (1, 1))
