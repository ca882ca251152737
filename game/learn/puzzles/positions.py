"""Positions from self-play that might make puzzles, set up so that only the acting unit takes turns."""

from collections.abc import Collection, Iterator
from itertools import groupby

from msgspec.structs import replace

from game.learn.puzzles.puzzle import Puzzle, PuzzleKind
from game.model.battle import Battle, Objective, Side, Turn
from game.model.geometry import Square
from game.model.scoring import NO_SCORING
from game.model.sheet import Kind
from game.model.unit import NEUTRAL, Fate, Mode, Unit
from game.play.invariants import faults
from game.play.match import Match
from game.play.records import map_name
from game.rules import actions
from game.rules.actions import ACTIONS, Command
from game.rules.combat.sight import sees

MOVING: tuple[type[Command], ...] = (
    *(actions.Walk, actions.Skate, actions.Brake, actions.Throttle, actions.Drive),
    *(actions.RegainControl, actions.Transform, actions.EndTurn),
)
FIGHTING = (*MOVING, actions.Attack, actions.Ram, actions.CoupDeGrace, actions.Push, actions.Pounce)
SHORTEST_TRIP = 6  # squares
NEARBY = 3


def candidates(match: Match) -> Iterator[Puzzle]:
    """Whatever a unit really did in one turn or two suggests a goal. None is solved yet."""
    by_turn = groupby(
        range(1, len(match.history)), lambda n: (match.position(n).round, match.position(n).turn.unit)
    )
    turns = [list(entries) for _, entries in by_turn]
    for index, entries in enumerate(turns):
        start = match.position(entries[0])
        if _is_plain(start):
            own = [each for each in turns[index:] if match.position(each[0]).turn.unit == start.turn.unit]
            for puzzle in (*_takedowns(match, entries), *_trips(match, own[:1]), *_trips(match, own[:2])):
                if not any(faults(puzzle.battle)):
                    yield puzzle


def _is_plain(battle: Battle) -> bool:
    """Nothing that is hidden or lies in wait, and nothing that ties the acting unit to another."""
    unit = battle.actor
    tied = unit.aboard or battle.crew(unit) or battle.load(unit) or battle.scoring.carried_by(unit.id)
    waiting = battle.patches or any(other.watch for other in battle.units.values())
    return unit.sheet.kind is Kind.CYBERTRONIAN and not (tied or waiting or battle.has_secrets)


def _takedowns(match: Match, entries: list[int]) -> Iterator[Puzzle]:
    start = match.position(entries[0])
    commands = [match.history[entry].command for entry in entries]
    aimed_at = {command.target for command in commands if command and command.hostile}
    for enemy in start.enemies(start.actor):
        if enemy.id in aimed_at and enemy.aboard is None:
            battle = _alone(start, 1, FIGHTING, (), enemy)
            yield Puzzle(1, PuzzleKind.TAKEDOWN, map_name(match.map_path), battle, target=enemy.id)


def _trips(match: Match, turns: list[list[int]]) -> Iterator[Puzzle]:
    start, finish = match.position(turns[0][0]), match.position(turns[-1][-1] + 1)
    unit, there = start.actor, finish.units[start.turn.unit]
    commands = [match.history[entry].command for entries in turns for entry in entries]
    if there.fate is Fate.OUT or unit.square.distance(there.square) < SHORTEST_TRIP:
        return
    bends = unit.heading.angle_to(there.heading) >= 90 and not sees(start.board, unit.square, there.square)
    if any(isinstance(command, actions.Transform) for command in commands[:-2]):
        kind = PuzzleKind.TRANSFORM
    elif there.fate is Fate.ESCAPED:
        kind = PuzzleKind.EXIT
    elif bends and unit.under_way and there.mode is not Mode.HUMANOID:
        kind = PuzzleKind.CORNER
    elif len(turns) > 1 and unit.under_way:
        kind = PuzzleKind.EXIT
    else:
        return
    exits = sorted(start.exits(unit)) if there.fate is Fate.ESCAPED else _around(start, there.square)
    if exits and (enemies := start.enemies(unit)):
        # Two turns of stunts are too many ways for a search, or for a player.
        allowed = MOVING if len(turns) > 1 else (*MOVING, actions.PullStunt)
        nearest = min(enemies, key=lambda enemy: enemy.square.distance(unit.square))
        battle = _alone(start, len(turns), allowed, exits, nearest)
        yield Puzzle(1, kind, map_name(match.map_path), battle, len(turns))


def _around(battle: Battle, centre: Square) -> list[Square]:
    near = (centre, *(way.square for way in battle.board.ways(centre).values()))
    return sorted(square for square in near if square not in battle.occupants)


def _alone(
    battle: Battle, turns: int, allowed: Collection[type[Command]], exits: Collection[Square], enemy: Unit
) -> Battle:
    """With one unit in the order, each of its turns is a round, and the battle ends with the last."""
    actor = battle.actor
    places = (actor.square, *(exits or [enemy.square]))
    sides = {n: Side(n, side.name, side.team, colour=side.colour) for n, side in battle.sides.items()}
    sides[actor.side] = replace(
        sides[actor.side],
        objective=Objective.ESCAPE if exits else Objective.ELIMINATE,
        squares=tuple(exits),
        forbidden=tuple(action.id for action in ACTIONS if action not in allowed),
    )

    def stays(unit: Unit) -> bool:
        """Traffic would move between the turns, and units that are far off only clutter the scene."""
        near = unit is enemy or unit.is_prop or min(map(unit.square.distance, places)) <= NEARBY
        return unit.fighting and near and (unit.is_prop or battle.side_of(unit) != NEUTRAL)

    return replace(
        battle,
        sides=sides,
        units={
            number: replace(unit, spark=0, braced=False)
            for number, unit in battle.units.items()
            if stays(unit)
        },
        options=replace(battle.options, rounds=battle.round + turns - 1),
        order=(actor.id,),
        acted=(),
        turn=Turn(actor.id),
        dice=None,
        briefing="",
        pickups=(),
        scoring=NO_SCORING,
        reinforcements=(),
    )
