"""What every order has in common."""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum, auto
from typing import ClassVar, Self

from msgspec import Struct

from game.model.battle import Battle
from game.model.geometry import Square
from game.rules.budget import spend_action
from game.rules.plans import Attempt, Plan
from game.rules.resolution import Resolution


class AimsAt(Enum):
    """What must be chosen to give an order."""

    NOTHING = auto()
    UNIT = auto()  # its `target`
    SQUARE = auto()  # its `square`
    ROUTE = auto()


class Command(Struct, frozen=True, omit_defaults=True, tag=True, tag_field="command"):
    """An order for the acting unit.

    The properties are the parts that several actions share. An action has one by naming a field after it.
    """

    id: ClassVar[str]  # as lessons and the command line spell it; the class's tag is its name in saves
    aims_at: ClassVar[AimsAt] = AimsAt.NOTHING
    hostile: ClassVar[bool] = False  # it is for enemies
    touches: ClassVar[bool] = False  # it lays hands on its `target`

    @property
    def target(self) -> int | None:
        """The unit that it is aimed at."""
        return None

    @property
    def square(self) -> Square | None:
        """The square that it is aimed at."""
        return None

    @property
    def card(self) -> str | None:
        """The id of the card that it uses, other than as a weapon."""
        return None

    @property
    def rider(self) -> str | None:
        """The id of the ability that rides on its attack."""
        return None

    @property
    def trade(self) -> int:
        """The points moved from the attack roll to the damage."""
        return 0

    @property
    def spark(self) -> tuple[int, ...]:
        """Its own rolls, numbered from 0, that get a Spark Point."""
        return ()

    @property
    def can_trade(self) -> bool:
        return "trade" in self.__struct_fields__

    @property
    def can_spark(self) -> bool:
        return "spark" in self.__struct_fields__

    @property
    def choices(self) -> tuple[str, ...]:
        """What self-play counts besides its id, such as "transform:skating"."""
        return ()

    @classmethod
    def applies(cls, battle: Battle) -> bool:
        """Whether it has any bearing on the acting unit, even if `plan` would refuse it just now."""
        return True

    @classmethod
    def reach(cls, battle: Battle) -> int:
        """How far off its target can be."""
        return 1

    @classmethod
    def candidates(cls, battle: Battle) -> Iterator[Self]:
        """Orders of this kind that are worth asking `plan` about. It may still refuse them."""
        yield cls()

    def plan(self, battle: Battle) -> Plan:
        """The only test of legality. Raises `RefusedError`, and never rolls."""
        raise NotImplementedError

    def resolve(self, run: Resolution, plan: Plan) -> None:
        """Roll the dice and emit the events."""
        raise NotImplementedError

    def waste(self, run: Resolution) -> None:
        """Pay for an order that came to nothing, since what it touched was not what it seemed."""
        spend_action(run)


def succeeds(run: Resolution, attempt: Attempt | None) -> bool:
    """Roll a planned attempt. What needs no check always works."""
    return (
        attempt is None or run.check(attempt.unit, attempt.purpose, attempt.check, attempt.opponent).succeeded
    )
