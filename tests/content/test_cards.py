"""Cards as people type them."""

import pytest
from msgspec.structs import replace

from game.content.cards import read_cards
from game.content.errors import BadFileError
from game.content.library import Library
from game.model.card import AttackKind, Card, Situation
from game.model.checks import Dice
from game.rules.actions import Attack
from tests.table import Table, X


@pytest.fixture
def read(home):
    def read(text):
        (home / "cards").mkdir(parents=True, exist_ok=True)
        (home / "cards" / "mine.toml").write_text(text, encoding="utf-8")
        return read_cards(home / "cards" / "mine.toml") and Library().cards

    return read


def test_there_are_at_least_24_stock_cards_and_no_two_do_the_same():
    cards = Library().cards.values()
    assert len({replace(card, id="", name="", text="", icon="") for card in cards}) == len(cards) >= 24
    assert all(card.text and card.icon for card in cards)


def test_words_and_numbers_may_be_typed_loosely(read):
    cards = read(
        '["Big Stick"]\nAttack = " Melee "\ndice = "D10"\nbonus = "−1"\nwhen = "Target larger"\nstun = "yes"'
    )
    assert cards["big-stick"] == Card(
        "big-stick",
        "Big stick",
        attack=AttackKind.MELEE,
        hands=1,
        dice=Dice(1, 10),
        bonus=-1,
        when=Situation.TARGET_LARGER,
        stun=True,
    )


def test_a_new_card_plays_with_no_code(read):
    card = read('[thumper]\nattack = "special"\ndice = "2d4"\ndamage = 1\ncharges = 1')["thumper"]
    assert Table("AX", A={"cards": [card]}).play(Attack(X, "thumper"), 2, 3, 4)[X].hp == 4


def test_a_players_card_replaces_the_stock_one_with_its_id(read):
    assert read("[alloy-plate]\narmour = 9")["alloy-plate"].armour == 9


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ('attack = "melee"', "outside any card"),
        (
            '[club]\nattack = "meele"',
            'card [club]: attack is "meele", which the game doesn\'t know. Did you mean melee?',
        ),
        ('[club]\nattack = "melee"\ndice = "1d8+2"', 'like "2d6"'),
        ('[club]\nattack = "melee"\nhands = 3', "from 0 to 2"),
        ("[vest]\narmor = 1", "Did you mean armour?"),
        ("[club]\ndamage = 2", "Add attack or rides"),
        ('[club]\nattack = "melee"\nrides = "melee"', "Keep one"),
        ('[club]\nrides = "melee"\nradius = 1', "Add attack"),
        ('[club]\nattack = "melee"\nshield = 3', "an Action of its own"),
        ('[club]\nattack = "melee"\ncritical = 2\nwhen = "steady"', "when limits bonus and damage"),
        ('[club]\nattack = "melee"\nagainst = "ranged"', "against limits armour and guard"),
        ('[melee]\nattack = "melee"', "uses this id itself"),
        ("[big-vest]\narmour = 1\n[Big_Vest]\narmour = 2", "the same id"),
    ],
)
def test_a_mistake_names_the_file_and_the_cause(read, typed, said):
    with pytest.raises(BadFileError) as caught:
        read(typed)
    assert "mine.toml: " in str(caught.value)
    assert said in str(caught.value)
