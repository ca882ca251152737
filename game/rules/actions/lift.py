"""Pick up an adjacent prop, ally or helpless enemy."""

from game.model.battle import Battle
from game.model.events import Freed, Giveaway, Lifted, Purpose
from game.model.unit import Mode
from game.rules.actions.command import succeeds
from game.rules.actions.hands_on import HandsOn
from game.rules.budget import require_action, spend_action
from game.rules.combat import targets
from game.rules.combat.harm import end_grapple
from game.rules.combat.weapons import require_both_hands
from game.rules.movement.crews import require_on_the_ground
from game.rules.plans import Attempt, Plan
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution
from game.rules.rulebooks import rulebook
from game.rules.secrets.stealth import reveal
from game.rules.spark import with_spark


class Lift(HandsOn, frozen=True):
    id = "lift"

    def plan(self, battle: Battle) -> Plan:
        require_action(battle)
        unit, captive = battle.actor, battle.captive(battle.actor)
        # Hands that pin a unit are free to lift it.
        require_both_hands(
            Freed(captive.id).apply(battle) if captive and captive.id == self.target else battle
        )
        target = targets.adjacent(battle, self.target)
        willing = battle.allied(unit, target)
        pinned = target.pinned and not willing and battle.allied(unit, battle.units[target.held_by or 0])
        if not (target.is_prop or willing or target.stunned or pinned):
            raise RefusedError("lifting.unwilling")
        if target.is_fixed:
            raise RefusedError("turrets.bolted_down", other=target.name)
        if target.sheet.size > unit.sheet.size:
            raise RefusedError("lifting.too_large", size=target.sheet.size, most=unit.sheet.size)
        for either in (unit, target):
            require_on_the_ground(either)
            if either.carried_by is not None:
                raise RefusedError("lifting.carried", other=either.name)
        if (
            target.mode is Mode.VEHICLE
            or (willing and target.mode is Mode.SKATING)
            or (battle.grappling_with(target) and not pinned)
            or battle.load(target)
            or battle.crew(target)
        ):
            raise RefusedError("lifting.busy", other=target.name)
        attempt = None
        if not willing and target.sheet.size == unit.sheet.size:
            attempt = Attempt(unit.id, Purpose.LIFT, rulebook(battle).check(unit, "power"), target.id)
        return with_spark(battle, Plan(attempt=attempt), self.spark)

    def resolve(self, run: Resolution, plan: Plan) -> None:
        reveal(run, run.actor.id, Giveaway.ACTED)
        spend_action(run)
        if succeeds(run, plan.attempt):
            end_grapple(run, self.target)
            run.emit(Lifted(self.target, run.actor.id))
