"""The ways in which the acting unit can use its Move."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.ai.risks import NEVER_WORTH_IT
from game.ai.square_values import SquareValues
from game.ai.stance import ROLLING, STOPPED, Pose, Stance, driven
from game.model.battle import Battle
from game.model.unit import NEUTRAL, Category, Mode
from game.rules.actions import Brake, Command, Drive, Skate, Walk
from game.rules.budget import require_travel
from game.rules.engine import forbids
from game.rules.movement import driving, skating, walking
from game.rules.plans import Route
from game.rules.refusal import RefusedError

CONSPICUOUS = 0.15  # the cost, in disguise, of driving as no civilian would


class Move(NamedTuple):
    """`command` is built on demand, since nearly all Moves are thrown away. With none, the unit stays put."""

    pose: Pose
    command: Callable[[], Command] | None = None
    keeps_action: bool = True
    gain: float = 0
    comes_first: bool = False  # its command is a card's, which must be given before any Action


def moves(values: SquareValues, battle: Battle, *, sprinting: bool) -> list[Move]:
    unit = battle.mover
    stay = Move(Pose.of(unit), gain=values.objective.for_passing([unit.square], Pose.of(unit)))
    try:
        require_travel(battle, unit.mode)
    except RefusedError:
        return [stay]
    if unit.mode is Mode.HUMANOID:
        return [stay] if forbids(battle, Walk.id) else [stay, *_walks(values, battle, sprinting)]
    if unit.mode is Mode.SKATING:
        halt = stay._replace(pose=stay.pose._replace(stance=STOPPED))
        halt = halt._replace(command=Brake) if unit.rolling and not forbids(battle, Brake.id) else halt
        skates = _skates(values, battle if sprinting else battle.with_turn(actions=1))
        return [halt] if forbids(battle, Skate.id) else [halt, *skates]
    return [*([] if unit.driving else [stay]), *_drives(values, battle)]


def _walks(values: SquareValues, battle: Battle, sprinting: bool) -> Iterator[Move]:
    unit, limits = battle.mover, walking.limits(battle)
    field, stance = walking.Field(battle, limits.most if sprinting else limits.move), Stance.of(unit)
    wary = values.risks.has_hazards
    for end, cost in field.costs.items():
        # Of two equal squares the nearer is better, and neither is better than staying.
        yield Move(
            pose := Pose(end, unit.heading, stance),
            partial(lambda end: Walk(field.path(end)), end),
            cost <= limits.move,
            values.objective.for_passing([end], pose)
            - cost * 1e-4
            - (values.risks.along(field.path(end), stance) if wary else 0),
        )


def _skates(values: SquareValues, battle: Battle) -> Iterator[Move]:
    for route in skating.routes(battle):
        pose = Pose(route.end, route.heading, ROLLING)
        yield Move(pose, partial(Skate.along, route), not route.sprint, gain_along(values, route, pose))


def _drives(values: SquareValues, battle: Battle) -> Iterator[Move]:
    for category in driving.throttle_choices(battle):
        if not (category or battle.mover.driving):
            continue
        for route in driving.routes(battle, category):
            pose, command = driven(route, category), partial(Drive.along, route, category)
            if route.crash is not None:
                # Worse than any crash still to come, which a change of form or of luck may yet avoid.
                cost = values.risks.crash_cost(category) + values.risks.crash_cost(Category.ALL_OUT)
                yield Move(pose, command, keeps_action=False, gain=-cost)
            elif values.now.style.plain and values.now.exits and _loses_ground(values, pose):
                # Greed stops short of leaving the way out for a shot. A crash is still worse.
                yield Move(pose, command, gain=-NEVER_WORTH_IT / 4)
            elif battle.actor.guise and not _like_traffic(battle, route, category):
                yield Move(pose, command, gain=-CONSPICUOUS)
            else:
                yield Move(pose, command, gain=gain_along(values, route, pose))


def gain_along(values: SquareValues, route: Route, end: Pose) -> float:
    if not (values.now.view.scoring.drops or values.risks.has_hazards):
        return 0
    path = [step.square for step in route.steps]
    return values.objective.for_passing({route.end, *path}, end) - values.risks.along(path, end.stance)


def _loses_ground(values: SquareValues, pose: Pose) -> bool:
    return values.way_out.item(pose.cell) >= values.way_out.item(Pose.of(values.now.mover).cell)


def _like_traffic(battle: Battle, route: Route, category: Category) -> bool:
    civilians = (unit.category for unit in battle.occupants.values() if battle.side_of(unit) == NEUTRAL)
    on_road = all(battle.board.terrain(step.square).traffic for step in route.steps)
    return on_road and category <= max(Category.ALLEY, max(civilians, default=Category.ALLEY))
