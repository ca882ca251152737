"""Throw a carried prop: a ranged attack that uses Power. The prop breaks, hit or miss."""

from collections.abc import Iterator
from typing import Self

from game.model.battle import Battle
from game.model.card import THROWN
from game.model.events import Cause, PutDown
from game.rules.actions.command import AimsAt, Command
from game.rules.budget import require_action, spend_action
from game.rules.combat import targets
from game.rules.combat.blasts import radius_of
from game.rules.combat.harm import take_out
from game.rules.combat.strikes import aim, strike
from game.rules.combat.weapons import reach
from game.rules.plans import Plan
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution
from game.rules.spark import with_spark


class Throw(Command, frozen=True):
    target: int
    trade: int = 0
    spark: tuple[int, ...] = ()

    id = "throw"
    aims_at = AimsAt.UNIT
    hostile = True

    @classmethod
    def applies(cls, battle: Battle) -> bool:
        return battle.load(battle.actor) is not None

    @classmethod
    def reach(cls, battle: Battle) -> int:
        return reach(battle, battle.actor, THROWN)

    @classmethod
    def candidates(cls, battle: Battle) -> Iterator[Self]:
        if cls.applies(battle):
            yield from (
                cls(target.id)
                for target in targets.others_within(battle, reach(battle, battle.actor, THROWN))
            )

    def plan(self, battle: Battle) -> Plan:
        require_action(battle)
        load = battle.load(battle.actor)
        if load is None:
            raise RefusedError("lifting.empty_handed")
        if not load.is_prop or load.sheet.size >= battle.actor.sheet.size:
            raise RefusedError("lifting.cannot_throw")
        target = targets.foe(battle, self.target, THROWN)
        return with_spark(battle, Plan(strikes=(aim(battle, target, THROWN, trade=self.trade),)), self.spark)

    def resolve(self, run: Resolution, plan: Plan) -> None:
        load = run.battle.load(run.actor)
        assert load is not None
        spend_action(run)
        landing = run.unit(self.target).square
        strike(run, plan.strikes[0])
        if radius_of(load):
            run.emit(PutDown(load.id, landing))
        take_out(run, load.id, Cause.THROWN, run.actor.id if radius_of(load) else None)
