"""Driving: the throttle, the whole allowance, one turn, and crashes."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.model.battle import Battle, HouseRule
from game.model.checks import Check
from game.model.events import Cause, Crashed, Giveaway, Purpose, Slowed
from game.model.geometry import Heading
from game.model.sheet import Kind
from game.model.unit import Category, Mode, Unit
from game.rules.budget import has_move, require_travel
from game.rules.combat.harm import hurt
from game.rules.movement.steering import Slip, courses, trace
from game.rules.movement.travel import standing_room, travel
from game.rules.plans import Crash, Route
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution
from game.rules.rulebooks import rulebook
from game.rules.secrets.stealth import reveal

OVER_STRIDE = 2


def travel_speed(battle: Battle, unit: Unit) -> int:
    """A Cybertronian travels on its form's Speed, but always faster than it walks."""
    if not unit.sheet.form.drives:
        return 0
    if unit.is_plain_vehicle:
        return unit.sheet.speed
    return max(unit.sheet.form.speed, rulebook(battle).stride(unit.sheet) + OVER_STRIDE)


def allowance(battle: Battle, unit: Unit, category: Category) -> int:
    return battle.board.allowance(category * travel_speed(battle, unit))


def must_travel(battle: Battle) -> bool:
    """With its pilot in a grapple or its controls stunned, a vehicle rolls on as the round ends instead."""
    unit, vehicle = battle.actor, battle.mover
    steerable = battle.grappling_with(unit) is None and (vehicle is unit or not vehicle.stunned)
    return vehicle.driving and has_move(battle) and steerable


def throttle_choices(battle: Battle) -> list[Category]:
    """The categories that the acting vehicle can travel at this turn."""
    unit = battle.mover
    if battle.turn.throttled_from is not None or unit.out_of_control or not unit.gear.drives:
        return [unit.category]
    return [category for category in Category if abs(category - unit.category) <= 1]


def require_throttle(battle: Battle, category: Category) -> None:
    require_travel(battle, Mode.VEHICLE)
    if category in throttle_choices(battle):
        return
    unit = battle.mover
    if not unit.gear.drives:
        raise RefusedError("forms.cannot_drive", name=unit.name)
    if unit.out_of_control:
        raise RefusedError("control.lost")
    if battle.turn.throttled_from is not None:
        raise RefusedError("throttle.already_set", category=unit.category)
    raise RefusedError("throttle.one_step", was=unit.category, category=category)


def starting_speed(battle: Battle) -> Category:
    """The acting vehicle's category before this turn's throttle."""
    was = battle.turn.throttled_from
    return battle.mover.category if was is None else was


def sharpest_turn(battle: Battle, category: Category, *, sharp: bool = False) -> int | None:
    """In degrees, or with `sharp`, by the stunt. From Stationary there is no limit: it sets off any way."""
    unit = battle.mover
    if unit.out_of_control or category is Category.STATIONARY:
        return 0
    if starting_speed(battle) is Category.STATIONARY:
        return None
    return max(turn_limit(unit, category), 90 * sharp)


def turn_limit(unit: Unit, category: Category) -> int:
    if category is Category.ALLEY:
        return 180 if unit.is_plain_vehicle else 90
    return 45


