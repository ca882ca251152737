"""Where other units will be, as far as that can be told."""

from itertools import takewhile

from game.ai.board_maps import maps_of
from game.ai.driving_distances import race_of, way_out
from game.ai.stance import Pose, road_of
from game.model.battle import Battle
from game.model.geometry import Square
from game.model.unit import NEUTRAL, Category, Mode, Unit
from game.rules.budget import stride
from game.rules.movement import driving
from game.rules.turns import turn_order, waiting


def predicted_square(view: Battle, unit: Unit, moves: int) -> Square:
    """Where a unit will be after some Moves: a runner nearer its exit, and a vehicle further on."""
    host = view.host(unit)
    if not view.exits(host):
        # It may brake or turn, so the guess is a cautious one.
        return _rolled(view, host, Category(host.category - 1)) if moves and host.driving else host.square
    if host.mode is not Mode.VEHICLE:
        away = maps_of(view.board).distances(view.sides[view.side_of(host)].squares)
        square = host.square
        for _ in range(moves * view.board.allowance(2 * stride(view, host))):
            if away[square[::-1]] > 1:
                onward = (way.square for way in view.board.ways(square).values())
                square = min(onward, key=lambda at: away.item(at.y, at.x), default=square)
        return square
    road, pose, away = road_of(view, host), Pose.of(host), way_out(view, host)
    race = race_of(view, host, view.sides[view.side_of(host)].squares)
    for _ in range(moves):
        ends = sorted(
            road.onward(pose), key=lambda end: (race.turns(end) if race else 0, away.item(end.cell))
        )
        if away[pose.cell] > 0:
            pose = next(filter(road.can_stop, ends), pose)
    return pose.square


def moves_before(view: Battle, vehicle: Unit, other: Unit) -> int:
    """1 if a vehicle travels between this turn and another unit's next, and otherwise 0."""
    if (pilot := view.pilot(vehicle)) is not None:
        return int(pilot.id in {unit.id for unit in acting_before(view, other)})
    # With nobody at the wheel, it rolls on at the end of the round.
    return int(other.id == view.turn.unit or other.id in view.acted)


def acting_before(view: Battle, other: Unit) -> list[Unit]:
    """The units that take a turn between this one and another unit's next."""
    coming = [unit for unit in waiting(view) if unit.id != view.turn.unit] + turn_order(view)
    return list(takewhile(lambda unit: unit.id != other.id, coming))


def in_the_road(view: Battle) -> frozenset[Square]:
    """The squares that are likely to be filled when the acting unit next drives."""
    others = (unit for unit in view.occupants.values() if unit.id != view.mover.id)
    return frozenset(
        _rolled(view, unit, unit.category)
        for unit in others
        if view.side_of(unit) == NEUTRAL or not unit.driving
    )


def _rolled(view: Battle, unit: Unit, category: Category) -> Square:
    square = unit.square
    squares = driving.allowance(view, unit, category) if category else 0
    for _ in range((2 * squares + 1) // 3 if unit.heading.diagonal else squares):
        if unit.heading in view.board.ways(square):
            square = square.step(unit.heading)
    return square
