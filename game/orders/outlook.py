"""Where the acting unit could go after this turn, and what each mode would do for it."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.journeys import LONGEST, Arrival, can_plan, journey
from game.ai.stance import ON_FOOT, ROLLING, Pose, Stance, road_of
from game.model.battle import Battle
from game.model.geometry import Square
from game.model.unit import Category, Mode
from game.rules import engine
from game.rules.actions import Transform
from game.rules.budget import can_sprint, has_move, require_travel, stride
from game.rules.movement import driving, skating, walking
from game.rules.refusal import RefusedError
from game.text.landmarks import Feature, landmarks

_MOST_FOLLOWED = 16  # of this turn's ends on skates, since each has thousands of routes after it


class Onward(NamedTuple):
    """From the end of a Move on wheels, if nothing else moves."""

    ends: frozenset[Square]
    doomed: bool = False  # it will crash, if not next turn then later, however it brakes


def onward(battle: Battle, pose: Pose) -> Onward:
    ends = list(_next_poses(battle, pose, sprinting=False))
    road = road_of(battle, battle.mover)
    doomed = pose.stance.mode is Mode.VEHICLE and not any(map(road.can_stop, sorted(ends, key=_speed)))
    return Onward(frozenset(end.square for end in ends) - {pose.square}, doomed)


def _speed(pose: Pose) -> Category:
    return pose.stance.category


def _next_poses(battle: Battle, pose: Pose, *, sprinting: bool) -> Iterator[Pose]:
    mover = battle.mover
    later = replace(battle, units={**battle.units, mover.id: pose.taken_by(mover)}).as_turn_of(
        battle.turn.unit
    )
    return _poses(later if sprinting else later.with_turn(actions=1))


def _poses(battle: Battle) -> Iterator[Pose]:
    """Where the rest of this turn's travel can end, short of a crash."""
    mover = battle.mover
    if mover.mode is Mode.HUMANOID:
        ends = walking.Field(battle, walking.limits(battle).most).costs
        yield from (Pose(end, mover.heading, ON_FOOT) for end in ends)
    elif mover.mode is Mode.SKATING:
        yield from (Pose(route.end, route.heading, ROLLING) for route in skating.routes(battle))
    else:
        for category in driving.throttle_choices(battle):
            safe = (route for route in driving.routes(battle, category) if route.crash is None)
            yield from (Pose(r.end, r.heading, Stance(Mode.VEHICLE, category=category)) for r in safe)


class ModeReach(NamedTuple):
    """Some of where a change of form leads, and all of where staying on foot does."""

    now: frozenset[Square]
    next_turn: frozenset[Square]
    on_foot: frozenset[Square]  # by the end of next turn


def reach_in(battle: Battle, mode: Mode) -> ModeReach | None:
    """For a unit on foot. A vehicle can't drive on the turn that it forms, so for that it walks first."""
    unit = battle.actor
    after = None
    with suppress(RefusedError):
        after = engine.suppose(battle, Transform(mode))
    if unit.mode is not Mode.HUMANOID or after is None or after.turn.unit != unit.id:
        return None
    left = walking.limits(battle) if _can_travel(battle) else walking.WalkLimits(0, 0)
    if mode is Mode.VEHICLE:
        ends = [unit.square, *walking.Field(battle, max(0, left.move)).costs]
        poses = followed = [Pose(end, unit.heading, Stance(mode)) for end in ends]
    else:
        poses = list(_poses(after)) if _can_travel(after) else []
        furthest = sorted(poses, key=lambda pose: -unit.square.distance(pose.square))
        followed = [Pose.of(after.actor), *furthest[:: 1 + len(poses) // _MOST_FOLLOWED]]
        followed += {pose.heading: pose for pose in reversed(furthest)}.values()
    now = frozenset(pose.square for pose in poses)
    later = frozenset(end.square for pose in followed for end in _next_poses(after, pose, sprinting=True))
    walk = walking.Field(battle, max(0, left.most) + battle.board.allowance(2 * stride(battle, unit)))
    return ModeReach(now, later - now, frozenset(walk.reached()))


def _can_travel(battle: Battle) -> bool:
    try:
        require_travel(battle, battle.mover.mode)
    except RefusedError:
        return False
    return True


def open_road(battle: Battle, mode: Mode) -> list[int]:
    """How far a unit on foot could be after this turn and each of the next two, on open ground."""
    unit, allowance = battle.actor, battle.board.allowance
    left = walking.limits(battle) if has_move(battle) else walking.WalkLimits(0, 0)
    if mode is Mode.HUMANOID:
        legs = [left.most if can_sprint(battle) else left.move, *[allowance(2 * stride(battle, unit))] * 2]
    elif mode is Mode.SKATING:
        skates = skating.allowances(battle, unit)
        legs = [left.move if battle.turn.moves else skates.move, skates.most, skates.most]
    else:
        legs = [left.move, *(driving.allowance(battle, unit, c) for c in (Category.ALLEY, Category.STREET))]
    return [sum(max(0, leg) for leg in legs[:turns]) for turns in (1, 2, 3)]


def goal_at(battle: Battle, square: Square) -> tuple[tuple[Square, ...], Arrival] | None:
    """The place played for that a square is part of, and what it takes to have got there."""
    for mark in reversed(landmarks(battle)):
        if square in mark.squares and mark.feature is not Feature.ARRIVAL:
            arrival = {Feature.ZONE: Arrival.STAY, Feature.CORE: Arrival.ACT}.get(mark.feature, Arrival.PASS)
            return tuple(sorted(mark.squares)), arrival
    side = battle.sides[battle.actor.side]
    return (side.squares, Arrival.PASS if side.exits else Arrival.STAY) if square in side.squares else None


def turns_to(battle: Battle, goal: tuple[Square, ...], arrival: Arrival) -> dict[Mode, int | None]:
    """Whole turns from where the unit stands, using its own mode, its feet and one more. None is too many."""
    mover, side = battle.mover, battle.sides[battle.actor.side]
    if not can_plan(battle.board) or mover.aboard is not None:
        return {}
    wheels = [Mode.SKATING] + [Mode.VEHICLE] * mover.sheet.form.drives
    changes = Transform.applies(battle) and mover is battle.actor
    found: dict[Mode, int | None] = {}
    for mode in dict.fromkeys([mover.mode, *wheels * changes]):
        others = tuple(Transform(other).choices[0] for other in wheels if other is not mode)
        limited = replace(battle, sides={**battle.sides, side.number: replace(side, forbidden=others)})
        turns = journey(limited, mover, goal, arrival).seen_from(Pose.of(mover))(Pose.of(mover))
        found[mode] = turns if turns <= LONGEST else None
    return found
