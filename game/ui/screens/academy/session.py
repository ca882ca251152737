"""A pupil's way through one lesson."""

from enum import Enum, auto

from game.learn.lessons.lesson import Answer, Lesson, LessonStep, Standing
from game.learn.lessons.take import PUPIL
from game.model.events import DamageRolled, Event, Rolled
from game.rules.actions import Command
from game.rules.secrets import secrecy


class Phase(Enum):
    DOING = auto()
    ASKING = auto()
    MISSED = auto()
    DONE = auto()


class LessonSession:
    """Its methods return the events to show."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.index = lesson, 0
        self.hinted = False
        self._passed = 0  # how many steps have ever been done
        self.restart()

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self.index]

    @property
    def on_last_step(self) -> bool:
        return self.index == len(self.lesson.steps) - 1

    @property
    def done_before(self) -> bool:
        """Whether the pupil has come back to this step, and so may go on without doing it again."""
        return self.index < self._passed

    @property
    def worth_reading(self) -> bool:
        """Whether a step that is done has words or dice that would vanish if it went straight on."""
        rolled = any(isinstance(event, Rolled | DamageRolled) for event in self.take.events)
        return bool(self.step.done or self.step.answers or rolled or self.on_last_step)

    @property
    def guided(self) -> bool:
        """Whether the arrow shows the way. In a puzzle, it waits for the hint."""
        return self.hinted or not self.step.puzzle

    def restart(self) -> None:
        step = self.step
        self.take = step.begin()
        self.tried: list[Answer] = []
        self.phase = Phase.DOING if step.goal else Phase.ASKING if step.answers else Phase.DONE

    def advance(self) -> None:
        self._go_to(self.index + 1)

    def go_back(self) -> None:
        self._go_to(self.index - 1)

    def _go_to(self, index: int) -> None:
        self.index, self.hinted, self._passed = index, False, max(self._passed, index)
        self.restart()

    def give(self, command: Command) -> tuple[Event, ...]:
        before = self.take.battle
        events = self.take.give(command)
        if self.step.goal and (standing := self.step.standing(self.take)) is not Standing.OPEN:
            self.phase = Phase.DONE if standing is Standing.MET else Phase.MISSED
        return secrecy.witnessed(before, events, PUPIL)

    def answer(self, answer: Answer) -> list[Event]:
        """The right answer is followed by the proof, on the board."""
        self.tried.append(answer)
        return self.solve() if answer.right else []

    def solve(self) -> list[Event]:
        """Play the solution, from the start of the step."""
        events: list[Event] = []
        for order in self.step.solution:
            found = order.find(self.take.battle)
            assert found is not None  # it was rehearsed as the lesson was read
            events += self.give(found[0])
        self.phase = Phase.DONE
        return events
