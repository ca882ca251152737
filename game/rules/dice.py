"""Where rolls come from."""

from collections import deque
from collections.abc import Iterable
from hashlib import blake2b
from typing import Protocol

from msgspec.structs import replace

from game.model.battle import DiceState


class Roller(Protocol):
    def roll(self, sides: int) -> int:
        """One die, from 1 to `sides`."""


class SeededDice:
    """Each roll depends only on the seed and on how many came before, so a few numbers save the dice.

    >>> first = SeededDice(DiceState(seed=7))
    >>> _ = first.roll(8)
    >>> SeededDice(first.state).roll(8) == first.roll(8)
    True
    """

    def __init__(self, state: DiceState) -> None:
        self.state = state

    def roll(self, sides: int) -> int:
        state, self.state = self.state, replace(self.state, drawn=self.state.drawn + 1)
        return _face(f"{state.seed}:{state.drawn}", sides)

    def roll_secretly(self, sides: int) -> int:
        state, self.state = self.state, replace(self.state, secret=self.state.secret + 1)
        return _face(f"{state.seed}:secret:{state.secret}", sides)


def _face(name: str, sides: int) -> int:
    # A hash, not `random`, whose sequences may change between Python versions.
    return int.from_bytes(blake2b(name.encode(), digest_size=8).digest()) % sides + 1


class ScriptedDice:
    """Dice that show the given faces in order, for tests and lessons."""

    def __init__(self, faces: Iterable[int]) -> None:
        self.left = deque(faces)

    def roll(self, sides: int) -> int:
        if not self.left:
            raise ValueError(f"the script has no face left for a d{sides}")
        if not 1 <= self.left[0] <= sides:
            raise ValueError(f"a d{sides} can't show {self.left[0]}")
        return self.left.popleft()
