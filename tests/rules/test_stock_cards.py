"""Every stock card does what its numbers say, whatever they have been tuned to."""

import pytest

from game.model.card import AttackKind, Situation
from game.model.checks import D6, D8, total
from game.model.events import Damaged
from game.model.sheet import Kind
from game.model.unit import Mode
from game.rules.actions import Attack, Charge, Grab, Rally, Repair, Shield
from tests.table import A, B, Table, X, stock_cards

CARDS = list(stock_cards().values())
# A target that meets every situation at once: next to the attacker, larger, and moving.
TARGET = {"size": 4, "stated_hp": 999, "mode": Mode.SKATING, "rolling": True}
pytestmark = pytest.mark.parametrize("book", ["d8", "2d6"])


def cards(*effects):
    found = [card for card in CARDS if any(getattr(card, effect) for effect in effects)]
    assert found
    return pytest.mark.parametrize("card", found, ids=lambda card: card.id)


@cards("attack", "rides")
def test_a_weapon_or_ability(book, card):
    table = Table(
        "AXB" if card.radius else "AX..B",
        book=book,
        A={"cards": [card], "strength": 9, "firepower": 9, "skill": 9},
        X=TARGET,
    )
    order = Attack(X, card.id) if card.attack else Attack(X, card.rides.value, rider=card.id)
    if card.windup:
        table.play(Charge(card.id)).skip_to(A)
        assert card.when is not Situation.TARGET_MOVING, "the target has stopped by now"
    strikes = table.plan(order).strikes
    assert [strike.target for strike in strikes] == ([X, B] if card.radius else [X])
    assert table.modifiers(order).get(card.name, 0) == card.bonus

    if book == "d8":  # the highest roll that is critical, and 2 on every damage die
        hit, dice = [card.critical], card.dice or D8
        damage = max(0, 2 * dice.count + card.damage) * card.multiplier
    else:
        hit, dice, damage = [6, 6, 1, 1], D6, 9 + 2 + card.damage
    faces = hit + ([] if card.harmless else [2] * dice.count) + ([1, 1] if card.stun else [])
    table.play(order, *faces * len(strikes))
    assert 999 - table[X].hp == (0 if card.harmless else damage)
    assert table[X].stunned == card.stun
    assert table[A].charges_left(card) == (card.charges - 1 if card.charges else None)


@cards("armour", "guard")
@pytest.mark.parametrize("kind", [AttackKind.MELEE, AttackKind.RANGED])
def test_armour(book, card, kind):
    table, counts = Table("AX", book=book, X={"cards": [card]}), card.against in (None, kind)
    assert table.modifiers(Attack(X, kind.value)).get(card.name, 0) == -card.guard * counts
    table.play(Attack(X, kind.value), *([2, 8] if book == "d8" else [6, 6, 1, 1, 4]))
    assert table.happened(Damaged)[0].amount == 8 - card.armour * counts


@cards("unarmed")
def test_a_natural_weapon(book, card):
    table = Table("AX", book=book, A={"cards": [card], "kind": Kind.HUMAN}, X={"stated_hp": 99})
    table.play(Attack(X, "unarmed"), *([2] if book == "d8" else [6, 6, 1, 1, 2]))
    assert table[X].hp == 99 - 6 - card.unarmed


@cards("grapple", "repair", "rally")
def test_training(book, card):
    table = Table("BAX", book=book, A={"cards": [card]}, B={"hp": 1, "wounds": int(book == "2d6")})
    bonuses = [total(table.plan(order).attempt.check.modifiers) for order in (Grab(X), Repair(B), Rally())]
    assert bonuses == [card.grapple, card.repair, card.rally]


@cards("two_weapons")
def test_two_weapon_training(book, card):
    blade = next(card for card in CARDS if card.attack is AttackKind.MELEE and card.hands == 1)
    table = Table("AX", book=book, A={"cards": [card, blade]})
    assert table.modifiers(Attack(X, blade.id, second="ranged"), 1) == {}


@cards("shield")
def test_a_shield(book, card):
    assert Table("AX", book=book, A={"cards": [card]}).play(Shield(A, card.id))[A].shield == card.shield
