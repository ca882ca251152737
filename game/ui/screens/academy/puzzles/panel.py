"""The panel beside a puzzle: its task, and then the verdict or the answer."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.learn.puzzles import wording
from game.learn.puzzles.puzzle import Grade, Puzzle, PuzzleKind
from game.ui.kit import Button, Chip, Colour, Label, Panel, Row, Scroll, Theme, Widget
from game.ui.screens.academy.puzzles.session import PuzzleSession

GRADE_COLOURS = {Grade.EASY: Theme.SUCCESS, Grade.MEDIUM: Theme.EXTRA, Grade.HARD: Theme.THREAT}


@dataclass(frozen=True)
class PuzzlePanel:
    restart: Callable[[], object]
    show_answer: Callable[[], object]
    carry_on: Callable[[], object]
    onward: str  # the label of the button that carries on

    def build(self, session: PuzzleSession, width: float, *, busy: bool) -> Widget:
        """While the board is `busy` the verdict waits, or it would give the dice away."""
        puzzle, verdict = session.puzzle, session.verdict if session.is_over and not busy else None
        right = verdict is not None and verdict.is_right and not session.showing_answer
        if session.showing_answer:
            body = _answer(puzzle)
        elif verdict is not None:
            colour = Theme.SUCCESS if right else Theme.EXTRA
            body = [Label(wording.verdict_text(puzzle, verdict), "lead", colour, wrap=True, id="verdict")]
        else:
            body = _task(session, busy)
        if verdict is None:
            main = None
        elif right:
            main = Button(self.onward, self.carry_on, look="primary", action="confirm", id="next")
        else:
            label = "Play it yourself" if session.showing_answer else "Try again"
            main = Button(label, self.restart, look="primary", action="confirm", id="try again")
        rows = [
            Label(wording.TITLES[puzzle.kind], "heading", ellipsis=True),
            Row([grade_chip(puzzle), Chip(f"{puzzle.battle.options.book} rules")], gap=4),
            Scroll(body, gap=6, id="task"),
            main,
            Row(self._aids(session, right), gap=4),
        ]
        accent: Colour = Theme.EXTRA if verdict and not verdict.is_right else Theme.SUCCESS
        return Panel(rows, width=width, accent=accent, gap=7, id="puzzle")

    def _aids(self, session: PuzzleSession, right: bool) -> list[Widget]:
        aid = partial(Button, shows_key=False, height=26, grow=1)
        restart = aid("Restart", self.restart, action="undo", id="restart")
        if session.showing_answer:
            return [aid("Show again", self.show_answer, id="show me"), aid("Skip", self.carry_on, id="skip")]
        if right:
            return [restart]
        if session.hinted:
            return [aid("Show me", self.show_answer, action="hint", id="show me"), restart]
        return [aid("Hint", partial(self._hint, session), action="hint", shows_key=True, id="hint"), restart]

    def _hint(self, session: PuzzleSession) -> None:
        session.hinted = True
        if session.is_over:
            self.restart()


def grade_chip(puzzle: Puzzle) -> Widget | None:
    if puzzle.kind is PuzzleKind.OWN:
        return None
    return Chip(puzzle.grade.capitalize(), GRADE_COLOURS[puzzle.grade])


def _task(session: PuzzleSession, busy: bool) -> list[Widget]:
    puzzle, battle = session.puzzle, session.attempt.battle
    lines = [
        Label(wording.task(puzzle), "lead", wrap=True, id="goal"),
        Label(wording.conditions(puzzle), "small", Theme.MUTED, wrap=True),
    ]
    if session.hinted:
        lines.append(Label(wording.hint(puzzle), "strong", Theme.EXTRA, wrap=True, id="clue"))
    if session.verdict is None and not busy:
        lines.append(Label("Checking…", "strong", Theme.MUTED))
    elif session.attempt.given and not busy and puzzle.kind is not PuzzleKind.OWN:
        turn = f" Turn {battle.round - puzzle.battle.round + 1} of {puzzle.turns}." * (puzzle.turns > 1)
        lines.append(Label(f"So far, so good.{turn}", "strong", Theme.SUCCESS, wrap=True, id="progress"))
    return list(lines)


def _answer(puzzle: Puzzle) -> list[Widget]:
    rows: list[Widget] = [
        Row(
            [Label(str(number), "strong", Theme.MOVE, width=14), Label(step, "strong", wrap=True, grow=1)],
            align="start",
        )
        for number, step in enumerate(wording.steps(puzzle, puzzle.answer), 1)
    ]
    return [*rows, Label(wording.moral(puzzle), "small", Theme.MUTED, wrap=True, id="why")]
