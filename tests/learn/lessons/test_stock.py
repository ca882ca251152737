import random
import tomllib
from collections import defaultdict

import pytest
from msgspec.structs import replace

from game.learn.lessons.lesson import Standing
from game.learn.lessons.measures import measure
from game.learn.lessons.script import stock_lessons
from game.learn.lessons.take import PUPIL, Take
from game.rules import engine
from game.rules.actions import Attack, Ram
from game.text.codex import stock_codex
from tests.learn.lessons.stock import every_lesson, lesson_at

MOST_ORDERS = 40


def scripts(path):
    return tomllib.loads(path.read_text("utf-8"))["steps"]


def by_action(battle):
    found = defaultdict(list)
    for command, _ in engine.legal(battle):
        found[type(command)].append(command)
    return list(found.values())


def test_the_lessons_cover_every_chapter_of_the_codex():
    codex = stock_codex()
    taught = {step.rule for path in stock_lessons() for step in lesson_at(path).steps}
    assert len(stock_lessons()) >= 16
    assert [chapter for chapter in codex.chapters if not taught & {e.id for e in chapter.entries}] == []


@every_lesson
def test_a_lesson_is_short_has_hints_and_tests_the_pupil(path):
    lesson = lesson_at(path)
    assert lesson.scenario.kind == "lesson"
    assert lesson.scenario.warnings == ()
    assert len(lesson.steps) <= 7
    assert lesson.steps[-1].puzzle or lesson.steps[-1].answers
    assert all(step.hint for step in lesson.steps if step.goal or step.answers)
    assert all(len(step.say.split()) <= 32 for step in lesson.steps)


@every_lesson
def test_the_engine_marks_every_question(path):
    """Reading a lesson has already held each answer, goal and quoted number to the engine."""
    assert all("measure" in step for step in scripts(path) if "answers" in step)


@every_lesson
def test_a_roll_that_a_step_announces_is_the_one_that_falls(path):
    for script, step in zip(scripts(path), lesson_at(path).steps, strict=True):
        for face in range(1, 9):
            if any(f"{words} {face}" in step.say for words in ("rolls a", "rolls an", "roll is a")):
                assert script["dice"][0] == face


@every_lesson
def test_whatever_the_pupil_does_the_step_goes_on_or_can_be_begun_again(path):
    """Each kind of order that is on offer, and then random ones until the step is won or lost."""
    dice = random.Random(path.stem)
    for step in (step for step in lesson_at(path).steps if step.goal):
        for commands in by_action(step.start):
            take = step.begin()
            take.give(dice.choice(commands))
            while step.standing(take) is Standing.OPEN:
                assert take.battle.actor.side == PUPIL
                assert len(take.given) < MOST_ORDERS
                take.give(dice.choice(dice.choice(by_action(take.battle))))
        take = step.begin()
        for order in step.solution:
            assert step.standing(take) is Standing.OPEN
            assert step.next_order(take) == order
            take.give(order.find(take.battle)[0])
        assert step.standing(take) is Standing.MET


@pytest.mark.parametrize(
    ("question", "value"),
    [
        ("Flint distance Vex", "12"),  # 12 across and 1 up
        ("Flint cost 12,9", "4"),  # three diagonals
        ("flint reach", "3"),
        ("Flint can attack Vex", "no"),
        ("Flint sees Vex", "yes"),
        ("Flint allowance all-out", "24"),
        ("Flint price rank", "10"),
        ("winner", "nobody"),
        ("Flint sprints 12,9", "1"),
        ("Flint has_core", "no"),
        ("round", "1"),
        ("points", "0"),
    ],
)
def test_measures(question, value):
    assert measure(Take(lesson_at(stock_lessons()[0]).steps[0].start), question) == value


def stock(name):
    return lesson_at(next(path for path in stock_lessons() if path.stem.endswith(name)))


def solved(step):
    take = step.begin()
    for order in step.solution:
        take.give(order.find(take.battle)[0])
    return take


@every_lesson
def test_a_lesson_has_a_recap_of_its_own(path):
    assert 2 <= len(tomllib.loads(path.read_text("utf-8"))["recap"]) <= 4


@pytest.mark.parametrize("word", ["bonus", "penalty"])
def test_a_bonus_and_a_penalty_are_defined_where_they_first_come(word):
    steps = (step for path in stock_lessons() for step in lesson_at(path).steps)
    first = next(step for step in steps if word in f"{step.say} {step.hint} {step.done} {step.answers}")
    assert first.say.startswith(f"A {word} makes a roll")


def test_neither_unit_can_gang_up_alone():
    """Each is out of range until it moves, so it has one attack: a stat, a 6 and the whole trade."""
    step = stock("wounds").steps[2]
    (target,) = step.start.enemies(step.start.actor)
    for unit in step.start.fighters(PUPIL):
        assert not list(engine.legal(step.start.as_turn_of(unit.id), [Attack, Ram]))
        assert unit.sheet.size == target.sheet.size
        assert max(unit.sheet.firepower, unit.sheet.strength) + 6 + 5 < target.hp


def test_one_hit_crosses_two_tiers_with_the_damage_that_is_announced():
    step = stock("wounds").steps[3]
    assert measure(step.begin(), "Cinder wounds") == "0"
    assert [measure(solved(step), each) for each in ("attacks", "Cinder wounds", "damage")] == [
        "1",
        "2",
        "22",
    ]
    assert "for 22" in step.say


def test_the_boulder_must_be_broken_in_one_shot():
    step = stock("contests").steps[-1]
    take, shot = step.begin(), replace(step.solution[0], trade=0)
    take.give(shot.find(take.battle)[0])
    take.give(step.solution[0].find(take.battle)[0])
    assert step.standing(take) is Standing.MISSED
