"""The rows in which one step of a lesson is written."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from game.learn.authoring.solution import Goal, Solution
from game.learn.lessons.orders import LessonError
from game.learn.lessons.script import MOST_ANSWERS, AnswerScript, StepScript
from game.model.geometry import Square
from game.ui.common.page import section
from game.ui.kit import Button, Choice, Label, Pressable, Row, Theme, Widget
from game.ui.screens.sandbox.form import HIGH, FormRows, aside, switch

TASK, QUESTION, READING = "Task", "Question", "Just read"

_KINDS = {kind: kind for kind in (TASK, QUESTION, READING)}
_NO_ANSWERS = (AnswerScript("", "", right=True), AnswerScript("", ""))


class StepForm:
    """Of a step that is in the lesson already, only the words can change: later steps go on from the rest."""

    def __init__(self, form: FormRows, step: StepScript | None = None) -> None:
        self._form, self._is_new = form, step is None
        self.step = step or StepScript("", answers=_NO_ANSWERS)
        self.kind = TASK if step is None or step.goal else QUESTION if step.answers else READING
        self._goals: list[Goal] = []

    @property
    def flags(self) -> list[Square]:
        """The squares that its goal names."""
        chosen = (goal for goal in self._goals if self.kind == TASK and goal.condition in self.step.goal)
        return [goal.square for goal in chosen if goal.square is not None]

    def finished(self) -> StepScript:
        """Less what its kind has no use for. Raises `LessonError`."""
        step = self.step
        if not step.say.strip():
            raise LessonError("Type what the pupil is told.")
        if self.kind == TASK:
            if not step.goal:
                raise LessonError("Choose a goal." if step.solution else "Play the solution first.")
            return replace(step, answers=())
        answers = tuple(answer for answer in step.answers if answer.text.strip() and self.kind == QUESTION)
        if self.kind == QUESTION and (len(answers) < 2 or not any(answer.right for answer in answers)):
            raise LessonError("Type at least two answers, and mark the right one.")
        hint = step.hint if answers else ""
        return replace(step, answers=answers, goal=(), solution=(), dice=(), puzzle=False, hint=hint, done="")

    def take(self, solution: Solution) -> None:
        self._goals = solution.goals()
        goal = tuple(each.condition for each in self._goals[:1])
        self.step = replace(self.step, solution=tuple(solution.orders), dice=solution.dice, goal=goal)

    def rows(self, play: Callable[[], object]) -> Iterator[Widget]:
        if self._is_new:
            yield Choice(_KINDS, self.kind, partial(setattr, self, "kind"), id="kind", height=HIGH)
        yield self._words("say", "The question" if self.kind == QUESTION else "What the pupil is told")
        if self.kind == TASK:
            yield from self._task(play)
        elif self.kind == QUESTION:
            yield from self._question()

    def _task(self, play: Callable[[], object]) -> Iterator[Widget]:
        step = self.step
        if self._is_new:
            label = "Change the solution" if step.solution else "Play the solution"
            yield Button(label, play, look="plain" if step.solution else "primary", height=HIGH, id="solve")
        if not step.solution:
            return
        yield Label(", then ".join(step.solution), "small", Theme.EXTRA, wrap=True)
        if self._goals:
            yield section("It is solved when")
        for condition, meaning, _ in self._goals:
            chosen = condition in step.goal
            goal = tuple(each for each in step.goal if each != condition) + (condition,) * (not chosen)
            text = Label(meaning, "small", Theme.TEXT if chosen else Theme.MUTED, wrap=True)
            yield Pressable(
                text, partial(self._set, "goal", goal), selected=chosen, padding=(8, 3), id=condition
            )
        yield self._words("hint", "A hint, if asked for")
        yield self._words("done", "What is said on success")
        yield switch("puzzle", "Puzzle: no arrow", step.puzzle, partial(self._set, "puzzle"))

    def _question(self) -> Iterator[Widget]:
        answers = self.step.answers
        for index, answer in enumerate(answers):
            text = self._form.field(
                f"answer {index + 1}", answer.text, partial(self._answer, index, "text"), 80
            )
            text.grow, text.placeholder = 1, f"Answer {index + 1}"
            marked = tuple(replace(each, right=place == index) for place, each in enumerate(answers))
            word, mark = "Right" if answer.right else "Wrong", partial(self._set, "answers", marked)
            yield Row(
                [
                    text,
                    Button(word, mark, selected=answer.right, width=66, height=HIGH, id=f"right {index + 1}"),
                ]
            )
            why = "Why it is right" if answer.right else "Why it is wrong"
            yield self._form.prose(f"why {index + 1}", why, answer.why, partial(self._answer, index, "why"))
        if len(answers) < MOST_ANSWERS:
            more = partial(self._set, "answers", (*answers, AnswerScript("", "")))
            yield Button("Another answer", more, height=HIGH, id="another answer")
        yield aside("An answer that is left blank is left out.")

    def _words(self, key: str, prompt: str) -> Widget:
        return self._form.prose(key, prompt, getattr(self.step, key), partial(self._set, key))

    def _answer(self, index: int, key: str, text: str) -> None:
        answers = list(self.step.answers)
        answers[index] = replace(answers[index], **{key: text})
        self._set("answers", tuple(answers))

    def _set(self, key: str, value: object) -> None:
        self.step = replace(self.step, **{key: value})
