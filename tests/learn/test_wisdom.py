import pytest

from game.learn.moments import moments
from game.learn.wisdom import ask, question_of, questions
from game.model.battle import Book
from game.rules.actions import Attack, EndTurn
from game.text.codex import stock_codex
from game.text.narration import story
from tests.play.matches import begin, played
from tests.table import A, Table, X, draw, field

SHOT = Attack(X, "ranged")


def events_of(match):
    return [event for entry in match.history for event in entry.events]


def raised(table, command, *faces):
    """The questions about one order, by kind."""
    before = table.battle
    return {quiz.question: quiz for _, quiz in moments(before, table.play(command, *faces).events)}


def test_every_stock_question_has_an_entry_and_three_different_answers():
    for question in questions().values():
        assert question.rule in stock_codex().entries
        assert len(set(question.choices("seed"))) == 3


def test_the_right_answer_is_not_always_in_one_place():
    places = {question.choices(name).index(question.right) for name, question in questions().items()}
    assert places == {0, 1, 2}


@pytest.mark.parametrize(("ground", "highest"), [(".", "4"), ("+", "3")])
def test_a_miss_asks_for_the_highest_roll_that_would_have_hit(ground, highest):
    table = Table("A.X", A={"skill": 3, "intelligence": 2}, X={"on": ground})
    assert table[A].sheet.stat("technique") == 5
    quiz = raised(table, SHOT, 7)["highest-hit"]
    assert (quiz.occasion, quiz.wording.right) == ("Round 1: A rolled 7, and missed X.", highest)


def test_a_critical_shot_asks_for_its_chance_its_damage_and_its_ranges():
    table = Table(field(4, 3, A=(0, 0), X=(3, 2)), A={"skill": 5, "intelligence": 2})
    assert table[A].sheet.stat("technique") == 7
    answers = {kind: quiz.wording.right for kind, quiz in raised(table, SHOT, 1, 3).items()}
    assert answers == {
        "chance-to-hit": "75%",
        "critical-damage": "6",
        "longest-shot": "4",
        "range-of-shot": "4",
    }


@pytest.mark.parametrize("book", Book)
def test_questions_from_any_battle_have_an_entry_and_three_different_answers(book):
    match = played(begin(draw("A.X. B~.Y", book=book), seed=3), 120)
    found = [quiz.wording for _, quiz in moments(match.opening, events_of(match))]
    assert len(found) > 3
    for question in found:
        assert question.rule in stock_codex().entries
        assert len(set(question.choices("seed"))) == 3


def test_the_question_is_about_the_players_own_side_and_of_a_new_kind():
    table = Table("A.X", order="AX")
    opening, events = table.battle, []
    for order in ((SHOT, 7), (EndTurn(),), (Attack(A, "ranged"), 7)):
        events += table.play(*order).events
    assert ask(opening, events, 1, [1], ["longest-shot"]).occasion == "Round 1: A rolled 7, and missed X."
    assert ask(opening, events, 1, [2], ["highest-hit"]).occasion == "Round 1: X shot at A."


@pytest.mark.parametrize("book", Book)
def test_a_battle_with_no_attack_gets_a_stock_question_on_a_line_of_its_log(book):
    match = begin(draw("A.X", book=book))
    match.order(EndTurn())
    quiz = ask(match.opening, events_of(match), 1, [1])
    log, rule = story(match.opening, events_of(match)), question_of(quiz).rule
    assert any(note.rule == rule and quiz.occasion.endswith(note.text) for note in log)
