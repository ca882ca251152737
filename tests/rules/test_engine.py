"""What must hold whatever is ordered: checked along random battles."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from game.model.battle import DiceState, Initiative, Objective
from game.model.events import DiceDrawn, apply_all
from game.model.unit import Mode
from game.rules import engine
from game.rules.actions import ACTIONS, Attack
from game.rules.refusal import RefusedError
from game.rules.secrets import secrecy
from tests.table import Table, X, draw, stock_cards

ARENA = """
    ..~..#..
    .AP.X.O.
    .BC+Y...
    .O.QZ.#.
    ........
"""


def random_battle(seed, book):
    random = Random(seed)
    sheets = {
        letter: {
            "cards": random.sample(list(stock_cards()), 5),
            "size": random.randint(2, 4),
            "speed": 2,
            "spark": 2,
        }
        for letter in "ABCXYZ"
    }
    sides = {1: {"objective": Objective.ESCAPE, "squares": [(7, 4)], "escapes": 2}} if seed % 2 else None
    battle = draw(
        ARENA,
        book=book,
        rounds=8,
        initiative=list(Initiative)[seed % 4],
        explore=seed % 3 == 0,
        sides=sides,
        **sheets,
    )
    return engine.start(replace(battle, dice=DiceState(seed))).battle


def any_order(battle, random):
    """Each kind of order is as likely as any other, so that the rare ones come up."""
    for action in random.sample(ACTIONS, len(ACTIONS)):
        if orders := [order for order, _ in engine.legal(battle, [action])]:
            return random.choice(orders)
    pytest.fail("no order is legal")


def assert_sound(battle):
    present = [unit for unit in battle.units.values() if unit.fighting]
    standing = [unit.square for unit in present if unit.carried_by is None and unit.aboard is None]
    assert len(standing) == len(set(standing))
    assert battle.turn.moves + battle.turn.actions <= 2
    for unit in present:
        assert not battle.board.terrain(unit.square).barred
        assert 0 < unit.hp <= unit.sheet.max_hp
        assert unit.spare_spark >= 0
        assert unit.mode is Mode.SKATING or not unit.rolling
        assert unit.mode is Mode.VEHICLE or not unit.driving
        assert unit.held_by or not unit.pinned
        if partner := battle.grappling_with(unit):
            assert (partner.fighting, unit.under_way, unit.square.distance(partner.square)) == (
                True,
                False,
                1,
            )
        if unit.carried_by:
            carrier = battle.units[unit.carried_by]
            assert (carrier.fighting, carrier.square) == (True, unit.square)


@pytest.mark.parametrize("book", ["d8", "2d6"])
@pytest.mark.parametrize("seed", range(8))
def test_a_random_battle_stays_sound_to_its_end(seed, book):
    battle, random = random_battle(seed, book), Random(seed)
    while battle.result is None:
        order = any_order(battle, random)
        assert engine.plan(secrecy.view(battle, battle.actor.side), order) == engine.plan(battle, order)
        after, events = engine.resolve(battle, order)
        assert apply_all(battle, events) == after
        assert_sound(battle := after)


def test_previewing_changes_nothing_not_even_the_dice_to_come():
    battle = replace(Table("A.X").battle, dice=DiceState(5))
    before, first = msgspec.json.encode(battle), engine.resolve(battle, Attack(X, "ranged"))
    for order, _ in engine.legal(battle):
        engine.suppose(battle, order)
    assert msgspec.json.encode(battle) == before
    assert engine.resolve(battle, Attack(X, "ranged")) == first


def test_a_refused_order_is_not_carried_out():
    with pytest.raises(RefusedError):
        Table("A.X").play(Attack(X, "melee"))


def test_no_side_is_shown_the_dice_to_come():
    battle = replace(Table("AX").battle, dice=DiceState(5))
    after, events = engine.resolve(battle, Attack(X, "melee"))
    shown = secrecy.witnessed(battle, events, 2)
    assert not any(isinstance(event, DiceDrawn) for event in shown)
    assert apply_all(secrecy.view(battle, 2), shown) == secrecy.view(after, 2) == replace(after, dice=None)
