"""A quick look at a stock map, so that a menu can list many without loading any."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.content.tiled import read_document
from game.content.tiled.problems import FlawError

_SECRETS = frozenset({"hidden", "disguised", "secrets"})


class MapSummary(NamedTuple):
    title: str
    chase: bool
    sides: int
    secrets: bool
    featured: bool
    objective: str


def glance(path: Path) -> MapSummary:
    """Only for the game's own maps: it takes names and values exactly as they are typed."""
    found: set[tuple[str, str]] = set()
    with suppress(FlawError):  # loading the map will say what is wrong with it
        properties = read_document(path, "map").iter("property")
        found = {(each.get("name", ""), each.get("value", "")) for each in properties}
    return MapSummary(
        title=next((value for name, value in found if name == "title"), path.stem),
        chase=("scale", "chase") in found,
        sides=sum(name == "side" and value != "0" for name, value in found),
        secrets=any(name in _SECRETS and value == "true" for name, value in found),
        featured=("featured", "true") in found,
        objective=next((value for name, value in found if name == "objective"), ""),
    )
