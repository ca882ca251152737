"""The cards that give orders of their own. The default sheet has its d8 stats at 6, and 12 HP."""

import pytest
from msgspec.structs import replace

from game.model import events as ev
from game.model.battle import Patch
from game.model.card import Trail
from game.model.geometry import Heading, Square
from game.model.sheet import Form
from game.model.unit import Category, Fate, Mode
from game.rules.actions import (
    Attack,
    Boost,
    CarveAgain,
    Drive,
    EndTurn,
    Jump,
    LayTrail,
    Pounce,
    QuickChange,
    Revive,
    Skate,
    Transform,
    Walk,
    WatchLane,
)
from tests.table import A, B, Table, W, X, field, walk

STREET = {"mode": Mode.VEHICLE, "category": Category.STREET}  # Speed 6, so it drives 12
SKATING = {"mode": Mode.SKATING}


def has(card, **more):
    return {"cards": [card], **more}


def laid(table, trail, *squares):
    table.battle = replace(table.battle, patches=(Patch(trail, tuple(Square(*at) for at in squares), 2),))
    return table


class TestQuickChange:
    def test_it_leaves_the_action_and_works_once(self):
        table = Table("A.X", A=has("snap-servos", mode=Mode.VEHICLE))
        table.play(QuickChange("snap-servos", Mode.HUMANOID)).play(walk((1, 0)))
        table.play(Attack(X, "melee"), 2, 5)
        assert (table[A].mode, table[X].hp) == (Mode.HUMANOID, 7)
        assert table.skip_to(A).refusal(QuickChange("snap-servos", Mode.SKATING)) == "cards.no_charges"

    def test_it_can_follow_a_sprint(self):
        table = Table("A.......X", A=has("snap-servos")).play(walk(*((x, 0) for x in range(1, 8))))
        assert table.refusal(Transform(Mode.VEHICLE)) == "turn.sprinted"
        assert table.play(QuickChange("snap-servos", Mode.VEHICLE))[A].mode is Mode.VEHICLE

    def test_it_is_no_way_out_of_momentum_or_into_a_second_move(self):
        driving = Table("A.............X", A=has("snap-servos", **STREET))
        assert driving.refusal(QuickChange("snap-servos", Mode.HUMANOID)) == "modes.move_first"
        walking = Table("A......X", A=has("snap-servos")).play(walk((1, 0)))
        assert walking.play(QuickChange("snap-servos", Mode.SKATING)).offered(Skate) == []

    @pytest.mark.parametrize(
        "order", [QuickChange("snap-servos", Mode.HUMANOID), Pounce("vault-strike", X, "melee")]
    )
    def test_a_side_that_may_not_transform_has_no_way_round(self, order):
        cards = {"cards": ["snap-servos", "vault-strike"], "mode": Mode.VEHICLE}
        assert (
            Table("AX", A=cards, sides={1: {"forbidden": ("transform",)}}).refusal(order) == "turn.forbidden"
        )


class TestPounce:
    ORDER = Pounce("vault-strike", X, "melee")

    def driven(self, gap):
        table = Table("A" + "." * (12 + gap) + "X", A=has("vault-strike", **STREET))
        return table.play(Drive(Category.STREET, Heading.E))

    def test_it_lands_beside_its_target_with_two_more_damage_a_category(self):
        table = self.driven(3)
        assert table.modifiers(self.ORDER) == {"Vault Strike": 1}  # and no penalty for its speed
        table.play(self.ORDER, 6, 3)
        assert (table[A].square, table[A].mode, table[X].hp) == ((15, 0), Mode.HUMANOID, 12 - 3 - 4)

    def test_it_needs_the_drive_a_melee_weapon_and_a_short_leap(self):
        assert Table("A...X", A=has("vault-strike", **STREET)).refusal(self.ORDER) == "pounce.drive_first"
        assert self.driven(4).refusal(self.ORDER) == "pounce.too_far"
        assert self.driven(1).refusal(Pounce("vault-strike", X, "ranged")) == "pounce.melee_only"

    def test_something_hidden_on_its_landing_costs_it_the_blow(self):
        table = Table("A.............WX", A=has("vault-strike", **STREET), W={"hidden": True})
        table.play(Drive(Category.STREET, Heading.E)).play(self.ORDER)
        assert (table[A].square, table[W].hidden, table.happened(ev.Attacked)) == ((12, 0), False, [])


