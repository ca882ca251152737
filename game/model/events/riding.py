"""Events of passengers, riders and traffic."""

from msgspec import Struct

from game.model.battle import Battle
from game.model.events.base import About, Event
from game.model.geometry import Heading, Square, Step
from game.model.unit import Category, Fate, Guise


class Boarded(Event, frozen=True):
    """A unit got into a vehicle or onto a mount."""

    unit: int
    host: int

    about = About("unit", targets="host")

    def apply(self, battle: Battle) -> Battle:
        square = battle.units[self.host].square
        return battle.with_unit(self.unit, aboard=self.host, piloting=False, square=square)


class TookControl(Event, frozen=True):
    """It has the wheel or the reins. A civilian who had them gives them up."""

    unit: int
    host: int

    about = About("unit", targets="host")

    def apply(self, battle: Battle) -> Battle:
        return battle.with_unit(self.unit, piloting=True).with_unit(self.host, cruise=Category.STATIONARY)


class GotOut(Event, frozen=True):
    unit: int
    host: int
    square: Square
    thrown: bool = False

    about = About("unit", targets="host", squares="square")

    def apply(self, battle: Battle) -> Battle:
        return battle.with_unit(self.unit, aboard=None, piloting=False, square=self.square)


class Spurred(Event, frozen=True):
    unit: int

    about = About("unit")

    def apply(self, battle: Battle) -> Battle:
        return battle.with_turn(spurred=True)


class Trip(Struct, frozen=True, omit_defaults=True):
    """One civilian's part in a round's traffic."""

    unit: int
    steps: tuple[Step, ...]
    heading: Heading
    category: Category
    leaves: bool = False  # off the edge of the map


class TrafficMoved(Event, frozen=True):
    """The civilians moved, all at once. A disguised unit's earlier steps are shown among theirs."""

    trips: tuple[Trip, ...]

    about = About(targets="units", squares="paths")

    @property
    def units(self) -> list[int]:
        return [trip.unit for trip in self.trips]

    @property
    def paths(self) -> list[Square]:
        return [step.square for trip in self.trips for step in trip.steps]

    def apply(self, battle: Battle) -> Battle:
        for trip in self.trips:
            unit = battle.units[trip.unit]
            square = trip.steps[-1].square if trip.steps else unit.square
            guise = unit.guise and Guise(unit.guise.sheet, square, trip.heading, trip.category)
            fate = Fate.ESCAPED if trip.leaves else unit.fate
            battle = battle.with_moved(unit.id, square)
            battle = battle.with_unit(
                unit.id, heading=trip.heading, category=trip.category, guise=guise, fate=fate
            )
        return battle
