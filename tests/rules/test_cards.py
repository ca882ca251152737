"""Each effect that a card can have, on cards made for the purpose."""

import pytest

from game.model.card import AttackKind, Card, Situation
from game.model.checks import Dice
from game.model.events import Attacked
from game.model.sheet import Kind
from game.model.unit import Mode
from game.rules.actions import Attack, Charge, CoupDeGrace, EndTurn, Rally, Repair, Shield
from tests.table import A, B, C, P, Table, X, Y, Z, walk

MELEE, RANGED, SPECIAL = AttackKind
HIT, MISS = (6, 6, 1, 1), (1, 1, 6, 6)
BOOKS = pytest.mark.parametrize(("book", "hit", "damage"), [("d8", (2, 5), 5), ("2d6", (*HIT, 1), 5)])
TOUGH = {"stated_hp": 99}


def holding(copies=1, **effects):
    return {"cards": [Card("it", "It", **effects)] * copies}


def blade(copies=1, **effects):
    return holding(copies, **{"attack": MELEE, "hands": 1, **effects})


@pytest.mark.parametrize(
    ("faces", "damage"), [((1, 4, 5), 33), ((3, 4, 5), 33), ((4, 4, 5), 11), ((6, 1, 1), 4), ((7,), 0)]
)
def test_under_d8_a_weapon_changes_roll_dice_damage_critical_range_and_multiplier(faces, damage):
    axe = blade(bonus=1, damage=2, dice=Dice(2, 6), critical=3, multiplier=3)
    assert Table("AX", A=axe, X=TOUGH).play(Attack(X, "it"), *faces)[X].hp == 99 - damage


def test_a_wider_critical_must_still_hit():
    assert Table("AX", A={**blade(critical=3), "strength": 1}).play(Attack(X, "it"), 3)[X].hp == 12


def test_under_2d6_only_flat_modifiers_count():
    axe = blade(bonus=1, damage=2, dice=Dice(2, 8), critical=3, multiplier=3)
    assert Table("AX", book="2d6", A=axe).play(Attack(X, "it"), 1, 1, 1, 1, 3)[X].hp == 12 - (4 + 3 + 2)


@pytest.mark.parametrize(
    ("when", "target", "counts"),
    [
        (Situation.ADJACENT, {}, False),
        (Situation.STEADY, {}, True),
        (Situation.TARGET_MOVING, {"mode": Mode.SKATING}, False),
        (Situation.TARGET_MOVING, {"mode": Mode.SKATING, "rolling": True}, True),
        (Situation.TARGET_LARGER, {}, False),
        (Situation.TARGET_LARGER, {"size": 4}, True),
    ],
)
def test_a_situation_limits_a_bonus(when, target, counts):
    table = Table("A.X", A=holding(attack=RANGED, bonus=2, when=when), X=target)
    assert ("It" in table.modifiers(Attack(X, "it"))) == counts


@pytest.mark.parametrize(("when", "damage"), [(Situation.ADJACENT, 5), (Situation.STEADY, 3)])
def test_stepping_up_makes_a_shot_adjacent_but_not_steady(when, damage):
    table = Table("A.X", A=holding(attack=RANGED, damage=2, when=when)).play(walk((1, 0)))
    assert table.play(Attack(X, "it"), 2, 3)[X].hp == 12 - damage


@pytest.mark.parametrize(
    ("weapon", "faces", "damage"),
    [("ranged", (2, 5), 3), ("ranged", (1, 5), 6), ("ranged", (2, 1), 0), ("melee", (2, 5), 5)],
)
def test_armour_comes_off_before_doubling_and_a_second_copy_adds_nothing(weapon, faces, damage):
    table = Table("AX", X=holding(2, armour=2, against=RANGED))
    assert table.play(Attack(X, weapon), *faces)[X].hp == 12 - damage


@BOOKS
def test_two_weapons_are_two_attacks_and_the_second_has_penalty_one(book, hit, damage):
    table, both = Table("AX", book=book, A=blade()), Attack(X, "it", second="ranged")
    assert [table.modifiers(both, strike) for strike in (0, 1)] == [{}, {"second_weapon": -1}]
    table.play(both, *hit, *hit)
    assert (table[X].hp, table.battle.turn.actions) == (12 - 2 * damage, 1)


