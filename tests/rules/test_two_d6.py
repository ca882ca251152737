"""An attack rolls the attacker's dice, then the defender's, then the damage."""

from functools import partial

import pytest

from game.model.card import AttackKind, Card
from game.rules.actions import Attack
from tests import table as tabletop
from tests.table import A, P, X, Y, walk

Table = partial(tabletop.Table, book="2d6")
HIT, MISS = (6, 6, 1, 1), (1, 1, 6, 6)
BOLT = Card("bolt", "Bolt", attack=AttackKind.SPECIAL)


@pytest.mark.parametrize(("own", "other"), [("strength", "speed"), ("speed", "strength")])
def test_in_melee_each_takes_its_better_stat_and_a_tie_goes_to_the_defender(own, other):
    table = Table("AX", A={own: 7}, X={other: 6})
    assert table.play(Attack(X, "melee"), 3, 3, 3, 4)[X].hp == 12
    assert table.play(Attack(X, "melee"), 3, 4, 3, 4, 2)[X].hp == (3 if own == "strength" else 6)


@pytest.mark.parametrize("weapon", ["ranged", "bolt"])
def test_a_shot_is_firepower_and_skill_against_speed_and_skill(weapon):
    table = Table("A.X", A={"firepower": 6, "skill": 3, "cards": [BOLT]}, X={"speed": 2, "skill": 5})
    assert table.play(Attack(X, weapon), 2, 3, 3, 4)[X].hp == 12  # 9 + 5 ties with 7 + 7
    assert table.play(Attack(X, weapon), 3, 3, 3, 4, 1)[X].hp == 12 - (6 + 1)


@pytest.mark.parametrize(
    ("size", "bonus", "factor"), [(1, 2, 1), (2, 1, 1), (3, 0, 1), (4, -1, 2), (5, -2, 3)]
)
def test_the_smaller_shoots_better_and_the_larger_hits_harder(size, bonus, factor):
    table = Table("AX", A={"size": size, "strength": 5}, X={"stated_hp": 99})
    assert sum(table.modifiers(Attack(X, "ranged")).values()) == bonus
    assert table.modifiers(Attack(X, "melee")) == {}
    table.play(Attack(X, "ranged"), *HIT, 2).play(Attack(X, "melee"), *HIT, 3)
    assert table[X].hp == 99 - (4 * factor + 2) - (5 * factor + 3)


def test_a_trade_moves_up_to_five_points_either_way():
    table = Table("AX")
    assert {table.refusal(Attack(X, "melee", trade=points)) for points in (6, -6)} == {"trade.too_much"}
    assert table.play(Attack(X, "melee", trade=3), 4, 5, 3, 3)[X].hp == 12
    assert table.play(Attack(X, "melee", trade=3), 5, 5, 3, 3, 1)[X].hp == 12 - (4 + 1 + 3)
    assert Table("AX").play(Attack(X, "melee", trade=-5), 1, 1, 3, 3, 3)[X].hp == 12 - (4 + 3 - 5)


def test_damage_is_never_below_zero():
    assert Table("AX", A={"strength": 1}).play(Attack(X, "melee", trade=-5), *HIT, 1)[X].hp == 12


def test_a_trade_needs_a_damage_roll():
    lance = Card("lance", "Lance", attack=AttackKind.SPECIAL, harmless=True, stun=True)
    assert Table("AX", A={"cards": [lance]}).refusal(Attack(X, "lance", trade=1)) == "trade.needs_both_rolls"


@pytest.mark.parametrize(
    ("damage", "hp", "wounds"), [(11, 1, 0), (12, 12, 1), (15, 9, 1), (24, 12, 2), (29, 7, 2), (35, 1, 2)]
)
def test_one_hit_carries_on_through_the_tiers(damage, hp, wounds):
    table = Table("AX", A={"strength": damage - 1}).play(Attack(X, "melee"), *HIT, 1)
    assert (table[X].hp, table[X].wounds, table[X].fighting) == (hp, wounds, True)


def test_the_third_tier_incapacitates():
    assert not Table("AX", A={"strength": 35}).play(Attack(X, "melee"), *HIT, 1)[X].fighting


def test_wounded_is_penalty_three_on_attack_and_defence_but_not_on_damage():
    table = Table("AX", A={"wounds": 1})
    assert table.play(Attack(X, "melee"), 4, 5, 3, 3)[X].hp == 12
    assert table.play(Attack(X, "melee"), 5, 5, 3, 3, 2)[X].hp == 6
    table = Table("AX", X={"wounds": 1})
    assert table.play(Attack(X, "melee"), 1, 2, 3, 3)[X].hp == 12
    assert table.play(Attack(X, "melee"), 2, 2, 3, 3, 2)[X].hp == 6


def test_critical_rolls_one_die_and_keeps_the_penalty():
    table = Table("AX", A={"wounds": 2})
    assert table.play(Attack(X, "melee"), 5, 1, 1)[X].hp == 12
    assert table.play(Attack(X, "melee"), 6, 1, 1, 2)[X].hp == 6
    assert Table("AX", X={"wounds": 2}).play(Attack(X, "melee"), 2, 2, 6, 2)[X].hp == 6


@pytest.mark.parametrize(("lasting", "hp"), [(False, 12), (True, 5)])
def test_hp_refills_as_the_round_begins_and_wounds_stay(lasting, hp):
    table = Table("AXYP", lasting_damage=lasting, X={"hp": 5, "wounds": 1}, P={"hp": 1})
    assert table.skip_to(Y)[X].hp == 5
    table.skip_to(A)
    assert (table[X].hp, table[X].wounds, table[P].hp) == (hp, 1, 1)


def test_a_prop_has_one_tier():
    assert not Table("APX").play(Attack(P, "melee"), *HIT, 1)[P].fighting


def test_giving_up_the_move_buys_a_second_action():
    table = Table("..AX").play(Attack(X, "melee"), *MISS).play(Attack(X, "melee"), *MISS)
    assert (table.refusal(walk((1, 0))), table.refusal(Attack(X, "melee"))) == (
        "turn.no_move",
        "turn.no_action",
    )
    table.skip_to(A).play(Attack(X, "melee"), *MISS).play(walk((1, 0)))
    assert table.refusal(Attack(X, "ranged")) == "turn.no_action"
