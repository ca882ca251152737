import pytest

from game.model.battle import Ending, Objective, Result
from game.model.geometry import Heading
from game.model.unit import Category, Fate, Mode
from game.rules.actions import Attack, Drive, EndTurn, Skate
from tests.table import A, B, Table, X, walk

ZONE = {"objective": Objective.HOLD, "squares": [(1, 0), (2, 0), (3, 0)]}


def chase(escapes=1):
    return {
        1: {"objective": Objective.ESCAPE, "squares": [(0, 0)], "escapes": escapes},
        2: {"objective": Objective.INTERCEPT, "squares": [(0, 0)]},
    }


def at_the_limit(picture, **settings):
    table = Table(picture, rounds=2, **settings)
    while table.battle.result is None:
        table.play(EndTurn())
    assert table.battle.round == 2
    return table.battle.result


def test_a_side_with_no_unit_left_loses_and_no_more_orders_are_taken():
    table = Table("AXP", X={"hp": 1}).play(Attack(X, "melee"), 2, 1)
    assert table.battle.result == Result((1,), Ending.LAST_STANDING)
    assert table.refusal(EndTurn()) == "turn.no_battle"


def test_a_team_wins_together():
    table = Table("AXB", B={"side": 3}, X={"hp": 1}, sides={3: {"team": 1}})
    assert table.play(Attack(X, "melee"), 2, 1).battle.result.winners == (1, 3)


def test_a_crash_that_takes_out_the_last_of_both_sides_is_a_draw():
    table = Table("A.X", A={"mode": Mode.VEHICLE}).play(Drive(Category.ALLEY, Heading.E), 8, 8, 7)
    assert table.battle.result.winners == ()


@pytest.mark.parametrize(
    ("unit", "order"),
    [
        ({}, walk((1, 0), (0, 0))),
        ({"mode": Mode.SKATING, "rolling": True, "heading": Heading.W}, Skate(Heading.W, 2)),
        ({"mode": Mode.VEHICLE}, Drive(Category.ALLEY, Heading.W)),
    ],
)
def test_entering_the_exit_ends_any_route_and_wins(unit, order):
    assert Table("..AX", A=unit, sides=chase()).play(order).battle.result == Result((1,), Ending.ESCAPED)


def test_the_pursuer_cannot_use_the_exit():
    assert Table(".XA", order="XA", sides=chase()).play(walk((0, 0)))[X].fighting


def test_enough_units_must_escape():
    table = Table(".ABX", sides=chase(2)).play(walk((0, 0)))
    assert (table[A].fate, table.actor, table.battle.result) == (Fate.ESCAPED, B, None)
    assert table.play(walk((1, 0), (0, 0))).battle.result.winners == (1,)


def test_the_pursuer_wins_once_too_few_are_left_to_escape():
    table = Table(".ABX", order="XAB", B={"hp": 1}, sides=chase(2)).play(Attack(B, "melee"), 2, 1)
    assert table.battle.result == Result((2,), Ending.STOPPED)


@pytest.mark.parametrize(
    ("picture", "sides"),
    [
        (".A.X", chase()),
        ("AX..", {1: ZONE, 2: ZONE}),
        (".AXY", {1: ZONE, 2: ZONE}),
        ("AX", {2: {"objective": Objective.SURVIVE}}),
    ],
)
def test_at_the_limit_the_objective_decides_before_health(picture, sides):
    assert at_the_limit(picture, sides=sides, X={"hp": 1}) == Result((2,), Ending.OBJECTIVE)


def test_a_shared_zone_leaves_it_to_the_share_of_hp():
    result = at_the_limit(".AX.", sides={1: ZONE, 2: ZONE}, A={"stated_hp": 40, "hp": 20}, X={"hp": 7})
    assert result == Result((2,), Ending.HEALTH)


@pytest.mark.parametrize("picture", [".AX.", "A...X"])
def test_a_zone_that_is_shared_or_empty_is_not_held(picture):
    assert at_the_limit(picture, sides={1: ZONE}) == Result((), Ending.LEVEL)


def test_under_2d6_health_is_wound_tiers():
    result = at_the_limit("AX", book="2d6", lasting_damage=True, A={"wounds": 1}, X={"hp": 1})
    assert result == Result((2,), Ending.HEALTH)


@pytest.mark.parametrize("book", ["d8", "2d6"])
def test_the_fallen_count_against_their_squad(book):
    assert at_the_limit("ABX", book=book, B={"fate": Fate.OUT, "hp": 0}).winners == (2,)


def test_otherwise_it_is_a_draw():
    assert at_the_limit("ABX") == Result((), Ending.LEVEL)
