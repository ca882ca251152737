"""Events of hiding, finding, scanning, jamming and hacking."""

from enum import StrEnum

from msgspec.structs import replace

from game.model.battle import Battle, Door, Pickup, Turn
from game.model.board import Terrain
from game.model.events.base import About, Event
from game.model.geometry import Square
from game.model.sheet import Form, Sheet
from game.model.unit import Jamming, Unit


class Giveaway(StrEnum):
    """What ended a unit's hiding or its disguise."""

    ACTED = "acted"
    STRUCK = "struck"
    TOUCHED = "touched"
    SEARCHED = "searched"
    HACKED = "hacked"
    CHOSE = "chose"


class Hid(Event, frozen=True):
    unit: int

    about = About("unit")

    def apply(self, battle: Battle) -> Battle:
        return battle.with_unit(self.unit, hidden=True, found_by=())


class Disguised(Event, frozen=True):
    unit: int
    sheet: Sheet

    about = About("unit")

    def apply(self, battle: Battle) -> Battle:
        return battle.with_guise(self.unit, self.sheet)


class Searched(Event, frozen=True):
    unit: int

    about = About("unit")


class FoundNothing(Event, frozen=True):
    """Only the searcher's team is told: to others, its absence would be a clue."""

    unit: int

    about = About("unit")


class Found(Event, frozen=True):
    """A hidden unit is known to its finder's team, and to no other."""

    unit: int
    by: int

    about = About("unit by")

    def apply(self, battle: Battle) -> Battle:
        finders = battle.units[self.unit].found_by
        return battle.with_unit(self.unit, found_by=tuple(dict.fromkeys((*finders, self.by))))


class Revealed(Event, frozen=True):
    """Everyone sees a unit for what it is."""

    unit: int
    giveaway: Giveaway

    about = About("unit")

    def apply(self, battle: Battle) -> Battle:
        return battle.with_unit(self.unit, hidden=False, found_by=(), guise=None)


class Alerted(Event, frozen=True):
    """Patrols have noticed something, and walk at their own Speed."""

    units: tuple[int, ...]

    about = About(group="units")

    def apply(self, battle: Battle) -> Battle:
        for unit in self.units:
            battle = battle.with_unit(unit, patrolling=False)
        return battle


class TrapSprung(Event, frozen=True):
    unit: int
    target: int

    about = About("unit", targets="target")


class Scanned(Event, frozen=True):
    unit: int
    target: int
    form: Form

    about = About("unit", targets="target")

    def apply(self, battle: Battle) -> Battle:
        return battle.with_unit(self.unit, sheet=replace(battle.units[self.unit].sheet, form=self.form))


class JamBegan(Event, frozen=True):
    unit: int
    face: int
    jam: Jamming

    about = About("unit")

    def apply(self, battle: Battle) -> Battle:
        return battle.with_unit(self.unit, jam=self.jam)


class BrokeThrough(Event, frozen=True):
    unit: int
    by: int  # the jammer

    about = About("unit by")

    def apply(self, battle: Battle) -> Battle:
        jam = battle.units[self.by].jam
        return battle.with_unit(self.by, jam=jam and replace(jam, through=(*jam.through, self.unit)))


class JamEnded(Event, frozen=True):
    unit: int

    about = About("unit")

    def apply(self, battle: Battle) -> Battle:
        return battle.with_unit(self.unit, jam=None)


class ChangedHands(Event, frozen=True):
    """A terminal or a turret now answers to another side."""

    unit: int
    side: int

    about = About("unit")

    def apply(self, battle: Battle) -> Battle:
        if battle.units[self.unit].is_prop:
            return battle.with_unit(self.unit, owner=self.side)
        joins = battle.order and self.unit not in battle.order
        battle = replace(battle, order=(*battle.order, self.unit)) if joins else battle
        return battle.with_unit(self.unit, side=self.side)


class DoorsOpened(Event, frozen=True):
    squares: tuple[Square, ...]

    about = About(squares="squares")

    def apply(self, battle: Battle) -> Battle:
        doors = tuple(Door(door.square, door.open or door.square in self.squares) for door in battle.doors)
        return replace(battle, doors=doors, board=battle.board.with_terrain(self.squares, Terrain.OPEN))


class Noticed(Event, frozen=True):
    """Only a side's view has this: what changed before its eyes, for a cause that it was not shown."""

    changed: tuple[Unit, ...]
    vanished: tuple[int, ...]
    order: tuple[int, ...]
    acted: tuple[int, ...]
    turn: Turn
    pickups: tuple[Pickup, ...]
    partial: bool

    about = About()

    def apply(self, battle: Battle) -> Battle:
        units = {number: unit for number, unit in battle.units.items() if number not in self.vanished}
        return replace(
            battle,
            units=dict(sorted((units | {unit.id: unit for unit in self.changed}).items())),
            order=self.order,
            acted=self.acted,
            turn=self.turn,
            pickups=self.pickups,
            partial=self.partial,
        )
