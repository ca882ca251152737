"""Where rolls come from."""

from collections import deque
from collections.abc import Iterable
from hashlib import blake2b
from typing import NamedTuple, Protocol

from msgspec import Struct
from msgspec.structs import replace

from game.model.battle import DiceState
from game.model.checks import Dice
from game.model.events import Event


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

    def roll_secretly(self, stream: str, sides: int) -> int:
        drawn = dict(self.state.streams)
        drawn[stream] = drawn.get(stream, 0) + 1
        self.state = replace(self.state, streams=tuple(drawn.items()))
        return _face(f"{self.state.seed}:{stream}:{drawn[stream]}", sides)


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


class Call(NamedTuple):
    """A call for dice: whose they are, what for (a check's purpose, "damage" and so on), and which."""

    unit: int
    reason: str
    dice: Dice


class DieWantedError(Exception):
    """`faces` are those of the call that are known already, and `events` all that happened before it."""

    def __init__(self, call: Call, faces: tuple[int, ...], events: tuple[Event, ...]) -> None:
        super().__init__(call)
        self.call, self.faces, self.events = call, faces, events

    def check(self, face: int) -> None:
        """Raises `ValueError` for a face that the die doesn't have."""
        sides = self.call.dice.sides
        if not 1 <= face <= sides:
            raise ValueError(f"A d{sides} shows 1 to {sides}.")


class RealDice(ScriptedDice):
    """The faces that people have rolled so far. When they run out, the order stops and names the next die."""

    def answer(self, call: Call, events: Iterable[Event]) -> tuple[int, ...]:
        if len(self.left) < call.dice.count:
            raise DieWantedError(call, tuple(self.left), tuple(events))
        return tuple(self.roll(call.dice.sides) for _ in range(call.dice.count))


class HandRolls(Struct, frozen=True):
    """Which sides rolled real dice for an order, and their faces. The battle's own dice did the rest."""

    sides: tuple[int, ...]
    faces: tuple[int, ...] = ()
