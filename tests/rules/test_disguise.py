"""Scanning a machine, and passing for one."""

import pytest

from game.content.library import Library
from game.model.battle import Initiative
from game.model.events import Crashed, InitiativeRolled, TrafficMoved
from game.model.geometry import Heading
from game.model.sheet import Form, Kind, civilian
from game.model.unit import NEUTRAL, Category, Fate, Mode
from game.rules.actions import (
    Attack,
    BoardRide,
    Choose,
    Drive,
    EndTurn,
    Lift,
    Scan,
    Search,
    Transform,
    Transponder,
)
from game.rules.secrets.views import view
from tests.table import A, B, P, Table, X

ALLEY, E = Category.ALLEY, Heading.E
IN_FORM = {"mode": Mode.VEHICLE}
TANK = IN_FORM | {"kind": Kind.VEHICLE, "form": Library().forms["tank"]}
CRATE = IN_FORM | {"form": Form("crate").shell}
HIT, MISS = {"d8": (2,), "2d6": (6, 6, 1, 1)}, {"d8": (7,), "2d6": (1, 1, 6, 6)}
pytestmark = pytest.mark.parametrize("book", ["d8", "2d6"])


def disguised(table, *units):
    for unit in units:
        table.battle = table.battle.with_guise(unit, civilian(table[unit].sheet.form))
    return table


def test_a_scan_replaces_the_form_with_a_working_copy(book):
    table = Table("A..P.X", book=book, P=TANK).play(Scan(P)).skip_to(A).play(Transform(Mode.VEHICLE))
    assert table[A].sheet.form == TANK["form"]
    assert table.skip_to(A).refusal(Attack(P, "tank-gun")) is None


def test_a_wreck_gives_the_look_alone(book):
    table = Table("A..P.X", book=book, P=TANK | {"fate": Fate.OUT, "hp": 0}).play(Scan(P))
    table.skip_to(A).play(Transform(Mode.VEHICLE)).skip_to(A)
    assert table[A].sheet.form.name == "tank"
    assert table.refusal(Attack(X, "tank-gun")) == "cards.not_held"
    assert table.refusal(Drive(ALLEY, E)) == "forms.cannot_drive"


@pytest.mark.parametrize(
    ("picture", "target", "code"),
    [("A...PX", P, "scan.too_far"), ("A#PX", P, "sight.blocked"), ("AXP", X, "scan.not_a_machine")],
)
def test_only_a_machine_in_sight_within_3_is_scanned(book, picture, target, code):
    assert Table(picture, book=book, P=TANK).refusal(Scan(target)) == code


def test_the_transponder_goes_off_for_free_in_form_and_out_of_sight(book):
    off = Transponder(on=False)
    assert Table("A#X", book=book).refusal(off) == "disguise.not_in_form"
    assert Table("A........X", book=book, A=IN_FORM).refusal(off) == "disguise.in_sight"
    assert Table("A#X", book=book, A=IN_FORM, sides={1: {"prize": A}}).refusal(off) == "disguise.conspicuous"
    table = Table("A#X", book=book, A=IN_FORM).play(off)
    seen = view(table.battle, 2).units[A]
    assert (seen.name, seen.side, table.battle.turn.actions) == ("Racer", NEUTRAL, 0)
    assert view(table.play(Transponder(on=True)).battle, 2).units[A].name == "A"


def test_those_still_to_act_see_where_a_new_disguise_went(book):
    table = Table("A......#X", book=book, A=IN_FORM).play(Transponder(on=False)).play(Drive(ALLEY, E))
    assert view(table.play(EndTurn()).battle, 2).units[A].square == (6, 0)


def test_its_turn_moves_to_the_end_and_its_move_is_shown_with_the_traffic(book):
    table = disguised(Table("A....... B......X", book=book, A=IN_FORM, order="BAX"), A)
    assert [table.play(EndTurn()).actor for _ in range(2)] == [X, A]
    assert view(table.play(Drive(ALLEY, E)).battle, 2).units[A].square == (0, 0)
    assert table.play(EndTurn()).happened(TrafficMoved)
    assert view(table.battle, 2).units[A].square == (6, 0)


