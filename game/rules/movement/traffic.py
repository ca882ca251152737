"""The end of the round: civilians move together, and vehicles that nobody drove roll on."""

from game.model.battle import Battle
from game.model.board import Board
from game.model.events import Slowed, StunEnded, TrafficMoved, Trip
from game.model.geometry import Heading, Square, Step
from game.model.unit import NEUTRAL, Category, Mode, Unit
from game.rules.movement import driving
from game.rules.movement.steering import in_the_way
from game.rules.movement.travel import meet, until_surprised
from game.rules.plans import Route
from game.rules.resolution import Resolution
from game.rules.secrets.views import unseen

_ROAD_AHEAD = 8  # how far a civilian looks along the road when it picks its lane


def end_round(run: Resolution) -> None:
    _move_civilians(run)
    for unit in map(run.unit, list(run.battle.units)):
        if unit.side != NEUTRAL or not unit.fighting:
            continue
        if unit.stunned:
            run.emit(StunEnded(unit.id))
        if unit.driving and unit.id not in run.battle.acted and not _is_traffic(run.battle, unit):
            _roll_on(run, unit)


def catch_up(run: Resolution, unit: Unit) -> None:
    """Show what a disguised unit has done, without waiting for the civilians."""
    if (trip := _unshown(unit)) is not None:
        run.emit(TrafficMoved((trip,)))


def _unshown(unit: Unit) -> Trip | None:
    if unit.guise is None:
        return None
    trip = Trip(unit.id, unit.guise.steps, unit.heading, unit.category)
    return trip if _shows(trip, unit) else None


def _shows(trip: Trip, unit: Unit) -> bool:
    """Whether an onlooker would see any change."""
    return bool(trip.steps) or trip.leaves or (trip.heading, trip.category) != _bearing(unit)


def _is_traffic(battle: Battle, unit: Unit) -> bool:
    free = unit.side == NEUTRAL and unit.fighting and unit.aboard is None and unit.carried_by is None
    able = not (unit.out_of_control or unit.stunned or unit.held_by) and battle.pilot(unit) is None
    return free and able and bool(unit.cruise or unit.driving)


def _roll_on(run: Resolution, vehicle: Unit) -> None:
    if run.battle.pilot(vehicle) is None:
        run.emit(Slowed(vehicle.id, Category(vehicle.category - 1)))
    vehicle = run.unit(vehicle.id)
    if vehicle.driving:
        route = driving.follow(_in_plain_sight(run.battle, vehicle), vehicle.category, vehicle.heading, 0)
        driving.roll(run, vehicle, route)


def _in_plain_sight(battle: Battle, unit: Unit) -> Battle:
    """The position as a civilian knows it, or a vehicle's pilot does, on a turn of its own."""
    side = battle.side_of(unit)
    return battle.without(u.id for u in battle.units.values() if unseen(battle, u, side)).as_turn_of(unit.id)


def _move_civilians(run: Resolution) -> None:
    """Each plans on what the ones before it leave, and they are all shown as one event."""
    trips, surprises, battle = [], [], run.battle
    for unit in battle.units.values():
        trip = _unshown(unit)
        if _is_traffic(battle, unit):
            trip = _plan_trip(_in_plain_sight(battle, unit))
            steps, met = until_surprised(battle, unit, trip.steps)
            if met is not None:
                trip = Trip(unit.id, steps, steps[-1].heading if steps else unit.heading, Category.STATIONARY)
                surprises.append((unit, met))
        if trip is not None and _shows(trip, unit):
            trips.append(trip)
            battle = TrafficMoved((trip,)).apply(battle)
    if trips:
        run.emit(TrafficMoved(tuple(trips)))
    for unit, met in surprises:
        meet(run, unit, met)


def _bearing(unit: Unit) -> tuple[Heading, Category]:
    seen = unit.guise or unit
    return seen.heading, seen.category


def _plan_trip(battle: Battle) -> Trip:
    unit = battle.mover
    if unit.mode is not Mode.VEHICLE:
        return _stroll(battle, unit)
    cruise, options = unit.cruise or unit.category, []
    for category in driving.throttle_choices(battle):
        if not Category.STATIONARY < category <= cruise:
            continue
        routes = list(driving.routes(battle, category, stalling=True))
        if any(_catches_up(battle, route) for route in routes):
            continue
        for route in routes:
            turn = unit.heading.angle_to(route.heading)
            off_the_map = route.obstacle is not None and not battle.board.contains(route.obstacle)
            leaves = off_the_map and not turn and not battle.crew(unit)
            on_road = all(battle.board.terrain(step.square).traffic for step in route.steps)
            # Only one that has had to stop turns back, or it would face the kerb for good.
            may_turn = turn <= 90 or not unit.driving
            if on_road and may_turn and (leaves or (route.steps and route.crash is None)):
                merit = (category, turn <= 90, *_lane(battle.board, route, turn), -turn, route.turn_after)
                options.append((merit, Trip(unit.id, route.steps, route.heading, category, leaves)))
    # A civilian never crashes: with no way along the road, it stops where it is.
    stopped = Trip(unit.id, (), unit.heading, Category.STATIONARY)
    return max(options, key=lambda option: option[0], default=((), stopped))[1]


def _catches_up(battle: Battle, route: Route) -> bool:
    """Whether going straight meets a vehicle that is going the same way. It is followed, not overtaken."""
    heading = battle.mover.heading
    if route.heading != heading or route.obstacle is None or route.obstacle not in battle.occupants:
        return False
    facing, category = _bearing(battle.occupants[route.obstacle])
    return facing == heading and category > Category.STATIONARY


def _lane(board: Board, route: Route, turn: int) -> tuple[int, int]:
    """How well a route keeps its lane, and then how much road it leaves ahead."""
    ahead = _road_ahead(board, route.end, route.heading)
    if not turn:
        return (3 if ahead == _ROAD_AHEAD else 1), ahead
    # Only the left of another road is worth leaving a lane for, before the lane runs out.
    return (2 if ahead == _ROAD_AHEAD and _keeps_left(board, route) else 0), ahead


def _keeps_left(board: Board, route: Route) -> bool:
    """Judged some way on, since a junction has no kerbs."""
    square, margin = route.end, 0
    for _ in range(_ROAD_AHEAD):
        left, right = (_road_ahead(board, square, route.heading.turned(angle)) for angle in (-90, 90))
        if left + right < _ROAD_AHEAD:
            margin += right - left
        square = square.step(route.heading)
    return margin >= 0


def _road_ahead(board: Board, square: Square, heading: Heading) -> int:
    for count in range(_ROAD_AHEAD):
        square = square.step(heading)
        if not board.contains(square):
            break
        if not board.terrain(square).traffic:
            return count
    return _ROAD_AHEAD


def _stroll(battle: Battle, unit: Unit) -> Trip:
    """A civilian on foot walks at Speed 1, and turns round when something is in its way."""
    if in_the_way(battle, unit.square, unit.heading) is not None:
        return Trip(unit.id, (), unit.heading.turned(180), Category.STATIONARY)
    return Trip(
        unit.id, (Step(unit.square.step(unit.heading), unit.heading, 1),), unit.heading, Category.STATIONARY
    )
