import pytest

from game.model.card import AttackKind, Card
from game.model.unit import Category, Mode
from game.rules.actions import Attack, BreakOut, EndTurn, Grab, LetGo, Transform
from tests.table import A, Table, X, Y, walk

HELD, PINNED = {"held_by": A}, {"held_by": A, "pinned": True}
HIT = {"d8": (2,), "2d6": (6, 6, 1, 1)}
WIN = {"d8": (4, 3), "2d6": (3, 4, 3, 3)}
TIE = {"d8": (3, 3), "2d6": (3, 3, 3, 3)}
LOSE = {"d8": (3, 4), "2d6": (3, 3, 3, 4)}
pytestmark = pytest.mark.parametrize("book", ["d8", "2d6"])


def test_a_grab_is_a_harmless_hit_then_an_opposed_check_that_the_defender_wins_on_a_tie(book):
    assert Table("AX", book=book).play(Grab(X), *([7] if book == "d8" else TIE[book]))[X].held_by is None
    assert Table("AX", book=book).play(Grab(X), *HIT[book], *TIE[book])[X].held_by is None
    table = Table("AX", book=book).play(Grab(X), *HIT[book], *WIN[book])
    assert (table[X].held_by, table[X].hp) == (A, 12)


def test_the_target_may_use_speed_but_the_grappler_may_not(book):
    check = Table("AX", book=book, A={"speed": 9}, X={"speed": 8}).plan(Grab(X)).attempt.check
    assert (check.stats[0].value, check.against[0].value) == (6 if book == "d8" else 4, 8)


def test_the_larger_adds_the_size_difference(book):
    assert Table("AX", book=book, X={"size": 2}).play(Grab(X), *HIT[book], *TIE[book])[X].held_by == A
    assert Table("AX", book=book, X={"size": 4}).play(Grab(X), *HIT[book], *WIN[book])[X].held_by is None


@pytest.mark.parametrize(
    ("target", "refusal"),
    [
        ({"size": 5}, "grapple.too_large"),
        ({"mode": Mode.VEHICLE, "category": Category.ALLEY}, "grapple.moving_vehicle"),
        ({"mode": Mode.VEHICLE}, None),
    ],
)
def test_what_can_be_grabbed(book, target, refusal):
    assert Table("AX", book=book, X=target).refusal(Grab(X)) == refusal


def test_a_grabbed_skater_stops(book):
    table = Table("AX", book=book, X={"mode": Mode.SKATING, "rolling": True})
    assert not table.play(Grab(X), *HIT[book], *WIN[book])[X].rolling


def test_neither_moves_and_they_attack_only_each_other_until_one_lets_go(book):
    table = Table(".AX. .YB.", book=book, order="XAYB", X=HELD)
    assert (table.refusal(walk((3, 0))), table.refusal(Transform(Mode.SKATING))) == (
        "grapple.no_moving",
        "modes.held",
    )
    assert table.offered(Attack) == [Attack(A, "melee"), Attack(A, "ranged"), Attack(A, "unarmed")]
    table.skip_to(A, *WIN[book])
    assert table.refusal(walk((0, 0))) == "grapple.no_moving"
    assert table.refusal(Attack(Y, "melee")) == "grapple.only_each_other"
    table.play(LetGo()).play(walk((0, 0)))
    assert table.refusal(Attack(Y, "melee")) is None


@pytest.mark.parametrize("state", [HELD, PINNED])
def test_breaking_out_is_the_same_check_so_the_held_unit_wins_a_tie(book, state):
    assert Table("AX", book=book, order="XA", X=state).play(BreakOut(), *LOSE[book])[X].held_by == A
    table = Table("AX", book=book, order="XA", X=state).play(BreakOut(), *TIE[book])
    assert (table[X].held_by, table[X].pinned, table.battle.turn.actions) == (None, False, 1)


def test_the_next_round_a_free_check_pins_or_frees(book):
    table = Table("AX", book=book, X=HELD).skip_to(A, *WIN[book])
    assert (table[X].pinned, table.battle.turn.actions) == (True, 0)
    assert table.skip_to(A)[X].pinned
    assert Table("AX", book=book, X=HELD).skip_to(A, *TIE[book])[X].held_by is None


def test_a_pinned_unit_can_only_try_to_break_out(book):
    assert Table("AX.Y", book=book, order="XAY", X={**PINNED, "spark": 1}).offered() == [
        BreakOut(),
        EndTurn(),
    ]


def test_a_pinned_unit_is_damaged_one_handed_or_unarmed_with_no_roll_and_no_critical(book):
    axe = Card("axe", "Axe", attack=AttackKind.MELEE, hands=2)
    table = Table("AX", book=book, A={"cards": [axe]}, X=PINNED)
    assert table.refusal(Attack(X, "axe")) == "cards.hands_full"
    assert table.refusal(Attack(X, "melee", trade=1)) is not None
    assert table.play(Attack(X, "melee"), 1)[X].hp == (11 if book == "d8" else 7)
    table = Table("AX", book=book, X=PINNED).play(Attack(X, "unarmed"), *([] if book == "d8" else [2]))
    assert table[X].hp == 6


def test_taking_out_the_grappler_frees_its_captive(book):
    table = Table("YAXB", book=book, order="YAXB", A={"hp": 1, "wounds": 2 * (book == "2d6")}, X=PINNED)
    table.play(Attack(A, "melee"), *([2, 1] if book == "d8" else [6, 6, 1, 1]))
    assert (table[A].fighting, table[X].held_by, table[X].pinned) == (False, None, False)
