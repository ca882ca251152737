"""Legal builds, and what they cost."""

import pytest
from msgspec.structs import replace

from game.content.library import Library
from game.model.battle import Book
from game.model.card import AttackKind, Card
from game.model.sheet import STATS, Form, Kind, Sheet
from game.rules.characters.building import FORMS, why_not_step
from game.rules.characters.prices import BUDGET, PRICES, card_price, price, why_unaffordable
from game.rules.characters.strength import strength

LIBRARY = Library()
PLATE = LIBRARY.cards["alloy-plate"]


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"skill": 3}, "1 point left"),
        ({"skill": 6}, "2 points over its 25"),
        ({"skill": 0, "speed": 8}, "Skill must be from 1 to 10"),
        ({"skill": 11, "earned": 7}, "Skill must be from 1 to 10"),
        ({"size": 6}, "Size must be from 1 to 5"),
        ({"rank": 2}, "Rank 2 comes with 3 earned points"),
        ({"name": " "}, "needs a name"),
        ({"kind": Kind.HUMAN}, "Only a Cybertronian"),
        ({"stated_hp": 12}, "must come from its stats"),
        ({"cards": (PLATE,) * 5}, "can carry 4"),
        ({"form": Form("truck", 10)}, "A truck has Speed 9"),
        ({"form": Form("car")}, "one of the eight"),
    ],
)
def test_an_illegal_build_says_why_and_nothing_else(changes, said):
    (fault,) = LIBRARY.faults(replace(Sheet(), **changes))
    assert said in fault


def test_what_a_character_has_earned_is_legal():
    assert not LIBRARY.faults(Sheet(rank=2, strength=5, speed=5, skill=6, earned=4, spark=9))


def test_a_stat_is_raised_with_the_last_point_and_not_without_it():
    assert why_not_step(Sheet(courage=1), "skill", 1) is None
    assert "No points" in why_not_step(Sheet(), "skill", 1)
    assert "above 10" in why_not_step(Sheet(skill=10, earned=9), "skill", 1)
    assert "below 1" in why_not_step(Sheet(courage=1), "courage", -1)


@pytest.mark.parametrize("book", Book)
def test_each_purchase_is_refused_one_point_short_and_leaves_nothing_at_its_price(book):
    prices = PRICES[book]
    plain = prices.sizes[2]
    feeble = Sheet(**dict.fromkeys(STATS, 1))  # its fighting strength is worth less than any Size
    gear = [card for card in LIBRARY.cards.values() if card.trail or card.jump or card.rally]
    purchases = [
        *((replace(feeble, size=size), cost) for size, cost in enumerate(prices.sizes, 1)),
        (replace(feeble, rank=3), plain + 2 * prices.rank),
        (replace(feeble, strength=6), plain),
        *((replace(feeble, size=1, **{stat: 7}), plain + each) for stat, each in prices.points.items()),
        (replace(feeble, endurance=6), plain + 2 * prices.hp),
        *((replace(feeble, cards=(card,)), plain + card_price(card, book)) for card in gear),
    ]
    for sheet, cost in purchases:
        assert "1 over" in why_unaffordable([sheet], book, cost - 1)
        assert (why_unaffordable([sheet], book, cost), price([sheet], book)) == (None, cost)


def test_fighting_strength_is_worked_out_from_a_duel():
    # Technique and Power 6 hit on 1 to 5, and a 1 doubles the d8. The ordinary robot's Technique is 7.
    assert strength(Sheet(), Book.D8) == pytest.approx((0.5 + 6 / 8 * 4.5, 12 / (0.5 + 7 / 8 * 4.5), 3, 4))


@pytest.mark.parametrize("book", Book)
def test_a_weapon_costs_more_in_better_hands_and_gear_costs_the_same(book):
    def added(sheet, card):
        return price([replace(sheet, cards=(LIBRARY.cards[card],))], book) - price([sheet], book)

    poor, fine = Sheet(skill=2, firepower=2), Sheet(skill=6, firepower=6, endurance=6)
    assert added(fine, "service-pistol") > 2 * added(poor, "service-pistol")
    assert added(fine, "jump-jets") == added(poor, "jump-jets") > 0


def test_a_card_is_priced_by_the_effects_that_its_rulebook_counts():
    maul = Card("maul", "Maul", attack=AttackKind.MELEE, hands=2, damage=4, multiplier=4)
    assert [card_price(maul, book) for book in Book] == [3, 2]
    assert all(card_price(card, book) > 0 for card in LIBRARY.cards.values() for book in Book)


def test_a_squad_has_six_members_at_the_most():
    assert [why_unaffordable([Sheet()] * count, Book.D8, 999) is None for count in (6, 7)] == [True, False]


def test_the_stock_characters_are_legal_and_cover_every_form_in_two_factions():
    library = Library()
    cast = [sheet for sheet in map(library.named, library.sheet_files) if sheet.motto]
    assert len(cast) >= 12
    assert all(sheet.role and sheet.motive and not library.faults(sheet) for sheet in cast)
    assert {sheet.form.name for sheet in cast} == set(FORMS)
    assert {sheet.faction for sheet in cast} == {"Dawn Guard", "Ash Legion"}
    assert max(sheet.speed * sheet.height / 4 for sheet in cast) <= 5  # the 2d6 stride


@pytest.mark.parametrize("book", Book)
def test_the_usual_budget_buys_any_stock_squad(book):
    library = Library()
    squads = [library.members(library.squad(path)) for path in library.squad_files.values()]
    assert [why_unaffordable(squad, book, BUDGET) for squad in squads] == [None] * len(squads)
