import pytest

from game.model.geometry import Heading
from game.model.unit import Category, Mode
from game.rules.actions import Attack, Brake, EndTurn, Ram, Skate, Transform
from tests.table import A, Table, X, field

E, S, SE, SW, W = (Heading[name] for name in ("E", "S", "SE", "SW", "W"))
STOPPED = {"mode": Mode.SKATING}
ROLLING = {"mode": Mode.SKATING, "rolling": True}
RINK = field(20, 20, A=(1, 1), X=(19, 19))


@pytest.mark.parametrize(
    ("skater", "scale", "least", "move", "sprint"),
    [
        (STOPPED, "normal", 1, 8, 16),
        (ROLLING, "normal", 4, 8, 16),
        (STOPPED, "chase", 1, 3, 6),
        (ROLLING, "chase", 2, 3, 6),
    ],
)
def test_what_a_move_spends_at_stride_four(skater, scale, least, move, sprint):
    table = Table(RINK, A=skater, scale=scale)
    legal = [steps for steps in range(19) if table.refusal(Skate(E, steps)) is None]
    assert legal == list(range(least, sprint + 1))
    assert [steps for steps in legal if not table.plan(Skate(E, steps)).route.sprint][-1] == move


def test_pushing_off_is_straight_on_any_heading():
    table = Table(RINK, A=STOPPED)
    assert table.refusal(Skate(S, 3, turn_after=1)) == "skating.push_off_straight"
    table.play(Skate(W, 1))
    assert (table[A].square, table[A].heading, table[A].rolling) == ((0, 1), W, True)


@pytest.mark.parametrize(
    ("scale", "headings"), [("normal", {"N", "NE", "E", "SE", "S"}), ("chase", {"NE", "E", "SE"})]
)
def test_a_carve_is_90_degrees_at_most_and_45_in_a_chase(scale, headings):
    table = Table(RINK, A=ROLLING, scale=scale)
    assert {order.heading.name for order in table.offered(Skate)} == headings


def test_nothing_after_a_carve_grants_a_second_one():
    table = Table(RINK, A=ROLLING).play(Skate(S, 4, turn_after=2))
    assert table[A].square == (3, 3)
    assert table.refusal(Skate(SW, 4)) == table.refusal(Brake()) == "turn.no_move"


def test_doubling_back_takes_two_rounds():
    table = Table(RINK, A=ROLLING).play(Brake())
    assert (table[A].square, table[A].rolling) == ((1, 1), False)
    assert table.refusal(Skate(W, 1)) == "turn.no_move"
    table.skip_to(A).play(Skate(W, 1))


def test_a_skater_stops_if_its_turn_ends_without_a_move():
    assert not Table(RINK, A=ROLLING).play(EndTurn())[A].rolling
    assert Table(RINK, A=ROLLING).play(Skate(E, 4)).play(EndTurn())[A].rolling


def test_a_skater_does_not_pass_through_an_ally():
    assert Table("A.B...X", A=ROLLING).refusal(Skate(E, 4)) == "skating.blocked"


def test_a_rolling_skater_cannot_swap_its_move_for_an_action():
    table = Table("AX", book="2d6", A=ROLLING).play(Attack(X, "melee"), 1, 1, 6, 6)
    assert table.refusal(Attack(X, "melee")) == "turn.must_move"


@pytest.mark.parametrize(("die", "hp"), [(1, 6), (5, 9), (6, 12)])
def test_a_d8_ram_rolls_under_speed_plus_two_and_deals_speed(die, hp):
    table = Table("A.X", A={**ROLLING, "speed": 3}).play(Ram(X, E, 1), die)  # 5 - 1 for rolling is under 5
    assert (table[X].hp, table[A].square, table[A].rolling) == (hp, (1, 0), False)
    assert table.offered(Skate, Attack) == []


def test_a_2d6_ram_uses_speed_for_roll_and_damage():
    table = Table("A.X", book="2d6", A={**ROLLING, "speed": 3, "strength": 9})
    assert table.play(Ram(X, E, 1), 3, 3, 3, 3)[X].hp == 12  # 3 + 6 + 1 ties with 4 + 6
    table = Table("A.X", book="2d6", A={**ROLLING, "speed": 3, "strength": 9})
    assert table.play(Ram(X, E, 1), 3, 4, 3, 3, 2)[X].hp == 12 - (3 + 2)


def test_a_ram_needs_a_step_and_a_target_straight_ahead():
    assert Table("AX", A=ROLLING).refusal(Ram(X, E)) == "ram.needs_a_run_up"
    assert Table("A.. ..X", A=ROLLING).refusal(Ram(X, E, 1)) == "ram.not_ahead"


def test_a_ram_may_follow_a_move_but_never_a_sprint():
    assert Table("A....X", A=ROLLING).play(Skate(E, 4)).refusal(Ram(X, E)) is None
    table = Table("A.........X", A=ROLLING)
    assert table.refusal(Ram(X, E, 9)) == "skating.too_far"
    assert table.play(Skate(E, 9)).refusal(Ram(X, E)) == "turn.sprinted"


@pytest.mark.parametrize("book", ["d8", "2d6"])
@pytest.mark.parametrize(("weapon", "bonus"), [("melee", 1), ("ranged", -1)])
def test_rolling_helps_melee_and_hinders_shooting_on_both_sides(book, weapon, bonus):
    attack = Attack(X, weapon)
    assert Table("AX", book=book, A=ROLLING).modifiers(attack) == {"rolling": bonus}
    assert Table("AX", book=book, X=ROLLING).modifiers(attack) == {"target_rolling": bonus}
    assert Table("AX", book=book, A=STOPPED, X=STOPPED).modifiers(attack) == {}


def test_a_skater_keeps_its_own_modifier_against_a_vehicle():
    table = Table("AX", A=ROLLING, X={"mode": Mode.VEHICLE, "category": Category.STREET})
    assert table.modifiers(Attack(X, "melee")) == {"rolling": 1, "target_speed": -2}


def test_a_rolling_skater_moves_before_it_transforms_and_becomes_an_alley_vehicle():
    table = Table(RINK, A=ROLLING)
    assert (
        table.refusal(Transform(Mode.VEHICLE))
        == table.refusal(Transform(Mode.HUMANOID))
        == "modes.move_first"
    )
    table.play(Skate(SE, 4)).play(Transform(Mode.VEHICLE))
    assert (table[A].category, table[A].heading, table[A].rolling) == (Category.ALLEY, SE, False)
    assert table.offered() == [EndTurn()]
