"""Leave a moving vehicle form with a card, straight into a blow that carries its speed."""

from collections.abc import Iterator
from typing import Self

from game.model.battle import Battle
from game.model.card import AttackKind, Card
from game.model.events import Giveaway
from game.model.geometry import Square
from game.model.unit import Mode, Unit
from game.rules.actions.card_order import CardOrder
from game.rules.actions.command import AimsAt
from game.rules.actions.jump import can_land, leap
from game.rules.actions.transform import (
    Transform,
    change,
    open_up,
    plan_change,
    require_other_mode,
    transformed,
)
from game.rules.budget import (
    has_move,
    require_action,
    require_mode,
    spend_action,
)
from game.rules.combat import targets
from game.rules.combat.sight import sees
from game.rules.combat.strikes import aim, strike
from game.rules.combat.weapons import ready_weapon, weapons
from game.rules.movement.travel import travel
from game.rules.plans import Plan, Route
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution
from game.rules.secrets.stealth import reveal
from game.rules.spark import with_spark

POUNCE_LEAP = 3


class Pounce(CardOrder, frozen=True):
    target: int
    weapon: str
    trade: int = 0
    spark: tuple[int, ...] = ()

    id = "pounce"
    effect = "pounce"
    aims_at = AimsAt.UNIT
    hostile = True

    @property
    def choices(self) -> tuple[str, ...]:
        return Transform.id, *Transform(Mode.HUMANOID).choices

    @classmethod
    def applies(cls, battle: Battle) -> bool:
        return battle.actor.mode is Mode.VEHICLE and super().applies(battle)

    @classmethod
    def reach(cls, battle: Battle) -> int:
        return 1 + battle.board.allowance(POUNCE_LEAP)

    @classmethod
    def with_card(cls, battle: Battle, card: Card) -> Iterator[Self]:
        for target in targets.others_within(battle, cls.reach(battle)) if battle.actor.driving else ():
            yield from cls.ways(battle, card, target.id)

    @classmethod
    def ways(cls, battle: Battle, card: Card, target: int) -> list[Self]:
        arms = (each for each in weapons(battle.actor) if each.attack is AttackKind.MELEE)
        return [cls(card.id, target, weapon.id) for weapon in arms]

    def plan(self, battle: Battle) -> Plan:
        card, unit = self.ready(battle), battle.actor
        require_other_mode(battle, Mode.HUMANOID)
        require_mode(battle, Mode.VEHICLE)
        require_action(battle)
        if not (has_move(battle) or unit.driving):
            raise RefusedError("pounce.drive_first")
        target = targets.find(battle, self.target)
        if has_move(battle):
            raise RefusedError("pounce.drive_first")
        plan_change(battle, Mode.HUMANOID)
        route = _spring(battle, target)
        landed = transformed(battle, Mode.HUMANOID).apply(battle)
        landed = landed.with_moved(unit.id, route.end) if route else landed
        weapon = ready_weapon(landed, self.weapon)
        if weapon.attack is not AttackKind.MELEE:
            raise RefusedError("pounce.melee_only")
        target = targets.foe(landed, self.target, weapon)
        blow = aim(landed, target, weapon, rider=card, trade=self.trade, speed=unit.category)
        return with_spark(battle, Plan(strikes=(blow,), square=route.end if route else None), self.spark)

    def resolve(self, run: Resolution, plan: Plan) -> None:
        reveal(run, run.actor.id, Giveaway.ACTED)
        open_up(run)
        spend_action(run)
        change(run, Mode.HUMANOID, Plan())
        landed = plan.square is None or (
            _is_clear(run, plan.square) and travel(run, leap(run.actor, plan.square))
        )
        if landed and run.actor.fighting and run.unit(self.target).fighting:
            strike(run, plan.strikes[0])


def _is_clear(run: Resolution, square: Square) -> bool:
    """A passenger that was thrown out may have taken the square."""
    other = run.battle.occupants.get(square)
    return other is None or (other.concealed and not run.battle.allied(run.actor, other))


def _spring(battle: Battle, target: Unit) -> Route | None:
    """The shortest leap to a square beside the target. None is needed from one."""
    unit, most = battle.actor, battle.board.allowance(POUNCE_LEAP)
    if unit.square.distance(target.square) <= 1:
        return None
    beside = [
        at
        for at in target.square.within(1)
        if unit.square.distance(at) <= most and can_land(battle, at) and sees(battle.board, at, target.square)
        if at not in battle.exits(unit)
    ]
    if not beside:
        raise RefusedError("pounce.too_far", other=target.name, most=most)
    return leap(unit, min(beside, key=unit.square.distance))
