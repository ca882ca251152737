"""The further Moves that cards allow. Only a Move's first command is ever given, so each names just that."""

from collections.abc import Iterator
from functools import partial

from game.ai.moves import Move, gain_along, moves
from game.ai.square_values import SquareValues
from game.ai.stance import ON_FOOT, ROLLING, Pose
from game.rules import engine
from game.rules.actions import Boost, CarveAgain, Command, Jump, QuickChange

CHARGE = 0.04  # what a charge must gain to be used, until the last round
LAST_CHARGE = 0.06


def gear_moves(values: SquareValues, plain: list[Move]) -> Iterator[Move]:
    """Those that end in a pose which no `plain` Move reaches."""
    view = values.now.view
    if values.now.style.plain or values.now.unseen or not view.actor.sheet.cards:
        return
    known = {_key(move.pose) for move in plain}
    for command, plan in engine.legal(view, (Jump, CarveAgain, Boost, QuickChange)):
        if plan.route is not None:
            pose = Pose(plan.route.end, plan.route.heading, ON_FOOT if plan.route.leap else ROLLING)
            onward = [Move(pose, gain=gain_along(values, plan.route, pose))]
        elif (after := engine.suppose(view, command)) is not None:
            onward = moves(values, after, sprinting=False)
        else:
            continue
        give, cost = partial(_same, command), _cost(values, command)
        for move in onward:
            if _key(move.pose) not in known:
                yield move._replace(command=give, gain=move.gain - cost, comes_first=True)


def _same(command: Command) -> Command:
    return command


def _key(pose: Pose) -> object:
    return pose.square if pose.stance == ON_FOOT else pose


def _cost(values: SquareValues, command: Command) -> float:
    unit = values.now.unit
    left = unit.charges_left(next(card for card in unit.sheet.cards if card.id == command.card))
    if left is None or not values.now.rounds_left:
        return values.now.style.transform_cost
    return LAST_CHARGE if left == 1 else CHARGE
