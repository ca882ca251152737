"""What a card says to roll, against the rules worked by hand and against play itself."""

import pytest
from msgspec.structs import replace

from game.content.library import Library
from game.model.battle import HouseRule
from game.model.sheet import Kind
from game.printing.requests import BattlePages
from game.printing.rolls import TableRolls
from game.rules.actions import Attack
from tests.printing.pages import battle_pages, text_of
from tests.table import A, Table, X, card, draw

SCOUT = {
    "strength": 3,
    "speed": 5,
    "endurance": 4,
    "courage": 2,
    "firepower": 4,
    "skill": 4,
    "size": 3,
    "form_speed": 10,
    "cards": ["needle-pistol", "arc-bolt", "field-kit"],
}


def rolls(unit=SCOUT, house=(), **settings):
    battle = draw("A.X", A=unit, **settings)
    battle = replace(battle, options=battle.options.with_house(house))
    return TableRolls(battle, battle.units[A].sheet)


def attacks(table_rolls):
    return {line.name: line[2:] for line in table_rolls.attacks()}


def test_d8_attacks():
    assert attacks(rolls()) == {
        "Formed blade": ("1", "roll under 5", "1d8", "×2 on 1"),
        "Formed blaster": ("3", "roll under 6", "1d8", "×2 on 1"),
        "Needle Pistol": ("3", "roll under 7", "1d4−1", "×2 on 1–2"),
        "Arc Bolt": ("3", "roll under 7", "1d8+2", "×2 on 1"),
        "Unarmed (grapple)": ("1", "roll under 5", "5", "×2 on 1"),
        "Ram (skating)": ("1", "roll under 8", "5", "×2 on 1"),
    }


def test_2d6_attacks_and_defences():
    scout = rolls(book="2d6")
    assert attacks(scout)["Formed blade"] == ("1", "2d6+5", "1d6+3", "+3")
    assert attacks(scout)["Needle Pistol"] == ("3", "2d6+9", "1d6+3", "+4")
    assert scout.defences() == {"melee": "2d6+5", "shots": "2d6+9"}
    assert scout.initiative() == "2d6+6"


def test_house_rules_change_the_numbers():
    house = frozenset({HouseRule.SIZE_DIFFERENCE, HouseRule.SCALED_RANGES})
    line = attacks(rolls(book="2d6", scale="chase", house=house))["Formed blaster"]
    assert line == ("1", "2d6+8", "1d6", "+4 (or under)")


@pytest.mark.parametrize(
    ("scale", "walk", "skate", "drive"),
    [
        ("normal", "up to 5, sprint 10", "5 to 10, sprint 20", [0, 10, 20, 30, 40]),
        ("chase", "up to 2, sprint 4", "2 to 4, sprint 7", [0, 4, 7, 10, 14]),
    ],
)
def test_movement_in_each_mode(scale, walk, skate, drive):
    assert rolls(scale=scale).moves() == {"Walk": walk, "Skate": skate}
    assert list(rolls(scale=scale).speeds().values()) == drive


def test_a_bonus_that_is_in_a_roll_is_not_there_to_be_added_again():
    assert rolls().checks()["Repair"] == "2d6 over 4"  # 10, less Skill 4 and the kit's 2
    assert rolls().effects(card("field-kit")) == "Its bonus to repair is counted above."
    assert rolls().effects(card("arc-bolt")) == "Special attack."


def test_a_crate_has_no_skates_if_they_come_from_the_form():
    crate = {"form": Library().forms["crate"]}
    assert "Skate" in rolls(crate).moves()
    housed = rolls(crate, {HouseRule.SKATES_FROM_FORM})
    assert (list(housed.moves()), housed.speeds()) == (["Walk"], {})
    assert "Ram (skating)" not in attacks(housed)


def test_a_turret_has_only_what_it_can_do():
    turret = rolls({"kind": Kind.TURRET, "cards": ["service-pistol"]})
    assert (list(attacks(turret)), turret.moves(), list(turret.checks())) == (
        ["Service Pistol"],
        {},
        ["Resist a stun"],
    )


@pytest.mark.parametrize("weapon", ["ranged", "needle-pistol", "arc-bolt"])
def test_the_printed_number_is_where_play_turns_from_hit_to_miss(weapon):
    line = next(line for line in rolls().attacks() if line.card.id == weapon)
    under = int(line.roll.removeprefix("roll under "))
    hit, miss = (Table("A.X", A=SCOUT) for _ in range(2))
    assert hit.play(Attack(X, weapon), under - 1, 4)[X].hp < miss.play(Attack(X, weapon), under)[X].hp
    assert miss[X].hp == miss[X].sheet.max_hp


def test_a_card_has_tracks_to_mark_and_a_standee_for_each_mode():
    page, blank = battle_pages(draw("A..", A=SCOUT, book="2d6"), BattlePages.UNITS)
    text = text_of(page)
    assert "HP 12 11 10 9 8 7 6 5 4 3 2 1 Wounds Wounded Critical Incapacitated" in text
    assert "Spark Points" in text
    assert [text.count(mode) for mode in ("WALKING", "SKATING", "DRIVING")] == [2, 2, 2]  # front and back
    assert "Making a character" in text_of(blank)
