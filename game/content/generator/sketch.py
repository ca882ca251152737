"""A map as its designer thinks of it: rows of marks, and a list of objects."""

import re
from collections.abc import Mapping, Sequence
from enum import StrEnum
from itertools import islice
from typing import NamedTuple

from game.model.board import Terrain

Value = str | int | bool


class Mark(StrEnum):
    """What a character of a sketch stands for. Every tileset has its own look for each."""

    GROUND = "."
    YARD = ","
    FIELD = "_"
    ROAD = "="
    CENTRE_LINE = "-"  # a sketch with one of these has highways, whose corners are cut, in place of streets
    ROUGH = "~"
    STONES = "%"
    PLANTS = "+"
    BARRICADE = "x"
    WALL = "#"
    BUILDING = "B"
    SHED = "S"
    BLOCK = "R"
    PIT = "O"
    SHAFT = "W"

    @property
    def terrain(self) -> Terrain:
        return _TERRAINS[self]


_MARKS = {
    Terrain.OPEN: ".,_",
    Terrain.ROAD: "=-",
    Terrain.ROUGH: "~%",
    Terrain.COVER: "+x",
    Terrain.WALL: "#BSR",
    Terrain.PIT: "OW",
}
_TERRAINS = {mark: terrain for terrain, marks in _MARKS.items() for mark in marks}


class Thing(NamedTuple):
    """A Tiled object of class `kind`, measured in squares."""

    kind: str
    name: str
    x: int
    y: int
    width: int
    height: int
    properties: Mapping[str, Value]


class Decal(NamedTuple):
    """A named picture from the tileset, such as a landmark, by its top left square."""

    name: str
    x: int
    y: int


class Sketch(NamedTuple):
    tileset: str
    rows: Sequence[str]
    properties: Mapping[str, Value]
    things: Sequence[Thing] = ()
    decals: Sequence[Decal] = ()
    seed: int = 0  # picks among tiles that mean the same


def area(kind: str, name: str, x: int, y: int, width: int, height: int, /, **properties: Value) -> Thing:
    return Thing(kind, name, x, y, width, height, properties)


def piece(kind: str, name: str, x: int, y: int, /, **properties: Value) -> Thing:
    """An object on one square."""
    return Thing(kind, name, x, y, 1, 1, properties)


def unit(sheet: str, side: int, x: int, y: int, /, **properties: Value) -> Thing:
    return piece("unit", sheet.title(), x, y, sheet=sheet, side=side, **properties)


def rows_of_marks(text: str, most: int) -> list[str]:
    """A row for each line with marks, up to `most` of each. Spaces and tabs between them mean nothing.

    >>> rows_of_marks("# . #\\n\\n  #\\t.\\t.\\n", 9)
    ['#.#', '#..']
    """
    lines = islice(re.finditer(r"\S.*", text), most)
    return ["".join(mark[0] for mark in islice(re.finditer(r"\S", line[0]), most)) for line in lines]


def faults(rows: Sequence[str]) -> list[str]:
    """Why these rows can't be painted."""
    if not any(rows):
        return [f"it has no squares. Draw rows of these marks: {' '.join(Mark)}"]
    found, known = [], set(Mark)
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            found.append(
                f"row {number} has {len(row)} squares and row 1 has {len(rows[0])}. Make them equal."
            )
        if strange := next((mark for mark in row if mark not in known), None):
            found.append(f"row {number}: {strange!r} is not a mark. Use one of: {' '.join(Mark)}")
    return found
