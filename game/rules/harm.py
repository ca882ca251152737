"""Damage, stuns and leaving the battle, with all that each one shakes loose."""

from game.model.board import Terrain
from game.model.events import (
    Cause,
    ControlChanged,
    Damaged,
    Freed,
    PutDown,
    Stopped,
    Stunned,
    TakenOut,
    WindupEnded,
)
from game.rules.resolution import Resolution


def hurt(
    run: Resolution,
    target: int,
    amount: int,
    cause: Cause,
    by: int | None = None,
    *,
    endured: int = 0,
    dodged: int = 0,
) -> None:
    unit = run.unit(target)
    shielded = min(unit.shield, amount)
    hp, wounds = run.book.hurt(unit, amount - shielded)
    run.emit(Damaged(target, cause, amount - shielded, hp, wounds, by, shielded, endured, dodged))
    if hp == 0:
        take_out(run, target, cause, by)


def take_out(run: Resolution, target: int, cause: Cause, by: int | None = None) -> None:
    end_grapple(run, target)
    unit = run.unit(target)
    load = run.battle.load(unit)
    run.emit(TakenOut(target, cause, by))
    if load is None:
        return
    run.emit(PutDown(load.id, unit.square))
    if run.battle.board.terrain(unit.square) is Terrain.PIT:
        take_out(run, load.id, Cause.PIT, by)


def stun(run: Resolution, target: int, by: int) -> None:
    run.emit(Stunned(target, by))
    stop(run, target)
    unit = run.unit(target)
    if unit.driving and not unit.out_of_control:
        run.emit(ControlChanged(target, lost=True))
    if unit.windup is not None:
        run.emit(WindupEnded(target, fired=False))
    if (captive := run.battle.captive(unit)) is not None:
        run.emit(Freed(captive.id))


def stop(run: Resolution, target: int) -> None:
    if run.unit(target).rolling:
        run.emit(Stopped(target))


def end_grapple(run: Resolution, target: int) -> None:
    """Break up the grapple that a unit is in, on either side of it."""
    unit = run.unit(target)
    held = unit if unit.held_by is not None else run.battle.captive(unit)
    if held is not None:
        run.emit(Freed(held.id))
