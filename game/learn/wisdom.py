"""The question that earns the award for wisdom, about something that happened in the battle."""

from collections.abc import Container, Iterable, Sequence
from functools import cache
from random import Random

import msgspec

from game.content.errors import BadFileError
from game.content.paths import ASSETS
from game.content.toml_file import read_toml
from game.learn.moments import moments
from game.model.battle import Battle
from game.model.events import Event, RoundBegan
from game.play.debrief import Question, Quiz
from game.text.narration import narrate

QUESTIONS = ASSETS / "text" / "questions.toml"


@cache
def questions() -> dict[str, Question]:
    try:
        return msgspec.convert(read_toml(QUESTIONS), dict[str, Question])
    except msgspec.ValidationError as error:
        raise BadFileError(QUESTIONS, f"{error}. Restore the file, or install the game again.") from error


def question_of(quiz: Quiz) -> Question | None:
    """None if a later version of the game has dropped it."""
    return quiz.wording or questions().get(quiz.question)


def ask(
    battle: Battle, events: Sequence[Event], seed: int, sides: Container[int], asked: Sequence[str] = ()
) -> Quiz:
    """About something that one of these sides did if possible, and of the kind that was asked least often.

    A battle with no such moment gets a stock question, on a rule that came up in its log.
    """
    raised = list(moments(battle, events))
    quizzes = [quiz for side, quiz in raised if side in sides] or [quiz for _, quiz in raised]
    quizzes = quizzes or _stock(battle, events)
    Random(seed).shuffle(quizzes)
    return min(quizzes, key=lambda quiz: asked.count(quiz.question))


def _stock(battle: Battle, events: Iterable[Event]) -> list[Quiz]:
    occasions = _occasions(battle, events)
    return [
        Quiz(name, occasions[question.rule])
        for name, question in questions().items()
        if question.rule in occasions and question.book in (None, battle.options.book)
    ]


def _occasions(battle: Battle, events: Iterable[Event]) -> dict[str, str]:
    found: dict[str, str] = {}
    for event in events:
        note = narrate(event, battle)
        battle = event.apply(battle)
        if note is not None and not isinstance(event, RoundBegan):
            found.setdefault(note.rule, f"Round {max(1, battle.round)}: {note.text}")
    return found
