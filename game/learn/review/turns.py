"""A match's history, cut into the turns of its units."""

from itertools import groupby
from typing import NamedTuple

from game.play.match import Match
from game.rules.actions import ACTIONS, Choose


class Span(NamedTuple):
    """One unit's turn: the entries of the history from `start`, up to but not including `end`."""

    start: int
    end: int


def spans(match: Match) -> list[Span]:
    """An entry that is no unit's order is in none, and nor is handing the turn to another unit."""

    def turn_of(index: int) -> tuple[int, int] | None:
        command, before = match.history[index].command, match.position(index)
        ordered = isinstance(command, ACTIONS) and not isinstance(command, Choose)
        return (before.round, before.turn.unit) if ordered else None

    runs = (list(run) for turn, run in groupby(range(len(match.history)), turn_of) if turn)
    return [Span(run[0], run[-1] + 1) for run in runs]
