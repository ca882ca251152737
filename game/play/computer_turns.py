"""The computer's turns in a match that people are watching."""

from functools import partial
from time import monotonic

from game import ai
from game.play.background import BackgroundTask
from game.play.match import HUMAN, Match
from game.rules.actions import Command
from game.rules.secrets.views import unknown

_SECRET_PATIENCE = 0.25  # seconds for which a frame may be held back


class ComputerTurns:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._task: BackgroundTask[Command] = BackgroundTask()

    def think(self) -> bool:
        """Set the computer thinking, if the next order is its own. Returns whether it is."""
        match = self._match
        if due := match.battle.under_way and match.player != HUMAN and not match.unfinished:
            computer = ai.computer(match.player, match.seed)
            self._task.start(match.battle, partial(computer.choose, match.view(match.battle.actor.side)))
        return due

    def command(self) -> Command | None:
        """Its next order, once it has decided."""
        return self._task.result(self._match.battle)

    def play_secret_turns(self, viewer: int) -> None:
        """Play at once any units that the viewer doesn't know of: a pause would show that they are there."""
        match, deadline = self._match, monotonic() + _SECRET_PATIENCE
        while match.battle.turn.unit in unknown(match.battle, viewer) and self.think():
            command = self._task.result(match.battle, max(0, deadline - monotonic()))
            if command is None:
                return
            match.order(command)

    def cancel(self) -> None:
        self._task.cancel()
