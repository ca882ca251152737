"""A lesson that is ready to play, and how a pupil is getting on with one of its steps."""

import re
from enum import Enum, auto
from pathlib import Path

from msgspec import Struct

from game.content.scenario import Scenario
from game.learn.lessons.measures import holds
from game.learn.lessons.orders import LessonError, Order
from game.learn.lessons.take import Take
from game.model.battle import Battle
from game.model.geometry import Square
from game.model.unit import Mode, Unit
from game.rules.actions import Drive, EndTurn, Walk
from game.rules.budget import actions_left, has_move


def names(text: str, unit: Unit) -> bool:
    """Whether a text speaks of a unit, as "the drone" does of Drone."""
    return re.search(rf"(?<!\w){re.escape(unit.name)}(?!\w)", text, re.IGNORECASE) is not None


class Standing(Enum):
    OPEN = auto()
    MET = auto()
    MISSED = auto()


class Answer(Struct, frozen=True):
    text: str
    why: str
    right: bool


class LessonStep(Struct, frozen=True):
    """A task has a `goal`, and a question has `answers`. With neither, it is only to be read."""

    say: str
    done: str
    hint: str
    rule: str
    start: Battle
    dice: tuple[int, ...]
    goal: tuple[str, ...]
    solution: tuple[Order, ...]
    puzzle: bool
    answers: tuple[Answer, ...]
    marks: dict[Square, str]
    inspect: int | None
    squares: frozenset[Square]  # what must be in view
    ends_with_action: bool
    ends_with_move: bool

    @property
    def drives(self) -> bool:
        """Whether it starts in a vehicle, or its solution gets behind the wheel."""
        return self.start.mover.mode is Mode.VEHICLE or any(order.action is Drive for order in self.solution)

    def begin(self) -> Take:
        return Take(self.start, self.dice)

    def standing(self, take: Take) -> Standing:
        """The pupil has as many turns as the solution takes."""
        if self._met(take):
            return Standing.MET
        battle = take.battle
        turns_left = sum(order.action is EndTurn for order in self.solution[:-1]) - take.turns_over
        if turns_left < 0 or not battle.under_way:
            return Standing.MISSED
        spent = (
            not actions_left(battle)
            if self.ends_with_action
            else self.ends_with_move and not has_move(battle)
        )
        return Standing.MISSED if spent and not turns_left else Standing.OPEN

    def next_order(self, take: Take) -> Order | None:
        """The solution's next order, after those that the pupil has given or gone past."""
        left = self.solution
        for given in take.given:
            left = left[next((at + 1 for at, order in enumerate(left) if order.describes(*given)), 0) :]
        return next(iter(left), None)

    def order_after_a_walk(self, take: Take) -> Order | None:
        """What follows the solution's next walk, for a pupil who has walked to a square of their own."""
        walk = self.next_order(take)
        if walk is None or walk.action is not Walk or not any(isinstance(c, Walk) for c, _ in take.given):
            return None
        return next(iter(self.solution[self.solution.index(walk) + 1 :]), None)

    def _met(self, take: Take) -> bool:
        try:
            return all(holds(take, condition) for condition in self.goal)
        except LessonError:  # such as the outcome of a roll that is yet to be made
            return False


class Lesson(Struct, frozen=True):
    path: Path
    title: str
    scenario: Scenario
    steps: tuple[LessonStep, ...]
    rule: str
    recap: tuple[str, ...]
