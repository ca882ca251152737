"""One question, with its position, its answer and the working."""

from collections.abc import Mapping
from enum import StrEnum

from msgspec import Struct

from game.learn.drills.mistakes import Mistake
from game.model.battle import Battle
from game.model.geometry import Square

Reply = frozenset[Square] | str  # the squares picked, or one of a drill's choices


class Asks(StrEnum):
    SQUARE = "square"
    SQUARES = "squares"  # every one that fits
    CHOICE = "choice"


class BoardMarks(Struct, frozen=True):
    """What is drawn over a position."""

    path: tuple[Square, ...] = ()  # a line through these squares' centres
    labels: tuple[tuple[Square, str], ...] = ()
    lit: frozenset[Square] = frozenset()
    crossed: frozenset[Square] = frozenset()


class WorkedStep(Struct, frozen=True):
    text: str
    marks: BoardMarks = BoardMarks()  # in place of those of the step before


class Drill(Struct, frozen=True, kw_only=True):
    """The board, `marks`, `letters` and `facts` hold all that it takes to answer `question`."""

    topic: str
    seed: int
    kind: str  # which of its topic's forms of question it is
    rule: str  # the codex entry that settles it
    battle: Battle  # at the start of the turn of the unit that is asked about
    question: str
    facts: tuple[str, ...]  # lines such as "Flint: stride 5, rolling east"
    asks: Asks
    marks: BoardMarks = BoardMarks()
    letters: Mapping[Square, str] = {}  # if there are any, the answer is among these squares
    choices: tuple[str, ...] = ()
    answer: Reply
    answer_text: str
    working: tuple[WorkedStep, ...]  # where the answer is squares, the last step lights them
    slips: Mapping[Mistake, Reply]  # the wrong answer that each likely slip leads to

    def slip_behind(self, reply: Reply) -> Mistake | None:
        """The slip that gives this wrong answer, or else the nearest that explains all its wrong squares."""
        if exact := [mistake for mistake, wrong in self.slips.items() if wrong == reply]:
            return exact[0]
        answer = self.answer
        if self.asks is not Asks.SQUARES or isinstance(reply, str) or isinstance(answer, str):
            return None
        errors = {mistake: answer.symmetric_difference(wrong) for mistake, wrong in self.slips.items()}
        fitting = [mistake for mistake in errors if frozenset() < reply ^ answer <= errors[mistake]]
        return min(fitting, key=lambda mistake: len(errors[mistake]), default=None)
