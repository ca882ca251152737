"""Hiding, searching, traps and patrols. Their dice are the same under both rulebooks."""

import pytest

from game.model.events import Purpose, Rolled
from game.model.geometry import Heading
from game.model.sheet import Form, Kind
from game.model.unit import Category, Fate, Mode
from game.rules.actions import Attack, Drive, EndTurn, Hide, Lift, Search
from game.rules.secrets.views import view
from tests.table import A, B, P, Table, X, Y, walk

HIDDEN = {"hidden": True}
TRAP = {"kind": Kind.TRAP, "hidden": True, "skill": 2, "size": 3, "stated_hp": 2}
MISS = {"d8": (7,), "2d6": (1, 1, 6, 6)}
pytestmark = pytest.mark.parametrize("book", ["d8", "2d6"])


def sees(table, side, unit):
    return unit in view(table.battle, side).units


def test_hiding_is_an_action_in_cover_or_out_of_sight(book):
    assert Table("A.X", book=book).refusal(Hide()) == "stealth.in_sight"
    for table in (Table("A.X", book=book, A={"on": "+"}), Table("A#X", book=book)):
        table.play(Hide())
        assert (table.battle.turn.actions, sees(table, 1, A), sees(table, 2, A)) == (1, True, False)


def test_an_enemy_that_is_not_known_of_does_not_prevent_hiding(book):
    assert Table("A.X", book=book, X=HIDDEN).refusal(Hide()) is None


@pytest.mark.parametrize(
    ("sneak", "observer", "margin"),
    [
        ({}, {}, 4 - 3),
        ({"size": 1}, {}, 4 - 3 + 2),
        ({"size": 4}, {}, 4 - 3 - 1),
        ({"firepower": 6}, {"kind": Kind.TURRET}, 10 - 8),
        ({}, {"mode": Mode.VEHICLE, "form": Form("radar", detection=3)}, 8 - 8 - 3),
        ({}, {"form": Form("radar", detection=3)}, 4 - 3),
    ],
)
def test_the_contest_and_its_tie(book, sneak, observer, margin):
    for roll, found in ((7 + margin, False), (8 + margin, True)):
        table = Table("A.....X.Y", book=book, A=HIDDEN | sneak, X=observer)
        assert sees(table.play(EndTurn(), 3, 4, roll // 2, roll - roll // 2), 2, A) is found


@pytest.mark.parametrize("picture", ["A......X", "A#X"])
def test_nobody_rolls_beyond_6_or_out_of_sight(book, picture):
    table = Table(picture, book=book, A=HIDDEN).play(EndTurn()).play(Search())
    assert not sees(table, 2, A)


def test_a_search_rolls_the_contest_and_only_the_finders_team_learns(book):
    table = Table("A.X.Y", book=book, X=HIDDEN, Y={"side": 3}).play(Search(), 1, 1, 2, 2)
    assert [roll.purpose for roll in table.happened(Rolled)] == [Purpose.STEALTH]
    assert (sees(table, 1, X), sees(table, 3, X), table.battle.turn.actions) == (True, False, 1)


def test_a_hidden_unit_attacks_with_bonus_2_and_is_revealed(book):
    table = Table("A.X", book=book, A=HIDDEN)
    assert table.modifiers(Attack(X, "ranged")) == {"hidden": 2}
    assert sees(table.play(Attack(X, "ranged"), *{"d8": (8,), "2d6": MISS["2d6"]}[book]), 2, A)
    assert Table("A.X", book=book, A=HIDDEN | {"found_by": (X,)}).modifiers(Attack(X, "ranged")) == {}


def test_the_bonus_is_on_the_first_roll_of_a_burst_only(book):
    table = Table("A.XY", book=book, A=HIDDEN | {"cards": ["scrap-grenade"]})
    assert ["hidden" in table.modifiers(Attack(X, "scrap-grenade"), roll) for roll in (0, 1)] == [True, False]


def test_a_burst_flushes_out_what_it_was_not_aimed_at(book):
    table = Table("A.XY", book=book, A={"cards": ["scrap-grenade"]}, Y=HIDDEN)
    assert len(table.plan(Attack(X, "scrap-grenade")).strikes) == 1
    assert sees(table.play(Attack(X, "scrap-grenade"), *MISS[book], *MISS[book]), 1, Y)


def test_a_mover_stops_short_unharmed_and_reveals_it(book):
    table = Table("A..X..", book=book, X=HIDDEN).play(walk((1, 0), (2, 0), (3, 0), (4, 0)))
    assert (table[A].square, sees(table, 1, X)) == ((2, 0), True)
    table = Table("A..X....", book=book, A={"mode": Mode.VEHICLE}, X=HIDDEN)
    table.play(Drive(Category.ALLEY, Heading.E))
    assert (table[A].square, table[A].driving, table[A].hp, table[X].hp) == ((2, 0), False, 12, 12)


def test_a_jet_meets_only_what_it_lands_on(book):
    jet = {"mode": Mode.VEHICLE, "form": Form("jet", flies=True)}
    table = Table("A..X.OY.", book=book, A=jet, X=HIDDEN, Y=HIDDEN).play(Drive(Category.ALLEY, Heading.E))
    assert (table[A].square, sees(table, 1, X), sees(table, 1, Y)) == ((4, 0), False, True)


def test_a_trap_does_2d8_and_is_gone(book):
    table = Table("A.P.X", book=book, P=TRAP | {"owner": 2}).play(walk((1, 0), (2, 0), (3, 0)), 3, 4)
    assert (table[A].square, table[A].hp, table[P].fate) == ((1, 0), 5, Fate.OUT)


def test_a_trap_that_is_found_blocks_the_way_and_can_be_shot(book):
    table = Table("AP.X", book=book, P=TRAP)
    assert table.refusal(Attack(P, "ranged")) == "reach.no_target"
    table.play(Search(), 1, 1, 1, 1).skip_to(A)
    assert (table.refusal(walk((1, 0))), table.refusal(Lift(P))) == ("walking.blocked", "turrets.bolted_down")
    assert table.play(Attack(P, "ranged"), *{"d8": (2,), "2d6": (6, 6, 1, 1)}[book], 2)[P].fate is Fate.OUT


def test_a_patrol_walks_at_speed_1_until_its_side_notices_an_enemy(book):
    patrol = {"patrolling": True}
    table = Table("A........X B#########", book=book, A=patrol, B=patrol)
    assert table.refusal(walk((1, 0), (2, 0), (3, 0))) == "walking.too_far"
    assert table.skip_to(X)[A].patrolling
    table.play(walk((8, 0), (7, 0), (6, 0))).skip_to(A)
    assert (table[A].patrolling, table[B].patrolling) == (False, False)


def test_a_patrol_that_starts_with_an_enemy_in_sight_is_alert_at_once(book):
    table = Table("A.X", book=book, A={"patrolling": True}, explore=True, initiative_dice=())
    assert not table[A].patrolling
