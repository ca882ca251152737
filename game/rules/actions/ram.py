"""Skate into the unit straight ahead."""

from collections.abc import Iterator
from typing import Self

from game.model.battle import Battle
from game.model.card import RAM
from game.model.events import Moved, MoveEnded
from game.model.geometry import Heading
from game.model.unit import Mode
from game.rules.actions.command import AimsAt, Command
from game.rules.budget import actions_left, has_move, require_action, require_mode, require_move, spend_action
from game.rules.combat import targets
from game.rules.combat.harm import stop
from game.rules.combat.strikes import aim, strike
from game.rules.movement import skating
from game.rules.movement.travel import travel
from game.rules.plans import Plan, Route
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution
from game.rules.spark import with_spark


class Ram(Command, frozen=True):
    """With no steps of its own, it rams at the end of the Move that the skater has just made."""

    target: int
    heading: Heading
    steps: int = 0
    turn_after: int = 0
    trade: int = 0
    spark: tuple[int, ...] = ()

    id = "ram"
    aims_at = AimsAt.UNIT
    hostile = True

    @classmethod
    def applies(cls, battle: Battle) -> bool:
        return battle.actor.mode is Mode.SKATING

    @classmethod
    def candidates(cls, battle: Battle) -> Iterator[Self]:
        unit = battle.actor
        if unit.mode is not Mode.SKATING or not actions_left(battle):
            return
        standing = Route(unit.square, (), unit.heading)
        for route in skating.routes(battle, ramming=True) if has_move(battle) else (standing,):
            if (ahead := battle.occupants.get(route.end.step(route.heading))) is not None:
                yield cls(ahead.id, route.heading, len(route.steps), route.turn_after)

    def plan(self, battle: Battle) -> Plan:
        require_mode(battle, Mode.SKATING)
        require_action(battle)
        route, arrived = None, battle
        if self.steps:
            require_move(battle)
            if battle.turn.actions:
                raise RefusedError("turn.no_action")
            route = skating.follow(battle, self.heading, self.turn_after, self.steps, ramming=True)
            arrived = Moved(battle.turn.unit, route.steps).apply(battle)
        unit = arrived.actor
        if not (unit.rolling and arrived.turn.spent):
            raise RefusedError("ram.needs_a_run_up")
        target = targets.foe(arrived, self.target, RAM)
        ahead = unit.heading is self.heading and unit.square.step(unit.heading) == target.square
        if not ahead or unit.square in battle.exits(unit):
            raise RefusedError("ram.not_ahead", other=target.name)
        fitted = (card for card in unit.sheet.cards if card.rams and unit.charges_left(card) != 0)
        blow = aim(arrived, target, RAM, rider=next(fitted, None), trade=self.trade)
        return with_spark(battle, Plan(route, (blow,)), self.spark)

    def resolve(self, run: Resolution, plan: Plan) -> None:
        if plan.route is not None and not travel(run, plan.route):
            run.emit(MoveEnded())
            return
        spend_action(run)
        strike(run, plan.strikes[0])
        stop(run, run.actor.id)
