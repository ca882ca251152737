"""Events that change the ground. Every side sees them."""

from msgspec.structs import replace

from game.model.battle import Battle, Patch
from game.model.board import Terrain
from game.model.events.base import About, Event
from game.model.geometry import Square


class TrailLaid(Event, frozen=True):
    patch: Patch

    about = About(squares="squares")

    @property
    def squares(self) -> tuple[Square, ...]:
        return self.patch.squares

    def apply(self, battle: Battle) -> Battle:
        return replace(battle, patches=(*battle.patches, self.patch))


class TrailsFaded(Event, frozen=True):
    """The patches that were to last until an earlier round are gone."""

    about = About()

    def apply(self, battle: Battle) -> Battle:
        return replace(battle, patches=tuple(each for each in battle.patches if each.until >= battle.round))


class Skidded(Event, frozen=True):
    """Wheels met oil. What that does follows."""

    unit: int

    about = About("unit")


class Exploded(Event, frozen=True):
    """What it does follows."""

    unit: int
    squares: tuple[Square, ...]

    about = About("unit", squares="squares")


class Flattened(Event, frozen=True):
    squares: tuple[Square, ...]

    about = About(squares="squares")

    def apply(self, battle: Battle) -> Battle:
        return replace(battle, board=battle.board.with_terrain(self.squares, Terrain.DEBRIS))
