"""Shove an adjacent unit or prop one square straight back, perhaps into a pit, or out of a vehicle."""

from game.model.battle import Battle
from game.model.events import Cause, Giveaway, Purpose, Pushed
from game.model.geometry import Square
from game.model.unit import Mode, Unit
from game.rules.actions.command import succeeds
from game.rules.actions.hands_on import HandsOn
from game.rules.budget import require_action, spend_action
from game.rules.combat import targets
from game.rules.combat.harm import drop_watch, end_grapple, take_out, throw_out
from game.rules.combat.sight import sees
from game.rules.combat.weapons import require_both_hands
from game.rules.initiative import open_hostilities
from game.rules.movement.crews import speed_of
from game.rules.movement.travel import meet
from game.rules.plans import Attempt, Plan
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution
from game.rules.rulebooks import rulebook
from game.rules.secrets.stealth import reveal
from game.rules.spark import with_spark


class Push(HandsOn, frozen=True):
    id = "push"
    hostile = True

    def plan(self, battle: Battle) -> Plan:
        require_action(battle)
        require_both_hands(battle)
        unit, target = battle.actor, targets.adjacent(battle, self.target)
        for either in (unit, target):
            if either.carried_by is not None:
                raise RefusedError("lifting.carried", other=either.name)
        if unit.aboard != target.aboard:
            raise RefusedError("passengers.out_of_reach", other=target.name)
        if target.is_fixed:
            raise RefusedError("turrets.bolted_down", other=target.name)
        if not can_push(unit, target):
            raise RefusedError("pushing.too_large", size=target.sheet.size, most=unit.sheet.size + 1)
        if target.driving:
            raise RefusedError("grapple.moving_vehicle", other=target.name)
        behind = None if unit.aboard else _behind(battle, unit, target)
        book, attempt = rulebook(battle), None
        if target.is_prop or target.is_plain_vehicle:
            attempt = Attempt(unit.id, Purpose.PUSH, book.check(unit, "power"), target.id)
        elif (resister := _resister(battle, unit, target)) is not None:
            attempt = Attempt(unit.id, Purpose.PUSH, book.opposed(unit, resister), resister.id)
        if behind and battle.allied(unit, target) and battle.board.terrain(behind).drop:
            raise RefusedError("pushing.ally_into_pit", other=target.name)
        return with_spark(battle, Plan(attempt=attempt, square=behind), self.spark)

    def resolve(self, run: Resolution, plan: Plan) -> None:
        reveal(run, run.actor.id, Giveaway.ACTED)
        spend_action(run)
        if (resister := _resister(run.battle, run.actor, run.unit(self.target))) is not None:
            open_hostilities(run, resister.id)
        if not succeeds(run, plan.attempt):
            return
        if plan.square is None:
            throw_out(run, [run.unit(self.target)], speed_of(run.battle, run.actor))
        elif (unexpected := run.battle.occupants.get(plan.square)) is not None:
            meet(run, run.unit(self.target), unexpected)
        else:
            end_grapple(run, self.target)
            drop_watch(run, self.target)
            run.emit(Pushed(self.target, run.actor.id, plan.square))
            if run.battle.board.terrain(plan.square).drop:
                take_out(run, self.target, Cause.PIT, run.actor.id)


def can_push(unit: Unit, target: Unit) -> bool:
    """By what they are, wherever they stand."""
    able = unit.mode is not Mode.VEHICLE and not (unit.is_fixed or target.is_fixed)
    return able and target.sheet.size <= unit.sheet.size + 1


def _resister(battle: Battle, unit: Unit, target: Unit) -> Unit | None:
    """An enemy resists a push at itself, or at the one that it holds."""
    holder = battle.units.get(target.held_by or 0)
    return next((other for other in (target, holder) if other and not battle.allied(unit, other)), None)


def _behind(battle: Battle, unit: Unit, target: Unit) -> Square:
    behind = target.square.step(unit.square.heading_to(target.square))
    if behind in battle.occupants or not sees(battle.board, target.square, behind):
        raise RefusedError("pushing.no_room", other=target.name)
    return behind
