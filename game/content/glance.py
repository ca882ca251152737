"""A quick look at a stock map, so that a menu can list many without loading any."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import ParseError, parse

_SECRETS = frozenset({"hidden", "disguised", "secrets"})


class Glance(NamedTuple):
    title: str
    chase: bool
    sides: int
    secrets: bool


def glance(path: Path) -> Glance:
    """Only for the game's own maps: it has none of the real reader's limits, or its patience with typing."""
    found: set[tuple[str, str]] = set()
    with suppress(OSError, ParseError):  # loading the map will say what is wrong with it
        found = {(each.get("name", ""), each.get("value", "")) for each in parse(path).iter("property")}
    return Glance(
        title=next((value for name, value in found if name == "title"), path.stem),
        chase=("scale", "chase") in found,
        sides=sum(name == "side" and value != "0" for name, value in found),
        secrets=any(name in _SECRETS and value == "true" for name, value in found),
    )
