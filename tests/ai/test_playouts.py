import pytest

from game.ai.playouts import Opening, Playouts
from game.ai.worth import LAST_HP
from game.model.geometry import Square
from game.rules.actions import Attack
from tests.table import A, Table, X


def values(table, openings, turns):
    return Playouts(table.battle, [table[A], table[X]], openings, samples=256, seed=1).values(turns)


def test_an_opening_attack_lands_as_often_as_the_rules_say():
    table = Table("A.X", X={"hp": 1})
    shot, idle = table.plan(Attack(X, "ranged")).strikes, ()
    fired, waited = values(table, [Opening(table[A].square, strikes) for strikes in (shot, idle)], turns=0)
    # Technique 6 hits 5 times in 8, and X has 1 HP of 12.
    assert fired - waited == pytest.approx(5 / 8 * (LAST_HP + (1 - LAST_HP) / 12))


def test_a_wall_spares_a_unit_from_the_next_turn():
    table = Table("A..X .#..", X={"speed": 0})
    exposed, sheltered = values(table, [Opening(Square(0, y), ()) for y in (0, 1)], turns=1)
    assert exposed < sheltered == 0
