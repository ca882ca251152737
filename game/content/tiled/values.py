"""What a Tiled map says, before the game gives it a meaning."""

from functools import cached_property
from pathlib import Path

from msgspec import Struct

from game.content.errors import BadFileError
from game.content.tiled.layers import LayerTags, PaintedLayer
from game.content.tiled.picture import Picture
from game.content.tiled.shapes import Shape, Square


class MapObject(Struct, frozen=True, dict=True):
    """An object. `kind` is its class; its own class and properties win over its template's, then its tile's.

    `square` is the square under its centre, which may be off the board. `collision` is the box round its
    tile's collision shapes.
    """

    id: int
    name: str
    kind: str
    properties: dict[str, str]
    square: Square
    shape: Shape
    layer: LayerTags = LayerTags()
    collision: Shape | None = None

    @property
    def place(self) -> str:
        """How a message names it."""
        name = f' "{self.name}"' if self.name else ""
        return f"{self.kind or 'object'}{name} (object {self.id})"

    @cached_property
    def squares(self) -> tuple[Square, ...]:
        """The squares of the board whose centres it covers, and `square`, in reading order.

        Worked out on demand, because a map may hold thousands of huge shapes that nobody asks about.
        """
        return self.shape.squares()


class TiledMap(Struct, frozen=True):
    """A map, measured in squares.

    Names of properties are stripped and in lower case, and values are text. A member of a class property is
    named `property.member`, and a list's items are joined by commas. `terrain` holds rows of the deciding
    `terrain` word of the tiles and tile layers, unchecked, or "" where there is none. `layers` has the tile
    layers, from the bottom up.
    """

    width: int
    height: int
    properties: dict[str, str]
    terrain: tuple[tuple[str, ...], ...]
    objects: tuple[MapObject, ...]
    picture: Picture
    layers: tuple[PaintedLayer, ...] = ()
    has_image_layer: bool = False


class FlawedMapError(BadFileError):
    """Parts of a map can't be read. `rest` has the others, which may be wrong in ways of their own."""

    def __init__(self, path: Path, *problems: str, rest: TiledMap) -> None:
        super().__init__(path, *problems)
        self.rest = rest
