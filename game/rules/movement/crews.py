"""Who is in a vehicle or on a mount, and where they land when they leave it."""

from game.model.battle import Battle
from game.model.events import ControlChanged, Giveaway
from game.model.geometry import Heading, Square
from game.model.unit import Category, Mode, Unit
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution
from game.rules.secrets.stealth import reveal

DOUBLE_MOVE_PENALTY = 2


def riding(battle: Battle, unit: Unit) -> bool:
    return unit.aboard is not None and battle.host(unit).is_mount


def in_vehicle(battle: Battle, unit: Unit) -> bool:
    return unit.aboard is not None and battle.host(unit).mode is Mode.VEHICLE


def together(battle: Battle, one: Unit, other: Unit) -> bool:
    """Whether two units are in one vehicle, or one of them is the other's vehicle."""
    return battle.host(one).id == battle.host(other).id


def fits_aboard(unit: Unit, host: Unit) -> bool:
    """By kind and Size alone: a mount takes a rider as large as itself, and a vehicle only smaller ones."""
    return unit.is_person and host.is_ride and unit.sheet.size < host.sheet.size + host.is_mount


def free_seats(battle: Battle, host: Unit) -> int:
    """For passengers: a plain vehicle's pilot has a seat of its own."""
    return host.gear.seats - sum(not member.piloting for member in battle.crew(host))


def speed_of(battle: Battle, unit: Unit) -> Category:
    return battle.host(unit).category


def speed_lost_crossing(battle: Battle, unit: Unit, host: Unit) -> Category:
    """How much slower a ride is than the one that a unit leaves. One going another way is as if parked."""
    old = battle.host(unit)
    alongside = old.heading.angle_to(host.heading) <= 45
    return Category(max(0, old.category - host.category * alongside))


def require_on_the_ground(unit: Unit) -> None:
    if unit.aboard is not None:
        raise RefusedError("passengers.aboard", name=unit.name)


def lose_control(run: Resolution, unit: Unit) -> None:
    """A vehicle, or the one that a unit is piloting, has nobody steering it."""
    vehicle = run.battle.host(unit) if unit.piloting else unit
    if vehicle.driving and not vehicle.out_of_control:
        run.emit(ControlChanged(vehicle.id, lost=True))


def landing(run: Resolution, wanted: Square, behind: Heading | None = None) -> Square:
    """The nearest free square that can be walked to from this one. Landing on a hidden unit reveals it.

    With `behind`, it is not in front of something on that heading, unless nowhere else is free.
    """
    board, reached = run.battle.board, [wanted]
    for square in reached:
        other = run.battle.occupants.get(square)
        if other is None:
            return square
        if other.hidden:
            reveal(run, other.id, Giveaway.TOUCHED)
        ways = list(board.ways(square).values())
        if behind is not None:
            ways = [way for way in ways if behind.angle_to(way.heading) >= 90]
            ways.sort(key=lambda way: -behind.angle_to(way.heading))
        reached += [way.square for way in ways if way.square not in reached]
    if behind is not None:
        return landing(run, wanted)
    # Walled in with no room at all: it lands wherever there is some.
    everywhere = (Square(x, y) for y in range(board.height) for x in range(board.width))
    free = (s for s in everywhere if not board.terrain(s).barred and s not in run.battle.occupants)
    return min(free, key=wanted.distance, default=wanted)
