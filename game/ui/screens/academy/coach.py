"""The panel that speaks to the pupil."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.learn.lessons.lesson import Answer
from game.text.notes import Note
from game.ui.battle.panels.context import PanelContext
from game.ui.kit import Button, Label, Meter, Panel, Pressable, Row, Scroll, Theme, Widget
from game.ui.screens.academy.session import LessonSession, Phase

RESTART = "restart"  # the id of its button

_ANSWER_KEYS = ("melee", "ranged", "special", "ram")  # 1 to 4, unless they have been rebound
_ASTRAY = "That is off the arrow's path. Find your own way, or restart the step."


@dataclass(frozen=True)
class Coach:
    ctx: PanelContext
    answer: Callable[[Answer], object]
    restart: Callable[[], object]
    show: Callable[[], object]
    carry_on: Callable[[], object]
    go_back: Callable[[], object]

    def panel(self, session: LessonSession, width: float, *, busy: bool, astray: bool) -> Widget:
        """While the board is `busy` the verdict waits, or it would give the dice away."""
        step, count = session.step, len(session.lesson.steps)
        phase = None if busy else session.phase
        kind = "Predict it" if step.answers else "Puzzle" if step.puzzle else None
        heading = [
            Label(session.lesson.title, "heading", grow=1, ellipsis=True),
            Label(f"{session.index + 1} of {count}", "chip", Theme.MUTED),
        ]
        verdict = self._verdict(session, phase)
        body = [
            Label(kind.upper(), "section", Theme.EXTRA) if kind else None,
            Label(step.say, "small", Theme.MUTED, wrap=True)
            if verdict and step.goal
            else Label(step.say, "lead", wrap=True),
            *self._answers(session),
            *verdict,
            Label(step.hint, "strong", Theme.EXTRA, wrap=True)
            if session.hinted and step.hint and not verdict
            else None,
            Label(_ASTRAY, "strong", Theme.EXTRA, wrap=True) if astray else None,
        ]
        rows = [
            Row(heading),
            Meter(session.index + (phase is Phase.DONE), count, Theme.SUCCESS, height=4),
            Scroll(body, gap=6, id=f"coach {session.index}", stick_to_end=bool(verdict or session.tried)),
            self._main_button(session, phase),
            Row(self._aids(session), gap=4),
        ]
        accent = Theme.EXTRA if phase is Phase.MISSED else Theme.SUCCESS
        return Panel(rows, width=width, accent=accent, gap=7, id="coach")

    def _verdict(self, session: LessonSession, phase: Phase | None) -> list[Widget]:
        step, lines = session.step, []
        if phase is Phase.MISSED:
            lines = [(f"Not this time. {step.hint}".strip(), Theme.EXTRA)]
        elif phase is Phase.ASKING and session.tried:
            lines = [(f"Not quite. {session.tried[-1].why}", Theme.EXTRA)]
        elif phase is Phase.DONE:
            words = f"Right! {session.tried[-1].why} {step.done}" if session.tried else step.done
            lines = [(words.strip(), Theme.SUCCESS)] if words else []
        return [Label(text, "lead", colour, wrap=True, id="verdict") for text, colour in lines]

    def _answers(self, session: LessonSession) -> list[Widget]:
        rows: list[Widget] = []
        for answer, action in zip(session.step.answers, _ANSWER_KEYS, strict=False):
            colour = (Theme.SUCCESS if answer.right else Theme.THREAT) if answer in session.tried else None
            words = Label(answer.text, "strong", colour or Theme.TEXT, wrap=True, grow=1)
            if session.phase is Phase.ASKING:
                row = Row(
                    [words, Label(f"key {self.ctx.app.keys.label(action)}", "chip", Theme.FAINT)], gap=8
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

    def _main_button(self, session: LessonSession, phase: Phase | None) -> Widget | None:
        if phase is Phase.MISSED:
            return Button("Try again", self.restart, look="primary", action="confirm", id="try again")
        if phase is Phase.DONE:
            return Button(
                "Finish" if session.on_last_step else "Next",
                self.carry_on,
                look="primary",
                action="confirm",
                id="next",
            )
        if phase and session.done_before:
            return Button("Skip: you have done this one", self.carry_on, height=26, id="skip")
        return None

    def _aids(self, session: LessonSession) -> list[Widget]:
        """They have no tooltips, which would cover the lesson's words."""
        step, unfinished = session.step, session.phase is not Phase.DONE
        aid, aids = partial(Button, shows_key=False, height=26, grow=1), list[Widget]()
        if session.index:
            aids.append(aid("Back", self.go_back, id="step back"))
        if step.goal and unfinished and session.hinted:
            aids.append(aid("Show me", self.show, action="hint", id="show me"))
        elif unfinished and (step.goal or (step.hint and not session.hinted)):
            hint = partial(setattr, session, "hinted", True)
            aids.append(aid("Hint", hint, action="hint", shows_key=True, id="hint"))
        if step.goal:
            aids.append(aid("Restart", self.restart, action="undo", id=RESTART))
        return [*aids, aid("Rule", partial(self.ctx.why, Note("", step.rule)), id="rule")]
