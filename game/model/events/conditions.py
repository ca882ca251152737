"""Events that give a unit a condition or take one away."""

from game.model.battle import Battle
from game.model.card import Card
from game.model.events.base import About, Event
from game.model.geometry import Square
from game.model.unit import Windup


class Braced(Event, frozen=True):
    unit: int

    about = About("unit")

    def apply(self, battle: Battle) -> Battle:
        return battle.with_unit(self.unit, braced=True)


class Rallied(Event, frozen=True):
    by: int
    units: tuple[int, ...]

    about = About("by", group="units")

    def apply(self, battle: Battle) -> Battle:
        for unit in self.units:
            battle = battle.with_unit(unit, rallied=True)
        return battle


class Repaired(Event, frozen=True):
    unit: int
    by: int
    hp: int
    wounds: int = 0
    faces: tuple[int, ...] = ()

    about = About("unit by")

    def apply(self, battle: Battle) -> Battle:
        return battle.with_unit(self.unit, hp=self.hp, wounds=self.wounds, repaired=True)


class Shielded(Event, frozen=True):
    unit: int
    by: int
    card: Card

    about = About("unit by")

    def apply(self, battle: Battle) -> Battle:
        return battle.with_unit(self.unit, shield=self.card.shield)


class ChargeUsed(Event, frozen=True):
    unit: int
    card: str

    about = About("unit")

    def apply(self, battle: Battle) -> Battle:
        return battle.with_unit(self.unit, charges_used=(*battle.units[self.unit].charges_used, self.card))


class WindupBegan(Event, frozen=True):
    unit: int
    card: Card

    about = About("unit")

    def apply(self, battle: Battle) -> Battle:
        return battle.with_unit(self.unit, windup=Windup(self.card.id, battle.round))


class WindupEnded(Event, frozen=True):
    unit: int
    fired: bool

    about = About("unit")

    def apply(self, battle: Battle) -> Battle:
        return battle.with_unit(self.unit, windup=None)


class Stunned(Event, frozen=True):
    unit: int
    by: int

    about = About("unit by")

    def apply(self, battle: Battle) -> Battle:
        return battle.with_unit(self.unit, stunned_by=self.by)


class StunEnded(Event, frozen=True):
    unit: int

    about = About("unit")

    def apply(self, battle: Battle) -> Battle:
        return battle.with_unit(self.unit, stunned_by=None)


class Held(Event, frozen=True):
    unit: int
    by: int

    about = About("unit by")

    def apply(self, battle: Battle) -> Battle:
        return battle.with_unit(self.unit, held_by=self.by)


class Pinned(Event, frozen=True):
    unit: int
    by: int

    about = About("unit by")

    def apply(self, battle: Battle) -> Battle:
        return battle.with_unit(self.unit, pinned=True)


class Freed(Event, frozen=True):
    unit: int

    about = About("unit")

    def apply(self, battle: Battle) -> Battle:
        return battle.with_unit(self.unit, held_by=None, pinned=False)


class Lifted(Event, frozen=True):
    unit: int
    by: int

    about = About("unit by")

    def apply(self, battle: Battle) -> Battle:
        return battle.with_unit(self.unit, carried_by=self.by, square=battle.units[self.by].square)


class PutDown(Event, frozen=True):
    unit: int
    square: Square

    about = About("unit", squares="square")

    def apply(self, battle: Battle) -> Battle:
        return battle.with_unit(self.unit, carried_by=None, square=self.square)
