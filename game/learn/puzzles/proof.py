"""Whether a position has a clearly best answer, and how hard that is to find."""

from math import log2

from msgspec.structs import replace

from game.learn.futures import futures
from game.learn.puzzles.puzzle import Grade, Puzzle, PuzzleKind
from game.learn.puzzles.solver import TIE, Solver
from game.model.battle import Battle
from game.rules import engine
from game.rules.actions import Attack, Command, EndTurn, Transform, Walk
from game.rules.plans import Plan

MARGIN = 0.1  # by which the best answer must beat every one that is not as good
LEAST_CHANCE = 0.3
LIMIT = 20_000  # of a solver's work, so that a search moves on within seconds
# The least difficulty of each grade: how often the legal orders must be halved to leave only right ones.
GRADES = {Grade.HARD: 8.5, Grade.MEDIUM: 5.5, Grade.EASY: 3}


def proved(puzzle: Puzzle, limit: int | None = LIMIT) -> Puzzle | None:
    """With its answer, margin and grade, or None if it is no good puzzle. Raises `TooLargeError`."""
    solver, battle = Solver(puzzle, limit), replace(puzzle.battle, dice=None)
    obvious = max((solver.after(battle, command) for command in _obvious(puzzle, battle)), default=0)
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
        difficulty += log2(len(options) / len(right))
        answer.append(min(right, key=lambda command: _fuss(battle, command)))
        ways = futures(battle, answer[-1])
        battle = max(
            ways, key=lambda way: (puzzle.is_met(way.battle), way.chance * solver.best(way.battle))
        ).battle
    grade = next((grade for grade, least in GRADES.items() if difficulty >= least), None)
    transforms = any(isinstance(command, Transform) for command in answer)
    needs_to = transforms and Solver(bare := _one_form(puzzle), limit).best(bare.battle) <= chance - MARGIN
    turns_used = 1 + any(isinstance(command, EndTurn) for command in answer)
    if grade is None or turns_used < puzzle.turns or (puzzle.kind is PuzzleKind.TRANSFORM and not needs_to):
        return None
    return replace(
        puzzle,
        kind=PuzzleKind.TRANSFORM if needs_to else puzzle.kind,
        answer=tuple(answer),
        chance=round(chance, 6),
        margin=round(margin, 6),
        grade=grade,
    ).with_kind_dice()


def _obvious(puzzle: Puzzle, battle: Battle) -> list[Command]:
    """What anyone would try first: a plain attack from here, or the move that gets nearest the exit."""
    legal = list(engine.legal(battle))
    if puzzle.target is not None:
        return [
            command for command, _ in legal if isinstance(command, Attack) and command.target == puzzle.target
        ]
    exits = battle.exits(battle.actor)
    gaps = {
        command: min(step.square.distance(square) for step in plan.route.steps for square in exits)
        for command, plan in legal
        if plan.route and plan.route.steps and not plan.attempt
    }
    return sorted(gaps, key=gaps.__getitem__)[:1]


def _fuss(battle: Battle, command: Command) -> tuple[bool, bool, int]:
    """Of answers that are equally good, the plainest is the one to show."""
    plan = engine.plan(battle, command)
    assert isinstance(plan, Plan)
    idle = not (plan.strikes or plan.attempt or isinstance(command, EndTurn))
    return idle, plan.route is None, plan.route.cost if plan.route else 0


def _one_form(puzzle: Puzzle) -> Puzzle:
    battle = replace(puzzle.battle, dice=None)
    side = battle.sides[battle.actor.side]
    sides = {**battle.sides, side.number: replace(side, forbidden=(*side.forbidden, Transform.id))}
    return replace(puzzle, battle=replace(battle, sides=sides))
