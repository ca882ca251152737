"""Following a route, and what a unit meets on the way and finds at its end."""

from game.model.battle import Battle
from game.model.card import Trail
from game.model.checks import Damage, Dice
from game.model.events import (
    Cause,
    Escaped,
    Giveaway,
    Moved,
    MoveEnded,
    PickedUp,
    Skidded,
    Slowed,
    TrapSprung,
    WatchEnded,
)
from game.model.geometry import Step
from game.model.sheet import Kind
from game.model.unit import Category, Unit
from game.rules.combat.harm import end_grapple, hurt, stop, take_out
from game.rules.combat.strikes import aim, strike
from game.rules.movement.crews import lose_control
from game.rules.movement.hazards import (
    FIRE_DAMAGE,
    Hazard,
    can_stand,
    flatten,
    held_weapon,
    met_along,
    smashed_by,
)
from game.rules.plans import Route, Strike
from game.rules.reactions import react
from game.rules.resolution import Resolution
from game.rules.secrets.stealth import reveal
from game.rules.secrets.views import unseen

TRAP_DAMAGE = Damage(Dice(2, 8))


def travel(run: Resolution, route: Route, mover: Unit | None = None) -> bool:
    """Returns whether the whole route was travelled: a hazard, or something hidden, may cut it short."""
    unit = mover or run.battle.mover
    steps, met = until_surprised(run.battle, unit, route.steps)
    taken = 0
    for count, hazard in met_along(run.battle, unit, steps):
        _advance(run, unit.id, route, steps[taken:count])
        taken = count
        if not (_gets_past(run, unit.id, hazard) and can_stand(run.battle, unit, steps[-1].square)):
            _cut_short(run, run.unit(unit.id))
            return False
    _advance(run, unit.id, route, steps[taken:])
    if steps:
        _arrive(run, run.unit(unit.id))
    if met is not None:
        stop(run, unit.id)
        if run.unit(unit.id).driving:
            run.emit(Slowed(unit.id, Category.STATIONARY))
        meet(run, unit, met)
    return met is None


def _advance(run: Resolution, unit: int, route: Route, steps: tuple[Step, ...]) -> None:
    smashed = smashed_by(run.battle, run.unit(unit), steps)
    if smashed:
        reveal(run, unit, Giveaway.ACTED)
    if steps:
        run.emit(Moved(unit, steps, route.sprint, route.leap))
    flatten(run, smashed)


def held_attack(battle: Battle, watcher: Unit, mover: Unit) -> Strike | None:
    """The attack that a watcher makes on a unit that has just entered its lane."""
    weapon = held_weapon(battle, watcher)
    return None if weapon is None else aim(battle.as_turn_of(watcher.id), mover, weapon)


def _gets_past(run: Resolution, unit: int, hazard: Hazard) -> bool:
    """A vehicle's speed carries it on through anything short of a wreck."""
    stopped, square = False, run.unit(unit).square
    if isinstance(watcher := hazard.cause, Unit):
        if (attack := held_attack(run.battle, run.unit(watcher.id), run.unit(unit))) is not None:
            reveal(run, watcher.id, Giveaway.ACTED)
            run.emit(WatchEnded(watcher.id, unit))
            stopped = strike(run, attack, watcher.id)
    elif hazard.cause is Trail.FIRE:
        hurt(run, unit, FIRE_DAMAGE, Cause.FIRE)
    else:
        run.emit(Skidded(unit))
        lose_control(run, run.unit(unit))
        stopped = True
    react(run)  # so that a core falls here, and not at the end of the route
    after = run.unit(unit)
    return after.fighting and after.square == square and (after.driving or not stopped)


def _cut_short(run: Resolution, unit: Unit) -> None:
    stop(run, unit.id)
    if not (run.battle.between_turns or run.battle.turn.move_over):
        run.emit(MoveEnded())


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
    while steps and not can_stand(battle, unit, steps[-1].square):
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
