"""What grabbing, lifting and pushing have in common."""

from collections.abc import Iterator
from typing import Self

from game.model.battle import Battle
from game.rules.actions.command import AimsAt, Command
from game.rules.combat import targets


class HandsOn(Command, frozen=True):
    """An order that lays hands on an adjacent unit."""

    target: int
    spark: tuple[int, ...] = ()

    aims_at = AimsAt.UNIT
    touches = True

    @classmethod
    def candidates(cls, battle: Battle) -> Iterator[Self]:
        return (cls(target.id) for target in targets.others_within(battle, 1))
