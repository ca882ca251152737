"""What the order card says of gear and ground, against what then happens."""

from msgspec.structs import replace

from game.model.battle import Patch
from game.model.card import Trail
from game.model.geometry import Heading, Square
from game.model.unit import Category, Mode
from game.orders.builder import OrderBuilder
from game.rules.actions import Attack, Drive, EndTurn, Jump, LayTrail, Pounce, Ram, WatchLane
from game.text.consequences import aftermath_notes, route_notes
from tests.table import A, P, Table, X, walk

TANKER = {"cards": ["fuel-tank"], "size": 3, "endurance": 1}


def texts(notes):
    return [note.text for note in notes]


def test_a_blast_names_everyone_caught_with_the_chance_of_a_takedown():
    table = Table("A..PBX", P=TANKER, B={"hp": 18, "stated_hp": 18})
    assert texts(aftermath_notes(table.battle, table.plan(Attack(P, "ranged")))) == [
        "If P is taken out, it explodes for 3d6",
        "Catches B: 3d6, 0.5% to take out",  # 1 in 216
        "Catches X: 3d6, 37.5% to take out",  # 81 in 216
    ]


def test_a_blast_is_told_from_where_the_ram_leaves_both_units():
    table = Table("A...X.P", A={"cards": ["bull-bar"], "mode": Mode.SKATING}, X={"stated_hp": 30}, P=TANKER)
    order = Ram(X, Heading.E, 3)
    assert texts(aftermath_notes(table.battle, table.plan(order))) == [
        "A hit knocks it back 1 into P: 3 damage to each",
        "If P is taken out, it explodes for 3d6",
        "Catches X: 3d6",
    ]
    table.play(order, 3, 1, 1, 1)
    assert (table[A].hp, table[X].hp) == (12, 30 - 7 - 3 - 3)


def test_a_route_lists_its_hazards_in_order_with_the_held_attacks_odds():
    table = Table("X.......A", order="XA", X={"cards": ["sentry-gun"]}, A={"mode": Mode.VEHICLE})
    table.play(WatchLane("sentry-gun", Square(1, 0))).play(EndTurn())
    table.battle = replace(table.battle, patches=(Patch(Trail.FIRE, (Square(6, 0),), 2),))
    order = Drive(Category.ALLEY, Heading.W)
    # Under Technique 6, with bonus 1 for the gun and penalty 1 for Alley speed: 1 to 5.
    assert texts(route_notes(table.battle, table.plan(order).route, Category.ALLEY)) == [
        "Through fire: 4 damage",
        "X is waiting: 62.5% to be hit for 1d8+1",
    ]
    assert table.play(order, 5, 2)[A].hp == 12 - 4 - 3


def test_a_move_into_a_lane_and_a_trail_wait_to_be_confirmed():
    table = Table("X....A.B", order="XAB", X={"cards": ["sentry-gun"]}, A={"cards": ["oil-slick"]})
    table.play(WatchLane("sentry-gun", Square(1, 0))).play(EndTurn())
    builder = OrderBuilder(table.battle)
    assert (builder.click(Square(4, 0)).command, builder.click(Square(3, 0))) == (walk((4, 0)), None)
    builder = OrderBuilder(table.play(walk((4, 0))).battle)
    assert builder.pick(next(offer for offer in builder.offers if offer.rule == "trails")) is None
    assert (builder.locked.command, builder.locked.plan.area) == (LayTrail("oil-slick"), ((5, 0), (4, 0)))


def test_pointing_at_an_enemy_offers_the_drive_and_the_pounce_together():
    table = Table(
        "A..............X", A={"cards": ["vault-strike"], "mode": Mode.VEHICLE, "category": Category.STREET}
    )
    best = OrderBuilder(table.battle).at(Square(15, 0))[0]
    assert best.commands == (Drive(Category.STREET, Heading.E), Pounce("vault-strike", X, "melee"))


def test_a_jump_lights_just_the_squares_that_it_can_land_on():
    builder = OrderBuilder(Table("AOB.#.X", A={"cards": ["jump-jets"]}).battle)
    builder.pick(offer := next(offer for offer in builder.offers if offer.rule == "jump"))
    assert (offer.squares, offer.refusal) == ({(3, 0)}, None)
    assert builder.click(Square(3, 0)).command == Jump("jump-jets", Square(3, 0))