def follow(
    battle: Battle,
    category: Category,
    heading: Heading,
    turn_after: int,
    slip: Slip | None = None,
    *,
    sharp: bool = False,
) -> Route:
    """Where a course ends at this category, crash and all, or a refusal."""
    unit, sharpest = battle.mover, sharpest_turn(battle, category, sharp=sharp)
    angle = unit.heading.angle_to(heading)
    if sharpest is None and turn_after:
        raise RefusedError("turning.set_off_straight")
    if sharpest is not None and angle > sharpest:
        if unit.out_of_control:
            raise RefusedError("control.lost")
        raise RefusedError("turning.too_sharp", angle=angle, most=sharpest, category=category)
    track = trace(battle, heading, turn_after, allowance(battle, unit, category), slip)
    steps = standing_room(battle, unit, track.steps) if unit.gear.flies else track.steps
    slips = sum(not step.cost for step in steps) if slip else 0
    attempted = len(steps) - slips + (track.obstacle is not None and steps == track.steps)
    turn_is_made = 0 <= turn_after < attempted if angle else turn_after == 0
    if not turn_is_made:
        raise RefusedError("turning.step_after_turn")
    if slip and not (slips and (sharpest is not None or heading.angle_to(slip.side) == 90)):
        raise RefusedError("stunts.no_room")
    turned = 0 if sharpest is None else angle
    route = Route(unit.square, steps, heading, turn_after, turned, slip=slip, obstacle=track.obstacle)
    if track.obstacle is None:
        return route
    # Speed is gained by travelling, so with no step taken it hits no harder than it was already going.
    speed = category if track.steps else min(category, starting_speed(battle))
    if speed is Category.STATIONARY:
        return replace(route, halts=True)
    struck = battle.occupants.get(track.obstacle)
    return replace(route, crash=Crash(track.obstacle, speed, None if struck is None else struck.id))


def stalls(battle: Battle, route: Route) -> bool:
    """Whether a route is blocked at a standstill, with the throttle still free to stay there."""
    return route.halts and not route.steps and battle.turn.throttled_from is None


def routes(battle: Battle, category: Category, *, stalling: bool = False) -> Iterator[Route]:
    """Every route of the acting vehicle at this category, those that crash included."""
    distance = allowance(battle, battle.mover, category)
    for heading, turn_after in courses(battle, distance, sharpest_turn(battle, category)):
        try:
            route = follow(battle, category, heading, turn_after)
        except RefusedError:
            continue
        if stalling or not stalls(battle, route):
            yield route


def roll(run: Resolution, vehicle: Unit, route: Route) -> bool:
    """Take a vehicle along a route. Returns whether it crashed."""
    if not travel(run, route, vehicle):
        return False
    crash, halts = route.crash, route.halts
    if crash is not None and crash.struck is not None and run.unit(crash.struck).square != crash.obstacle:
        # What it braced to hit was in disguise, and has pulled away since it was last seen.
        reveal(run, crash.struck, Giveaway.TOUCHED)
        crash, halts = None, True
    if crash is not None and crash.struck is not None and not run.unit(crash.struck).fighting:
        crash, halts = None, True  # a blast on the way has wrecked it
    if halts:
        run.emit(Slowed(vehicle.id, Category.STATIONARY))
    if crash is not None:
        _collide(run, vehicle.id, route.heading, crash)
    return crash is not None


def can_dodge(struck: Unit) -> bool:
    return struck.mode is not Mode.VEHICLE and not struck.is_prop and struck.sheet.kind is not Kind.TURRET


def dodge_check(battle: Battle, struck: Unit) -> Check:
    return rulebook(battle).check(struck, "speed")


def felt(struck: Unit, amount: int, *, dodged: bool) -> int:
    """What a collision's roll does to the one that is run into."""
    return max(0, amount - struck.sheet.endurance) // (1 + dodged)


def _collide(run: Resolution, mover: int, heading: Heading, crash: Crash) -> None:
    speed = crash.speed
    for unit in filter(None, (mover, crash.struck)):
        reveal(run, unit, Giveaway.STRUCK)
    run.emit(Crashed(mover, heading, crash.obstacle, speed, crash.struck))
    amount = run.damage(mover, crash.damage)
    hurt(run, mover, amount, Cause.COLLISION, speed=speed)
    if crash.struck is None or run.unit(crash.struck).sheet.kind is Kind.TERMINAL:
        return
    struck = run.unit(crash.struck)
    if run.battle.plays(HouseRule.FULL_COLLISIONS):
        hurt(run, struck.id, amount, Cause.COLLISION, mover)
        return
    rest = felt(struck, amount, dodged=False)
    tries = rest > 0 and can_dodge(struck)
    dodges = tries and run.check(struck.id, Purpose.DODGE, dodge_check(run.battle, struck)).succeeded
    taken = felt(struck, amount, dodged=dodges)
    hurt(run, struck.id, taken, Cause.COLLISION, mover, endured=amount - rest, dodged=rest - taken)
