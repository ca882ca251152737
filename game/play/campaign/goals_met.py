"""The awards that the squad has earned so far in a mission."""

from game.model.unit import Unit
from game.play.campaign.progress import PLAYER
from game.play.match import Entry, Match
from game.rules.characters.awards import Award, Feat, Witness
from game.rules.secrets import secrecy


class GoalsMet:
    """It goes by what the squad has seen, so that no tick tells of a hidden enemy."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._read: list[Entry]
        self._start()

    def by(self, unit: Unit) -> dict[Award, Feat]:
        return self._witness.awards(unit)

    def catch_up(self) -> bool:
        """Take in new orders, and forget any that were undone. Returns whether there were either."""
        match, before = self._match, self._read
        if match.history == before:
            return False
        if match.history[: len(before)] != before:
            self._start()
        for index in range(len(self._read), len(match.history)):
            self._witness.watch(secrecy.witnessed(match.position(index), match.history[index].events, PLAYER))
        self._read = list(match.history)
        return True

    def _start(self) -> None:
        self._witness = Witness(secrecy.view(self._match.opening, PLAYER))
        self._read = []
