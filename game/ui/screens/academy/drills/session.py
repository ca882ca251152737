"""A pupil's way through one drill."""

from game.learn.drills import Asks, BoardMarks, Drill, Reply
from game.model.geometry import Square


class DrillSession:
    def __init__(self, drill: Drill) -> None:
        self.drill = drill
        self.picked: frozenset[Square] = frozenset()
        self.reply: Reply | None = None
        self.shown = 0  # how many steps of the working

    @property
    def right(self) -> bool:
        return self.reply == self.drill.answer

    @property
    def picking(self) -> bool:
        return self.reply is None and self.drill.asks is not Asks.CHOICE

    @property
    def more_working(self) -> bool:
        return 0 < self.shown < len(self.drill.working)

    @property
    def marks(self) -> BoardMarks:
        """The working's, or else the question's own."""
        if self.shown:
            return self.drill.working[self.shown - 1].marks
        return self.drill.marks if self.reply is None else self.drill.working[-1].marks

    def can_pick(self, square: Square) -> bool:
        drill = self.drill
        return self.picking and (
            square in drill.letters if drill.letters else drill.battle.board.contains(square)
        )

    def pick(self, square: Square) -> None:
        self.picked = self.picked ^ {square} if self.drill.asks is Asks.SQUARES else frozenset([square])

    def answer(self, reply: Reply) -> None:
        """A wrong answer starts the working at once."""
        self.reply = reply
        self.shown = 0 if self.right else 1

    def show(self, steps: int) -> None:
        self.shown = max(1, min(steps, len(self.drill.working)))
