"""Each switch, off and on, worked by hand."""

from fractions import Fraction

import pytest

from game.model.battle import AS_WRITTEN, HouseRule, Options
from game.model.checks import Outcome
from game.model.events import Rolled
from game.model.geometry import Heading
from game.model.sheet import Form
from game.model.unit import Category, Jamming, Mode
from game.rules.actions import Attack, CoupDeGrace, Drive, Push, Rally, Transform
from game.rules.checks import chance
from game.rules.odds import odds
from game.rules.secrets.electronics import jammers
from game.text.codex import stock_codex
from tests.table import A, B, P, Table, X


def both(rule, picture, **settings):
    """The same table with the rule off, and on."""
    return Table(picture, **settings), Table(picture, house_rules=(HouseRule(rule),), **settings)


def lost(table, unit):
    return table[unit].sheet.max_hp - table[unit].hp


@pytest.mark.parametrize(
    ("own", "other", "usual", "written"), [(3, 3, 6, 2), (4, 2, 14, 10), (2, 4, 6, 10), (4, 3, 10, 6)]
)
def test_size_difference_multiplies_by_the_gap_itself(own, other, usual, written):
    off, on = both("size-difference", "AX", book="2d6", A={"size": own}, X={"size": other, "stated_hp": 50})
    # Strength 4, and a 2 for damage.
    assert [lost(t.play(Attack(X, "melee"), 6, 6, 1, 1, 2), X) for t in (off, on)] == [usual, written]


def test_wounds_on_damage_takes_three_off():
    off, on = both("wounds-on-damage", "AX", book="2d6", A={"wounds": 1})
    assert [lost(t.play(Attack(X, "melee"), 6, 6, 1, 1, 2), X) for t in (off, on)] == [6, 3]


def test_full_collisions_allow_no_endurance_and_no_dodge():
    off, on = both("full-collisions", "A.X", A={"mode": Mode.VEHICLE, "category": Category.ALLEY})
    off.play(Drive(Category.ALLEY, Heading.E), 5, 5, 2)  # 10, less Endurance 4, halved by the dodge
    on.play(Drive(Category.ALLEY, Heading.E), 5, 5)
    assert [(lost(t, A), lost(t, X)) for t in (off, on)] == [(10, 3), (10, 10)]


@pytest.mark.parametrize(("skill", "usual", "scaled"), [(4, 3, 1), (5, 4, 2), (10, 6, 2), (11, 7, 3)])
def test_scaled_ranges_are_a_third_rounded_up_on_a_chase_map_only(skill, usual, scaled):
    def reach(scale, which):
        tables = (
            both("scaled-ranges", f"A{'.' * gap}X", scale=scale, A={"skill": skill}) for gap in range(9)
        )
        return sum(pair[which].refusal(Attack(X, "ranged")) is None for pair in tables)

    assert [reach("chase", 0), reach("chase", 1), reach("normal", 1)] == [usual, scaled, usual]


@pytest.mark.parametrize("helpless", [{"stunned_by": A}, {"held_by": A, "pinned": True}])
def test_any_coup_lets_the_one_that_made_it_helpless_finish_it(helpless):
    off, on = both("any-coup", "AX", X=helpless)
    assert [t.refusal(CoupDeGrace(X, "melee")) for t in (off, on)] == ["coup.not_helpless", None]
    assert on.offered(CoupDeGrace)


@pytest.mark.parametrize("pair", [("melee", "ranged"), ("melee", "melee"), ("ranged", "ranged")])
def test_formed_pair_needs_no_card(pair):
    off, on = both("formed-pair", "AX")
    assert off.refusal(Attack(X, *pair)) == "cards.not_a_pair"
    assert [odds(strike).hit for strike in on.plan(Attack(X, *pair)).strikes] == [
        Fraction(5, 8),
        Fraction(4, 8),
    ]


def test_jam_allies_spares_nobody_and_only_the_others_roll():
    off, on = both("jam-allies", "AB.......X", A={"jam": Jamming(12, until=9)})
    assert [[bool(jammers(t.battle, t[unit])) for unit in (A, B)] for t in (off, on)] == [
        [False] * 2,
        [True] * 2,
    ]
    assert [t.refusal(Rally()) for t in (off, on)] == [None, "rally.nobody"]
    on.skip_to(B, 5).skip_to(A)  # ECM 8 + 5 beats 12
    assert [bool(jammers(on.battle, on[unit])) for unit in (A, B)] == [True, False]


def test_eights_only_miss_spares_other_checks_but_not_attacks():
    off, on = both("eights-only-miss", "AP. X..", A={"stated_power": 9})
    assert [chance(t.plan(Push(P)).attempt.check) for t in (off, on)] == [Fraction(7, 8), 1]
    assert odds(on.plan(Attack(X, "melee")).strikes[0]).hit == Fraction(7, 8)
    assert on.play(Push(P), 8).happened(Rolled)[0].outcome is Outcome.SUCCESS


def test_skates_from_form_grounds_a_crate():
    off, on = both("skates-from-form", "AX", A={"form": Form("crate").shell})
    assert [t.refusal(Transform(Mode.SKATING)) for t in (off, on)] == [None, "skating.no_wheels"]
    assert both("skates-from-form", "AX")[1].refusal(Transform(Mode.SKATING)) is None


def test_lasting_damage_is_in_the_list_but_not_as_written():
    assert Options(lasting_damage=True).house == {HouseRule.LASTING_DAMAGE}
    assert Options().with_house(HouseRule).lasting_damage
    assert Options().with_house(AS_WRITTEN).house == set(HouseRule) - {HouseRule.LASTING_DAMAGE}


@pytest.mark.parametrize("rule", HouseRule)
def test_each_is_told_under_the_rule_that_it_changes(rule):
    entry, words = stock_codex().house_rules[rule]
    assert any(words.change in line for line in stock_codex().entries[entry].rulings)
