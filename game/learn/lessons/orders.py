"""Orders as a lesson writes them, such as "walk 7,4" or "attack Vex melee"."""

import re
from typing import Self

from msgspec import Struct
from msgspec.structs import astuple, replace

from game.content.fields import suggestion, tidy
from game.model.battle import Battle
from game.model.geometry import Square
from game.model.unit import Category, Unit
from game.rules import engine
from game.rules.actions import ACTIONS, Command
from game.rules.plans import Plan

_VERBS = {action.id: action for action in ACTIONS}


class LessonError(Exception):
    """Part of a lesson makes no sense. The message gives the cause and the cure."""


def square_named(battle: Battle, word: str) -> Square:
    found = re.fullmatch(r"([0-9]{1,3}), ?([0-9]{1,3})", word.strip())
    if found is None or not battle.board.contains(square := Square(int(found[1]), int(found[2]))):
        last = f"{battle.board.width - 1},{battle.board.height - 1}"
        raise LessonError(f'"{word}" is not a square of the map. Write x,y, from 0,0 to {last}.')
    return square


def units_named(battle: Battle, word: str) -> list[Unit]:
    return [unit for unit in battle.units.values() if tidy(unit.name) == tidy(word)]


def unit_named(battle: Battle, word: str) -> Unit:
    found = units_named(battle, word)
    if len(found) > 1:
        raise LessonError(f'several units are called "{word}". Give each its own name in the map.')
    if not found:
        names = ", ".join(unit.name for unit in battle.units.values())
        raise LessonError(f'no unit here is called "{word}". Use one of: {names}.')
    return found[0]


def destination(command: Command, plan: Plan) -> Square | None:
    """Where an order goes, or what it crashes into."""
    if plan.route is None:
        return command.square
    return plan.route.crash.obstacle if plan.route.crash else plan.route.end


def telling_words(command: Command, plan: Plan) -> set[str]:
    """What tells a command from its fellows: its cards, kind of attack, mode, category or stunt."""
    fields = (field.word if isinstance(field, Category) else field for field in astuple(command))
    return {field for field in fields if isinstance(field, str)} | {strike.kind for strike in plan.strikes}


class Order(Struct, frozen=True):
    """It describes every command that has what it names, whatever else that has."""

    action: type[Command]
    square: Square | None = None
    target: int | None = None
    words: frozenset[str] = frozenset()
    trade: int = 0
    spark: bool = False

    @classmethod
    def parse(cls, battle: Battle, text: str) -> Self:
        verb, *rest = text.lower().split() or [""]
        if verb not in _VERBS:
            cure = suggestion(verb, _VERBS) or f" Begin with one of: {', '.join(_VERBS)}."
            raise LessonError(f'"{verb}" is not an order.{cure}')
        order = cls(_VERBS[verb])
        for word in rest:
            if "," in word:
                order = replace(order, square=square_named(battle, word))
            elif trade := re.fullmatch("trade([+-][0-9])", word):
                order = replace(order, trade=int(trade[1]))
            elif word == "spark":
                order = replace(order, spark=True)
            elif units_named(battle, word):
                order = replace(order, target=unit_named(battle, word).id)
            else:
                order = replace(order, words=order.words | {word})
        return order

    def describes(self, command: Command, plan: Plan | None) -> bool:
        return (
            plan is not None
            and isinstance(command, self.action)
            and self.square in (None, destination(command, plan))
            and self.target in (None, command.target)
            and self.words <= telling_words(command, plan)
            and self.trade in (0, command.trade)
            and (not self.spark or bool(command.spark))
        )

    def find(self, battle: Battle) -> tuple[Command, Plan] | None:
        """The plainest legal command that it describes."""
        extras = {"trade": self.trade, "spark": (0,) * self.spark}
        extras = {name: value for name, value in extras.items() if value}
        if not extras.keys() <= set(self.action.__struct_fields__):
            return None
        found = []
        for command, plain in engine.legal(battle, [self.action]):
            command = replace(command, **extras)
            plan = engine.plan(battle, command) if extras else plain
            if isinstance(plan, Plan) and self.describes(command, plan):
                found.append((command, plan))
        return min(found, key=_plainness, default=None)


def _plainness(found: tuple[Command, Plan]) -> tuple[int, int, int]:
    command, plan = found
    angle, cost = (plan.route.angle, plan.route.cost) if plan.route else (0, 0)
    return len(telling_words(command, plan)), angle, cost
