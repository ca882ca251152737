"""A solution that its teacher plays, written down as a lesson's orders, and the goals that it meets."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.learn.lessons.measures import holds
from game.learn.lessons.orders import LessonError, Order, destination, telling_words
from game.learn.lessons.take import Take
from game.model.battle import Battle
from game.model.events import Event
from game.model.geometry import Square
from game.model.unit import Unit
from game.rules import engine
from game.rules.actions import Command, EndTurn
from game.rules.plans import Plan
from game.text.words import category_name


class Goal(NamedTuple):
    condition: str  # as the file has it
    meaning: str
    square: Square | None = None


class Solution:
    """Each order is played from its words, so what the teacher sees is what the file will do."""

    def __init__(self, start: Battle, dice: Sequence[int] = (), orders: Sequence[str] = ()) -> None:
        """It keeps `orders` as far as they can still be given."""
        self.start, self.dice = start, tuple(dice)
        self.take = Take(start, dice)
        self.orders: list[str] = []
        for text in orders:
            if self._play(text) is None:
                break

    def give(self, command: Command) -> list[Event]:
        """Raises `LessonError` for an order that a lesson has no words for."""
        plan = engine.plan(self.take.battle, command)
        events = self._play(self._text(command, plan)) if isinstance(plan, Plan) else None
        if events is None:
            raise LessonError("A lesson has no words for that order. Try another.")
        return events

    def goals(self) -> list[Goal]:
        """What is so at its end and was not at its start. The likeliest to be wanted comes first."""
        before, deeds = Take(self.start), list(self._deeds())
        units = sorted(self.take.battle.units.values(), key=lambda unit: unit.id != self.start.turn.unit)
        states = [goal for unit in units if unit.id in self.start.units for goal in _states(unit)]
        last = next((plan for c, plan in reversed(self.take.given) if not isinstance(c, EndTurn)), None)
        travels = last is not None and last.route is not None and not last.strikes
        goals = dict.fromkeys((*states, *deeds) if travels else (*deeds, *states))
        return [g for g in goals if holds(self.take, g.condition) and not holds(before, g.condition)]

    def _deeds(self) -> Iterator[Goal]:
        for text in reversed(self.orders):
            order = " ".join(word for word in text.split() if "," not in word)
            yield Goal(f"did {order}", f"The order “{order}” is given")

    def _play(self, text: str) -> list[Event] | None:
        if (command := self._command(text)) is None:
            return None
        self.orders.append(text)
        return self.take.give(command)

    def _command(self, text: str) -> Command | None:
        try:
            order = Order.parse(self.start, text)
        except LessonError:  # it names a unit that wasn't there at the start
            return None
        found = order.find(self.take.battle) if self.take.battle.under_way else None
        return found[0] if found else None

    def _text(self, command: Command, plan: Plan) -> str:
        """With no more words than it takes to pick the order out."""
        square, target = destination(command, plan), self.take.battle.units.get(command.target or 0)
        needed = [
            command.id,
            *([name_word(target)] if target else []),
            *([f"{square.x},{square.y}"] if square else []),
            *([f"trade{command.trade:+}"] if command.trade else []),
            *(["spark"] if command.spark else []),
        ]
        words = sorted(filter(None, telling_words(command, plan)))
        meant = self._command(" ".join((*needed, *words)))
        for word in list(words):
            fewer = [other for other in words if other != word]
            words = fewer if self._command(" ".join((*needed, *fewer))) == meant else words
        return " ".join((*needed, *words))


def name_word(unit: Unit) -> str:
    return "-".join(unit.name.split())


def _states(unit: Unit) -> Iterator[Goal]:
    name, word, (x, y) = unit.name, name_word(unit), unit.square
    yield Goal(f"{word} square = {x},{y}", f"{name} reaches the flagged square", unit.square)
    yield Goal(f"{word} mode = {unit.mode}", f"{name} is in {unit.mode} mode")
    yield Goal(f"{word} category = {unit.category.word}", f"{name} is at {category_name(unit.category)}")
    yield Goal(f"{word} fate = out", f"{name} is taken out")
    yield Goal(f"{word} fate = escaped", f"{name} escapes")
    for state in ("hurt", "hidden", "disguised", "stunned", "held", "pinned", "aboard", "rolling"):
        yield Goal(f"{word} {state}", f"{name} is {state}")
