"""Between a draft's things and the objects that the game's map reader takes."""

from functools import cache
from pathlib import Path

from game.content.library import Library
from game.content.placing import PLACERS
from game.content.tiled import MapObject
from game.content.tiled.shapes import Shape
from game.model.geometry import Square
from game.model.sheet import Sheet
from game.play.editor.draft import AREAS, MapThing


class _Squares(Shape, frozen=True):
    """A shape whose squares are known already."""

    covered: tuple[Square, ...]

    def squares(self) -> tuple[Square, ...]:
        return self.covered


class RememberingLibrary(Library):
    """A draft is read again at every change, so each sheet's file is read only once."""

    def __init__(self) -> None:
        super().__init__()
        self._sheet = cache(super().sheet)

    def sheet(self, path: Path) -> Sheet:
        return self._sheet(path)


def as_thing(found: MapObject, id: int) -> MapThing:
    squares = found.squares if found.kind in AREAS else [found.square]
    return MapThing(id, found.kind, found.name, tuple(map(Square._make, squares)), found.properties)


def as_object(thing: MapThing) -> MapObject:
    shape = _Squares("polygon", (0, 0), (), 0, (1, 1), (1, 1), thing.squares)
    square = thing.squares[0] if thing.squares else (-1, -1)
    return MapObject(thing.id, thing.name, thing.kind, dict(thing.properties), square, shape)


def is_piece(kind: str) -> bool:
    """Whether an object of this class is a unit on the table."""
    return kind in PLACERS
