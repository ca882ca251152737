import pytest

from game.learn.wisdom import ask, questions
from game.model.battle import Book
from game.text.codex import stock_codex
from game.text.narration import story
from tests.play.matches import begin, played
from tests.table import draw


def test_every_question_has_an_entry_and_three_different_answers():
    for question in questions().values():
        assert question.rule in stock_codex().entries
        assert len(set(question.choices("seed"))) == 3


def test_the_right_answer_is_not_always_in_one_place():
    places = {question.choices(name).index(question.right) for name, question in questions().items()}
    assert places == {0, 1, 2}


@pytest.mark.parametrize("book", Book)
def test_questions_are_on_rules_that_came_up_and_repeat_only_when_they_run_out(book):
    match = played(begin(draw("A.X", book=book)), 12)
    events = [event for entry in match.history for event in entry.events]
    log, asked = story(match.opening, events), []
    while (found := ask(match.opening, events, 1, asked))[0] not in asked:
        question = questions()[found[0]]
        assert question.book in (None, book)
        assert any(note.rule == question.rule and found[1].endswith(note.text) for note in log)
        asked.append(found[0])
    assert len(asked) > 3