def test_training_lifts_the_penalty():
    assert Table("AX", A=blade(two_weapons=True)).modifiers(Attack(X, "it", second="melee"), 1) == {}


@pytest.mark.parametrize(
    ("unit", "first", "second", "legal"),
    [
        (blade(), "melee", "ranged", False),
        (blade(), "it", "it", False),
        (blade(2), "it", "it", True),
        (blade(), "ranged", "it", True),
        (blade(hands=2), "it", "melee", False),
    ],
)
def test_a_pair_is_two_one_handed_cards_or_one_and_a_formed_weapon(unit, first, second, legal):
    assert (Table("AX", A=unit).refusal(Attack(X, first, second)) is None) == legal


def test_the_second_weapon_meets_the_target_as_the_first_left_it():
    table = Table("AX", book="2d6", A=blade(), X={"hp": 5})
    table.play(Attack(X, "it", "melee"), *HIT, 1, 3, 3, 3, 4, 1)  # 6 - 1 beats 7 - 3
    assert (table[X].wounds, table[X].hp) == (1, 7)
    assert (
        len(Table("AXY", A=blade(), X={"hp": 1}).play(Attack(X, "it", "melee"), 2, 1).happened(Attacked)) == 1
    )


def test_a_charge_is_spent_hit_or_miss():
    table = Table("AX", A=holding(attack=SPECIAL, charges=2))
    table.play(Attack(X, "it"), 7).skip_to(A).play(Attack(X, "it"), 2, 1).skip_to(A)
    assert table.refusal(Attack(X, "it")) == "cards.no_charges"


@BOOKS
def test_a_rider_is_part_of_its_own_kind_of_attack(book, hit, damage):
    table = Table("AX", book=book, A=holding(rides=RANGED, damage=3, charges=1))
    assert table.refusal(Attack(X, "melee", rider="it")) is not None
    assert table.play(Attack(X, "ranged", rider="it"), *hit)[X].hp == 12 - damage - 3
    assert table.skip_to(A).refusal(Attack(X, "ranged", rider="it")) == "cards.no_charges"


@BOOKS
def test_a_burst_catches_friends_and_spares_its_user(book, hit, damage):
    table = Table("AXYZ .B..", book=book, A=holding(attack=SPECIAL, radius=1, charges=2))
    table.play(Attack(X, "it"), *hit * 3)
    assert [12 - table[unit].hp for unit in (A, B, X, Y, Z)] == [0, damage, damage, damage, 0]
    assert table[A].charges_used == ("it",)


def test_a_wall_shelters_from_a_burst():
    table = Table("AX#Y", A=holding(attack=SPECIAL, radius=2))
    assert [strike.target for strike in table.plan(Attack(X, "it")).strikes] == [X]


@pytest.mark.parametrize(("book", "hit"), [("d8", (2,)), ("2d6", HIT)])
def test_a_stun_lasts_to_the_end_of_the_next_turn_unless_courage_beats_ten(book, hit):
    rolling = {"mode": Mode.SKATING, "rolling": True}
    table = Table("AXY", book=book, A=holding(attack=SPECIAL, harmless=True, stun=True), X=rolling)
    assert not table.play(Attack(X, "it"), *hit, 4, 5)[X].stunned
    table = Table("AXY", book=book, A=holding(attack=SPECIAL, harmless=True, stun=True), X=rolling)
    table.play(Attack(X, "it"), *hit, 4, 4)
    assert (table[X].stunned, table[X].rolling, table[X].hp) == (True, False, 12)
    assert (table.play(EndTurn()).actor, table[X].stunned) == (Y, False)


@BOOKS
def test_a_shield_soaks_damage_until_it_is_gone(book, hit, damage):
    table = Table("ABXY", book=book, A=holding(shield=7, charges=1)).play(Shield(B, "it"))
    table.skip_to(X).play(Attack(B, "ranged"), *hit)
    assert (table[B].shield, table[B].hp) == (2, 12)
    table.skip_to(Y).play(Attack(B, "ranged"), *hit)
    assert (table[B].shield, table[B].hp) == (0, 12 - (2 * damage - 7))


