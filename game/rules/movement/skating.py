"""Skating: push off, roll on or carve."""

from collections.abc import Iterator
from typing import NamedTuple

from game.model.battle import Battle
from game.model.board import Scale
from game.model.events import Step
from game.model.geometry import Heading
from game.model.unit import Unit
from game.rules.budget import can_sprint, stride
from game.rules.movement.steering import courses, trace
from game.rules.plans import Route
from game.rules.refusal import RefusedError

STRIDES = 2  # the most that one Move on skates spends


class SkateLimits(NamedTuple):
    """What a skater's Move spends: at the least, at the most without sprinting, and at the most."""

    least: int
    move: int
    most: int


def allowances(battle: Battle, unit: Unit) -> SkateLimits:
    """Those of a rolling skater with its whole turn ahead of it."""
    full, allowance = stride(battle, unit), battle.board.allowance
    moves = 1 if battle.scoring.carried_by(unit.id) else 2  # a core is too heavy to sprint on skates with
    return SkateLimits(allowance(full), allowance(STRIDES * full), allowance(moves * STRIDES * full))


def limits(battle: Battle) -> SkateLimits:
    least, move, most = allowances(battle, battle.actor)
    return SkateLimits(least if battle.actor.rolling else 1, move, most if can_sprint(battle) else move)


def carve_limit(battle: Battle) -> int:
    return 45 if battle.board.scale is Scale.CHASE else 90


def sharpest_turn(battle: Battle) -> int | None:
    """In degrees. A stopped skater makes no turn: it pushes off, straight."""
    return carve_limit(battle) if battle.actor.rolling else None


def _can_push_off(battle: Battle, heading: Heading) -> bool:
    """Any way, unless it was in motion last turn and never braked."""
    unit = battle.actor
    if unit.rolling or unit.momentum is None:
        return True
    return unit.momentum.heading.angle_to(heading) <= min(unit.momentum.sharpest, carve_limit(battle))


def follow(battle: Battle, heading: Heading, turn_after: int, count: int, *, ramming: bool = False) -> Route:
    """Price a course of `count` steps, or refuse it."""
    unit, spend, sharpest = battle.actor, limits(battle), sharpest_turn(battle)
    angle = unit.heading.angle_to(heading)
    if sharpest is None and turn_after:
        raise RefusedError("skating.push_off_straight")
    if unit.momentum is not None and not _can_push_off(battle, heading):
        most = min(unit.momentum.sharpest, carve_limit(battle))
        raise RefusedError("skating.momentum", heading=unit.momentum.heading.name, most=most)
    if sharpest is not None and angle > sharpest:
        raise RefusedError("skating.too_sharp", angle=angle, most=sharpest)
    if not 0 <= turn_after < count or (turn_after and not angle):
        raise RefusedError("skating.step_after_turn")
    most = spend.move if ramming else spend.most
    track = trace(battle, heading, turn_after, most)
    if count > len(track.steps):
        if track.obstacle is None:
            raise RefusedError("skating.too_far", most=most)
        raise RefusedError("skating.blocked")
    route = _route(battle, track.steps[:count], turn_after, spend)
    if route.cost < spend.least and not ramming and route.end not in battle.exits(unit):
        raise RefusedError("skating.too_short", cost=route.cost, least=spend.least)
    return route


def routes(battle: Battle, *, ramming: bool = False) -> Iterator[Route]:
    """Every route that the acting skater can take or, for a ram, every one that ends facing a unit."""
    spend, exits = limits(battle), battle.exits(battle.actor)
    most = spend.move if ramming else spend.most
    for heading, turn_after in courses(battle, most, sharpest_turn(battle)):
        if not _can_push_off(battle, heading):
            continue
        steps, cost = trace(battle, heading, turn_after, most).steps, 0
        for count, step in enumerate(steps, 1):
            cost += step.cost
            if ramming:
                ends_here = step.square.step(heading) in battle.occupants and step.square not in exits
            else:
                ends_here = cost >= spend.least or step.square in exits
            if count > turn_after and ends_here:
                yield _route(battle, steps[:count], turn_after, spend)


def _route(battle: Battle, steps: tuple[Step, ...], turn_after: int, spend: SkateLimits) -> Route:
    unit, heading = battle.actor, steps[-1].heading
    angle = unit.heading.angle_to(heading) if unit.rolling else 0
    sprint = sum(step.cost for step in steps) > spend.move
    return Route(unit.square, steps, heading, turn_after, angle, sprint)
