import pytest

from game.model.card import AttackKind, Card
from game.model.geometry import Heading
from game.model.unit import Category, Mode
from game.rules.actions import Attack, Drive, EndTurn, RegainControl, Throttle, Transform
from tests.table import A, P, Table, X, field, walk

STATIONARY, ALLEY, STREET, HIGHWAY, ALL_OUT = Category
E, SE, W = Heading.E, Heading.SE, Heading.W
ROAD = "XA" + "." * 40
PLAIN = field(30, 51, A=(1, 25), X=(0, 0))
BOOKS = pytest.mark.parametrize("book", ["d8", "2d6"])


def car(category, **more):
    return {"mode": Mode.VEHICLE, "category": category, **more}


@pytest.mark.parametrize(("scale", "squares"), [("normal", [0, 7, 14, 21, 28]), ("chase", [0, 3, 5, 7, 10])])
def test_squares_a_round_at_speed_seven(scale, squares):
    ends = [
        Table(ROAD, scale=scale, A=car(c, form_speed=7)).play(Drive(c, E))[A].square.x - 1 for c in Category
    ]
    assert ends == squares


@pytest.mark.parametrize(("book", "squares"), [("d8", 7), ("2d6", 12)])
def test_a_form_is_never_slower_than_stride_plus_two(book, squares):
    table = Table(ROAD, book=book, A=car(ALLEY, speed=5, size=4))
    assert table.plan(Drive(ALLEY, E)).route.cost == squares


@BOOKS
@pytest.mark.parametrize(
    ("own", "penalties"),
    [
        (0, [0, 1, 2, 3, 4]),
        (1, [1, 1, 2, 3, 4]),
        (2, [2, 2, 1, 3, 4]),
        (3, [3, 3, 3, 1, 4]),
        (4, [4, 4, 4, 4, 1]),
    ],
)
def test_the_penalty_to_hit_for_each_pair_of_categories(book, own, penalties):
    tables = [Table("AX", book=book, A=car(Category(own)), X=car(other)) for other in Category]
    assert [-sum(table.modifiers(Attack(X, "ranged")).values()) for table in tables] == penalties


def test_the_penalty_is_on_melee_too_and_adds_to_cover():
    table = Table("AX", X=car(HIGHWAY, on="+"))
    assert table.modifiers(Attack(X, "melee")) == {"target_speed": -3}
    assert table.modifiers(Attack(X, "ranged")) == {"target_speed": -3, "cover": -1}


@BOOKS
@pytest.mark.parametrize("barrier", ["#", "O", ""])
@pytest.mark.parametrize(("category", "dice"), [(ALLEY, 2), (STREET, 4), (HIGHWAY, 6), (ALL_OUT, 8)])
def test_a_collision_stops_the_vehicle_short_and_ends_its_turn(book, barrier, category, dice):
    table = Table(f"XA..{barrier}", book=book, A=car(category, stated_hp=99)).play(
        Drive(category, E), *[8] * dice
    )
    assert (table[A].square, table[A].category, table[A].hp) == ((3, 0), STATIONARY, 99 - 8 * dice)
    assert table.actor == X


@pytest.mark.parametrize(
    ("book", "check", "hp"), [("d8", [4], 5), ("d8", [3], 9), ("2d6", [3, 3], 5), ("2d6", [3, 4], 9)]
)
def test_a_walker_that_is_struck_takes_off_endurance_and_may_halve_the_rest(book, check, hp):
    table = Table("A.X", book=book, A=car(ALLEY)).play(Drive(ALLEY, E), 5, 6, *check)  # 11 - 4 is 7, or 3
    assert (table[A].hp, table[X].hp) == (1, hp)


def test_vehicles_and_props_do_not_dodge():
    assert Table("A.X", A=car(ALLEY), X=car(STATIONARY)).play(Drive(ALLEY, E), 5, 6)[X].hp == 5
    assert Table("A.PX", A=car(ALLEY)).play(Drive(ALLEY, E), 2, 3)[P].hp == 4


def test_there_is_no_collision_with_what_the_vehicle_cannot_pay_to_reach():
    assert Table("XA......#", A=car(ALLEY)).plan(Drive(ALLEY, E)).route.crash is None
    assert Table("A.....X", A=car(ALLEY), X={"on": "~"}).plan(Drive(ALLEY, E)).route.crash is None
    assert Table("XA.....#", A=car(ALLEY)).plan(Drive(ALLEY, E)).route.crash is not None


def test_a_vehicle_that_cannot_pay_to_go_straight_may_stop_or_turn():
    table = Table("A.....~ X......", A=car(ALLEY))
    assert table.plan(Drive(ALLEY, E)).route.end == (5, 0)
    assert table.plan(Drive(ALLEY, SE, turn_after=5)).route.end == (6, 1)


def test_a_turn_needs_a_step_after_it():
    assert Table(PLAIN, A=car(ALLEY)).refusal(Drive(ALLEY, SE, turn_after=6)) == "turning.step_after_turn"


@pytest.mark.parametrize("was", Category)
def test_the_throttle_goes_up_one_down_one_or_holds(was):
    table = Table(ROAD, A=car(was))
    assert {order.category for order in table.offered(Drive)} == {was - 1, was, was + 1} & set(range(5))


@pytest.mark.parametrize("scale", ["normal", "chase"])
@pytest.mark.parametrize(
    ("was", "now", "sharpest"),
    [(0, 1, 180), (1, 1, 90), (2, 1, 90), (1, 2, 45), (2, 2, 45), (3, 3, 45), (4, 4, 45), (1, 0, 0)],
)
def test_the_category_after_the_throttle_limits_the_turn(scale, was, now, sharpest):
    table = Table(PLAIN, scale=scale, A=car(Category(was)))
    legal = [heading for heading in Heading if table.refusal(Drive(Category(now), heading)) is None]
    assert legal == [heading for heading in Heading if E.angle_to(heading) <= sharpest]


