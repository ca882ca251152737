"""The computer's levels: a side's view in, commands out."""

from threading import Event

from msgspec import Struct

from game.ai.lookahead import decide
from game.ai.randomness import any_command
from game.ai.reasons import Reason, Why
from game.ai.style import ELITE, RECRUIT, VETERAN
from game.model.battle import Battle
from game.rules.actions import Command

_STYLES = {"recruit": RECRUIT, "veteran": VETERAN, "elite": ELITE}
LEVELS = ("random", *_STYLES)


class Computer(Struct, frozen=True):
    """It remembers nothing, so loading and undoing never change its play, and threads may share it."""

    level: str
    seed: int

    def choose(self, view: Battle, stop: Event | None = None) -> Command:
        """The acting unit's next command. Raises `CancelledError` soon after another thread sets `stop`."""
        if self.level not in _STYLES:
            return any_command(view, self.seed)
        return decide(view, _STYLES[self.level], self.seed, stop).commands[0]


def computer(level: str, seed: int) -> Computer:
    if level not in LEVELS:
        raise ValueError(f"{level!r} is not a computer level: choose from {', '.join(LEVELS)}")
    return Computer(level, seed)


def advise(view: Battle, stop: Event | None = None) -> tuple[Command, Reason]:
    """What elite would do next, and why."""
    intent = decide(view, ELITE, seed=0, stop=stop)
    return intent.commands[0], intent.reason


__all__ = ["LEVELS", "Computer", "Reason", "Why", "advise", "computer"]
