"""A pupil's way through one lesson."""

from enum import Enum, auto

from game.learn.lessons.lesson import Answer, Lesson, LessonStep, Standing
from game.learn.lessons.take import PUPIL
from game.model.events import Event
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
        self.restart()

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self.index]

    @property
    def on_last_step(self) -> bool:
        return self.index == len(self.lesson.steps) - 1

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
        self.index, self.hinted = self.index + 1, False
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
