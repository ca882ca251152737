"""Which way of giving an order comes first, and which are folded away."""

from fractions import Fraction

from msgspec.structs import replace

from game.model.battle import Patch
from game.model.card import Trail
from game.model.geometry import Square
from game.model.unit import Category, Mode
from game.orders.builder import OrderBuilder
from game.rules.actions import Attack
from tests.table import Table, X, field

STREET = {"mode": Mode.VEHICLE, "category": Category.STREET}


def locked_on(table, square, offer=None):
    builder = OrderBuilder(table.battle)
    if offer:
        builder.pick(next(each for each in builder.offers if each.id == offer))
    builder.click(Square(*square))
    return builder


def test_a_stun_takes_the_surest_route_and_the_others_can_be_stepped_through():
    table = Table(
        field(12, 5, A=(0, 2), X=(6, 3)), scale="chase", A=STREET | {"cards": ["static-lance"]}, X=STREET
    )
    builder = locked_on(table, (6, 3), "special")
    assert (builder.locked.category, builder.locked.hit) == (Category.STREET, Fraction(4, 8))
    seen = []
    for _ in builder.routes:
        seen.append(builder.locked.hit)
        builder.next_route()
    assert (seen == sorted(seen, reverse=True), seen[-1], builder.route_number) == (True, Fraction(2, 8), 0)


def test_a_weapon_that_is_no_better_in_any_way_is_folded():
    builder = locked_on(Table("AX", A={"cards": ["girder-axe", "static-lance"]}), (1, 0))
    assert [way.command.weapon for way in builder.listed_ways] == ["girder-axe", "static-lance"]
    builder.all_ways = True
    assert len(builder.listed_ways) == 4


def test_fuel_is_shot_from_outside_its_blast_before_it_is_rammed():
    skater = {"mode": Mode.SKATING, "rolling": True}
    builder = locked_on(Table("A......P....X", A=skater, P={"cards": ["fuel-cell"], "size": 1}), (7, 0))
    assert (builder.locked.backfires, builder.ways[-1].backfires) == (False, True)


def test_a_spark_point_is_no_help_at_the_cap():
    assert [locked_on(Table("A.X", A={"skill": skill, "spark": 1}), (2, 0)).helps(0) for skill in (5, 6)] == [
        True,
        False,
    ]


def test_charge_stands_where_the_special_would():
    def special(*cards):
        offers = OrderBuilder(Table("A.X", A={"cards": cards}).battle).offers
        return next(offer.label for offer in offers if offer.key == "special")

    assert (special("siege-cannon"), special("siege-cannon", "arc-bolt")) == ("Charge", "Special")


def test_a_pull_into_a_pit_comes_before_more_damage():
    table = Table("A..... ....O. ....X.", A={"cards": ["tow-line"]}, X={"hp": 11})
    builder = locked_on(table, (4, 2), "ranged")
    assert (builder.locked.command.weapon, builder.locked.plan.strikes[0].shove.into_pit) == (
        "tow-line",
        True,
    )


def test_a_turn_is_not_spent_while_a_crash_is_still_to_come():
    table = Table("X.A.#", A=STREET).play(Attack(X, "ranged"), 7)
    builder = OrderBuilder(table.battle)
    assert (builder.moves.fan.ends, builder.moves.fan.extra, builder.spent) == (set(), set(), False)


def test_only_the_way_to_a_safe_end_is_lit_as_one():
    fan = OrderBuilder(
        Table("#..A.....X", scale="chase", A={"mode": Mode.VEHICLE, "form_speed": 12}).battle
    ).moves.fan
    assert (fan.ends, fan.crossed) == ({(7, 0)}, {(4, 0), (5, 0), (6, 0)})
    assert fan.before_crashes == {(1, 0), (2, 0)}


def burning(picture, *squares, **units):
    table = Table(picture, **units)
    table.battle = replace(
        table.battle, patches=(Patch(Trail.FIRE, tuple(Square(*at) for at in squares), 2),)
    )
    return OrderBuilder(table.battle)


def test_a_walk_goes_round_fire_while_that_keeps_the_action():
    builder = burning("A.......X .........", (1, 0))
    assert builder.click(Square(2, 0)).command.path == ((1, 1), (2, 0))
    # Round it would cost 1 + 2 + 1 + 1, which is over the stride of 4.
    assert builder.at(Square(4, 0))[0].burns


def test_a_walk_through_fire_waits_for_a_second_click():
    builder = burning("A.......X", (1, 0))
    assert builder.click(Square(2, 0)) is None
    assert builder.click(Square(2, 0)).command.path == ((1, 0), (2, 0))


def test_the_danger_after_fire_is_to_what_the_fire_leaves():
    """From 5 HP it leaves 1, so any hit takes the unit out, and a shot hits on 1 to 5."""
    builder = burning("A.......X", (1, 0), A={"hp": 5})
    assert builder.dangers.after(builder.at(Square(2, 0))[0]).out == 5 / 8
    builder = burning("A.......X", (1, 0), A={"hp": 4})
    assert builder.dangers.after(builder.at(Square(2, 0))[0]) is None


def test_an_attack_from_hiding_is_warned_of_the_reply():
    builder = OrderBuilder(Table("A......X", A={"hidden": True}).battle)
    (sneak,), (shot, *_) = builder.at(Square(4, 0)), builder.at(Square(7, 0))
    assert [[unit.id for unit in builder.dangers.after(way).attackers] for way in (sneak, shot)] == [[], [X]]
