"""The panel that speaks to the pupil."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.learn.lessons.lesson import Answer
from game.text.notes import Note
from game.ui.academy.sitting import Phase, Sitting
from game.ui.battle.panels.parts import Desk
from game.ui.kit import Button, Label, Meter, Panel, Pressable, Row, Scroll, Theme, Widget

_ANSWER_KEYS = ("melee", "ranged", "special", "ram")  # 1 to 4, unless they have been rebound
_ASTRAY = "That is off the arrow's path. Find your own way, or restart the step."


@dataclass(frozen=True)
class Coach:
    desk: Desk
    answer: Callable[[Answer], object]
    restart: Callable[[], object]
    show: Callable[[], object]
    carry_on: Callable[[], object]

    def panel(self, sitting: Sitting, width: float, *, busy: bool, astray: bool) -> Widget:
        """While the table is `busy` the verdict waits, or it would give the dice away."""
        step, count = sitting.step, len(sitting.lesson.steps)
        phase = None if busy else sitting.phase
        kind = "Predict it" if step.answers else "Puzzle" if step.puzzle else None
        heading = [
            Label(sitting.lesson.title, "heading", grow=1, ellipsis=True),
            Label(f"{sitting.index + 1} of {count}", "chip", Theme.MUTED),
        ]
        verdict = self._verdict(sitting, phase)
        body = [
            Label(kind.upper(), "section", Theme.EXTRA) if kind else None,
            Label(step.say, "small", Theme.MUTED, wrap=True)
            if verdict and step.goal
            else Label(step.say, "lead", wrap=True),
            *self._answers(sitting),
            *verdict,
            Label(step.hint, "strong", Theme.EXTRA, wrap=True)
            if sitting.hinted and step.hint and not verdict
            else None,
            Label(_ASTRAY, "strong", Theme.EXTRA, wrap=True) if astray else None,
        ]
        rows = [
            Row(heading),
            Meter(sitting.index + (phase is Phase.DONE), count, Theme.SUCCESS, height=4),
            Scroll(body, gap=6, id=f"coach {sitting.index}", stick_to_end=bool(verdict or sitting.tried)),
            self._main_button(sitting, phase),
            Row(self._aids(sitting), gap=4),
        ]
        accent = Theme.EXTRA if phase is Phase.MISSED else Theme.SUCCESS
        return Panel(rows, width=width, accent=accent, gap=7, id="coach")

    def _verdict(self, sitting: Sitting, phase: Phase | None) -> list[Widget]:
        step, lines = sitting.step, []
        if phase is Phase.MISSED:
            lines = [(f"Not this time. {step.hint}".strip(), Theme.EXTRA)]
        elif phase is Phase.ASKING and sitting.tried:
            lines = [(f"Not quite. {sitting.tried[-1].why}", Theme.EXTRA)]
        elif phase is Phase.DONE:
            words = f"Right! {sitting.tried[-1].why} {step.done}" if sitting.tried else step.done
            lines = [(words.strip(), Theme.SUCCESS)] if words else []
        return [Label(text, "lead", colour, wrap=True, id="verdict") for text, colour in lines]

    def _answers(self, sitting: Sitting) -> list[Widget]:
        rows: list[Widget] = []
        for answer, action in zip(sitting.step.answers, _ANSWER_KEYS, strict=False):
            colour = (Theme.SUCCESS if answer.right else Theme.THREAT) if answer in sitting.tried else None
            words = Label(answer.text, "strong", colour or Theme.TEXT, wrap=True, grow=1)
            if sitting.phase is Phase.ASKING:
                row = Row(
                    [words, Label(f"key {self.desk.app.keys.label(action)}", "chip", Theme.FAINT)], gap=8
                )
                rows.append(
                    Pressable(
                        row,
                        partial(self.answer, answer),
                        action=action,
                        accent=colour,
                        id=f"answer {len(rows)}",
                    )
                )
            elif answer.right:
                rows.append(Row([words]))
        return rows

    def _main_button(self, sitting: Sitting, phase: Phase | None) -> Widget | None:
        if phase is Phase.MISSED:
            return Button("Try again", self.restart, look="primary", action="confirm")
        if phase is Phase.DONE:
            return Button(
                "Finish" if sitting.on_last_step else "Next",
                self.carry_on,
                look="primary",
                action="confirm",
                id="Next",
            )
        return None

    def _aids(self, sitting: Sitting) -> list[Widget]:
        """They have no tooltips, which would cover the lesson's words."""
        step = sitting.step
        aids: list[tuple[str, Callable[[], object], str | None]] = []
        if step.goal and sitting.phase is not Phase.DONE and sitting.hinted:
            aids.append(("Show me", self.show, "hint"))
        elif sitting.phase is not Phase.DONE and (step.goal or (step.hint and not sitting.hinted)):
            aids.append(("Hint", partial(setattr, sitting, "hinted", True), "hint"))
        if step.goal:
            aids.append(("Restart", self.restart, "undo"))
        aids.append(("Rule", partial(self.desk.why, Note("", step.rule)), None))
        return [
            Button(label, use, action=action, shows_key=label == "Hint", height=26, grow=1)
            for label, use, action in aids
        ]
