"""Fuel that explodes, and sets off more."""

from collections.abc import Iterator
from typing import NamedTuple

from game.model.battle import Battle
from game.model.card import THROWN
from game.model.checks import Damage, Dice
from game.model.events import Cause, Exploded, TakenOut
from game.model.geometry import Square
from game.model.sheet import Kind
from game.model.unit import NEUTRAL, Unit
from game.rules.combat.harm import hurt, take_out
from game.rules.combat.shoving import slammed
from game.rules.combat.sight import sees
from game.rules.movement.hazards import flatten
from game.rules.plans import Plan
from game.rules.resolution import Resolution


class Blast(NamedTuple):
    unit: Unit
    squares: tuple[Square, ...]
    damage: Damage


def radius_of(unit: Unit) -> int:
    return max([card.blast for card in unit.sheet.cards], default=0)


def blast_damage(radius: int) -> Damage:
    """
    >>> str(blast_damage(2).dice)
    '3d6'
    """
    return Damage(Dice(radius + 1, 6))


def blast_of(battle: Battle, unit: Unit) -> Blast:
    radius = radius_of(unit)
    squares = tuple(at for at in unit.square.within(radius) if sees(battle.board, unit.square, at))
    return Blast(unit, squares, blast_damage(radius))


def caught(battle: Battle, blast: Blast) -> list[Unit]:
    """Terminals and hidden props, such as traps, are never harmed."""
    return [
        unit
        for unit in battle.units.values()
        if unit.fighting and unit.square in blast.squares and unit.id != blast.unit.id
        if not (unit.sheet.kind is Kind.TERMINAL or (unit.is_prop and unit.hidden))
    ]


def chain(battle: Battle, first: Unit) -> list[Blast]:
    """A unit's own blast, and those of the props that it is sure to set off."""
    blasts = [blast_of(battle, first)] if radius_of(first) else []
    for blast in blasts:
        gone = {each.unit.id for each in blasts}
        blasts += (blast_of(battle, u) for u in caught(battle, blast) if _volatile(u) and u.id not in gone)
    return blasts


def may_set_off(battle: Battle, plan: Plan) -> list[Blast]:
    """The blasts that follow if an order takes out all that it can hurt."""
    blasts = (blast for unit in _at_risk(battle, plan) for blast in chain(battle, unit))
    return list({blast.unit.id: blast for blast in blasts}.values())


def _at_risk(battle: Battle, plan: Plan) -> Iterator[Unit]:
    for strike in plan.strikes:
        target = battle.units[strike.target]
        if strike.damage is not None:
            yield target
        if strike.shove and (other := slammed(battle, strike.shove)):
            yield other
        if strike.weapon == THROWN and (load := battle.load(battle.actor)):
            yield battle.with_unit(load.id, square=target.square).units[load.id]
    if plan.route and plan.route.crash:
        yield battle.with_moved(battle.mover.id, plan.route.end).mover
        if plan.route.crash.struck is not None:
            yield battle.units[plan.route.crash.struck]


def _volatile(unit: Unit) -> bool:
    return unit.is_prop and radius_of(unit) > 0


def explode(run: Resolution, event: TakenOut) -> None:
    """What it takes out explodes in its turn, as the engine comes to that event."""
    unit = run.unit(event.unit)
    if not radius_of(unit) or event.cause is Cause.PIT:
        return
    blast = blast_of(run.battle, unit)
    run.emit(Exploded(unit.id, blast.squares))
    # One roll for all, so that the dice never tell how many were there.
    amount = run.damage(unit.id, blast.damage)
    flatten(run, blast.squares)
    for victim in caught(run.battle, blast):
        if run.unit(victim.id).fighting:
            _catch(run, run.unit(victim.id), amount, event.by)


def _catch(run: Resolution, unit: Unit, amount: int, by: int | None) -> None:
    """A bystander is wrecked or else unmarked, so a unit disguised as one can be hurt and not show it."""
    if run.battle.side_of(unit) == NEUTRAL:
        if _wrecks(run, unit, amount):
            take_out(run, unit.id, Cause.BLAST, by)
        return
    seen = unit.guise.sheet if unit.guise else None
    unmasked = seen is not None and _wrecks(
        run, Unit(unit.id, seen, NEUTRAL, unit.square, seen.max_hp), amount
    )
    hurt(run, unit.id, amount, Cause.BLAST, by, reveals=unmasked)


def _wrecks(run: Resolution, bystander: Unit, amount: int) -> bool:
    return _volatile(bystander) or not run.book.struck(bystander, amount).hp
