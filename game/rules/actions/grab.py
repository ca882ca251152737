"""Take hold of an adjacent unit: a melee attack that does no damage, then an opposed check."""

from msgspec.structs import replace

from game.model.battle import Battle
from game.model.card import GRAB
from game.model.events import Held, MoveEnded, Purpose
from game.rules.actions.command import succeeds
from game.rules.actions.hands_on import HandsOn
from game.rules.budget import has_move, require_action, spend_action
from game.rules.combat import targets
from game.rules.combat.grappling import grapple_check
from game.rules.combat.harm import stop
from game.rules.combat.strikes import aim, strike
from game.rules.combat.weapons import require_both_hands
from game.rules.movement.crews import lose_control
from game.rules.plans import Attempt, Plan
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution
from game.rules.spark import with_spark


class Grab(HandsOn, frozen=True):
    id = "grab"
    hostile = True

    def plan(self, battle: Battle) -> Plan:
        require_action(battle)
        require_both_hands(battle)
        unit, target = battle.actor, targets.foe(battle, self.target, GRAB)
        if target.is_prop or target.is_plain_vehicle:
            raise RefusedError("grapple.prop")
        if target.sheet.size > unit.sheet.size + 1:
            raise RefusedError("grapple.too_large", size=target.sheet.size, most=unit.sheet.size + 1)
        if target.driving:
            raise RefusedError("grapple.moving_vehicle", other=target.name)
        if unit.aboard != target.aboard:
            raise RefusedError("passengers.out_of_reach", other=target.name)
        if battle.grappling_with(target) is not None:
            raise RefusedError("grapple.taken", other=target.name)
        for either in (unit, target):
            if either.carried_by is not None:
                raise RefusedError("lifting.carried", other=either.name)
        # The attack roll comes first, and uses up any bracing.
        hold = grapple_check(battle, unit, replace(target, braced=False))
        attempt = Attempt(unit.id, Purpose.HOLD, hold, target.id)
        return with_spark(battle, Plan(strikes=(aim(battle, target, GRAB),), attempt=attempt), self.spark)

    def resolve(self, run: Resolution, plan: Plan) -> None:
        spend_action(run)
        if not (strike(run, plan.strikes[0]) and succeeds(run, plan.attempt)):
            return
        run.emit(Held(self.target, run.actor.id))
        stop(run, self.target)
        lose_control(run, run.unit(self.target))
        if run.actor.rolling and has_move(run.battle):
            # Stopping is a skater's Move. Otherwise grabbing and letting go would dodge momentum.
            run.emit(MoveEnded())
        stop(run, run.actor.id)
