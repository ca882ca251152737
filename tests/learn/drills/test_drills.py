import pytest
from msgspec.structs import replace

from game.learn.drills import TOPICS, Asks, Mistake, make_drill
from game.model.battle import Book, HouseRule
from game.model.geometry import Square
from game.play.invariants import faults
from game.text.codex import stock_codex
from tests.learn.drills.brute_force import solve
from tests.learn.drills.samples import sample

SEEDS = range(12)


@pytest.mark.parametrize("topic", TOPICS)
def test_a_drill_is_sound_and_agrees_with_the_brute_force(topic):
    for drill in (sample(topic, seed) for seed in SEEDS):
        assert drill.answer == solve(drill)
        assert list(faults(drill.battle)) == []
        assert drill.rule in stock_codex().entries
        if drill.asks is Asks.CHOICE:
            assert drill.answer in drill.choices
            assert len(set(drill.choices)) == len(drill.choices) <= 4
        else:
            assert drill.working[-1].marks.lit == drill.answer
        assert drill.slips
        assert drill.slip_behind(drill.answer) is None
        assert all(drill.slips[drill.slip_behind(wrong)] == wrong for wrong in drill.slips.values())


def test_a_seed_gives_one_drill_and_the_next_seed_another():
    assert make_drill("skating", 5) == make_drill("skating", 5) != make_drill("skating", 7)


def test_counting_every_diagonal_as_one_is_named():
    drills = (make_drill("diagonals", seed) for seed in range(0, 12, 2))
    for drill in (each for each in drills if Mistake.DIAGONALS_ONE in each.slips):
        stride = drill.battle.actor.sheet.speed
        assert drill.slip_behind(frozenset([drill.marks.path[stride]])) is Mistake.DIAGONALS_ONE
        return
    pytest.fail("no drill has that slip")


def test_a_house_rule_changes_the_answer_and_is_stated():
    drills = [make_drill("collisions", seed, Book.D8, [HouseRule.FULL_COLLISIONS]) for seed in (1, 3, 5)]
    for drill in drills:
        (rolled,) = (line for line in drill.facts if "from the left" in line)
        faces = [int(word) for word in rolled.partition("left:")[2].strip(" .").split()]
        assert drill.answer == str(sum(faces[: 2 * drill.battle.actor.category]))
        assert any("Full collisions" in line for line in drill.facts)


def test_a_topic_of_the_other_rulebook_says_so():
    drill = make_drill("wounds", 0, Book.D8)
    assert (drill.battle.options.book, drill.facts[-1]) == (Book.TWO_D6, "Use the 2d6 rulebook.")


def test_a_wrong_pick_names_its_slip_even_if_right_squares_are_left_out():
    a, b, c = (Square(x, 0) for x in range(3))
    slips = {Mistake.TOO_SHARP: frozenset({a, b})}
    drill = replace(make_drill("turning", 0), answer=frozenset({a}), slips=slips)
    assert drill.slip_behind(frozenset({b})) is Mistake.TOO_SHARP
    assert drill.slip_behind(frozenset({a, c})) is None
