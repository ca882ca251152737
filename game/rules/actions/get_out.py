"""Leave a vehicle or a mount for a free square beside it. It takes a Move, and from speed, a risk."""

from collections.abc import Iterator
from typing import Self

from game.model.battle import Battle
from game.model.events import GotOut
from game.model.geometry import Square
from game.rules.actions.command import AimsAt, Command
from game.rules.budget import require_shift, spend_shift
from game.rules.combat.harm import jump, land
from game.rules.movement.crews import landing, lose_control, speed_of
from game.rules.plans import Plan
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution
from game.rules.spark import with_spark


class GetOut(Command, frozen=True):
    square: Square
    spark: tuple[int, ...] = ()

    id = "get-out"
    aims_at = AimsAt.SQUARE

    @classmethod
    def applies(cls, battle: Battle) -> bool:
        return battle.actor.aboard is not None

    @classmethod
    def candidates(cls, battle: Battle) -> Iterator[Self]:
        if cls.applies(battle):
            yield from (cls(way.square) for way in battle.board.ways(battle.actor.square).values())

    def plan(self, battle: Battle) -> Plan:
        unit = battle.actor
        if unit.aboard is None:
            raise RefusedError("passengers.not_aboard")
        require_shift(battle)
        beside = any(way.square == self.square for way in battle.board.ways(unit.square).values())
        if not beside or self.square in battle.occupants:
            raise RefusedError("passengers.no_room")
        return with_spark(battle, jump(battle, unit, speed_of(battle, unit), self.square), self.spark)

    def resolve(self, run: Resolution, plan: Plan) -> None:
        unit = run.actor
        lose_control(run, unit)
        run.emit(GotOut(unit.id, run.battle.host(unit).id, landing(run, self.square)))
        spend_shift(run)
        land(run, plan)
