"""Fuel that explodes, and ground that breaks."""

import pytest

from game.model import events as ev
from game.model.geometry import Heading
from game.model.sheet import Form, Kind, civilian
from game.model.unit import NEUTRAL, Category, Fate, Mode
from game.rules.actions import Attack, Drive, Push, Skate, Throw
from game.rules.combat.blasts import may_set_off
from game.rules.secrets.secrecy import view, witnessed
from tests.table import A, B, P, Q, Table, W, X, walk

DRUM = {"cards": ["fuel-cell"], "size": 1, "endurance": 1}
TANKER = {"cards": ["fuel-tank"], "size": 3, "endurance": 1}
SHOOT = Attack(P, "ranged"), 3, 5
CAR = {"mode": Mode.VEHICLE}


def test_one_roll_hurts_friend_and_foe_within_the_radius_through_armour():
    table = Table("A.BPXW", P=DRUM, X={"cards": ["alloy-plate"], "on": "+"}).play(*SHOOT, 2, 3)
    assert [table[unit].hp for unit in (A, B, X, W)] == [12, 7, 7, 12]


def test_a_wall_shelters_and_a_tanker_reaches_two():
    table = Table("A..P#X ...... ...W..", P=TANKER).play(*SHOOT, 1, 2, 3)
    assert (table[X].hp, table[W].hp) == (12, 6)


def test_fuel_chains_and_the_preview_knows_it():
    table = Table("A..PQ.X", P=DRUM, Q=TANKER | {"stated_hp": 99})
    shown = may_set_off(table.battle, table.plan(SHOOT[0]))
    table.play(*SHOOT, 1, 1, 2, 2, 2)
    assert [(b.unit.id, b.squares) for b in shown] == [
        (e.unit, e.squares) for e in table.happened(ev.Exploded)
    ]
    assert (len(shown), table[X].hp, table.happened(ev.Damaged)[-1].by) == (2, 6, A)


@pytest.mark.parametrize(("faces", "fate", "hp"), [((2, 3), Fate.FIGHTING, 6), ((3, 3), Fate.OUT, 0)])
def test_a_bystander_is_wrecked_or_unmarked(faces, fate, hp):
    table = Table("A..PQ.X", P=DRUM).play(*SHOOT, *faces)
    assert (table[Q].fate, table[Q].hp) == (fate, hp)


def test_a_plain_barrel_and_fuel_in_a_pit_do_not_explode():
    assert not Table("A..PX", P={"size": 1}).play(*SHOOT).happened(ev.Exploded)
    assert not Table("APOX", P=DRUM).play(Push(P), 2).happened(ev.Exploded)


def test_a_robot_with_a_fuel_tank_takes_its_killer_with_it():
    table = Table("AX..W", A={"hp": 3}, X={"hp": 1, "cards": ["fuel-tank"]}).play(
        Attack(X, "melee"), 3, 5, 1, 1, 1
    )
    assert (table[A].fate, table.battle.result.winners) == (Fate.OUT, (2,))


def test_a_thrown_drum_goes_off_on_its_target_even_after_a_miss():
    table = Table("PA..X", P=DRUM)
    table.battle = ev.Lifted(P, A).apply(table.battle)
    table.play(Throw(X), 7, 2, 2)
    assert (table[A].hp, table[X].hp) == (12, 8)


def test_a_crash_sets_it_off():
    table = Table("A..P..X", A=CAR | {"stated_hp": 30}, P=DRUM).play(
        Drive(Category.ALLEY, Heading.E), 2, 2, 3, 3
    )
    assert table[A].hp == 30 - 4 - 6


def seen_by_side_1(table, *order):
    before = table.battle
    table.play(*order)
    return witnessed(before, table.events, 1), view(table.battle, 1)


def test_a_hidden_unit_is_hurt_and_the_enemy_learns_nothing():
    near, far = (Table(picture, P=DRUM, W={"hidden": True}) for picture in ("A..PW..X.", "A..P...XW"))
    assert seen_by_side_1(near, *SHOOT, 2, 3) == seen_by_side_1(far, *SHOOT, 2, 3)
    assert (near[W].hp, near[W].hidden, far[W].hp) == (7, True, 12)


@pytest.mark.parametrize(("faces", "stays"), [((5, 6), True), ((6, 6), False)])
def test_a_disguise_lasts_as_long_as_the_real_thing_would(faces, stays):
    car = civilian(Form())  # 12 HP
    false = Table("A..PW..X", P=DRUM, order="AXW", W=CAR | {"stated_hp": 20})
    false.battle = false.battle.with_guise(W, car)
    real = Table(
        "A..PW..X", P=DRUM, sides={1: {"wary": True}}, W=CAR | {"side": NEUTRAL, "kind": Kind.VEHICLE}
    )
    shown, _ = seen_by_side_1(false, *SHOOT, *faces)
    assert (false[W].hp, false[W].guise is not None) == (20 - sum(faces), stays)
    assert (shown == seen_by_side_1(real, *SHOOT, *faces)[0]) == stays


def test_a_blast_flattens_what_is_flimsy_and_nothing_else():
    table = Table("A.fPs.X ..+b~..", P=DRUM).play(*SHOOT, 1, 1)
    assert table.battle.board.rows == ("..,.,..", "..+,~..")


def test_a_vehicle_smashes_through_at_open_cost_and_it_stays_broken():
    table = Table("Afsb....X", A=CAR).play(Drive(Category.ALLEY, Heading.E))
    assert (table[A].square, table[A].hp, table.battle.board.rows) == ((6, 0), 12, (".,,,.....",))


def test_feet_and_skates_pay_for_it_and_a_jet_breaks_nothing():
    assert Table("Afs.X").plan(walk((1, 0), (2, 0))).route.cost == 5
    assert Table("Afs.X", A={"mode": Mode.SKATING}).plan(Skate(Heading.E, 2)).route.cost == 5
    jet = Table("Af......X", A=CAR | {"form": Form(flies=True)}).play(Drive(Category.ALLEY, Heading.E))
    assert jet.battle.board.rows == (".f.......",)


def test_smashing_through_ends_a_disguise():
    table = Table("Af......X", A=CAR)
    table.battle = table.battle.with_guise(A, civilian(Form()))
    assert table.play(Drive(Category.ALLEY, Heading.E))[A].guise is None
