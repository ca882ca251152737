import pytest

from game.model.card import AttackKind, Card
from game.model.sheet import Kind
from game.rules import engine
from game.rules.actions import Attack, Transform
from tests.table import A, B, Table, X, field

BOLT = Card("bolt", "Bolt", attack=AttackKind.SPECIAL)
HUMAN = {"kind": Kind.HUMAN, "strength": 2}


@pytest.mark.parametrize(
    ("weapon", "stat"), [("melee", "strength"), ("ranged", "skill"), ("bolt", "firepower")]
)
def test_an_attack_must_roll_strictly_under_its_stat(weapon, stat):
    attacker = {stat: 2, "cards": [BOLT]}
    assert Table("AX", A=attacker).play(Attack(X, weapon), 3, 5)[X].hp == 7
    assert Table("AX", A=attacker).play(Attack(X, weapon), 4)[X].hp == 12


def test_cover_adds_one_to_the_die_but_not_in_melee():
    table = Table("AX", A={"cards": [BOLT]}, X={"on": "+"})
    assert [table.modifiers(Attack(X, weapon)) for weapon in ("melee", "bolt")] == [{}, {"cover": -1}]
    assert table.play(Attack(X, "ranged"), 5)[X].hp == 12
    assert table.skip_to(A).play(Attack(X, "ranged"), 4, 3)[X].hp == 9


def test_a_natural_one_always_hits_and_doubles_the_damage():
    assert Table("AX", A={"stated_power": 0}).play(Attack(X, "melee"), 1, 5)[X].hp == 2


@pytest.mark.parametrize(("before", "after"), [(12, 11), (2, 1), (1, 1)])
def test_a_natural_eight_always_misses_and_costs_one_hp_but_never_the_last(before, after):
    table = Table("AX", A={"strength": 10, "hp": before}).play(Attack(X, "melee"), 8)
    assert (table[A].hp, table[X].hp) == (after, 12)


def test_at_zero_hp_a_unit_is_out():
    assert Table("AX", X={"hp": 6}).play(Attack(X, "melee"), 2, 5)[X].fighting
    assert not Table("AX", X={"hp": 5}).play(Attack(X, "melee"), 2, 5)[X].fighting


def test_hp_does_not_come_back():
    assert Table("AX", X={"hp": 5}).skip_to(A)[X].hp == 5


def test_there_is_no_trade():
    assert Table("AX").refusal(Attack(X, "melee", trade=1)) == "trade.too_much"


@pytest.mark.parametrize("book", ["d8", "2d6"])
@pytest.mark.parametrize(("weapon", "reach"), [("melee", 1), ("ranged", 3), ("bolt", 4)])
def test_reach_with_technique_five_and_special_eight(book, weapon, reach):
    for square, distance in {
        (1, 1): 1,
        (2, 0): 2,
        (2, 2): 3,
        (3, 1): 3,
        (3, 2): 4,
        (3, 3): 4,
        (5, 0): 5,
    }.items():
        table = Table(
            field(6, 4, A=(0, 0), X=square), book=book, A={"skill": 3, "firepower": 6, "cards": [BOLT]}
        )
        assert (table.refusal(Attack(X, weapon)) is None) == (distance <= reach)


def test_a_refusal_gives_its_numbers():
    refusal = engine.plan(Table("A...X", A={"skill": 3}).battle, Attack(X, "ranged"))
    assert refusal.values == {"distance": 4, "stat": "technique", "value": 5, "reach": 3}


def test_every_attack_needs_sight_which_only_walls_block():
    assert Table("A#X").refusal(Attack(X, "ranged")) == "sight.blocked"
    assert Table("A# #X").refusal(Attack(X, "melee")) == "sight.blocked"
    assert all(Table(f"A{between}X").refusal(Attack(X, "ranged")) is None for between in "O+~BYP")


def test_an_ally_is_no_target():
    assert Table("ABX").refusal(Attack(B, "melee")) == "reach.ally"


@pytest.mark.parametrize(("die", "hp"), [(3, 8), (1, 4), (4, 12)])
def test_an_unarmed_strike_deals_power_with_no_die(die, hp):
    assert Table("AX", A=HUMAN).play(Attack(X, "unarmed"), die)[X].hp == hp


def test_a_human_forms_no_weapons_and_cannot_transform():
    table = Table("AX", A={**HUMAN, "cards": [BOLT]})
    assert table.offered(Attack, Transform) == [Attack(X, "bolt"), Attack(X, "unarmed")]


def test_an_armed_unit_does_not_strike_unarmed():
    prod = Card("prod", "Prod", attack=AttackKind.MELEE, hands=1, charges=1)
    assert Table("AX").refusal(Attack(X, "unarmed")) == "cards.armed"
    table = Table("AX", A={**HUMAN, "cards": [prod]})
    assert table.refusal(Attack(X, "unarmed")) == "cards.armed"
    assert table.play(Attack(X, "prod"), 7).skip_to(A).refusal(Attack(X, "unarmed")) is None
