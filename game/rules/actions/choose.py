"""With no order, hand an unused turn to another waiting unit of the same side."""

from collections.abc import Iterator
from typing import Self

from game.model.battle import Battle, Turn
from game.model.events import TurnBegan
from game.rules.actions.command import Command
from game.rules.plans import Plan
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution
from game.rules.turns import waiting


class Choose(Command, frozen=True):
    unit: int

    id = "choose"

    @classmethod
    def candidates(cls, battle: Battle) -> Iterator[Self]:
        if not battle.order:
            yield from (cls(unit.id) for unit in battle.fighters(battle.actor.side))

    def plan(self, battle: Battle) -> Plan:
        if battle.order:
            raise RefusedError("initiative.fixed")
        if battle.turn != Turn(battle.turn.unit):
            raise RefusedError("initiative.turn_begun", name=battle.actor.name)
        actor = battle.actor
        # The disguised have a phase of their own, at the end of the round.
        phase = (
            u.id for u in waiting(battle) if (u.side, u.guise is None) == (actor.side, actor.guise is None)
        )
        if self.unit == actor.id or self.unit not in phase:
            raise RefusedError("initiative.not_waiting")
        return Plan()

    def resolve(self, run: Resolution, plan: Plan) -> None:
        run.emit(TurnBegan(self.unit))
