"""Turns that take no thought: a patrol's beat, and a mount's wait for its rider."""

from game.ai.reasons import Why
from game.model.battle import Battle
from game.model.sheet import Kind
from game.model.unit import Mode
from game.rules import engine
from game.rules.actions import Command, EndTurn, Walk
from game.rules.movement.crews import fits_aboard
from game.rules.plans import Plan

CALL = 3  # how near a rider must be for a mount to wait


def routine(view: Battle) -> tuple[Command, Why] | None:
    unit = view.actor
    if unit.patrolling and unit.mode is Mode.HUMANOID and unit.aboard is None:
        return _patrol_step(view), Why.PATROL
    if unit.sheet.kind is Kind.MOUNT and _rider_is_coming(view):
        return EndTurn(), Why.WAIT
    return None


def _patrol_step(view: Battle) -> Command:
    """Straight on, and to the right at a wall, so that it goes round a room and up and down a corridor."""
    unit = view.actor
    for turn in (0, 90, -90, 180):
        step = Walk((unit.square.step(unit.heading.turned(turn)),))
        plan = engine.plan(view, step)
        if isinstance(plan, Plan) and plan.route and not plan.route.sprint:
            return step
    return EndTurn()


def _rider_is_coming(view: Battle) -> bool:
    mount = view.actor
    unmolested = all(mount.square.distance(enemy.square) > CALL for enemy in view.enemies(mount))
    return unmolested and any(
        fits_aboard(ally, mount)
        and ally.mode is Mode.HUMANOID
        and ally.aboard is None
        and ally.sheet.speed < mount.sheet.speed
        and ally.square.distance(mount.square) <= CALL
        for ally in view.allies(mount)
    )
