"""Stunts, each weighed by its odds and by where a failure would end."""

from collections.abc import Iterator
from contextlib import suppress
from heapq import nlargest
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.driving_distances import CRASH
from game.ai.goal import RACING
from game.ai.square_values import SquareValues
from game.ai.stance import Pose, driven
from game.model.battle import Battle
from game.model.unit import Category, Stunt
from game.rules import engine
from game.rules.actions import PullStunt
from game.rules.checks import chance
from game.rules.movement import driving, stunts
from game.rules.movement.steering import Slip
from game.rules.plans import Plan, Route
from game.rules.refusal import RefusedError

SKID = 0.1  # the cost of a turn out of control, even with nothing to hit
STUNT_MARGIN = 0.03  # what a stunt must gain over plain driving


class StuntOption(NamedTuple):
    value: float
    command: PullStunt
    pose: Pose  # if it comes off
    chance: float


def stunt_options(values: SquareValues, *, cornered: bool) -> Iterator[StuntOption]:
    """The best few routes of each stunt. Only a driver who is `cornered`, or in a race, risks a crash."""
    view, daring = values.now.view, cornered or values.race is not None
    throttles = driving.throttle_choices(view)
    for throttle in throttles:
        skid = driving.follow(view, throttle, view.mover.heading, 0)
        if not daring and (skid.crash or not values.road.can_stop(driven(skid, throttle))):
            continue
        for stunt in Stunt:
            # A dash or a hard brake that ends at a speed that the throttle can give is a needless risk.
            needless = stunt.gears and throttle + stunt.gears in throttles
            if not needless and {Stunt.AVOID: cornered, Stunt.HARD_BRAKE: daring}.get(stunt, True):
                yield from _options(values, stunt, throttle, skid)


def _options(values: SquareValues, stunt: Stunt, throttle: Category, skid: Route) -> Iterator[StuntOption]:
    view = values.now.view
    latest = driving.allowance(view, view.mover, throttle) if values.race else 0
    routes = _slips(view, throttle, latest) if stunt is Stunt.SLIP else stunts.routes(view, stunt, throttle)
    ends = {driven(r, Category(throttle + stunt.gears)): r for r in routes if r.crash is None}
    for pose in nlargest(values.now.style.routes, ends, key=lambda p: values.estimate(p)):
        plain = PullStunt.along(ends[pose], stunt, throttle)
        for command in (plain, replace(plain, spark=(0,))):
            if isinstance(plan := engine.plan(view, command), Plan) and plan.attempt:
                odds = float(chance(plan.attempt.check))
                value = odds * values.value(pose) + (1 - odds) * _failure(values, skid, throttle, odds)
                yield StuntOption(
                    value - STUNT_MARGIN - values.now.style.spark * len(command.spark), command, pose, odds
                )


def _slips(view: Battle, throttle: Category, latest: int) -> Iterator[Route]:
    """Only those on a straight course, which change lane. There are hundreds with a turn as well."""
    ahead = view.mover.heading
    for after, side in product(range(latest + 1), (ahead.turned(-90), ahead.turned(90))):
        with suppress(RefusedError):
            yield stunts.follow(view, Stunt.SLIP, throttle, ahead, 0, Slip(after, side))


def _failure(values: SquareValues, skid: Route, throttle: Category, recovery: float) -> float:
    """The value of skidding, given the chance of regaining control next turn."""
    pose = driven(skid, throttle)
    if skid.crash is not None and values.race is not None:
        return values.value(pose) - RACING * CRASH
    if skid.crash is not None:
        return (
            values.value(pose) - values.risks.crash_cost(throttle) - values.risks.crash_cost(Category.ALL_OUT)
        )
    if not throttle or pose.square in values.now.exits:
        return values.value(pose)
    if values.race is not None:
        return values.value(pose) - RACING * values.race.lost_by_skidding(pose)
    straight_on = (end for end in values.road.onward(pose) if end[1:] == pose[1:])
    at_worst = SKID if any(map(values.road.can_stop, straight_on)) else values.risks.crash_cost(throttle)
    return values.value(pose) - SKID - (1 - recovery) * at_worst