class TestSecondCarve:
    def skated(self, **settings):
        table = Table(field(9, 7, A=(0, 0), X=(8, 6)), A=has("gyro-skates", **SKATING), **settings)
        return table.play(Skate(Heading.E, 2))

    def test_it_turns_and_spends_up_to_four(self):
        ends = {order.square for order in self.skated().offered(CarveAgain)}
        # Diagonals cost 1, 2, 1, so three of them fit.
        assert ends == {(2, 1), (2, 2), (2, 3), (2, 4), (3, 1), (4, 2), (5, 3)}

    def test_at_chase_scale_it_turns_45_degrees_and_spends_two(self):
        assert {order.square for order in self.skated(scale="chase").offered(CarveAgain)} == {(3, 1)}

    def test_it_keeps_the_action_and_comes_once_a_turn(self):
        table = self.skated().play(CarveAgain("gyro-skates", Square(2, 4)))
        assert (table[A].heading, table[A].rolling, table.battle.turn.actions) == (Heading.S, True, 0)
        assert table.refusal(CarveAgain("gyro-skates", Square(3, 4))) == "cards.once_a_turn"

    def test_it_follows_only_a_move_on_skates(self):
        table = Table(field(9, 3, A=(0, 0), X=(8, 2)), A=has("gyro-skates", mode=Mode.VEHICLE))
        table.play(Drive(Category.ALLEY, Heading.E)).play(Transform(Mode.SKATING))
        assert table.refusal(CarveAgain("gyro-skates", Square(6, 1))) == "second-carve.skate_first"


class TestJump:
    def test_it_clears_pits_and_units_but_not_walls(self):
        table = Table("AOW+.#.X", A=has("jump-jets"))
        assert [order.square for order in table.offered(Jump)] == [(3, 0), (4, 0)]
        table.play(Jump("jump-jets", Square(4, 0)))
        assert (table[A].square, table.offered(Walk), table.battle.turn.actions) == ((4, 0), [], 0)

    @pytest.mark.parametrize(("scale", "furthest"), [("normal", 4), ("chase", 1)])
    def test_its_distance_counts_diagonals_1_2(self, scale, furthest):
        table = Table(field(7, 7, A=(0, 0), X=(6, 0)), A=has("jump-jets"), scale=scale)
        assert (
            max(order.square.x for order in table.offered(Jump) if order.square.x == order.square.y)
            == furthest
        )

    def test_it_is_the_whole_move(self):
        table = Table("A....X", A=has("jump-jets")).play(walk((1, 0)))
        assert table.refusal(Jump("jump-jets", Square(3, 0))) == "jump.whole_move"


class TestBoost:
    def test_with_the_throttle_it_makes_two_categories(self):
        table = Table("A" + "." * 30 + "X", A=has("vector-thrust", **STREET)).play(Boost("vector-thrust"))
        assert {order.category for order in table.offered(Drive)} == {2, 3, 4}
        assert table.refusal(Boost("vector-thrust")) == "cards.once_a_turn"

    def test_it_never_stops_a_vehicle_nor_frees_its_heading(self):
        table = Table(
            field(20, 20, A=(9, 9), X=(0, 0)), A=has("vector-thrust", mode=Mode.VEHICLE), scale="chase"
        )
        assert table.refusal(Boost("vector-thrust", faster=False)) == "boost.no_such_speed"
        table.play(Boost("vector-thrust"))
        assert table.refusal(Drive(Category.STREET, Heading.S)) == "turning.too_sharp"


@pytest.mark.parametrize(
    ("own", "other", "bonus"), [(1, 0, 1), (3, 0, 2), (3, 2, 1), (2, 2, 0), (1, 3, 0), (0, 0, 0)]
)
def test_stabilisers_make_up_only_for_their_bearers_own_speed(own, other, bonus):
    speeds = [{"mode": Mode.VEHICLE, "category": Category(each)} for each in (own, other)]
    table = Table("A.X", A=has("gun-gimbal", **speeds[0]), X=speeds[1])
    assert table.modifiers(Attack(X, "ranged")).get("Gun Gimbal", 0) == bonus


class TestTrails:
    def test_it_covers_the_last_six_squares_until_the_end_of_next_round(self):
        table = Table("A........X", A=has("oil-slick", **SKATING))
        assert table.refusal(LayTrail("oil-slick")) == "trails.move_first"
        table.play(Skate(Heading.E, 8)).play(LayTrail("oil-slick"))
        assert table.battle.covered_by(Trail.OIL) == {(x, 0) for x in range(3, 9)}
        assert table.skip_to(A).battle.patches
        assert not table.skip_to(A).battle.patches

    def test_oil_stops_a_skater_on_it_and_spares_feet(self):
        skater = laid(Table("A......X", A=SKATING), Trail.OIL, (2, 0), (3, 0)).play(Skate(Heading.E, 6))
        assert (skater[A].square, skater[A].rolling, skater.offered(Skate)) == ((2, 0), False, [])
        walker = laid(Table("A......X"), Trail.OIL, (2, 0)).play(walk((1, 0), (2, 0), (3, 0)))
        assert walker[A].square == (3, 0)

    @pytest.mark.parametrize("flies", [False, True])
    def test_oil_leaves_a_vehicle_out_of_control_at_the_end_of_its_route(self, flies):
        table = laid(Table("A.............X", A={**STREET, "form": Form(flies=flies)}), Trail.OIL, (2, 0))
        table.play(Drive(Category.STREET, Heading.E))
        assert (table[A].square, table[A].out_of_control) == ((12, 0), not flies)

    def test_fire_burns_once_a_route_through_armour(self):
        table = laid(Table("A....X", A=has("alloy-plate")), Trail.FIRE, (1, 0), (2, 0))
        assert table.play(walk((1, 0), (2, 0), (3, 0)))[A].hp == 8

    def test_a_unit_that_burns_up_falls_in_the_fire(self):
        table = laid(Table("A....XB", A={"hp": 4}), Trail.FIRE, (1, 0)).play(walk((1, 0), (2, 0)))
        assert (table[A].square, table[A].fate) == ((1, 0), Fate.OUT)

    def test_smoke_replaces_cover_and_is_no_help_in_melee(self):
        table = laid(Table("AX", X={"on": "+"}), Trail.SMOKE, (1, 0))
        assert (table.modifiers(Attack(X, "ranged")), table.modifiers(Attack(X, "melee"))) == (
            {"smoke": -2},
            {},
        )


