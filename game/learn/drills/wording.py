"""Words and working that several topics share."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby

from game.learn.drills.drill import BoardMarks, WorkedStep
from game.model.battle import Battle, HouseRule
from game.model.board import Scale
from game.model.checks import Term
from game.model.geometry import Heading, Square, Step, step_cost
from game.model.unit import Mode, Unit
from game.text.house_rules import house_words
from game.text.terms import term_name
from game.text.words import WOUND_TIERS, category_name, listed, plural

_COMPASS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")


def compass(heading: Heading) -> str:
    return _COMPASS[heading]


def fact(unit: Unit, *parts: str) -> str:
    return f"{unit.name}: {', '.join(parts)}"


def stats_of(unit: Unit, *names: str) -> list[str]:
    return [f"{name.capitalize()} {unit.sheet.stat(name)}" for name in names]


def situation(battle: Battle, unit: Unit) -> list[str]:
    """All about a unit that gives a bonus or a penalty, bar its Size."""
    parts = {
        "rolling on skates": unit.rolling,
        f"driving at {category_name(unit.category)} speed": unit.driving,
        "a parked vehicle": unit.mode is Mode.VEHICLE and not unit.driving,
        "in cover": battle.board.terrain(unit.square).cover,
        "rallied": unit.rallied,
        WOUND_TIERS[unit.wounds]: unit.wounds,
    }
    return [words for words, holds in parts.items() if holds]


def house_facts(battle: Battle, *rules: HouseRule) -> list[str]:
    """A line for each of these house rules that is on."""
    return [f"House rule: {house_words(rule).title}" for rule in rules if battle.plays(rule)]


def modifiers_in_words(terms: Sequence[Term]) -> str:
    """
    >>> modifiers_in_words([Term("cover", -1), Term("rallied", 1)])
    'penalty 1 (target in cover) and bonus 1 (rallied)'
    """
    each = [f"{'bonus' if t.value > 0 else 'penalty'} {abs(t.value)} ({term_name(t).lower()})" for t in terms]
    return listed(each) if each else "no bonus or penalty"


def at_scale(battle: Battle, normal: int) -> str:
    """The end of a sentence that has come to this many normal squares."""
    if battle.board.scale is not Scale.CHASE:
        return "."
    return f". At chase scale, {normal} ÷ 3 rounded up is {battle.board.allowance(normal)}."


def between(battle: Battle, other: Square, own: object = "", theirs: object = "") -> BoardMarks:
    """A line from the acting unit to another, with the figure that each has come to."""
    labels = ((battle.actor.square, str(own)), (other, str(theirs)))
    return BoardMarks((battle.actor.square, other), tuple(label for label in labels if label[1]))


def counted(start: Square, steps: Sequence[Step]) -> BoardMarks:
    """A route, with the running total on each square."""
    squares = [step.square for step in steps]
    totals = map(str, accumulate(step.cost for step in steps))
    return BoardMarks((start, *squares), tuple(zip(squares, totals, strict=True)))


def sum_of(steps: Sequence[Step]) -> str:
    costs = [step.cost for step in steps]
    return f"{' + '.join(map(str, costs))} = {sum(costs)}" if len(costs) > 1 else str(sum(costs))


def count_along(start: Square, steps: Sequence[Step]) -> Iterator[WorkedStep]:
    """One step of working for each run of straight or diagonal steps."""
    done = 0
    for diagonal, group in groupby(steps, lambda step: step.heading.diagonal):
        run = list(group)
        cost = sum_of(run) if diagonal else sum(step.cost for step in run)
        text = f"{plural(len(run), 'diagonal' if diagonal else 'straight step')}: {cost}."
        if diagonal and any(step.heading.diagonal for step in steps[:done]):
            text += " The 1-2 count carries on from the last diagonal."
        if done:
            text += f" That makes {sum(step.cost for step in steps[: done + len(run)])}."
        done += len(run)
        yield WorkedStep(text, counted(start, steps[:done]))


def direct_steps(start: Square, end: Square) -> list[Step]:
    """The way that distance is counted: the diagonals first, over whatever is there."""
    steps: list[Step] = []
    while start != end:
        across, down = (end.x > start.x) - (end.x < start.x), (end.y > start.y) - (end.y < start.y)
        heading = Square(0, 0).heading_to(Square(across, down))
        steps.append(Step(start := start.step(heading), heading, step_cost(heading, len(steps))))
    return steps
