"""Following a route, and what a unit meets on the way and finds at its end."""

from game.model.battle import Battle
from game.model.board import Terrain
from game.model.checks import Damage, Dice
from game.model.events import Cause, Escaped, Giveaway, Moved, PickedUp, Slowed, TrapSprung
from game.model.geometry import Step
from game.model.sheet import Kind
from game.model.unit import Category, Unit
from game.rules.combat.harm import end_grapple, hurt, stop, take_out
from game.rules.plans import Route
from game.rules.resolution import Resolution
from game.rules.secrets.stealth import reveal
from game.rules.secrets.views import unseen

TRAP_DAMAGE = Damage(Dice(2, 8))


def travel(run: Resolution, route: Route, mover: Unit | None = None) -> bool:
    """Returns whether the whole route was travelled: something hidden may cut it short."""
    unit = mover or run.battle.mover
    steps, met = until_surprised(run.battle, unit, route.steps)
    if steps:
        run.emit(Moved(unit.id, steps, route.sprint))
        _arrive(run, run.unit(unit.id))
    if met is not None:
        stop(run, unit.id)
        if run.unit(unit.id).driving:
            run.emit(Slowed(unit.id, Category.STATIONARY))
        meet(run, unit, met)
    return met is None


def until_surprised(
    battle: Battle, unit: Unit, steps: tuple[Step, ...]
) -> tuple[tuple[Step, ...], Unit | None]:
    """The steps that are really taken, and what the mover didn't know was in its way."""
    # A flyer meets only what is on the square where it lands.
    for index in range(max(0, len(steps) - 1) if unit.gear.flies else 0, len(steps)):
        other = battle.occupants.get(steps[index].square)
        if other is not None and other.concealed and not battle.allied(unit, other):
            return standing_room(battle, unit, steps[:index]), other
    return steps, None


def standing_room(battle: Battle, unit: Unit, steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """Some steps, cut back to the last one that ends where the unit can stay."""
    while steps and (
        battle.occupants.get(steps[-1].square, unit).id != unit.id
        or battle.board.terrain(steps[-1].square) is Terrain.PIT
    ):
        steps = steps[:-1]
    return steps


def meet(run: Resolution, unit: Unit, other: Unit) -> None:
    springs = (
        other.sheet.kind is Kind.TRAP
        and (side := run.battle.side_of(unit))
        and unseen(run.battle, other, side)
    )
    reveal(run, other.id, Giveaway.TOUCHED)
    if springs:
        reveal(run, unit.id, Giveaway.STRUCK)
        run.emit(TrapSprung(other.id, unit.id))
        take_out(run, other.id, Cause.TRAP)
        hurt(run, unit.id, run.damage(other.id, TRAP_DAMAGE), Cause.TRAP)


def _arrive(run: Resolution, unit: Unit) -> None:
    battle = run.battle
    taker = battle.pilot(unit) or unit
    for pickup in battle.pickups if taker.side else ():
        if pickup.square == unit.square:
            run.emit(PickedUp(taker.id, pickup.card))
    if unit.square in battle.exits(unit):
        for leaver in filter(None, (battle.load(unit), *battle.crew(unit), unit)):
            reveal(run, leaver.id, Giveaway.ACTED)
            end_grapple(run, leaver.id)
            run.emit(Escaped(leaver.id))
