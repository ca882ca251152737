"""Positions from self-play, each given a goal and set up so that only the acting unit takes turns."""

from collections.abc import Collection, Iterator
from random import Random

from msgspec.structs import replace

from game.learn.puzzles.puzzle import Puzzle, PuzzleKind
from game.model.battle import Battle, Objective, Side, Turn
from game.model.geometry import Square
from game.model.scoring import NO_SCORING
from game.model.sheet import Kind
from game.model.unit import NEUTRAL, Mode, Unit
from game.play.invariants import faults
from game.play.match import Match
from game.play.records import map_name
from game.rules import actions, engine
from game.rules.actions import ACTIONS, Command
from game.rules.combat.sight import sees
from game.rules.rulebooks import rulebook

_TRAVEL: tuple[type[Command], ...] = actions.Walk, actions.Skate, actions.Drive
MOVING: tuple[type[Command], ...] = (
    *_TRAVEL,
    actions.Brake,
    actions.Throttle,
    actions.RegainControl,
    actions.Transform,
    actions.EndTurn,
)
STUNTING: tuple[type[Command], ...] = (*MOVING, actions.PullStunt)
FIGHTING: tuple[type[Command], ...] = (
    *MOVING,
    actions.Attack,
    actions.Ram,
    actions.CoupDeGrace,
    actions.Push,
    actions.Pounce,
)
SHORTEST_TRIP = 6  # squares
STRIKING_DISTANCE = 7
NEARBY = 3
FRAIL = range(2, 8)  # HP
WANDERINGS = 8  # few runs of random moves go round a corner
STUNT_SHARE = 0.25  # of the corners


def candidates(match: Match, kind: PuzzleKind, random: Random) -> Iterator[Puzzle]:
    """One at most from the start of each turn, in no order. None is solved yet."""
    positions = (match.position(entries) for entries in range(1, len(match.history)))
    starts = [each for each in positions if each.turn == Turn(each.turn.unit) and _is_plain(each)]
    random.shuffle(starts)
    for start in starts:
        trips = (_trip(start, kind, random) for _ in range(WANDERINGS))
        puzzle = _takedown(start, random) if kind is PuzzleKind.TAKEDOWN else next(filter(None, trips), None)
        if puzzle is not None and not any(faults(puzzle.battle)):
            yield replace(puzzle, map=map_name(match.map_path))


def _is_plain(battle: Battle) -> bool:
    """Nothing that is hidden or lies in wait, and nothing that ties the acting unit to another."""
    unit = battle.actor
    tied = unit.aboard or battle.crew(unit) or battle.load(unit) or battle.scoring.carried_by(unit.id)
    waiting = battle.patches or any(other.watch for other in battle.units.values())
    return unit.sheet.kind is Kind.CYBERTRONIAN and not (tied or waiting or battle.has_secrets)


def _takedown(start: Battle, random: Random) -> Puzzle | None:
    """A near enemy, worn down. Crashes, trades and bystanders in a burst would be too many ends to search."""
    unit = start.actor
    near = [e for e in start.enemies(unit) if unit.square.distance(e.square) <= STRIKING_DISTANCE]
    if not near or unit.mode is Mode.VEHICLE or rulebook(start).trade:
        return None
    enemy = random.choice(near)
    worn = start.with_unit(enemy.id, hp=min(enemy.hp, random.choice(FRAIL)))
    return Puzzle(1, PuzzleKind.TAKEDOWN, None, set_alone(worn, 1, FIGHTING, (), [enemy]), target=enemy.id)


def _trip(start: Battle, kind: PuzzleKind, random: Random) -> Puzzle | None:
    """The exit is put where some random moves lead. Two turns of stunts would be too many ways to search."""
    unit, transforms = start.actor, kind is PuzzleKind.TRANSFORM
    if not (start.enemies(unit) and (unit.under_way or transforms)):
        return None
    stunts = kind is PuzzleKind.CORNER and unit.driving and random.random() < STUNT_SHARE
    turns, allowed = (1, STUNTING) if stunts else (2, MOVING)
    nearest = min(start.enemies(unit), key=lambda enemy: enemy.square.distance(unit.square))
    others = [nearest, *_in_the_way(start)]
    free = set_alone(start, turns, allowed, (), others)
    there = _after_a_stunt(free, random) if stunts else _after_two_turns(free, random, transforms)
    if there is None or unit.square.distance(there.square) < SHORTEST_TRIP:
        return None
    bends = unit.heading.angle_to(there.heading) >= 90 and not sees(start.board, unit.square, there.square)
    if not transforms and bends != (kind is PuzzleKind.CORNER):
        return None
    return Puzzle(1, kind, None, set_alone(start, turns, allowed, _around(free, there.square), others), turns)


def _after_a_stunt(battle: Battle, random: Random) -> Unit | None:
    routes = (plan.route for _, plan in engine.legal(battle, [actions.PullStunt]))
    sharp = [route for route in routes if route and route.angle >= 90 and not route.crash]
    route = random.choice(sharp) if sharp else None
    return replace(battle.actor, square=route.end, heading=route.heading) if route else None


def _after_two_turns(battle: Battle, random: Random, transforms: bool) -> Unit | None:
    first = random.sample([_TRAVEL, (actions.Transform,)], 2) if transforms else [_TRAVEL]
    for kinds in (*first, (actions.EndTurn,), _TRAVEL):
        legal = engine.legal(battle, kinds)
        costs = {
            c: plan.route.cost if plan.route else 1
            for c, plan in legal
            if not (plan.route and plan.route.crash)
        }
        if any(costs.values()):
            (command,) = random.choices(list(costs), [cost**2 for cost in costs.values()])
            if (after := engine.suppose(battle, command)) is None:
                return None
            battle = after
    return battle.actor


def _in_the_way(battle: Battle) -> Iterator[Unit]:
    """The props, and the fighters that are near. Traffic would move between the turns."""
    for unit in battle.occupants.values():
        if unit.is_prop or (unit.side != NEUTRAL and unit.square.distance(battle.actor.square) <= NEARBY):
            yield unit


def _around(battle: Battle, centre: Square) -> list[Square]:
    near = (centre, *(way.square for way in battle.board.ways(centre).values()))
    return sorted(square for square in near if square not in battle.occupants)


def set_alone(
    battle: Battle,
    turns: int,
    allowed: Collection[type[Command]],
    exits: Collection[Square],
    others: Collection[Unit],
) -> Battle:
    """With one unit in the order, each of its turns is a round, and the battle ends with the last."""
    actor = battle.actor
    sides = {n: Side(n, side.name, side.team, colour=side.colour) for n, side in battle.sides.items()}
    sides[actor.side] = replace(
        sides[actor.side],
        objective=Objective.ESCAPE if exits else Objective.ELIMINATE,
        squares=tuple(exits),
        forbidden=tuple(action.id for action in ACTIONS if action not in allowed),
    )
    kept = {unit.id for unit in (actor, *others)}
    return replace(
        battle,
        sides=sides,
        units={
            number: replace(unit, spark=0, rallied=False, braced=False)
            for number, unit in battle.units.items()
            if number in kept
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
        terminals=(),
    )
