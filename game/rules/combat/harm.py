"""Damage, stuns and leaving the battle, with all that each one shakes loose."""

from collections.abc import Iterable

from game.model.battle import Battle
from game.model.events import (
    Cause,
    Damaged,
    Freed,
    Giveaway,
    GotOut,
    Purpose,
    PutDown,
    Stopped,
    Stunned,
    TakenOut,
    WatchEnded,
    WindupEnded,
)
from game.model.geometry import Square
from game.model.unit import Category, Unit
from game.rules.movement.crews import landing, lose_control
from game.rules.plans import Attempt, Plan
from game.rules.resolution import Resolution
from game.rules.rulebooks import rulebook
from game.rules.secrets.stealth import reveal


def hurt(
    run: Resolution,
    target: int,
    amount: int,
    cause: Cause,
    by: int | None = None,
    *,
    endured: int = 0,
    dodged: int = 0,
    speed: Category | None = None,
    reveals: bool = True,
) -> None:
    if reveals:
        reveal(run, target, Giveaway.STRUCK)
    unit = run.unit(target)
    after = run.book.struck(unit, amount)
    shielded = unit.shield - after.shield
    run.emit(Damaged(target, cause, amount - shielded, after.hp, after.wounds, by, shielded, endured, dodged))
    if after.hp == 0:
        take_out(run, target, cause, by, speed)
    elif amount > shielded:
        drop_watch(run, target)


def take_out(
    run: Resolution, target: int, cause: Cause, by: int | None = None, speed: Category | None = None
) -> None:
    """`speed` is what a vehicle was doing when it crashed: its crew are thrown out at that."""
    reveal(run, target, Giveaway.STRUCK)
    end_grapple(run, target)
    unit = run.unit(target)
    load, crew = run.battle.load(unit), run.battle.crew(unit)
    if unit.piloting:
        lose_control(run, unit)
    run.emit(TakenOut(target, cause, by))
    if load is not None:
        run.emit(PutDown(load.id, unit.square))
    if run.battle.board.terrain(unit.square).drop:
        for other in filter(None, (load, *crew)):
            take_out(run, other.id, Cause.PIT, by)
    else:
        throw_out(run, crew, unit.category if speed is None else speed)


def throw_out(run: Resolution, crew: Iterable[Unit], speed: Category) -> None:
    for member in crew:
        host = run.battle.host(member)
        end_grapple(run, member.id)
        lose_control(run, run.unit(member.id))
        run.emit(GotOut(member.id, host.id, landing(run, host.square, host.heading), thrown=True))
        land(run, jump(run.battle, run.unit(member.id), speed))


def jump(battle: Battle, unit: Unit, speed: Category, square: Square | None = None) -> Plan:
    """Leaving a vehicle at a speed: a Speed check, or the table's damage."""
    if speed is Category.STATIONARY:
        return Plan(square=square)
    attempt = Attempt(unit.id, Purpose.JUMP_OUT, rulebook(battle).check(unit, "speed"))
    return Plan(attempt=attempt, risk=speed.jumping_out, square=square)


def land(run: Resolution, plan: Plan) -> None:
    attempt, risk = plan.attempt, plan.risk
    if attempt and risk and not run.check(attempt.unit, attempt.purpose, attempt.check).succeeded:
        reveal(run, attempt.unit, Giveaway.STRUCK)
        hurt(run, attempt.unit, run.damage(attempt.unit, risk), Cause.JUMPING_OUT)


def stun(run: Resolution, target: int, by: int) -> None:
    run.emit(Stunned(target, by))
    stop(run, target)
    drop_watch(run, target)
    unit = run.unit(target)
    lose_control(run, unit)
    if unit.windup is not None:
        run.emit(WindupEnded(target, fired=False))
    if (captive := run.battle.captive(unit)) is not None:
        run.emit(Freed(captive.id))


def stop(run: Resolution, target: int) -> None:
    if run.unit(target).rolling:
        run.emit(Stopped(target))


def drop_watch(run: Resolution, target: int) -> None:
    if run.unit(target).watch is not None:
        run.emit(WatchEnded(target))


def end_grapple(run: Resolution, target: int) -> None:
    """Break up the grapple that a unit is in, on either side of it."""
    unit = run.unit(target)
    held = unit if unit.held_by is not None else run.battle.captive(unit)
    if held is not None:
        run.emit(Freed(held.id))
