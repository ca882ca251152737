"""Events that move a unit or change how it moves."""

from msgspec.structs import replace

from game.model.battle import Battle
from game.model.card import Card
from game.model.events.base import About, Event
from game.model.geometry import Heading, Square, Step
from game.model.unit import Category, Fate, Mode, Momentum, Stunt


class Moved(Event, frozen=True):
    """The acting unit, or what it steers, walked, skated or drove at least one step."""

    unit: int
    steps: tuple[Step, ...]
    sprint: bool = False
    leap: bool = False  # through the air, as one long step

    about = About("unit", squares="path")

    @property
    def path(self) -> list[Square]:
        return [step.square for step in self.steps]

    def apply(self, battle: Battle) -> Battle:
        turn, last = battle.turn, self.steps[-1]
        unit = battle.units[self.unit]
        guise = unit.guise and replace(unit.guise, steps=unit.guise.steps + self.steps)
        rolling = unit.mode is Mode.SKATING
        battle = battle.with_unit(
            unit.id, heading=last.heading, rolling=rolling, carried_by=None, guise=guise
        )
        if unit.id != turn.unit and battle.between_turns:  # it rolls on as the round ends
            return battle.with_moved(unit.id, last.square)
        if unit.id != turn.unit and unit.id not in battle.acted:
            # A vehicle or a mount travels once a round, whoever steers it.
            battle = replace(battle, acted=(*battle.acted, unit.id))
        if any(card.trail for card in battle.actor.sheet.cards):
            battle = battle.with_turn(track=(*(turn.track or (unit.square,)), *self.path))
        return battle.with_moved(unit.id, last.square).with_turn(
            moves=2 if self.sprint else max(1, turn.moves),
            spent=turn.spent + sum(step.cost for step in self.steps),
            diagonals=turn.diagonals + sum(step.heading.diagonal for step in self.steps if step.cost),
        )


class Stopped(Event, frozen=True):
    """A skater is no longer rolling."""

    unit: int

    about = About("unit")

    def apply(self, battle: Battle) -> Battle:
        return battle.with_unit(self.unit, rolling=False)


class Throttled(Event, frozen=True):
    unit: int
    was: Category
    category: Category

    about = About("unit")

    def apply(self, battle: Battle) -> Battle:
        battle = battle.with_unit(self.unit, category=self.category)
        return battle.with_turn(moves=1, throttled_from=self.was)


class Stunted(Event, frozen=True):
    """A stunt came off. `category` is the vehicle's speed with it."""

    unit: int
    stunt: Stunt
    category: Category

    about = About("unit")

    def apply(self, battle: Battle) -> Battle:
        return battle.with_unit(self.unit, category=self.category)


class Slowed(Event, frozen=True):
    """A vehicle lost speed with nobody at the throttle."""

    unit: int
    category: Category

    about = About("unit")

    def apply(self, battle: Battle) -> Battle:
        adrift = battle.units[self.unit].out_of_control and self.category is not Category.STATIONARY
        return battle.with_unit(self.unit, category=self.category, out_of_control=adrift)


class ControlChanged(Event, frozen=True):
    unit: int
    lost: bool

    about = About("unit")

    def apply(self, battle: Battle) -> Battle:
        return battle.with_unit(self.unit, out_of_control=self.lost)


class Crashed(Event, frozen=True):
    unit: int
    heading: Heading
    obstacle: Square
    category: Category
    struck: int | None = None  # None is a wall or a pit

    about = About("unit", targets="struck", squares="obstacle")

    def apply(self, battle: Battle) -> Battle:
        return battle.with_unit(
            self.unit, heading=self.heading, category=Category.STATIONARY, out_of_control=False
        )


class Transformed(Event, frozen=True):
    unit: int
    was: Mode
    mode: Mode
    rolling: bool = False
    category: Category = Category.STATIONARY
    momentum: Momentum | None = None

    about = About("unit")

    def apply(self, battle: Battle) -> Battle:
        battle = battle.with_unit(self.unit, momentum=self.momentum, out_of_control=False)
        return battle.with_unit(self.unit, mode=self.mode, rolling=self.rolling, category=self.category)


class MomentumEnded(Event, frozen=True):
    unit: int

    about = About("unit")

    def apply(self, battle: Battle) -> Battle:
        return battle.with_unit(self.unit, momentum=None)


class Pushed(Event, frozen=True):
    unit: int
    by: int
    square: Square

    about = About("unit by", squares="square")

    def apply(self, battle: Battle) -> Battle:
        return battle.with_moved(self.unit, self.square)


class PickedUp(Event, frozen=True):
    unit: int
    card: Card

    about = About("unit")

    def apply(self, battle: Battle) -> Battle:
        unit = battle.units[self.unit]
        taken = next(i for i, pickup in enumerate(battle.pickups) if pickup.square == unit.square)
        battle = replace(battle, pickups=battle.pickups[:taken] + battle.pickups[taken + 1 :])
        return battle.with_unit(unit.id, sheet=replace(unit.sheet, cards=(*unit.sheet.cards, self.card)))


class Escaped(Event, frozen=True):
    unit: int

    about = About("unit")

    def apply(self, battle: Battle) -> Battle:
        return battle.with_unit(self.unit, fate=Fate.ESCAPED, carried_by=None, jam=None)