@BOOKS
def test_a_cannon_fires_on_the_turn_after_it_is_charged_and_no_other(book, hit, damage):
    table = Table("AX", book=book, A=holding(attack=SPECIAL, windup=True))
    assert table.refusal(Attack(X, "it")) == "cards.not_charged"
    assert table.play(Charge("it")).refusal(Attack(X, "it")) is not None
    assert table.skip_to(A).play(Attack(X, "it"), *hit)[X].hp == 12 - damage
    assert (
        table.skip_to(A).play(Charge("it")).skip_to(A).skip_to(A).refusal(Attack(X, "it"))
        == "cards.not_charged"
    )


def test_claws_add_to_an_unarmed_strike_only():
    table = Table("AX", A={**holding(unarmed=2), "kind": Kind.HUMAN})
    assert table.play(Attack(X, "unarmed"), 2)[X].hp == 12 - (6 + 2)
    assert Table("AX", A=holding(unarmed=2)).play(Attack(X, "melee"), 2, 1)[X].hp == 11


def test_a_card_is_picked_up_by_ending_a_leg_on_it():
    (card,) = blade()["cards"]
    table = Table("A..X", pickups={(1, 0): card}).play(walk((1, 0), (2, 0)))
    assert table[A].sheet.cards == ()
    table.play(walk((1, 0)))
    assert (table[A].sheet.cards, table.battle.pickups) == ((card,), ())


@pytest.mark.parametrize(
    ("book", "faces", "hp"),
    [("d8", (5, 3), 2), ("d8", (5, 4), 0), ("d8", (6,), 0), ("2d6", (1, 4, 5), 2), ("2d6", (1, 4, 4), 0)],
)
def test_a_coup_de_grace_is_a_sure_critical_then_a_power_check_with_penalty_two(book, faces, hp):
    table = Table("ABXY", book=book, order="BAXY", X={"stunned_by": A}).play(CoupDeGrace(X, "melee"), *faces)
    assert (table[X].hp, table[X].fighting) == (hp, hp > 0)


@pytest.mark.parametrize(
    ("picture", "target", "refusal"),
    [
        ("AXB", {"stunned_by": B}, None),
        ("AXB", {"held_by": B, "pinned": True}, None),
        ("AXB", {"held_by": B}, "coup.not_helpless"),
        ("AXB", {"stunned_by": A}, "coup.not_helpless"),
        ("AXB", {"held_by": A, "pinned": True}, "coup.not_helpless"),
        ("A.XB", {"stunned_by": B}, "reach.not_adjacent"),
    ],
)
def test_a_coup_de_grace_needs_an_adjacent_target_made_helpless_by_another(picture, target, refusal):
    assert Table(picture, X=target).refusal(CoupDeGrace(X, "ranged")) == refusal


@pytest.mark.parametrize(("die", "hp"), [(3, 8), (8, 12)])
def test_a_d8_repair_is_a_skill_task_that_restores_1d8_once(die, hp):
    table = Table("ABX", B={"hp": 5})
    assert table.play(Repair(B), 3, 3)[B].hp == 5
    assert table.skip_to(A).play(Repair(B), 3, 4, die)[B].hp == hp
    assert table.skip_to(A).refusal(Repair(B)) == "repair.once"


def test_a_2d6_repair_restores_one_tier():
    assert Table("ABX", book="2d6", B={"wounds": 2}).play(Repair(B), 3, 4)[B].wounds == 1


def test_repair_is_for_a_hurt_adjacent_ally():
    table = Table("BAX.C", A={"hp": 1}, C={"hp": 1}, X={"hp": 1})
    assert [table.refusal(Repair(unit)) for unit in (A, B, C, X)] == [
        "reach.self",
        "repair.unhurt",
        "reach.not_adjacent",
        "reach.not_ally",
    ]


@pytest.mark.parametrize(("book", "miss"), [("d8", (7,)), ("2d6", MISS)])
def test_a_rally_is_courage_plus_rank_and_lasts_for_each_allys_next_attack(book, miss):
    table = Table("A#BXP", book=book, A={"rank": 2})
    assert not table.play(Rally(), 3, 3)[B].rallied
    table.skip_to(A).play(Rally(), 3, 4)
    assert [table[unit].rallied for unit in (A, B, X, P)] == [False, True, False, False]
    assert table.skip_to(B).skip_to(B).modifiers(Attack(X, "melee")) == {"rallied": 1}
    assert not table.play(Attack(X, "melee"), *miss)[B].rallied
