"""A scenario that is being made: all that its map says beyond the units and rules on the table."""

from collections.abc import Iterable, Mapping
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from game.content.fields import tidy
from game.model.geometry import Square

AREAS = ("zone", "exit", "deploy", "home", "door", "shielded")
SPOTS = ("drop", "core", "pickup", "reinforcement")
USUAL_TILESET = "city"

Properties = Mapping[str, str]


class MapThing(Struct, frozen=True):
    """A map's object, in squares. `id` is its number in the file, and `kind` its class."""

    id: int
    kind: str
    name: str
    squares: tuple[Square, ...]
    properties: Properties = {}

    def get(self, name: str) -> str:
        return value_of(self.properties, name)

    def with_values(self, values: Properties) -> Self:
        return replace(self, properties=with_values(self.properties, values))

    def shifted(self, across: int, down: int) -> Self:
        return replace(self, squares=tuple(Square(x + across, y + down) for x, y in self.squares))


class LessonDraft(Struct, frozen=True):
    """A lesson that is being made. Its steps are as its file will have them."""

    title: str = ""
    summary: str = ""
    rule: str = "turn"
    steps: tuple[dict[str, object], ...] = ()
    cast: tuple[MapThing, ...] = ()  # the units of all its positions, each under a name of its own


class Draft(Struct, frozen=True):
    rows: tuple[str, ...]  # the ground, with no doors in it and nothing broken
    properties: Properties = {}
    things: tuple[MapThing, ...] = ()  # the `AREAS` and `SPOTS`
    pieces: Mapping[int, MapThing] = {}  # the object behind each unit, by the unit's id
    tiles: Mapping[str, Mapping[int, int]] = {}  # those painted since the map was opened
    tileset: str = USUAL_TILESET  # for a table that has no map
    next_id: int = 1
    lesson: LessonDraft = LessonDraft()

    def get(self, name: str) -> str:
        return value_of(self.properties, name)

    def thing(self, id: int | None) -> MapThing | None:
        return next((thing for thing in (*self.things, *self.pieces.values()) if thing.id == id), None)

    def with_values(self, values: Properties) -> Self:
        return replace(self, properties=with_values(self.properties, values))

    def with_thing(self, thing: MapThing) -> Self:
        """In place of the one with its id, or else added."""
        things = {each.id: each for each in (*self.things, thing)}
        return replace(self, things=tuple(things.values()), next_id=max(self.next_id, thing.id + 1))

    def with_piece(self, unit: int, thing: MapThing) -> Self:
        return replace(self, pieces={**self.pieces, unit: thing}, next_id=max(self.next_id, thing.id + 1))

    def without(self, id: int) -> Self:
        return replace(self, things=tuple(thing for thing in self.things if thing.id != id))


def value_of(properties: Properties, name: str) -> str:
    return next((value for key, value in properties.items() if tidy(key) == tidy(name)), "")


def with_values(properties: Properties, values: Properties) -> dict[str, str]:
    """A value takes the place of one under any spelling of its name. A blank one takes it out."""
    names = set(map(tidy, values))
    kept = {name: value for name, value in properties.items() if tidy(name) not in names}
    return kept | {name: value for name, value in values.items() if value}


def box_around(squares: Iterable[Square]) -> tuple[int, int, int, int]:
    """Left, top, width and height."""
    xs, ys = zip(*squares, strict=True)
    return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
