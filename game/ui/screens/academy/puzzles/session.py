"""A player's tries at one puzzle."""

from game.learn.puzzles.attempt import Finding, PuzzleTry, Verdict
from game.learn.puzzles.puzzle import Puzzle
from game.model.events import Event
from game.play.background import BackgroundTask
from game.rules.actions import Command


class PuzzleSession:
    """`verdict` is None while the latest order is being judged."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.hinted = False
        self._judging = BackgroundTask[Verdict]()
        self.restart()

    @property
    def awaits_order(self) -> bool:
        return self.verdict is not None and self.verdict.finding is Finding.GO_ON

    @property
    def is_over(self) -> bool:
        return self.verdict is not None and not self.awaits_order

    def restart(self) -> None:
        self.stop()
        self.attempt, self.showing_answer = PuzzleTry(self.puzzle), False
        self.verdict: Verdict | None = Verdict(Finding.GO_ON)

    def give(self, command: Command) -> tuple[Event, ...]:
        events = self.attempt.give(command)
        self.verdict = None
        return events

    def show_answer(self) -> list[Event]:
        self.restart()
        self.showing_answer, self.verdict = True, Verdict(Finding.SOLVED)
        return [event for command in self.puzzle.answer for event in self.attempt.give(command)]

    def judge(self) -> bool:
        """Call it on every frame. It says whether the verdict has just come."""
        if self.verdict is not None:
            return False
        self._judging.start(self.attempt.battle, self.attempt.verdict)
        self.verdict = self._judging.result(self.attempt.battle)
        return self.verdict is not None

    def stop(self) -> None:
        self._judging.cancel()
