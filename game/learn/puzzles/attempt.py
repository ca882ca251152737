"""One try at a puzzle. It is judged on its decisions, and never on its dice."""

from enum import Enum, auto
from threading import Event as Stop
from typing import NamedTuple, Self

from msgspec.structs import replace

from game.learn.puzzles.proof import MARGIN
from game.learn.puzzles.puzzle import Puzzle, PuzzleKind
from game.learn.puzzles.solver import TIE, Solver
from game.model.battle import Battle
from game.model.events import Event, TurnEnded
from game.model.geometry import Square
from game.rules import engine
from game.rules.actions import Command, EndTurn, Throttle


class Finding(Enum):
    GO_ON = auto()
    SOLVED = auto()
    UNLUCKY = auto()  # the best play, and the dice went against it
    WORSE = auto()
    REPEATED = auto()  # at a turning point: what was played in the battle
    DIFFERENT = auto()  # at a turning point: neither that nor the answer


class Verdict(NamedTuple):
    """Where it is `WORSE`, `chance` is what the order left and `best` what there was to be had."""

    finding: Finding
    chance: float = 0
    best: float = 0

    @property
    def is_right(self) -> bool:
        return self.finding in (Finding.SOLVED, Finding.UNLUCKY)


class PuzzleTry:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.battle = puzzle, puzzle.battle
        self.given: list[tuple[Battle, Command]] = []
        self._turn_over = False
        self._solver = Solver(puzzle)

    def give(self, command: Command) -> tuple[Event, ...]:
        """Raises `RefusedError`."""
        before = self.battle
        self.battle, events = engine.resolve(before, command)
        self.given.append((before, command))
        self._turn_over |= any(isinstance(event, TurnEnded) for event in events)
        return events

    def verdict(self, stop: Stop | None = None) -> Verdict:
        """On the orders so far. It may have to search for some seconds."""
        puzzle, solver = self.puzzle, self._solver
        if puzzle.kind is PuzzleKind.OWN:
            return Verdict(self._compared() if self._turn_over or self.battle.result else Finding.GO_ON)
        solver.stop = stop
        for battle, command in self.given:
            best = puzzle.chance if battle is puzzle.battle else solver.best(replace(battle, dice=None))
            # Off the answer's own line nothing is proved, so a hair's difference is let pass.
            if (chance := solver.after(battle, command)) < max(best - MARGIN / 2, TIE):
                return Verdict(Finding.WORSE, chance, best)
        if puzzle.is_met(self.battle):
            return Verdict(Finding.SOLVED)
        return Verdict(Finding.GO_ON if solver.best(replace(self.battle, dice=None)) else Finding.UNLUCKY)

    def _compared(self) -> Finding:
        """The answer needn't be copied to the square: the same deeds from next door will do."""
        puzzle = self.puzzle
        own = _Gist.of(puzzle, tuple(command for _, command in self.given))
        answer, played = _Gist.of(puzzle, puzzle.answer), _Gist.of(puzzle, puzzle.played)
        if own == answer:
            return Finding.SOLVED
        if own == played:
            return Finding.REPEATED
        near = own.is_near(answer) and not own.is_near(played)
        return Finding.SOLVED if near else Finding.DIFFERENT


class _Gist(NamedTuple):
    """What a turn comes to: its orders other than moves, what they are aimed at, and where it ends."""

    deeds: list[Command]
    aims: list[object]
    end: Square

    @classmethod
    def of(cls, puzzle: Puzzle, commands: tuple[Command, ...]) -> Self:
        gist = cls([], [], puzzle.battle.mover.square)
        for _, command, plan in puzzle.line(commands):
            if plan.strikes or not (plan.route or isinstance(command, EndTurn | Throttle)):
                gist.deeds.append(command)
                kinds = [strike.kind for strike in plan.strikes[:1]]
                gist.aims.append((command.id, command.target, kinds or command.choices))
            gist = gist._replace(end=plan.route.end) if plan.route else gist
        return gist

    def is_near(self, other: Self) -> bool:
        return self.aims == other.aims and self.end.distance(other.end) <= 1
