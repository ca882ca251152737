"""Unless a test says otherwise a unit has Size 3, 12 HP, 4 in the fighting stats and 6 in the d8 ones."""

from itertools import product

import pytest

from game.rules.actions import Attack, Walk
from tests.table import A, Table, X, Y, field, walk


@pytest.mark.parametrize("stops", list(product((False, True), repeat=3)))
def test_four_diagonals_cost_six_however_the_path_is_split(stops):
    table, leg = Table(field(6, 6, A=(0, 0), X=(5, 0)), A={"speed": 6}), []
    for n, stop in enumerate((*stops, True), 1):
        leg.append((n, n))
        if stop:
            table.play(walk(*leg))
            leg = []
    assert (table.battle.turn.spent, table.battle.turn.moves) == (6, 1)


def test_the_diagonal_count_runs_across_straight_steps_and_into_a_sprint():
    route = Table(field(7, 5, A=(0, 0), X=(6, 0))).plan(walk((1, 1), (2, 1), (3, 2), (4, 3), (5, 4))).route
    assert [step.cost for step in route.steps] == [1, 1, 2, 1, 2]
    assert route.sprint


def test_the_diagonal_count_restarts_each_turn():
    table = Table("A.X ... ...").play(walk((1, 1))).skip_to(A)
    assert table.plan(walk((2, 2))).route.cost == 1


@pytest.mark.parametrize(("ground", "costs"), [(".", [1, 2]), ("=", [1, 2]), ("~", [2, 4]), ("+", [2, 4])])
def test_rough_and_cover_double_a_step(ground, costs):
    route = Table(f"A.X .{ground}. ..{ground}").plan(walk((1, 1), (2, 2))).route
    assert [step.cost for step in route.steps] == costs


@pytest.mark.parametrize("barrier", "#O")
def test_a_wall_or_pit_bars_its_square_and_the_diagonals_beside_it(barrier):
    table = Table(f"A{barrier}X ...")
    assert table.refusal(walk((1, 0))) == "terrain.barred"
    assert table.refusal(walk((1, 1))) == "terrain.corner"


@pytest.mark.parametrize(
    ("other", "refusal"), [("B", None), ("Y", "walking.blocked"), ("P", "walking.blocked")]
)
def test_only_allies_are_passed_through_and_nobody_is_stood_on(other, refusal):
    table = Table(f"A{other}.X")
    assert table.refusal(walk((1, 0), (2, 0))) == refusal
    assert table.refusal(walk((1, 0))) is not None


def test_a_wreck_does_not_block():
    table = Table("AY.X", Y={"hp": 1}).play(Attack(Y, "melee"), 2, 1)
    assert not table[Y].fighting
    table.play(walk((1, 0)))


@pytest.mark.parametrize(
    ("book", "size", "scale", "move", "sprint"),
    [
        ("d8", 1, "normal", 5, 10),
        ("d8", 4, "normal", 5, 10),
        ("d8", 3, "chase", 2, 4),
        ("2d6", 1, "normal", 2, 4),
        ("2d6", 2, "normal", 3, 6),
        ("2d6", 3, "normal", 5, 10),
        ("2d6", 4, "normal", 10, 20),
        ("2d6", 4, "chase", 4, 7),
    ],
)
def test_how_far_speed_five_walks_and_sprints(book, size, scale, move, sprint):
    table = Table("A" + "." * 22 + "X", book=book, scale=scale, A={"speed": 5, "size": size})
    routes = [table.plan(order).route for order in table.offered(Walk)]
    assert max(route.cost for route in routes if not route.sprint) == move
    assert max(route.cost for route in routes) == sprint


@pytest.mark.parametrize("book", ["d8", "2d6"])
def test_a_sprint_gives_up_the_action(book):
    table = Table("A.....X", book=book).play(walk((1, 0), (2, 0), (3, 0), (4, 0)))
    assert table.refusal(Attack(X, "ranged")) is None
    assert table.play(walk((5, 0))).refusal(Attack(X, "ranged")) == "turn.sprinted"


def test_the_action_may_come_first_and_then_there_is_no_sprint():
    table = Table("XA.....").play(Attack(X, "melee"), 7)
    assert table.refusal(Attack(X, "melee")) == "turn.no_action"
    table.play(walk((2, 0), (3, 0))).play(walk((4, 0), (5, 0)))
    assert table.refusal(walk((6, 0))) == "walking.too_far"


def test_an_action_ends_a_move_that_has_begun():
    table = Table("A..X").play(walk((1, 0))).play(Attack(X, "ranged"), 7)
    assert table.refusal(walk((2, 0))) == "turn.no_move"


def test_a_path_must_be_unbroken():
    assert Table("A..X").refusal(walk((2, 0))) == "walking.broken_path"
