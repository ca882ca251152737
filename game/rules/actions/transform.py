"""Change between humanoid, skating and vehicle."""

from collections.abc import Iterator
from typing import Self

from game.model.battle import Battle, HouseRule
from game.model.events import Giveaway, MoveEnded, Transformed
from game.model.sheet import Kind
from game.model.unit import Category, Mode, Momentum, Unit
from game.rules.actions.command import Command
from game.rules.budget import has_move, require_action, spend_action
from game.rules.combat.harm import jump, land, throw_out
from game.rules.combat.weapons import require_both_hands
from game.rules.movement import driving, skating
from game.rules.movement.crews import require_on_the_ground
from game.rules.plans import Plan
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution
from game.rules.secrets.stealth import reveal
from game.rules.spark import with_spark


class Transform(Command, frozen=True):
    mode: Mode
    spark: tuple[int, ...] = ()

    id = "transform"

    @property
    def choices(self) -> tuple[str, ...]:
        return (f"{self.id}:{self.mode}",)

    @classmethod
    def applies(cls, battle: Battle) -> bool:
        return battle.actor.sheet.kind is Kind.CYBERTRONIAN

    @classmethod
    def candidates(cls, battle: Battle) -> Iterator[Self]:
        return (cls(mode) for mode in Mode if mode is not battle.actor.mode)

    def plan(self, battle: Battle) -> Plan:
        require_other_mode(battle, self.mode)
        require_action(battle)
        return with_spark(battle, plan_change(battle, self.mode), self.spark)

    def resolve(self, run: Resolution, plan: Plan) -> None:
        open_up(run)
        spend_action(run, keeps_throttle_open=True)
        change(run, self.mode, plan)


def require_other_mode(battle: Battle, mode: Mode) -> None:
    unit = battle.actor
    if unit.sheet.kind is not Kind.CYBERTRONIAN:
        raise RefusedError("modes.not_cybertronian", name=unit.name)
    if unit.mode is mode:
        raise RefusedError("modes.already", name=unit.name)


def plan_change(battle: Battle, mode: Mode) -> Plan:
    """All that a change of form asks, whatever pays for it."""
    unit = battle.actor
    if unit.held_by is not None or unit.carried_by is not None:
        raise RefusedError("modes.held", name=unit.name)
    require_on_the_ground(unit)
    if mode is Mode.VEHICLE:
        require_both_hands(battle)
    if mode is Mode.SKATING and not has_skates(battle, unit):
        raise RefusedError("skating.no_wheels", name=unit.name, form=unit.sheet.form.name)
    if unit.out_of_control:
        raise RefusedError("control.no_transforming", name=unit.name)
    if unit.under_way and has_move(battle):
        raise RefusedError("modes.move_first", name=unit.name)
    return jump(battle, unit, Category.STATIONARY if _keeps_rolling(unit, mode) else unit.category)


def open_up(run: Resolution) -> None:
    """Leaving a form ends its disguise, and throws out its passengers."""
    unit = run.actor
    if unit.guise is not None:
        reveal(run, unit.id, Giveaway.ACTED)
    throw_out(run, run.battle.crew(unit), unit.category)


def transformed(battle: Battle, mode: Mode) -> Transformed:
    unit = battle.actor
    drives_on = unit.rolling and mode is Mode.VEHICLE and unit.sheet.form.drives
    category = Category.ALLEY if drives_on else Category.STATIONARY
    rolling, momentum = _keeps_rolling(unit, mode), unit.momentum
    if unit.under_way and not (rolling or drives_on):
        momentum = Momentum(unit.heading, _turn_limit(battle, unit), battle.round)
    return Transformed(unit.id, unit.mode, mode, rolling, category, momentum)


def change(run: Resolution, mode: Mode, plan: Plan) -> None:
    run.emit(transformed(run.battle, mode))
    if mode is Mode.VEHICLE and has_move(run.battle):
        # A new vehicle first throttles on its next turn.
        run.emit(MoveEnded())
    land(run, plan)


def _keeps_rolling(unit: Unit, mode: Mode) -> bool:
    return mode is Mode.SKATING and unit.category in (Category.ALLEY, Category.STREET)


def has_skates(battle: Battle, unit: Unit) -> bool:
    return unit.sheet.form.drives or not battle.plays(HouseRule.SKATES_FROM_FORM)


def _turn_limit(battle: Battle, unit: Unit) -> int:
    return skating.carve_limit(battle) if unit.rolling else driving.turn_limit(unit, unit.category)
