"""A lesson that is made at the table is one that the Academy plays."""

import pytest

from game.learn.authoring.lesson_maker import LessonMaker, lesson_places
from game.learn.authoring.solution import Solution
from game.learn.lessons.orders import LessonError
from game.learn.lessons.rehearsal import read_lesson
from game.learn.lessons.script import AnswerScript, StepScript, user_lessons
from game.model.geometry import Square
from game.model.sheet import Sheet
from game.model.unit import Mode
from game.play.sandbox import edits
from game.play.sandbox.annotations import Annotations
from game.rules import engine
from game.rules.actions import Attack, EndTurn
from tests.play.editor.tables import box, place, table
from tests.table import walk

FLINT, VEX = 1, 2


@pytest.fixture
def sandbox():
    sandbox = table()
    place(sandbox, "flint", 1, 1, 1)
    place(sandbox, "vex", 2, 4, 1)
    return sandbox


def task(solution, say="Go."):
    goal = solution.goals()[0].condition
    return StepScript(say, goal=(goal,), solution=tuple(solution.orders), dice=solution.dice)


def walked(maker, *squares):
    solution = Solution(maker.opening(FLINT).start)
    solution.give(walk(*squares))
    return task(solution)


def taken(maker):
    maker.save(next(lesson_places("Mine")))
    (script,) = user_lessons()
    return read_lesson(script, {})


def test_steps_go_on_from_each_other_until_the_table_is_set_anew(sandbox):
    maker = LessonMaker(sandbox, {})
    maker.add(walked(maker, (2, 1), (3, 1)), FLINT)
    assert (sandbox.battle.units[FLINT].square, maker.goes_on) == ((3, 1), True)
    sandbox.annotate(Annotations().with_label(Square(5, 5), "A"))
    answers = AnswerScript("1", "Adjacent.", right=True), AnswerScript("2", "No.")
    maker.add(StepScript('Vex is {Flint distance Vex} "off".', answers=answers), FLINT)
    sandbox.edit("", edits.moved(sandbox.battle, FLINT, Square(8, 6)))
    assert not maker.goes_on
    maker.add(walked(maker, (8, 5)), FLINT)
    first, second, third = taken(maker).steps
    assert (first.goal, first.start.actor.square) == (("Flint square = 3,1",), (1, 1))
    assert (second.say, second.marks) == ('Vex is 1 "off".', {(5, 5): "A"})
    assert [answer.right for answer in second.answers] == [True, False]
    assert {unit.name: unit.square for unit in third.start.units.values()} == {
        "Flint 2": (8, 6),
        "Vex": (4, 1),
    }
    assert (third.goal, third.marks) == (("Flint-2 square = 8,5",), {(8, 5): "GOAL"})
    maker.drop_last()
    assert [member.name for member in maker.lesson.cast] == ["Flint", "Vex"]
    assert sandbox.battle.units[FLINT].square == (3, 1)


def test_a_solution_is_written_as_played_with_the_dice_that_were_chosen(sandbox):
    maker = LessonMaker(sandbox, {})
    solution = Solution(maker.opening(FLINT).start, dice=[2, 1])
    for command in (walk((2, 1)), EndTurn(), walk((3, 1))):
        solution.give(command)
    blows = engine.legal(solution.take.battle, [Attack])
    solution.give(next(command for command, plan in blows if plan.strikes[0].kind == "melee"))
    assert solution.orders[:3] == ["walk 2,1", "end-turn", "walk 3,1"]
    conditions = [goal.condition for goal in solution.goals()]
    assert conditions[0].startswith("did attack Vex")
    assert {"Vex hurt", "Flint square = 3,1"} <= set(conditions)
    assert "Vex hurt" not in [
        goal.condition for goal in Solution(solution.start, [8], solution.orders).goals()
    ]
    maker.add(task(solution), FLINT)
    assert sandbox.battle.units[VEX].hp == solution.take.battle.units[VEX].hp
    assert taken(maker).steps[0].dice == (2, 1)


def test_what_cannot_work_is_refused_with_the_cure_and_changes_nothing(sandbox):
    maker = LessonMaker(sandbox, {})
    maker.add(StepScript("Look."), FLINT)
    lesson = maker.lesson
    with pytest.raises(LessonError, match=r"Step 2: .*can't be measured"):
        maker.add(StepScript("{nonsense}"), FLINT)
    sandbox.edit("", edits.changed(sandbox.battle, FLINT, mode=Mode.SKATING))
    with pytest.raises(LessonError, match="move it by a square"):
        maker.add(StepScript("Again."), FLINT)
    sandbox.edit("", edits.removed(sandbox.battle, VEX))
    with pytest.raises(LessonError, match="and an enemy"):
        maker.opening(FLINT)
    assert maker.lesson == lesson


def test_one_position_may_have_more_units_than_a_step_can_list(sandbox):
    battle = sandbox.battle
    for square in box(0, 4, 10, 3):
        battle = edits.placed(battle, Sheet(), 2, square)
    sandbox.edit("", battle)
    maker = LessonMaker(sandbox, {})
    maker.add(StepScript("Look."), FLINT)
    assert len(maker.steps[0].units) == 32
    sandbox.edit("", edits.moved(sandbox.battle, FLINT, Square(0, 0)))
    with pytest.raises(LessonError, match="up to 30 units"):
        maker.opening(FLINT)
