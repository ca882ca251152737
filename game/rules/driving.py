"""Driving: the throttle, the whole allowance, one turn, and crashes."""

from collections.abc import Iterator

from game.model.battle import Battle
from game.model.events import Cause, Crashed, MoveEnded, Purpose
from game.model.geometry import Heading
from game.model.unit import Category, Mode, Unit
from game.rules.budget import has_move, require_mode, require_move
from game.rules.harm import hurt
from game.rules.plans import Crash, Route
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution
from game.rules.rulebooks import rulebook
from game.rules.steering import courses, trace
from game.rules.travel import travel


def travel_speed(battle: Battle, unit: Unit) -> int:
    """The form's Speed, but never less than stride + 2."""
    return max(unit.sheet.form.speed, rulebook(battle).stride(unit.sheet) + 2)


def allowance(battle: Battle, unit: Unit, category: Category) -> int:
    return battle.board.allowance(category * travel_speed(battle, unit))


def must_travel(battle: Battle) -> bool:
    return battle.actor.driving and has_move(battle)


def throttle_choices(battle: Battle) -> list[Category]:
    """The categories that the acting vehicle can travel at this turn."""
    unit = battle.actor
    if battle.turn.throttled_from is not None or unit.out_of_control:
        return [unit.category]
    return [category for category in Category if abs(category - unit.category) <= 1]


def require_throttle(battle: Battle, category: Category) -> None:
    require_mode(battle, Mode.VEHICLE)
    require_move(battle)
    if category in throttle_choices(battle):
        return
    if battle.actor.out_of_control:
        raise RefusedError("control.lost")
    if battle.turn.throttled_from is not None:
        raise RefusedError("throttle.already_set", category=battle.actor.category)
    raise RefusedError("throttle.one_step", was=battle.actor.category, category=category)


def sharpest_turn(battle: Battle, category: Category) -> int | None:
    """In degrees. A vehicle that began its turn Stationary has no limit: it sets off on any heading."""
    unit, was = battle.actor, battle.turn.throttled_from
    if unit.out_of_control or category is Category.STATIONARY:
        return 0
    if (unit.category if was is None else was) is Category.STATIONARY:
        return None
    return 90 if category is Category.ALLEY else 45


def follow(battle: Battle, category: Category, heading: Heading, turn_after: int) -> Route:
    """Where a course ends at this category, crash and all, or a refusal."""
    unit, sharpest = battle.actor, sharpest_turn(battle, category)
    angle = unit.heading.angle_to(heading)
    if sharpest is None and turn_after:
        raise RefusedError("turning.set_off_straight")
    if sharpest is not None and angle > sharpest:
        if unit.out_of_control:
            raise RefusedError("control.lost")
        raise RefusedError("turning.too_sharp", angle=angle, most=sharpest, category=category)
    track = trace(battle, heading, turn_after, allowance(battle, unit, category))
    attempted = len(track.steps) + (track.obstacle is not None)
    turn_is_made = 0 <= turn_after < attempted if angle else turn_after == 0
    if not turn_is_made:
        raise RefusedError("turning.step_after_turn")
    crash = None
    if track.obstacle is not None:
        struck = battle.occupants.get(track.obstacle)
        crash = Crash(track.obstacle, category.collision, None if struck is None else struck.id)
    return Route(unit.square, track.steps, heading, turn_after, 0 if sharpest is None else angle, crash=crash)


def routes(battle: Battle, category: Category) -> Iterator[Route]:
    """Every route of the acting vehicle at this category, those that crash included."""
    distance = allowance(battle, battle.actor, category)
    for heading, turn_after in courses(battle, distance, sharpest_turn(battle, category)):
        try:
            yield follow(battle, category, heading, turn_after)
        except RefusedError:
            continue


def drive(run: Resolution, route: Route) -> None:
    travel(run, route)
    if not run.battle.turn.move_over:
        run.emit(MoveEnded())
    if route.crash is not None:
        _collide(run, route.heading, route.crash)


def _collide(run: Resolution, heading: Heading, crash: Crash) -> None:
    mover = run.actor.id
    run.emit(Crashed(mover, heading, crash.obstacle, run.actor.category, crash.struck))
    amount = run.damage(mover, crash.damage)
    hurt(run, mover, amount, Cause.COLLISION)
    if crash.struck is None:
        return
    struck = run.unit(crash.struck)
    endured, dodged = min(amount, struck.sheet.endurance), 0
    rest = amount - endured
    can_dodge = rest > 0 and struck.mode is not Mode.VEHICLE and not struck.is_prop
    if can_dodge and run.check(struck.id, Purpose.DODGE, run.book.check(struck, "speed")).succeeded:
        dodged = rest - rest // 2
    hurt(run, struck.id, rest - dodged, Cause.COLLISION, mover, endured=endured, dodged=dodged)
