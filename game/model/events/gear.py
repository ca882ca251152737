"""Events of the cards that give orders of their own, or that move a target."""

from game.model.battle import Battle
from game.model.card import Card
from game.model.events.base import About, Event
from game.model.geometry import Square
from game.model.unit import Category, Fate, Mode, Watch


class CardUsed(Event, frozen=True):
    """The acting unit gave a card's own order. What that does follows."""

    unit: int
    card: Card

    about = About("unit")

    def apply(self, battle: Battle) -> Battle:
        return battle.with_turn(cards=(*battle.turn.cards, self.card.id))


class Boosted(Event, frozen=True):
    unit: int
    category: Category

    about = About("unit")

    def apply(self, battle: Battle) -> Battle:
        return battle.with_unit(self.unit, category=self.category)


class Shoved(Event, frozen=True):
    """A hit knocked a unit back, or pulled it in. `obstacle` is what it then slammed into."""

    unit: int
    by: int
    path: tuple[Square, ...]
    pulled: bool = False
    obstacle: Square | None = None

    about = About("unit by", squares="path obstacle")

    def apply(self, battle: Battle) -> Battle:
        return battle.with_moved(self.unit, self.path[-1]) if self.path else battle


class WatchBegan(Event, frozen=True):
    unit: int
    watch: Watch

    about = About("unit")

    def apply(self, battle: Battle) -> Battle:
        return battle.with_unit(self.unit, watch=self.watch)


class WatchEnded(Event, frozen=True):
    """`target` is whoever set it off, if anyone did."""

    unit: int
    target: int | None = None

    about = About("unit target")

    def apply(self, battle: Battle) -> Battle:
        return battle.with_unit(self.unit, watch=None)


class Revived(Event, frozen=True):
    unit: int
    by: int
    square: Square
    hp: int
    wounds: int = 0

    about = About("unit by", squares="square")

    def apply(self, battle: Battle) -> Battle:
        battle = battle.with_unit(self.unit, fate=Fate.FIGHTING, mode=Mode.HUMANOID, square=self.square)
        return battle.with_unit(self.unit, hp=self.hp, wounds=self.wounds, revived=True, momentum=None)
