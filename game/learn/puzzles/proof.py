"""Whether a position has a clearly best answer, and how hard that is to find."""

from itertools import islice
from math import log2

from msgspec.structs import replace

from game.learn.futures import futures
from game.learn.puzzles.puzzle import Grade, Puzzle, PuzzleKind
from game.learn.puzzles.solver import TIE, Solver
from game.model.battle import Battle
from game.rules import engine
from game.rules.actions import Attack, Command, EndTurn, Skate, Transform, Walk
from game.rules.plans import Plan

MARGIN = 0.1  # by which the best answer must beat every one that is not as good
LEAST_CHANCE = 0.3
LIMIT = 12_000  # of a solver's work, so that a search moves on within seconds
# The least difficulty of each grade: how often the likely orders must be halved to leave only right ones.
GRADES = {Grade.HARD: 6, Grade.MEDIUM: 3.5, Grade.EASY: 0}


def proved(puzzle: Puzzle, limit: int | None = LIMIT) -> Puzzle | None:
    """With its answer, margin and grade, or None if it is no good puzzle. Raises `TooLargeError`."""
    solver, battle = Solver(puzzle, limit), replace(puzzle.battle, dice=None)
    tries = _obvious(puzzle, battle)
    obvious = max((solver.after(battle, each, walked=isinstance(each, Walk)) for each in tries), default=0)
    if obvious > 1 - MARGIN or (chance := solver.best(battle)) < max(LEAST_CHANCE, obvious + MARGIN):
        return None
    answer, margin, difficulty = list[Command](), chance, 0.0
    while not puzzle.is_met(battle):
        options = dict(solver.options(battle, walked=bool(answer) and isinstance(answer[-1], Walk)))
        best = max(options.values())
        right = [command for command, each in options.items() if each > best - TIE]
        margin = min([margin, *(best - each for each in options.values() if each <= best - TIE)])
        if margin < MARGIN:
            return None
        difficulty += _difficulty(puzzle, battle, options, right)
        answer.append(_plainest(battle, right))
        ways = futures(battle, answer[-1])
        battle = max(
            ways, key=lambda way: (puzzle.is_met(way.battle), way.chance * solver.best(way.battle))
        ).battle
    transforms = any(isinstance(command, Transform) for command in answer)
    needs_to = transforms and Solver(bare := _one_form(puzzle), limit).best(bare.battle) <= chance - MARGIN
    turns_used = 1 + any(isinstance(command, EndTurn) for command in answer)
    one_click = len(answer) == 1 and chance > 1 - TIE
    if one_click or turns_used < puzzle.turns or (puzzle.kind is PuzzleKind.TRANSFORM and not needs_to):
        return None
    return replace(
        puzzle,
        kind=PuzzleKind.TRANSFORM if needs_to else puzzle.kind,
        answer=tuple(answer),
        chance=round(chance, 6),
        margin=round(margin, 6),
        grade=next(grade for grade, least in GRADES.items() if difficulty >= least),
    ).with_kind_dice()


def _difficulty(puzzle: Puzzle, battle: Battle, options: dict[Command, float], right: list[Command]) -> float:
    """Nobody is tempted by a crash or by an attack that can't work, or misses an exit that is lit."""
    after = engine.suppose(battle, right[0])
    if after is not None and puzzle.is_met(after):
        return 0

    def tempts(command: Command) -> bool:
        if not puzzle.is_trip:
            return options[command] > 0
        plan = engine.plan(battle, command)
        return isinstance(plan, Plan) and not (plan.route and plan.route.crash)

    return log2(len({*filter(tempts, options), *right}) / len(right))


def _obvious(puzzle: Puzzle, battle: Battle) -> list[Command]:
    """What anyone would try first: the nearest attack, or the move that ends nearest the exit."""
    legal = list(engine.legal(battle))
    if puzzle.target is not None:
        if attacks := _attacks_on(battle, puzzle.target):
            return attacks
        costs = {command: plan.route.cost for command, plan in legal if plan.route and not plan.route.sprint}
        moved = ((move, engine.suppose(battle, move)) for move in sorted(costs, key=costs.__getitem__))
        return list(islice((move for move, after in moved if after and _attacks_on(after, puzzle.target)), 1))
    exits = battle.exits(battle.actor)
    gaps = {
        command: min(step.square.distance(square) for step in plan.route.steps for square in exits)
        for command, plan in legal
        if plan.route and plan.route.steps and not plan.attempt
    }
    return sorted(gaps, key=gaps.__getitem__)[:1]


def _attacks_on(battle: Battle, target: int) -> list[Command]:
    return [command for command, _ in engine.legal(battle, [Attack]) if command.target == target]


def _plainest(battle: Battle, right: list[Command]) -> Command:
    """Of equal answers, the one to show. A click on a square skates the cheapest way there."""
    plans = dict(engine.legal(battle, [Skate]))
    skates = [plan.route for plan in plans.values() if plan.route]

    def fuss(command: Command) -> tuple[bool, bool, bool, int]:
        plan = engine.plan(battle, command)
        assert isinstance(plan, Plan)
        route, idle = plan.route, not (plan.strikes or plan.attempt or isinstance(command, EndTurn))
        alike = (each for each in skates if route and command in plans and each.end == route.end)
        roundabout = min(alike, key=lambda each: each.cost, default=route) != route
        return idle, roundabout, route is None, route.cost if route else 0

    return min(right, key=fuss)


def _one_form(puzzle: Puzzle) -> Puzzle:
    battle = replace(puzzle.battle, dice=None)
    side = battle.sides[battle.actor.side]
    sides = {**battle.sides, side.number: replace(side, forbidden=(*side.forbidden, Transform.id))}
    return replace(puzzle, battle=replace(battle, sides=sides))
