"""Making a lesson, a step at a time, from the positions on the table."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.content.errors import BadFileError
from game.learn.authoring.lesson_maker import LessonMaker, lesson_places, pupils
from game.learn.authoring.solution import Solution
from game.learn.lessons.orders import LessonError
from game.model.geometry import Square
from game.play.sandbox.edits import ImpossibleError
from game.play.sandbox.positions import write_position
from game.text.codex import stock_codex
from game.ui.board.annotations import draw_annotations
from game.ui.board.pen import Pen
from game.ui.common.page import grid, section
from game.ui.kit import Button, Dialog, Label, Panel, Pressable, Scroll, Theme, Widget
from game.ui.screens.sandbox.form import HIGH, FormRows, aside, cycle
from game.ui.screens.sandbox.position_editor import PositionEditor
from game.ui.screens.sandbox.rule_picker import RulePicker
from game.ui.screens.sandbox.save_prompt import SavePrompt, saved_buttons
from game.ui.screens.sandbox.solution_screen import SolutionScreen
from game.ui.screens.sandbox.step_form import StepForm
from game.ui.screens.sandbox.tool import Tool


class LessonTool(Tool):
    def __init__(self, position: PositionEditor) -> None:
        super().__init__(position)
        keys = position.app.keys
        self.maker = LessonMaker(position.sandbox, {action: keys.label(action) for action in keys.bindings})
        self._rows = FormRows(position.app, position.stage)
        self._next = StepForm(self._rows)
        self._opened: tuple[int, object, StepForm] | None = (
            None  # an index, the steps that it is into, its form
        )
        self._actor: int | None = None

    @property
    def advice(self) -> str:
        return "Set the position with the other tools. Then say what to do, and play the solution."

    def grips(self, square: Square) -> bool:
        return False

    def panel(self, pointed: Square | None) -> list[Widget | None]:
        steps = self.maker.lesson.steps
        if self._opened is not None and self._opened[1] is steps:
            return self._rewording(self._opened[0], self._opened[2])
        self._opened, units = None, {unit.id: unit.name for unit in pupils(self.position.sandbox.battle)}
        start = (
            f"It goes on from step {len(steps)}." if self.maker.goes_on else "It starts as the table is now."
        )
        return [
            section(f"Step {len(steps) + 1}"),
            aside(start),
            cycle("actor", "The pupil moves", units, self._pupil(), partial(setattr, self, "_actor"))
            if len(units) > 1
            else None,
            *self._next.rows(self._play),
            Button("Add this step", self._add, height=HIGH + 4, id="add step"),
        ]

    def outline(self, width: float) -> Widget:
        """The lesson as a whole, for the other side of the window."""
        lesson, entry = self.maker.lesson, stock_codex().entries.get(self.maker.lesson.rule)
        steps = [
            Pressable(
                Label(f"{index + 1}. {step.say}", "small", ellipsis=True),
                partial(setattr, self, "_opened", (index, lesson.steps, StepForm(self._rows, step))),
                selected=self._opened is not None and self._opened[0] == index,
                padding=(8, 3),
                id=f"step {index + 1}",
            )
            for index, step in enumerate(self.maker.steps)
        ]
        empty = None if steps else "Add a step first."
        rows = [
            self._rows.prose(
                "summary", "A line on what it teaches", lesson.summary, partial(self._set, "summary")
            ),
            Button(
                f"Rule: {entry.title if entry else lesson.rule}"[:30],
                self._pick_rule,
                height=HIGH,
                hint="What its Rule button opens",
                id="rule",
            ),
            *steps,
        ]
        save = Button(
            "Save as lesson", self.ask_to_save, look="primary", refusal=empty, height=HIGH, id="save lesson"
        )
        return Panel([save, Scroll(rows, gap=4, id="steps")], width=width, padding=6, id="lesson")

    def ask_to_save(self) -> None:
        own = self.position.sandbox.saved_maps
        self.position.app.push(SavePrompt("lesson", self.maker.lesson.title, lesson_places, own, self._save))

    def _rewording(self, index: int, form: StepForm) -> list[Widget | None]:
        later = None if index == len(self.maker.lesson.steps) - 1 else "Later steps go on from this one."
        buttons = [
            Button("Remove", self._remove, refusal=later, height=HIGH, id="remove step"),
            Button("Cancel", self.cancel, height=HIGH, id="cancel"),
            Button("Keep", partial(self._reword, index, form), look="primary", height=HIGH, id="keep step"),
        ]
        return [section(f"Step {index + 1}"), *form.rows(self._play), *grid(buttons, 3, 4)]

    def draw(self, pen: Pen, pointed: Square | None) -> None:
        for square in () if self._opened else self._next.flags:
            pen.outline(frozenset({square}), Theme.SUCCESS, share=0.07)
            pen.pill("GOAL", square, Theme.SUCCESS)

    def cancel(self) -> bool:
        held, self._opened = self._opened is not None, None
        return held

    def _pupil(self) -> int:
        """The unit that the next step gives the turn to, or 0 if there is none."""
        battle = self.position.sandbox.battle
        ids = [unit.id for unit in pupils(battle)]
        return next((id for id in (self._actor, battle.turn.unit, *ids) if id and id in ids), 0)

    def _play(self) -> None:
        with self._explaining("The step can't begin"):
            step, start = self._next.step, self.maker.opening(self._pupil()).start
            if start.result is not None:
                raise LessonError("The last step ended the battle. Place a new enemy.")
            marks = partial(draw_annotations, annotations=self.position.sandbox.annotations)
            solution = Solution(start, step.dice, step.solution)
            self.position.app.push(SolutionScreen(solution, self.position.picture, marks, self._next.take))

    def _add(self) -> None:
        with self._explaining("The step is not added"):
            self.maker.add(self._next.finished(), self._pupil())
            self._next, self._actor = StepForm(self._rows), None

    def _reword(self, index: int, form: StepForm) -> None:
        with self._explaining("The step is not changed"):
            self.maker.reword(index, form.finished())
            self._opened = None

    def _remove(self) -> None:
        with self._explaining("It is removed, but an earlier step doesn't work"):
            self.maker.drop_last()

    def _set(self, key: str, value: str) -> None:
        self.maker.change(replace(self.maker.lesson, **{key: value}), key)

    def _pick_rule(self) -> None:
        self.position.app.push(RulePicker(partial(self._set, "rule")))

    def _save(self, title: str, path: Path) -> None:
        app, script = self.position.app, path.with_suffix(".toml")
        self._set("title", title)
        with self._explaining("Not saved"):
            self.maker.save(path)
            write_position(self.position.sandbox, f"Lesson: {path.stem}")  # its files can't be opened here
            take = Button("Take it now", partial(app.router.academy, script), id="take")
            text = (
                f"Every solution has been checked. It is in the Academy, under Your own lessons.\n\n{script}"
            )
            app.push(Dialog(f"“{title}” is saved", text, [take, *saved_buttons(app, script)]))

    @contextmanager
    def _explaining(self, failure: str) -> Iterator[None]:
        try:
            yield
        except (LessonError, ImpossibleError, BadFileError) as error:
            self.position.app.push(Dialog(failure, str(error)))
        self.position.catch_up()
