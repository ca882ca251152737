"""Where the objective sends the acting unit, when that is not simply at the enemy."""

from collections.abc import Callable
from random import Random

from game.ai import point_goals
from game.ai.board_maps import FAR, maps_of
from game.ai.forecast import moves_before, predicted_square
from game.ai.goal import IDLE, PURPOSEFUL, RACING, Goal
from game.ai.journeys import Arrival
from game.ai.reasons import Why
from game.ai.stance import pace
from game.ai.style import Style
from game.model.battle import Battle, Objective, Terminal
from game.model.board import Terrain
from game.model.geometry import Square
from game.model.sheet import Kind
from game.model.unit import Mode, Unit
from game.rules.combat.threat import reach_of
from game.rules.movement.crews import fits_aboard
from game.rules.objectives import OBJECTIVES

SWEEP_ROUNDS = 4  # how long a search party makes for one place before it tries another


def goal_of(view: Battle, style: Style) -> Goal | None:
    goal = _by_objective(view, style)
    closed = [door.square for door in view.doors if not door.open]
    if not closed:
        return goal
    goals = goal.squares if goal else tuple(enemy.square for enemy in known_troops(view))
    if _away(view, goals) < FAR or (goal and goal.urgency == IDLE):
        return goal
    return _to_open_doors(view, goals, closed) or goal


def known_troops(view: Battle) -> list[Unit]:
    return [enemy for enemy in view.enemies(view.actor) if enemy.sheet.kind is not Kind.TURRET]


def prize_to_seize(view: Battle) -> Unit | None:
    """The side's prize, if it is a vehicle that the team has yet to get the wheel of."""
    prize = view.units.get(view.sides[view.actor.side].prize or 0)
    return prize if prize and prize.is_plain_vehicle and not view.allied(view.actor, prize) else None


def _by_objective(view: Battle, style: Style) -> Goal | None:
    side = view.sides[view.actor.side]
    if view.exits(view.mover):
        return Goal(Why.ESCAPE, side.squares, RACING)
    if (prize := prize_to_seize(view)) and (goal := _to_board(view, prize)):
        return goal
    goal = _BY_OBJECTIVE.get(side.objective, _to_destinations)(view, style)
    return goal or (_to_close_in(view, style) if known_troops(view) else _to_keep_watch(view))


def _to_close_in(view: Battle, style: Style) -> Goal | None:
    """While every enemy is far off or out of sight, make for the nearest square that has a shot at one."""
    unit, maps, side = view.actor, maps_of(view.board), view.sides[view.actor.side]
    if side.objective in (Objective.SURVIVE, Objective.INTERCEPT) or side.prize or unit.guise:
        return None
    walks = maps.walks((unit.square,), FAR)
    spots = [tuple(maps.sight(enemy.square, reach_of(view, unit))) for enemy in known_troops(view)]
    away, nearest = min((min(walks.item(y, x) for x, y in each), each) for each in spots)
    in_sight = maps.in_sight(unit.square, known_troops(view))
    if not in_sight * style.approach * pace(view, view.mover, Mode.HUMANOID) < away < FAR:
        return None
    return Goal(Why.ADVANCE, nearest, RACING if style.plain else style.closing, arrival=Arrival.STAY)


def _to_destinations(view: Battle, style: Style) -> Goal | None:
    side = view.sides[view.actor.side]
    squares = OBJECTIVES[side.objective].destinations(view, side)
    return (
        Goal(Why.OBJECTIVE, squares, RACING if style.plain else PURPOSEFUL, arrival=Arrival.STAY)
        if squares
        else None
    )


def _to_hold(view: Battle, style: Style) -> Goal | None:
    """The zone counts only at the limit, so until then a fight comes first."""
    zone = view.sides[view.actor.side].squares
    if style.plain or not known_troops(view) or _away(view, zone) >= FAR:
        return Goal(Why.HOLD, zone, RACING if style.plain else PURPOSEFUL, arrival=Arrival.STAY)
    return None


def _to_board(view: Battle, prize: Unit) -> Goal | None:
    """For a boarder, or for the driver who is to bring one alongside."""
    unit = view.actor
    passengers = [other for other in view.crew(view.mover) if other is not unit and view.allied(unit, other)]
    boarder = next((other for other in (*passengers, unit) if fits_aboard(other, prize)), None)
    if boarder is None:
        return None
    if view.mover.mode is not Mode.VEHICLE or (boarder is unit and not unit.piloting):
        return Goal(Why.BOARD, _around(view, predicted_square(view, prize, 1)), RACING, prize.id)
    moves = moves_before(view, prize, boarder)
    later, meeting = predicted_square(view, prize, moves + 1), predicted_square(view, prize, moves)
    return Goal(Why.BOARD, _around(view, later), RACING, prize.id, meeting)


