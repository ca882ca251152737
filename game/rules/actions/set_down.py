"""Put a load on a free adjacent square, for free."""

from collections.abc import Iterator
from typing import Self

from game.model.battle import Battle
from game.model.events import PutDown
from game.model.geometry import Square
from game.rules.actions.command import AimsAt, Command
from game.rules.budget import require_free
from game.rules.movement.crews import landing
from game.rules.plans import Plan
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution


class SetDown(Command, frozen=True):
    square: Square

    id = "set-down"
    aims_at = AimsAt.SQUARE

    @classmethod
    def applies(cls, battle: Battle) -> bool:
        return battle.load(battle.actor) is not None

    @classmethod
    def candidates(cls, battle: Battle) -> Iterator[Self]:
        if cls.applies(battle):
            yield from (cls(way.square) for way in battle.board.ways(battle.actor.square).values())

    def plan(self, battle: Battle) -> Plan:
        require_free(battle)
        unit = battle.actor
        if battle.load(unit) is None:
            raise RefusedError("lifting.empty_handed")
        beside = any(way.square == self.square for way in battle.board.ways(unit.square).values())
        if not beside or self.square in battle.occupants:
            raise RefusedError("lifting.no_room")
        return Plan(square=self.square)

    def resolve(self, run: Resolution, plan: Plan) -> None:
        load = run.battle.load(run.actor)
        assert load is not None
        run.emit(PutDown(load.id, landing(run, self.square)))
