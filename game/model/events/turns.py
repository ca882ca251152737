"""Events that run the clock of a battle."""

from collections.abc import Set
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from game.model.battle import Battle, DiceState, Initiative, Result, Turn
from game.model.events.base import About, Event


class DiceDrawn(Event, frozen=True):
    """The dice moved on. No side is shown this."""

    dice: DiceState

    about = About()

    def apply(self, battle: Battle) -> Battle:
        return replace(battle, dice=self.dice)


class Placing(Struct, frozen=True, omit_defaults=True):
    """One unit's initiative: its dice, its number, and the totals of any rolls that broke a tie."""

    unit: int
    faces: tuple[int, ...]
    number: int
    tie_breaks: tuple[int, ...] = ()


class InitiativeRolled(Event, frozen=True):
    method: Initiative
    placings: tuple[Placing, ...]  # first to last

    about = About(group="units")

    @property
    def units(self) -> tuple[int, ...]:
        return tuple(placing.unit for placing in self.placings)

    def without(self, secret: Set[int]) -> Self:
        return replace(self, placings=tuple(each for each in self.placings if each.unit not in secret))

    def apply(self, battle: Battle) -> Battle:
        for placing in self.placings:
            battle = battle.with_unit(placing.unit, initiative=placing.number)
        return replace(battle, order=self.units)


class RoundBegan(Event, frozen=True):
    round: int

    about = About()

    def apply(self, battle: Battle) -> Battle:
        return replace(battle, round=self.round, acted=(), turn=Turn())


class TurnBegan(Event, frozen=True):
    unit: int

    about = About("unit")

    def apply(self, battle: Battle) -> Battle:
        return replace(battle, turn=Turn(self.unit))


class ActionSpent(Event, frozen=True):
    about = About(actor=True)

    def apply(self, battle: Battle) -> Battle:
        return battle.with_turn(actions=battle.turn.actions + 1)


class MoveEnded(Event, frozen=True):
    """The Move is used up, whether or not the unit went anywhere."""

    about = About(actor=True)

    def apply(self, battle: Battle) -> Battle:
        return battle.with_turn(moves=max(1, battle.turn.moves), move_over=True)


class MoveSpent(Event, frozen=True):
    """A whole Move went on getting in, out or to the wheel."""

    about = About(actor=True)

    def apply(self, battle: Battle) -> Battle:
        turn = battle.turn
        return battle.with_turn(
            moves=turn.moves + 1, shifts=turn.shifts + 1, move_over=turn.moves + turn.actions > 0
        )


class TurnEnded(Event, frozen=True):
    unit: int

    about = About("unit")

    def apply(self, battle: Battle) -> Battle:
        acted = battle.acted if self.unit in battle.acted else (*battle.acted, self.unit)
        return replace(battle, acted=acted, turn=Turn(self.unit))


class Conceded(Event, frozen=True):
    """A side has given up, so nothing more arrives for it."""

    side: int

    about = About()

    def apply(self, battle: Battle) -> Battle:
        kept = tuple(each for each in battle.reinforcements if each.unit.side != self.side)
        return replace(battle, reinforcements=kept)


class BattleEnded(Event, frozen=True):
    result: Result

    about = About()

    def apply(self, battle: Battle) -> Battle:
        return replace(battle, result=self.result)
