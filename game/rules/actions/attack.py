"""Attack with a weapon, a special or bare hands; with two weapons; or with an ability riding along."""

from collections.abc import Iterator
from typing import Self

from msgspec.structs import replace

from game.model.battle import Battle, HouseRule
from game.model.card import BUILT_IN, AttackKind, Card
from game.model.events import Giveaway
from game.model.unit import Unit
from game.rules.actions.command import AimsAt, Command
from game.rules.budget import actions_left, require_action, spend_action
from game.rules.combat import targets
from game.rules.combat.shoving import force_of
from game.rules.combat.sight import sees
from game.rules.combat.strikes import aim, aim_second, as_things_stand, strike
from game.rules.combat.weapons import (
    distinct_cards,
    find_card,
    reach,
    ready_weapon,
    require_both_hands,
    weapons,
)
from game.rules.plans import Plan, Strike
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution
from game.rules.secrets.stealth import reveal
from game.rules.secrets.views import unseen
from game.rules.spark import with_spark


class Attack(Command, frozen=True):
    """`weapon`, `second` and `rider` are cards' ids. "melee" and "ranged" are the formed weapons."""

    target: int
    weapon: str
    second: str | None = None
    rider: str | None = None
    trade: int = 0
    spark: tuple[int, ...] = ()

    id = "attack"
    aims_at = AimsAt.UNIT
    hostile = True

    @property
    def choices(self) -> tuple[str, ...]:
        return ("two-weapons",) if self.second else ()

    @classmethod
    def candidates(cls, battle: Battle) -> Iterator[Self]:
        unit = battle.actor
        if not actions_left(battle):
            return
        for weapon in weapons(unit):
            for target in targets.others_within(battle, reach(battle, unit, weapon)):
                if not battle.allied(unit, target):
                    for second in (None, *(card.id for card in partners(battle, weapon))):
                        for rider in (None, *(card.id for card in riders(unit, weapon))):
                            yield cls(target.id, weapon.id, second, rider)

    def plan(self, battle: Battle) -> Plan:
        require_action(battle, attacking=True)
        weapon = ready_weapon(battle, self.weapon)
        target = targets.foe(battle, self.target, weapon)
        rider = None
        if self.rider is not None:
            rider = find_card(battle.actor, riders(battle.actor, weapon), self.rider)
        if self.second is not None and force_of((rider,)):
            raise RefusedError("knockback.one_attack")
        first = aim(battle, target, weapon, rider=rider, trade=self.trade)
        if target.pinned and target.held_by == battle.turn.unit and weapon.attack is not AttackKind.SPECIAL:
            if self.trade:
                raise RefusedError("trade.needs_both_rolls")
            first = replace(first, check=None)
        strikes = (first, *self._splashes(battle, target, weapon), *self._second(battle, target, weapon))
        return with_spark(battle, Plan(strikes=strikes), self.spark)

    def resolve(self, run: Resolution, plan: Plan) -> None:
        spend_action(run)
        for planned in (*plan.strikes, *self._flushed_out(run, plan.strikes[0].weapon)):
            target = run.unit(planned.target)
            if target.fighting and run.actor.fighting:
                strike(run, as_things_stand(run.battle, planned, target) if target.guise is None else planned)

    def _flushed_out(self, run: Resolution, weapon: Card) -> list[Strike]:
        """A burst reveals the units that were hidden in it, and catches them too."""
        battle = run.battle
        caught = self._splashes(battle, run.unit(self.target), weapon)
        unknown = [splash for splash in caught if unseen(battle, run.unit(splash.target), run.actor.side)]
        for splash in unknown:
            reveal(run, splash.target, Giveaway.STRUCK)
        return unknown

    def _splashes(self, battle: Battle, centre: Unit, weapon: Card) -> Iterator[Strike]:
        """A burst also attacks everything else near its target, friend or foe, but not its user."""
        if not weapon.radius:
            return
        # The bonus for hiding is spent on the first roll.
        revealed = battle.with_unit(battle.turn.unit, hidden=False) if battle.actor.hidden else battle
        for other in targets.on_board(battle):
            caught = centre.square.distance(other.square) <= weapon.radius
            if (
                caught
                and other not in (centre, battle.actor)
                and sees(battle.board, centre.square, other.square)
            ):
                yield replace(aim(revealed, other, weapon, trade=self.trade), splash=True, shove=None)

    def _second(self, battle: Battle, target: Unit, first: Card) -> Iterator[Strike]:
        if self.second is None:
            return
        require_both_hands(battle)
        second = ready_weapon(battle, self.second)
        if second not in partners(battle, first):
            raise RefusedError("cards.not_a_pair")
        targets.require_reach(battle, target, second)
        yield aim_second(battle, target, second, self.trade)


def partners(battle: Battle, weapon: Card) -> list[Card]:
    """What can follow a weapon in the other hand: both are one-handed, and at least one is a card."""
    unit = battle.actor

    def fits(card: Card) -> bool:
        return (
            card.hands == 1
            and card.attack is not AttackKind.SPECIAL
            and not (card.radius or card.windup or force_of((card,)))
        )

    def pairs(other: Card) -> bool:
        if weapon in BUILT_IN and other in BUILT_IN:
            return battle.plays(HouseRule.FORMED_PAIR)
        return other != weapon or (unit.sheet.cards.count(weapon) > 1 and unit.charges_left(weapon) != 1)

    return [other for other in weapons(unit) if fits(other) and pairs(other)] if fits(weapon) else []


def riders(unit: Unit, weapon: Card) -> list[Card]:
    return [card for card in distinct_cards(unit) if card.rides is not None and card.rides is weapon.attack]
