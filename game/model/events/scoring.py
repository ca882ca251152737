"""Events of points, zones, drops, cores and reinforcements."""

from msgspec.structs import replace

from game.model.battle import Battle
from game.model.events.base import About, Event
from game.model.geometry import Square
from game.model.scoring import Drop
from game.model.unit import Unit


def _with_point(battle: Battle, team: int) -> Battle:
    return battle.with_scoring(points={**battle.scoring.points, team: battle.scoring.of(team) + 1})


def _swapped(battle: Battle, old: Drop | None, *new: Drop) -> Battle:
    drops = list(battle.scoring.drops)
    if old is None:
        raise LookupError("there is no such drop")
    index = drops.index(old)
    return battle.with_scoring(drops=(*drops[:index], *new, *drops[index + 1 :]))


def _lying_at(battle: Battle, square: Square) -> Drop | None:
    return next((drop for drop in battle.scoring.lying(battle.round) if drop.square == square), None)


class ZoneScored(Event, frozen=True):
    team: int
    zone: int  # its place in the list

    about = About()

    def apply(self, battle: Battle) -> Battle:
        return _with_point(battle, self.team)


class ZonesAnnounced(Event, frozen=True):
    """These zones, and no others, will be live next round."""

    zones: tuple[int, ...]

    about = About()


class DropAnnounced(Event, frozen=True):
    square: Square
    lands: int

    about = About(squares="square")

    def apply(self, battle: Battle) -> Battle:
        return battle.with_scoring(drops=(*battle.scoring.drops, Drop(self.square, self.lands)))


class DropLanded(Event, frozen=True):
    square: Square

    about = About(squares="square")


class Salvaged(Event, frozen=True):
    unit: int
    team: int
    square: Square

    about = About("unit", squares="square")

    def apply(self, battle: Battle) -> Battle:
        return _with_point(_swapped(battle, _lying_at(battle, self.square)), self.team)


class CoreTaken(Event, frozen=True):
    unit: int
    square: Square

    about = About("unit", squares="square")

    def apply(self, battle: Battle) -> Battle:
        return _swapped(battle, _lying_at(battle, self.square), Drop(self.square, 0, self.unit))


class CorePassed(Event, frozen=True):
    unit: int
    by: int

    about = About("unit by")

    def apply(self, battle: Battle) -> Battle:
        square = battle.units[self.unit].square
        return _swapped(battle, battle.scoring.carried_by(self.by), Drop(square, 0, self.unit))


class CoreLost(Event, frozen=True):
    unit: int
    square: Square

    about = About("unit", squares="square")

    def apply(self, battle: Battle) -> Battle:
        return _swapped(battle, battle.scoring.carried_by(self.unit), Drop(self.square, 0))


class CoreDelivered(Event, frozen=True):
    unit: int
    team: int

    about = About("unit")

    def apply(self, battle: Battle) -> Battle:
        return _with_point(_swapped(battle, battle.scoring.carried_by(self.unit)), self.team)


class Arrived(Event, frozen=True):
    """A new unit joins the end of the order, or a lost one is back in its old place."""

    newcomer: Unit

    about = About("unit", squares="square")

    @property
    def unit(self) -> int:
        return self.newcomer.id

    @property
    def square(self) -> Square:
        return self.newcomer.square

    def apply(self, battle: Battle) -> Battle:
        joins = battle.order and self.unit not in battle.order
        order = (*battle.order, self.unit) if joins else battle.order
        return replace(battle, units={**battle.units, self.unit: self.newcomer}, order=order)