def _to_hack(view: Battle, style: Style) -> Goal | None:
    consoles = [view.units[terminal.unit] for terminal in _unhacked(view) if terminal.goal]
    if not consoles or not view.actor.is_person:
        return None
    console = min(consoles, key=lambda console: _away(view, _around(view, console.square)))
    return _to_terminal(view, console)


def _to_terminal(view: Battle, console: Unit) -> Goal:
    goals = _around(view, console.square)
    turns = _away(view, goals) / pace(view, view.actor, Mode.HUMANOID)
    late = 2 * turns + 3 >= view.options.rounds - view.round
    return Goal(Why.HACK, goals, RACING if late else PURPOSEFUL, console.id)


def _to_open_doors(view: Battle, goals: tuple[Square, ...], closed: list[Square]) -> Goal | None:
    """The terminal within reach that is least out of the way. One that opens the whole way comes first."""

    def detour(terminal: Terminal) -> float:
        console = view.units[terminal.unit].square
        beyond = [
            maps_of(view.board.with_terrain(doors, Terrain.OPEN)).distances(goals).item(console[::-1])
            for doors in (terminal.doors, closed)
        ]
        return _away(view, _around(view, console)) + sum(beyond) / 2

    keys = [
        terminal
        for terminal in _unhacked(view)
        if set(terminal.doors) & set(closed)
        and _away(view, _around(view, view.units[terminal.unit].square)) < FAR
    ]
    if not keys or not view.actor.is_person:
        return None
    return _to_terminal(view, view.units[min(keys, key=detour).unit])


def _to_keep_watch(view: Battle) -> Goal | None:
    """With no enemy in view: stay by what the enemy must come to, or else go looking."""
    unit, side = view.actor, view.sides[view.actor.side]
    if side.objective is Objective.SURVIVE and not view.terminals:
        return None
    if (prize := view.units.get(side.prize or 0)) is not None:
        return Goal(Why.GUARD, _around(view, predicted_square(view, prize, 2)), PURPOSEFUL)
    if unalarmed(view):
        return None
    rivals = [other for other in view.sides.values() if other.team != side.team]
    posts = [square for rival in rivals for square in rival.squares]
    if any(rival.objective is Objective.HACK for rival in rivals):
        consoles = (view.units[terminal.unit] for terminal in view.terminals if terminal.goal)
        posts += (square for console in consoles for square in _around(view, console.square))
    if posts and _away(view, tuple(posts)) < FAR:
        return Goal(Why.GUARD, tuple(posts), IDLE)
    return Goal(Why.SWEEP, (_somewhere(view, unit),), IDLE)


def unalarmed(view: Battle) -> bool:
    """Whether the side's patrols have yet to raise the alarm."""
    return any(unit.patrolling for unit in view.fighters(view.actor.side))


def _somewhere(view: Battle, unit: Unit) -> Square:
    """A place to look, towards the middle of the board, that stays the same for a few rounds."""
    random, board = Random(f"{unit.id} {view.round // SWEEP_ROUNDS}"), view.board
    for _ in range(20):
        square = Square(int(random.triangular(0, board.width)), int(random.triangular(0, board.height)))
        if not board.terrain(square).barred and _away(view, (square,)) < FAR:
            return square
    return unit.square


def _unhacked(view: Battle) -> list[Terminal]:
    side = view.actor.side
    return [each for each in view.terminals if not view.same_team(view.units[each.unit].owner, side)]


def _around(view: Battle, square: Square) -> tuple[Square, ...]:
    return tuple(way.square for way in view.board.ways(square).values()) or (square,)


def _away(view: Battle, goals: tuple[Square, ...]) -> float:
    return maps_of(view.board).distances(goals).item(view.actor.square[::-1])


# An objective that is not listed sends every unit to its nearest destination.
_BY_OBJECTIVE: dict[Objective, Callable[[Battle, Style], Goal | None]] = {
    Objective.ELIMINATE: lambda *_: None,  # the enemies themselves draw it on
    Objective.ESCAPE: lambda *_: None,  # only for a unit that can use the exit, which is seen to first
    Objective.HOLD: _to_hold,
    Objective.HACK: _to_hack,
    Objective.CONTROL: point_goals.to_control,
    Objective.SALVAGE: point_goals.to_salvage,
    Objective.HAUL: point_goals.to_haul,
}
