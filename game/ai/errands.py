"""Where the objective sends the acting unit, when that is not simply at the enemy."""

from random import Random
from typing import NamedTuple

from game.ai.forecast import bound_for, moves_before
from game.ai.ground import FAR, ground_of
from game.ai.reasons import Why
from game.ai.stance import pace
from game.ai.style import Style
from game.model.battle import Battle, Objective, Terminal
from game.model.board import Terrain
from game.model.geometry import Square
from game.model.sheet import Kind
from game.model.unit import Mode, Unit

# What a turn saved on the way is worth.
RACING = 0.6
PURPOSEFUL = 0.25
IDLE = 0.04

SWEEP_ROUNDS = 4  # how long a search party makes for one place before it tries another
HANDY = (Kind.CYBERTRONIAN, Kind.HUMAN)


class Errand(NamedTuple):
    why: Why
    goals: tuple[Square, ...]
    urgency: float
    target: int | None = None
    meeting: Square | None = None  # where the target will be when a boarder next has a turn


def errand_of(view: Battle, style: Style) -> Errand | None:
    errand = _by_objective(view, style)
    closed = [door.square for door in view.doors if not door.open]
    if not closed:
        return errand
    goals = errand.goals if errand else tuple(enemy.square for enemy in known_troops(view))
    if _away(view, goals) < FAR or (errand and errand.urgency == IDLE):
        return errand
    return _to_open_doors(view, goals, closed) or errand


def known_troops(view: Battle) -> list[Unit]:
    return [enemy for enemy in view.enemies(view.actor) if enemy.sheet.kind is not Kind.TURRET]


def prize_to_seize(view: Battle) -> Unit | None:
    """The side's prize, if it is a vehicle that the team has yet to get the wheel of."""
    prize = view.units.get(view.sides[view.actor.side].prize or 0)
    return prize if prize and prize.is_plain_vehicle and not view.allied(view.actor, prize) else None


def fits(unit: Unit, host: Unit) -> bool:
    return unit.sheet.kind in HANDY and unit.sheet.size < host.sheet.size


def _by_objective(view: Battle, style: Style) -> Errand | None:
    side, fighting = view.sides[view.actor.side], bool(known_troops(view))
    if view.exits(view.mover):
        return Errand(Why.ESCAPE, side.squares, RACING)
    if (prize := prize_to_seize(view)) and (errand := _to_board(view, prize)):
        return errand
    if side.objective is Objective.HACK and (errand := _to_hack(view)):
        return errand
    if side.objective is Objective.HOLD and (style.plain or not fighting or _away(view, side.squares) >= FAR):
        return Errand(Why.HOLD, side.squares, RACING if style.plain else PURPOSEFUL)
    return None if fighting else _to_keep_watch(view)


def _to_board(view: Battle, prize: Unit) -> Errand | None:
    """For a boarder, or for the driver who is to bring one alongside."""
    unit = view.actor
    passengers = [other for other in view.crew(view.mover) if other is not unit and view.allied(unit, other)]
    boarder = next((other for other in (*passengers, unit) if fits(other, prize)), None)
    if boarder is None:
        return None
    if view.mover.mode is not Mode.VEHICLE or (boarder is unit and not unit.piloting):
        return Errand(Why.BOARD, _around(view, bound_for(view, prize, 1)), RACING, prize.id)
    moves = moves_before(view, prize, boarder)
    later, meeting = bound_for(view, prize, moves + 1), bound_for(view, prize, moves)
    return Errand(Why.BOARD, _around(view, later), RACING, prize.id, meeting)


def _to_hack(view: Battle) -> Errand | None:
    desks = [view.units[terminal.unit] for terminal in _unhacked(view) if terminal.goal]
    if not desks or view.actor.sheet.kind not in HANDY:
        return None
    desk = min(desks, key=lambda desk: _away(view, _around(view, desk.square)))
    return _to_terminal(view, desk)


def _to_terminal(view: Battle, desk: Unit) -> Errand:
    goals = _around(view, desk.square)
    turns = _away(view, goals) / pace(view, view.actor, Mode.HUMANOID)
    late = 2 * turns + 3 >= view.options.rounds - view.round
    return Errand(Why.HACK, goals, RACING if late else PURPOSEFUL, desk.id)


def _to_open_doors(view: Battle, goals: tuple[Square, ...], closed: list[Square]) -> Errand | None:
    """The terminal within reach that is least out of the way. One that opens the whole way comes first."""

    def detour(terminal: Terminal) -> float:
        desk = view.units[terminal.unit].square
        beyond = [
            ground_of(view.board.with_terrain(doors, Terrain.OPEN)).distances(goals).item(desk[::-1])
            for doors in (terminal.doors, closed)
        ]
        return _away(view, _around(view, desk)) + sum(beyond) / 2

    keys = [
        terminal
        for terminal in _unhacked(view)
        if set(terminal.doors) & set(closed)
        and _away(view, _around(view, view.units[terminal.unit].square)) < FAR
    ]
    if not keys or view.actor.sheet.kind not in HANDY:
        return None
    return _to_terminal(view, view.units[min(keys, key=detour).unit])


def _to_keep_watch(view: Battle) -> Errand | None:
    """With no enemy in view: stay by what the enemy must come to, or else go looking."""
    unit, side = view.actor, view.sides[view.actor.side]
    if side.objective is Objective.SURVIVE and not view.terminals:
        return None
    if (prize := view.units.get(side.prize or 0)) is not None:
        return Errand(Why.GUARD, _around(view, bound_for(view, prize, 2)), PURPOSEFUL)
    if calm(view):
        return None
    rivals = [other for other in view.sides.values() if other.team != side.team]
    posts = [square for rival in rivals for square in rival.squares]
    if any(rival.objective is Objective.HACK for rival in rivals):
        desks = (view.units[terminal.unit] for terminal in view.terminals if terminal.goal)
        posts += (square for desk in desks for square in _around(view, desk.square))
    if posts and _away(view, tuple(posts)) < FAR:
        return Errand(Why.GUARD, tuple(posts), IDLE)
    return Errand(Why.SWEEP, (_somewhere(view, unit),), IDLE)


def calm(view: Battle) -> bool:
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
    return ground_of(view.board).distances(goals).item(view.actor.square[::-1])
