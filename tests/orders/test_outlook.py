"""Where later turns could go. The default sheet has stride 4 and a form of Speed 6."""

from game.ai.journeys import Arrival
from game.model.geometry import Heading, Square
from game.model.unit import Category, Mode, Stunt
from game.orders.builder import OrderBuilder
from game.orders.outlook import open_road, reach_in, turns_to
from tests.table import Table


def lane(length, **settings):
    return Table("A" + "." * length + "#X", **settings).battle


def xs(squares):
    return sorted(square.x for square in squares)


def onward_from(battle, x):
    builder = OrderBuilder(battle)
    return builder.onward(builder.at(Square(x, 0))[0])


def test_a_skater_sees_its_next_move_and_a_walker_needs_none():
    assert xs(onward_from(lane(30, A={"mode": Mode.SKATING}), 5).ends) == [9, 10, 11, 12, 13]
    assert onward_from(lane(30), 3) is None


def test_a_driver_is_warned_when_braking_will_not_be_enough():
    def after_highway(room):
        return onward_from(lane(room, A={"mode": Mode.VEHICLE, "category": Category.HIGHWAY}), 18)

    # Braking takes 12 at Street, and then 6 at Alley or nothing, since Street can't drop to Stationary.
    assert (xs(after_highway(36).ends), after_highway(36).doomed) == ([30, 36], False)
    assert (xs(after_highway(35).ends), after_highway(35).doomed) == ([30], True)


def test_so_is_one_who_dashes():
    def after_a_dash_to_highway(room):
        builder = OrderBuilder(lane(room, A={"mode": Mode.VEHICLE, "category": Category.ALLEY}))
        builder.steer(Category.STREET, Stunt.DASH)
        return builder.onward(builder.at(Square(18, 0))[0])

    assert [after_a_dash_to_highway(room).doomed for room in (36, 35)] == [False, True]


def test_a_crash_into_the_edge_is_chosen_where_it_is_marked():
    builder = OrderBuilder(
        Table("X#A..", A={"mode": Mode.VEHICLE, "category": Category.STREET, "heading": Heading.E}).battle
    )
    assert Square(5, 0) in builder.moves.fan.crashes
    assert builder.at(Square(5, 0))[0].route.crash.obstacle == (5, 0)
    assert not builder.at(Square(6, 0))


def test_a_change_of_form_is_shown_against_walking():
    skates, wheels = reach_in(lane(40), Mode.SKATING), reach_in(lane(40), Mode.VEHICLE)
    assert [max(xs(area)) for area in skates] == [8, 8 + 16, 16]
    assert [max(xs(area)) for area in wheels] == [4, 4 + 6, 16]
    assert [open_road(lane(40), mode) for mode in Mode] == [[8, 16, 24], [8, 24, 40], [4, 10, 22]]


def test_a_far_goal_is_counted_in_turns_by_each_mode():
    # Feet do 8 a turn, and skates 8 and then 16. A form of Speed 12 does 4, then 12, 24 and 36.
    turns = turns_to(lane(140, A={"form_speed": 12}), (Square(72, 0),), Arrival.PASS)
    assert turns == {Mode.HUMANOID: 9, Mode.SKATING: 5, Mode.VEHICLE: 4}
