"""The computer's levels: a side's view in, commands out."""

from msgspec import Struct

from game.ai.chance import any_command
from game.model.battle import Battle
from game.rules.actions import Command

LEVELS = ("random", "recruit", "veteran", "elite")


class Computer(Struct, frozen=True):
    level: str
    seed: int

    def choose(self, view: Battle) -> Command:
        """The acting unit's next command. It depends on the level, the seed and the view alone."""
        return any_command(view, self.seed)


def computer(level: str, seed: int) -> Computer:
    if level not in LEVELS:
        raise ValueError(f"{level!r} is not a computer level: choose from {', '.join(LEVELS)}")
    return Computer(level, seed)