def test_setting_off_is_the_turn_for_the_round_even_if_the_throttle_is_set_apart():
    table = Table(PLAIN, A=car(STATIONARY)).play(Throttle(ALLEY))
    assert table.refusal(Drive(ALLEY, W)) is None
    assert table.refusal(Drive(ALLEY, SE, turn_after=2)) == "turning.set_off_straight"


def test_nothing_done_before_or_after_travel_grants_a_second_throttle_or_turn():
    table = Table(ROAD, A=car(ALLEY)).play(Throttle(STREET))
    assert table.modifiers(Attack(X, "ranged")) == {"own_speed": -2}
    assert table.refusal(Throttle(HIGHWAY)) == table.refusal(Drive(HIGHWAY, E)) == "throttle.already_set"
    table.play(Attack(X, "ranged"), 7)
    assert table.refusal(EndTurn()) == "throttle.must_travel"
    assert {order.category for order in table.offered(Drive, Throttle)} == {STREET}
    assert table.play(Drive(STREET, E)).offered() == [EndTurn()]


@BOOKS
def test_attacking_first_holds_the_throttle_and_a_pilot_has_one_action(book):
    table = Table(ROAD, book=book, A=car(ALLEY)).play(
        Attack(X, "ranged"), *([7] if book == "d8" else [1, 1, 6, 6])
    )
    assert table.refusal(Drive(STREET, E)) == "throttle.already_set"
    assert table.offered(Attack) == []


def test_a_vehicle_fires_only_one_handed_ranged_weapons_and_specials():
    cards = [
        Card("rifle", "Rifle", attack=AttackKind.RANGED, hands=2),
        Card("pistol", "Pistol", attack=AttackKind.RANGED, hands=1),
        Card("bolt", "Bolt", attack=AttackKind.SPECIAL),
    ]
    orders = Table("AX", A=car(STATIONARY, cards=cards)).offered(Attack)
    assert orders == [Attack(X, "ranged"), Attack(X, "pistol"), Attack(X, "bolt")]


@pytest.mark.parametrize(("book", "failed", "made"), [("d8", [4], [3]), ("2d6", [3, 3], [3, 4])])
@pytest.mark.parametrize(
    ("category", "dice", "damage"),
    [(ALLEY, [], 1), (STREET, [8], 8), (HIGHWAY, [8, 1], 9), (ALL_OUT, [8, 1, 2], 11)],
)
def test_standing_up_at_speed_is_jumping_out(book, failed, made, category, dice, damage):
    for faces, hp in ((failed + dice, 12 - damage), (made, 12)):
        table = Table(ROAD, book=book, A=car(category))
        assert table.refusal(Transform(Mode.HUMANOID)) == "modes.move_first"
        table.play(Drive(category, E)).play(Transform(Mode.HUMANOID), *faces)
        assert (table[A].hp, table[A].under_way) == (hp, False)


@pytest.mark.parametrize(("category", "faces"), [(ALLEY, []), (STREET, []), (HIGHWAY, [2]), (ALL_OUT, [2])])
def test_skating_out_of_the_form_keeps_rolling_up_to_street_speed(category, faces):
    table = Table(ROAD, A=car(category)).play(Drive(category, E)).play(Transform(Mode.SKATING), *faces)
    assert table.play(EndTurn())[A].rolling == (not faces)


def test_a_new_vehicle_is_stationary_and_first_throttles_on_its_next_turn():
    table = Table(ROAD).play(Transform(Mode.VEHICLE))
    assert table.offered() == [EndTurn()]
    table.skip_to(A).play(Drive(ALLEY, E))


def test_a_stationary_vehicle_may_stand_up_and_walk():
    Table(ROAD, A=car(STATIONARY)).play(Transform(Mode.HUMANOID)).play(walk((2, 0)))


def test_a_stunned_pilot_goes_straight_on_until_it_regains_control():
    lance = Card("lance", "Lance", attack=AttackKind.SPECIAL, harmless=True, stun=True)
    table = Table(ROAD, order="XA", X={"cards": [lance]}, A=car(ALLEY))
    table.play(Attack(A, "lance"), 2, 1, 1).play(EndTurn())
    assert (table.actor, table[A].square) == (X, (7, 0))
    table.skip_to(A).play(RegainControl(), 6)
    assert table.offered(Drive) == [Drive(ALLEY, E)]
    table.play(Drive(ALLEY, E)).skip_to(A).play(RegainControl(), 5).play(Drive(STREET, E))
    assert table[A].square == (25, 0)


@pytest.mark.parametrize(
    ("unit", "own"),
    [
        ({}, {"Walk", "Grab", "Push", "Lift"}),
        ({"mode": Mode.SKATING}, {"Skate", "Ram", "Grab", "Push", "Lift"}),
        ({"mode": Mode.SKATING, "rolling": True}, {"Skate", "Brake", "Ram", "Grab", "Push", "Lift"}),
        (car(STATIONARY), {"Throttle", "Drive", "PullStunt"}),
    ],
)
def test_each_mode_offers_only_its_own_actions(unit, own):
    offered = {type(order).__name__ for order in Table("PA.Y... ..X.... .......", A=unit).offered()}
    assert offered - {"Attack", "Transform", "Search", "Jam", "Scan", "EndTurn"} == own
