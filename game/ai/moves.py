"""The ways in which the acting unit can use its Move."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.ai.outlook import RUIN
from game.ai.stance import ROLLING, STOPPED, Pose, Stance
from game.model.battle import Battle
from game.model.unit import Mode
from game.rules import driving, skating, walking
from game.rules.actions import Brake, Command, Drive, Skate, Walk
from game.rules.budget import has_move


class Move(NamedTuple):
    """`command` is built on demand, since nearly all Moves are thrown away. With none, the unit stays put."""

    pose: Pose
    command: Callable[[], Command] | None = None
    keeps_action: bool = True
    gain: float = 0


def moves(battle: Battle, *, sprinting: bool) -> list[Move]:
    unit = battle.actor
    stay = Move(Pose.of(unit))
    if not has_move(battle) or battle.grappling_with(unit) is not None:
        return [stay]
    if unit.mode is Mode.HUMANOID:
        return [stay, *_walks(battle, sprinting)]
    if unit.mode is Mode.SKATING:
        halt = Move(stay.pose._replace(stance=STOPPED), Brake) if unit.rolling else stay
        return [halt, *_skates(battle if sprinting else battle.with_turn(actions=1))]
    return [*([] if unit.driving else [stay]), *_drives(battle)]


def _walks(battle: Battle, sprinting: bool) -> Iterator[Move]:
    unit, limits = battle.actor, walking.limits(battle)
    field, stance = walking.Field(battle, limits.most if sprinting else limits.move), Stance.of(unit)
    for end, cost in field.costs.items():
        # Of two equal squares the nearer is better, and neither is better than staying.
        yield Move(
            Pose(end, unit.heading, stance),
            partial(lambda end: Walk(field.path(end)), end),
            cost <= limits.move,
            -cost * 1e-4,
        )


def _skates(battle: Battle) -> Iterator[Move]:
    for route in skating.routes(battle):
        yield Move(Pose(route.end, route.heading, ROLLING), partial(Skate.along, route), not route.sprint)


def _drives(battle: Battle) -> Iterator[Move]:
    for category in driving.throttle_choices(battle):
        if not (category or battle.actor.driving):
            continue
        for route in driving.routes(battle, category):
            command = partial(Drive.along, route, category)
            if route.crash is None:
                yield Move(Pose(route.end, route.heading, Stance(Mode.VEHICLE, category=category)), command)
            else:
                # Worse than any crash still to come, which a change of form or of luck may yet avoid.
                wreck = Pose(route.end, route.heading, Stance(Mode.VEHICLE))
                yield Move(wreck, command, keeps_action=False, gain=-RUIN * (4 + category))