class TestWatch:
    def watching(self, picture="A......X ........", **settings):
        table = Table(picture, A=has("sentry-gun", **settings.pop("A", {})), **settings)
        return table.play(WatchLane("sentry-gun", Square(3, 0))).play(EndTurn())

    def test_the_lane_is_three_wide_within_reach_and_sight(self):
        table = Table(field(6, 5, A=(0, 2), X=(5, 4)), A=has("sentry-gun"))
        lane = table.plan(WatchLane("sentry-gun", Square(5, 2))).area
        assert set(lane) == {(x, y) for x in (1, 2, 3) for y in (1, 2, 3)}
        walled = Table("A.#.X", A=has("sentry-gun"))
        assert walled.plan(WatchLane("sentry-gun", Square(1, 0))).area == ((1, 0),)

    def test_a_hit_stops_a_walker_which_keeps_its_action(self):
        table = self.watching().play(walk((6, 0), (5, 0), (4, 0), (3, 0)), 6, 4)
        assert (table[X].square, table[X].hp, table[A].watch) == ((3, 0), 12 - 4 - 1, None)
        assert (table.offered(Walk), table.refusal(Attack(A, "ranged"))) == ([], None)

    def test_after_a_miss_it_goes_on_and_is_not_shot_again(self):
        table = self.watching().play(walk(*((x, 0) for x in range(6, 0, -1))), 7)
        assert (table[X].square, table[X].hp) == ((1, 0), 12)

    def test_a_vehicle_drives_on_through_a_hit(self):
        table = self.watching("A....... .......X", X={"mode": Mode.VEHICLE})
        table.play(Drive(Category.ALLEY, Heading.W), 2, 1)
        assert (table[X].square, table[X].hp) == ((1, 1), 10)

    def test_damage_spoils_it_and_so_does_its_next_turn(self):
        assert self.watching("A..X").play(Attack(A, "ranged"), 2, 1)[A].watch is None
        assert self.watching().play(EndTurn())[A].watch is None

    def test_friends_and_hidden_enemies_pass(self):
        assert self.watching("A...B..X").play(walk((3, 0)))[A].watch is not None
        assert (
            self.watching("A...X..W", order="AXW", X={"hidden": True}).play(walk((3, 0)))[A].watch is not None
        )

    def test_a_melee_weapon_covers_all_round_and_no_further(self):
        table = Table(field(5, 3, A=(1, 1), X=(4, 1)), A=has("gate-pike"))
        assert len(table.plan(WatchLane("gate-pike", Square(1, 1))).area) == 8

    def test_it_must_stand_still(self):
        table = Table("A......X", A=has("sentry-gun", **SKATING)).play(Skate(Heading.E, 1))
        assert table.refusal(WatchLane("sentry-gun", Square(3, 0))) == "watch.stand_still"


class TestRevive:
    ORDER = Revive("jump-leads", B)

    def fallen(self, picture="AB.X", **settings):
        return Table(
            picture,
            order="ABX",
            A=has("jump-leads"),
            B={"fate": Fate.OUT, "hp": 0, **settings.pop("B", {})},
            **settings,
        )

    @pytest.mark.parametrize(("book", "wounds"), [("d8", 0), ("2d6", 1)])
    def test_the_ally_is_back_and_takes_its_turn(self, book, wounds):
        table = self.fallen(book=book).play(self.ORDER).play(EndTurn())
        assert (table[B].hp, table[B].wounds, table.actor) == (6, wounds, B)

    def test_only_once_never_from_a_pit_and_not_from_under_an_enemy(self):
        assert self.fallen(B={"revived": True}).refusal(self.ORDER) == "revive.once"
        assert self.fallen(B={"on": "O"}).refusal(self.ORDER) == "revive.not_fallen"
        table = self.fallen()
        table.battle = table.battle.with_moved(X, Square(1, 0))
        assert table.refusal(self.ORDER) == "revive.stood_on"