def test_with_no_order_it_cannot_be_chosen_early(book):
    table = Table("AB.X", book=book, B=IN_FORM, initiative=Initiative.NO_ORDER, initiative_dice=())
    assert disguised(table, B).refusal(Choose(B)) == "initiative.not_waiting"


def test_attacking_transforming_and_a_search_end_it(book):
    for order, faces in ((Attack(X, "ranged"), MISS[book]), (Transform(Mode.HUMANOID), ())):
        assert disguised(Table("A.X", book=book, A=IN_FORM), A).play(order, *faces)[A].guise is None
    for faces, holds in (((1, 1, 1, 2), True), ((1, 1, 2, 2), False)):
        table = disguised(Table("A.X", book=book, X=IN_FORM), X).play(Search(), *faces)
        assert (table[X].guise is not None) is holds


def test_it_is_attacked_at_a_civilians_odds_and_a_hit_meets_its_own_armour(book):
    plated = IN_FORM | {"cards": ["alloy-plate"], "skill": 9}
    table = disguised(Table("A.X", book=book, X=plated), X)
    real = Table("A.X", book=book, X=IN_FORM | {"speed": 6, "skill": 0})
    assert table.plan(Attack(X, "ranged")) == real.plan(Attack(X, "ranged"))
    assert table.play(Attack(X, "ranged"), *MISS[book])[X].guise is not None
    table = disguised(Table("A.X", book=book, X=plated), X).play(Attack(X, "ranged"), *HIT[book], 4)
    assert (table[X].guise, table[X].hp) == (None, {"d8": 12 - 4 + 1, "2d6": 12 - 8 + 1}[book])


def test_hitting_a_false_crate_ends_exploring(book):
    table = disguised(Table("A.X", book=book, X=CRATE, explore=True, initiative_dice=()), X)
    assert table.play(Attack(X, "ranged"), *HIT[book], 1, 1, 2, 2, 1).happened(InitiativeRolled)


def test_laying_hands_on_it_is_no_free_test(book):
    table = disguised(Table("AX", book=book, X=CRATE), X).play(Lift(X))
    assert (table[X].guise, table[X].carried_by, table.battle.turn.actions) == (None, None, 1)
    table = disguised(Table("AX", book=book, A={"size": 2}, X=IN_FORM | {"size": 2}), X).play(BoardRide(X))
    assert (table[X].guise, table[A].aboard, table.battle.turn.moves) == (None, None, 1)


def test_nothing_crashes_into_the_place_that_a_disguised_unit_has_left(book):
    table = Table("X.A....... Y........B", book=book, A=IN_FORM, X=IN_FORM, order="BYAX")
    disguised(table, A, X).skip_to(A).play(Drive(ALLEY, E)).skip_to(X).play(Drive(ALLEY, E))
    assert (table[X].square, table[X].hp, table[A].hp, table.happened(Crashed)) == ((1, 0), 12, 12, [])


def test_a_scanned_turret_gives_its_gun_and_a_wrecked_one_does_not(book):
    turret = {"kind": Kind.TURRET, "cards": ["service-pistol"]}
    table = Table("A.P..X", book=book, P=turret).play(Scan(P)).skip_to(A).play(Transform(Mode.VEHICLE))
    assert (table[A].sheet.form.name, table[A].sheet.form.drives) == ("turret", False)
    assert table.skip_to(A).refusal(Attack(P, "turret-gun")) is None
    wreck = Table("A.P..X", book=book, P=turret | {"fate": Fate.OUT, "hp": 0}).play(Scan(P))
    assert wreck[A].sheet.form == Form("turret").shell


def test_a_scanned_terminal_passes_for_one_that_nobody_can_hack(book):
    terminal = {"kind": Kind.TERMINAL, "form": Form("terminal").shell}
    table = Table("AP#X", book=book, P=terminal).play(Scan(P)).skip_to(A).play(Transform(Mode.VEHICLE))
    seen = view(table.skip_to(A).play(Transponder(on=False)).battle, 2).units[A]
    assert (seen.name, seen.side, seen.sheet.kind) == ("Terminal", NEUTRAL, Kind.PROP)
