"""The routes that stunts open up."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from game.model.battle import Battle
from game.model.geometry import Heading
from game.model.unit import Category, Stunt
from game.rules.movement import driving
from game.rules.movement.steering import Slip, courses, in_the_way
from game.rules.plans import Route
from game.rules.refusal import RefusedError


def category_with(stunt: Stunt, throttle: Category) -> Category:
    if not Category.STATIONARY <= throttle + stunt.gears <= Category.ALL_OUT:
        raise RefusedError("stunts.no_such_speed", category=throttle)
    if throttle is Category.STATIONARY and not stunt.gears:
        raise RefusedError("stunts.not_moving")
    return Category(throttle + stunt.gears)


def follow(
    battle: Battle, stunt: Stunt, throttle: Category, heading: Heading, turn_after: int, slip: Slip | None
) -> Route:
    """Where a course ends if its stunt comes off, or a refusal."""
    category = category_with(stunt, throttle)
    if stunt is Stunt.AVOID:
        return _avoiding(battle, category, heading, turn_after, slip)
    if (slip is not None) != (stunt is Stunt.SLIP):
        raise RefusedError("stunts.no_room")
    route = driving.follow(battle, category, heading, turn_after, slip, sharp=stunt is Stunt.TURN)
    if route.halts:
        raise RefusedError("collision.needs_a_run_up")
    if stunt is Stunt.TURN and (route.angle != 90 or category <= Category.ALLEY):
        raise RefusedError("stunts.not_needed")
    return route


def _avoiding(
    battle: Battle, category: Category, heading: Heading, turn_after: int, slip: Slip | None
) -> Route:
    doomed = driving.follow(battle, category, heading, turn_after)
    if doomed.crash is None:
        raise RefusedError("stunts.nothing_to_avoid")
    swerves = _swerves(battle, doomed)
    if slip is None and not swerves:
        return replace(doomed, crash=None, halts=True)
    if slip not in swerves:
        raise RefusedError("stunts.no_room")
    return driving.follow(battle, category, heading, turn_after, slip)


def _swerves(battle: Battle, doomed: Route) -> list[Slip]:
    sides = (doomed.heading.turned(-90), doomed.heading.turned(90))
    # A flyer's route is cut back to where it can land, which may be short of the wall.
    at_the_obstacle = doomed.crash is not None and doomed.end.distance(doomed.crash.obstacle) <= 1
    free = (side for side in sides if at_the_obstacle and in_the_way(battle, doomed.end, side) is None)
    return [Slip(len(doomed.steps), side) for side in free]


def routes(battle: Battle, stunt: Stunt, throttle: Category) -> Iterator[Route]:
    """Every route of the acting vehicle with this stunt, those that crash included."""
    for heading, turn_after, slip in _courses(battle, stunt, throttle):
        with suppress(RefusedError):
            yield follow(battle, stunt, throttle, heading, turn_after, slip)


def _courses(battle: Battle, stunt: Stunt, throttle: Category) -> Iterator[tuple[Heading, int, Slip | None]]:
    try:
        category = category_with(stunt, throttle)
    except RefusedError:
        return
    distance = driving.allowance(battle, battle.mover, category)
    sharpest = driving.sharpest_turn(battle, category, sharp=stunt is Stunt.TURN)
    if stunt is Stunt.SLIP:
        yield from _slipping(battle, distance, sharpest)
    elif stunt is Stunt.AVOID:
        for doomed in driving.routes(battle, category):
            for slip in (*_swerves(battle, doomed), None) if doomed.crash else ():
                yield doomed.heading, doomed.turn_after, slip
    elif stunt is not Stunt.TURN or category > Category.ALLEY:
        for heading, after in courses(battle, distance, sharpest):
            # `follow` would trace each gentler turn, only to refuse it.
            if stunt is not Stunt.TURN or battle.mover.heading.angle_to(heading) == 90:
                yield heading, after, None


def _slipping(battle: Battle, distance: int, sharpest: int | None) -> Iterator[tuple[Heading, int, Slip]]:
    ahead = battle.mover.heading
    for heading in Heading:
        angle = ahead.angle_to(heading)
        if sharpest is not None and angle > sharpest:
            continue
        for turn_after in range(distance if angle and sharpest is not None else 1):
            for after in range(distance + 1):
                facings = [ahead] * (after <= turn_after and sharpest is not None) + [heading] * (
                    after >= turn_after
                )
                for side in dict.fromkeys(facing.turned(way) for facing in facings for way in (-90, 90)):
                    yield heading, turn_after, Slip(after, side)
