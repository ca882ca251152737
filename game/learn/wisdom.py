"""The question that earns the award for wisdom, on a rule that came up in the battle."""

from collections.abc import Container, Iterable
from functools import cache
from random import Random

import msgspec
from msgspec import Struct

from game.content.errors import BadFileError
from game.content.paths import ASSETS
from game.content.toml_file import read_toml
from game.model.battle import Battle, Book
from game.model.events import Event, RoundBegan
from game.text.narration import narrate

QUESTIONS = ASSETS / "text" / "questions.toml"


class Question(Struct, frozen=True, forbid_unknown_fields=True):
    """`rule` is the id of a codex entry. With a `book`, it is asked only under that rulebook."""

    rule: str
    text: str
    right: str
    wrong: tuple[str, ...]
    because: str
    book: Book | None = None

    def choices(self, seed: str) -> list[str]:
        answers = [self.right, *self.wrong]
        Random(seed).shuffle(answers)
        return answers


@cache
def questions() -> dict[str, Question]:
    try:
        return msgspec.convert(read_toml(QUESTIONS), dict[str, Question])
    except msgspec.ValidationError as error:
        raise BadFileError(QUESTIONS, f"{error}. Restore the file, or install the game again.") from error


def ask(battle: Battle, events: Iterable[Event], seed: int, asked: Container[str] = ()) -> tuple[str, str]:
    """A question's id, a fresh one if possible, and the line of the log at which its rule first came up."""
    occasions = _occasions(battle, events)
    fitting = [
        name
        for name, question in questions().items()
        if question.rule in occasions and question.book in (None, battle.options.book)
    ]
    name = Random(seed).choice([name for name in fitting if name not in asked] or fitting)
    return name, occasions[questions()[name].rule]


def _occasions(battle: Battle, events: Iterable[Event]) -> dict[str, str]:
    found: dict[str, str] = {}
    for event in events:
        note = narrate(event, battle)
        battle = event.apply(battle)
        if note is not None and not isinstance(event, RoundBegan):
            found.setdefault(note.rule, f"Round {max(1, battle.round)}: {note.text}")
    return found
