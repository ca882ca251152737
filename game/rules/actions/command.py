"""What every order has in common."""

from __future__ import annotations

from collections.abc import Iterator
from typing import ClassVar, Self

from msgspec import Struct

from game.model.battle import Battle
from game.rules.budget import spend_action
from game.rules.plans import Attempt, Plan
from game.rules.resolution import Resolution


class Command(Struct, frozen=True, omit_defaults=True, tag=True, tag_field="command"):
    """An order for the acting unit.

    A `spark` field numbers the order's own rolls, from 0, that get a Spark Point. A `trade` field is
    the points moved from the attack roll to the damage.
    """

    touches: ClassVar[bool] = False  # it lays hands on its `target`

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
