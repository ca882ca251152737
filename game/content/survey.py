"""Finding out which properties the game reads, by watching it read a blank map."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from game.content.errors import BadFileError
from game.content.fields import Fields
from game.content.lighting import LAMP_CLASS
from game.content.reading import AREA_KINDS, PLACED_KINDS, Reader
from game.content.terrain import GROUND_CLASS, TERRAINS
from game.content.tiled import MapObject, Picture, TiledMap
from game.content.tiled.shapes import Shape

T = TypeVar("T")

_MOST_LISTED_NUMBERS = 10


class MapProperty(NamedTuple):
    """What a property may be: true or false, one or several of some words, or else any text."""

    words: tuple[str, ...] = ()
    several: bool = False
    flag: bool | None = None  # the default, if it is true or false


class RecordingFields(Fields):
    """Fields that note each question put to them."""

    def __init__(self, place: str, values: Mapping[str, object], problems: list[str]) -> None:
        super().__init__(place, values, problems)
        self.questions: dict[str, MapProperty] = {}

    def number(self, name: str, default: T, least: int, most: int) -> int | T:
        if most - least < _MOST_LISTED_NUMBERS:
            self.questions[name] = MapProperty(tuple(map(str, range(least, most + 1))))
        return super().number(name, default, least, most)

    def flag(self, name: str, default: bool = False) -> bool:
        self.questions[name] = MapProperty(flag=default)
        return super().flag(name, default)

    def choice(self, name: str, options: Mapping[str, T], default: T) -> T:
        self.questions[name] = MapProperty(tuple(options))
        return super().choice(name, options, default)

    def optional(self, name: str, options: Mapping[str, T]) -> T | None:
        self.questions[name] = MapProperty(tuple(options))
        return super().optional(name, options)

    def several(self, name: str, options: Mapping[str, T]) -> tuple[T, ...] | None:
        self.questions[name] = MapProperty(tuple(options), several=True)
        return super().several(name, options)

    def _get(self, name: str) -> object | None:
        self.questions.setdefault(name, MapProperty())
        return super()._get(name)


def vocabulary() -> dict[str, dict[str, MapProperty]]:
    """Each class's properties, found by reading a blank object of it, so that no list can fall behind."""
    shape = Shape("polyline", (0, 0), ((0, 0),), 0, (1, 1), (1, 1))
    kinds = *sorted(PLACED_KINDS), *AREA_KINDS, LAMP_CLASS
    things = tuple(MapObject(0, "", kind, {}, (0, 0), shape) for kind in kinds)
    blank = TiledMap(1, 1, {}, (("",),), things, Picture(Path(), 1, 1, 1, 1, ()))
    reader = Reader(Path(), blank, RecordingFields)
    with suppress(BadFileError):
        reader.read()
    terrain = MapProperty(tuple(filter(None, TERRAINS)))
    found = {
        kind: {name: terrain if name == "terrain" else asked for name, asked in fields.questions.items()}
        for kind, fields in reader.last_read.items()
        if isinstance(fields, RecordingFields)
    }
    return found | {GROUND_CLASS: {"terrain": terrain}}
