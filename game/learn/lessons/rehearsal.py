"""Reads a lesson by playing its solutions.

Each step starts where the last one's solution ended, so nothing that a pupil does can spoil a later step.
"""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

import msgspec
from msgspec.structs import replace

from game.content.errors import BadFileError
from game.content.fields import suggestion, tidy
from game.content.scenario import load_scenario
from game.learn.lessons.lesson import Answer, Lesson, LessonStep, Standing, names
from game.learn.lessons.measures import holds, measure
from game.learn.lessons.orders import LessonError, Order, square_named, unit_named
from game.learn.lessons.script import StepScript, map_of, misshapen, read_script
from game.learn.lessons.take import PUPIL, LessonDice, Take
from game.model.battle import Battle
from game.model.events import ActionSpent, Event, Moved
from game.model.geometry import Square
from game.rules import engine
from game.text.codex import stock_codex
from game.text.landmarks import Status, landmarks


def read_lesson(path: Path, keys: Mapping[str, str]) -> Lesson:
    """`keys` gives each action's key cap. Raises `BadFileError` at the first step that doesn't work."""
    script, scenario = read_script(path), load_scenario(map_of(path))
    try:
        rule = _known_rule(script.rule)
    except LessonError as error:
        raise BadFileError(path, str(error)) from error
    rehearsal, steps = _Rehearsal(scenario.battle, rule, keys), []
    for number, table in enumerate(script.steps, 1):
        try:
            steps.append(rehearsal.play(msgspec.convert(table, StepScript)))
        except msgspec.ValidationError as error:
            raise BadFileError(path, f"step {number}: {misshapen(error, StepScript)}") from error
        except LessonError as error:
            raise BadFileError(path, f"step {number}: {error}") from error
    try:
        recap = tuple(rehearsal.filled(line, Take(scenario.battle)) for line in script.recap)
    except LessonError as error:
        raise BadFileError(path, f"its recap: {error}") from error
    summaries = dict.fromkeys(stock_codex().entries[step.rule].summary for step in steps)
    return Lesson(path, script.title, scenario, tuple(steps), rule, recap or tuple(summaries))


class _Rehearsal:
    def __init__(self, opening: Battle, rule: str, keys: Mapping[str, str]) -> None:
        self.opening, self.rule, self.keys = opening, rule, keys
        self.last: Battle | None = None

    def play(self, script: StepScript) -> LessonStep:
        start = self._start(script)
        _require_sense(script, start)
        before, after = Take(start), Take(start, script.dice)
        solution = tuple(Order.parse(start, text) for text in script.solution)
        ending: list[Event] = []
        for text, order in zip(script.solution, solution, strict=True):
            if (found := order.find(after.battle)) is None:
                raise LessonError(
                    f'the rules allow {after.battle.actor.name} no "{text}" at that point of the solution. '
                    "Check its spelling, the reach, and whether the step needs a fresh `turn`."
                )
            ending = after.give(found[0])
        marks = _marks(script, start)
        step = LessonStep(
            say=self.filled(script.say, before),
            done=self.filled(script.done, after),
            hint=self.filled(script.hint, before),
            rule=_known_rule(script.rule or self.rule),
            start=start,
            dice=script.dice,
            goal=script.goal,
            solution=solution,
            puzzle=script.puzzle,
            answers=self._answers(script, after),
            marks=marks,
            inspect=unit_named(start, script.inspect).id if script.inspect else None,
            squares=frozenset((*marks, *_in_play(script, start, after))),
            ends_with_action=any(isinstance(event, ActionSpent) for event in ending),
            ends_with_move=any(isinstance(e, Moved) and e.unit == start.mover.id for e in ending),
        )
        _require_solved(step, before, after)
        self.last = after.battle
        return step

    def _start(self, script: StepScript) -> Battle:
        if self.last is None or script.units:
            battle, turn = _scene(self.opening, script.units), script.turn or next(iter(script.units), "")
        else:
            battle, turn = self.last, script.turn
        if battle.result is not None and (script.solution or turn):
            raise LessonError(
                "the battle is over before it begins. Keep a unit of side 1 and an enemy on the board, "
                "or set a new scene with `units`."
            )
        if not turn:
            return battle
        unit = unit_named(battle, turn)
        if unit not in battle.fighters():
            raise LessonError(f"{unit.name} can't take a turn. Name a unit that has a side and is not out.")
        return replace(battle.as_turn_of(unit.id), acted=())

    def filled(self, text: str, take: Take) -> str:
        return re.sub(r"\{([^{}]*)\}", lambda found: self._value(found[1], take), text)

    def _value(self, question: str, take: Take) -> str:
        first, _, action = question.partition(" ")
        if first != "key":
            return measure(take, question)
        if action not in self.keys:
            cure = suggestion(action, self.keys) or f" Use one of: {', '.join(self.keys)}."
            raise LessonError(f'no key is bound to "{action}".{cure}')
        return self.keys[action]

    def _answers(self, script: StepScript, after: Take) -> tuple[Answer, ...]:
        truth = measure(after, script.measure) if script.measure else None
        answers = []
        for answer in script.answers:
            text = self.filled(answer.text, after)
            right = answer.right if truth is None else tidy(answer.value or text) == tidy(truth)
            answers.append(Answer(text, self.filled(answer.why, after), right))
        if answers and (count := sum(answer.right for answer in answers)) != 1:
            cure = (
                "Give one of them right = true."
                if truth is None
                else f'"{script.measure}" is {truth}: make that the text or the value of one.'
            )
            raise LessonError(f"{count} of its answers are right. {cure}")
        return tuple(answers)


def _scene(opening: Battle, names: tuple[str, ...]) -> Battle:
    """The map's battle with only these units, and those that it can't do without; with no names, all."""
    if names:
        named = [unit_named(opening, name) for name in names]
        kept = {unit.id for unit in named} | {unit.aboard for unit in named}
        kept |= {side.prize for side in opening.sides.values()}
        terminals = tuple(terminal for terminal in opening.terminals if terminal.unit in kept)
        kept.update(*(terminal.turrets for terminal in terminals))
        opening = replace(opening.without(opening.units.keys() - kept), terminals=terminals)
    if not opening.fighters(PUPIL):
        raise LessonError(f"the pupil has nobody to play. Give it a unit of side {PUPIL}.")
    return engine.start(opening, LessonDice()).battle


def _require_sense(script: StepScript, start: Battle) -> None:
    if script.goal and script.answers:
        raise LessonError("it has both a goal and answers. Make it two steps.")
    if script.goal and not script.solution:
        raise LessonError('it has a goal but no solution. Add one, such as solution = ["walk 7,4"].')
    if script.solution and not (script.goal or script.answers):
        raise LessonError("it has a solution, but nothing to solve. Add a goal or answers.")
    if script.goal and start.actor.side != PUPIL:
        raise LessonError(f"it is {start.actor.name}'s turn. Set `turn` to a unit of side {PUPIL}.")


def _require_solved(step: LessonStep, before: Take, after: Take) -> None:
    for condition in step.goal:
        if not holds(after, condition):
            value = measure(after, condition.partition("=")[0])
            raise LessonError(
                f'its solution doesn\'t meet "{condition}": that is {value}. Change one, or the dice.'
            )
    if step.goal and step.standing(before) is not Standing.OPEN:
        raise LessonError(
            "its goal is met, or out of reach, before the pupil does anything. Change the goal."
        )


def _known_rule(rule: str) -> str:
    entries = stock_codex().entries
    if tidy(rule) not in entries:
        cure = suggestion(rule, entries) or f" Use one of: {', '.join(entries)}."
        raise LessonError(f'the codex has no rule "{rule}".{cure}')
    return tidy(rule)


def _marks(script: StepScript, battle: Battle) -> dict[Square, str]:
    """The teacher's own, and a flag on any square that the goal names."""
    flags = [found[1] for line in script.goal if (found := re.search(r" square\s*=(.*)", line))]
    labels = dict.fromkeys(flags, "GOAL") | script.marks
    return {square_named(battle, where): label for where, label in labels.items()}


def _in_play(script: StepScript, start: Battle, after: Take) -> Iterator[Square]:
    """The squares of the units that a step speaks of, of its routes and landmarks, and of the road ahead."""
    words = " ".join((script.say, *script.solution))
    yield from (u.square for u in start.units.values() if names(words, u) or u.id == start.turn.unit)
    travelled = [step.square for _, plan in after.given if plan.route for step in plan.route.steps]
    yield from travelled
    for mark in (*landmarks(start), *landmarks(after.battle)):
        if mark.status is not Status.DORMANT:
            yield from mark.squares
    if start.mover.under_way and _marks(script, start):
        yield from _straight_on(start, len(travelled))


def _straight_on(battle: Battle, steps: int) -> Iterator[Square]:
    """Where momentum would take the mover, as far as a wall. It is the reason for a turn."""
    square = battle.mover.square
    for _ in range(steps):
        square = square.step(battle.mover.heading)
        if not battle.board.contains(square):
            return
        yield square
        if battle.board.terrain(square).solid:
            return
