from collections import Counter
from itertools import product

import pytest

from game.learn.futures import futures
from game.model.events import DamageRolled
from game.model.unit import Fate
from game.rules import engine
from game.rules.actions import Attack, EndTurn
from game.rules.dice import ScriptedDice
from game.rules.odds import odds
from tests.table import Table, X

SHOT = Attack(X, "ranged")


def health_chances(found):
    chances = Counter()
    for battle, chance in found:
        chances[battle.units[X].hp, battle.units[X].wounds] += chance
    return chances


def test_they_agree_with_rolling_every_face():
    battle = Table("A..X", A={"skill": 4}, X={"on": "+"}).battle
    falls = product(range(1, 9), repeat=2)
    brute = [(engine.resolve(battle, SHOT, ScriptedDice(faces)).battle, 1 / 64) for faces in falls]
    found = health_chances((future.battle, future.chance) for future in futures(battle, SHOT))
    assert len(found) > 3
    assert found == pytest.approx(health_chances(brute))


def test_a_contest_agrees_with_its_exact_odds():
    table, found = Table("A..X", book="2d6", A={"skill": 4, "firepower": 3}), Counter()
    for future in futures(table.battle, SHOT):
        found.update({e.amount: future.chance for e in future.events if isinstance(e, DamageRolled)})
    exact = odds(table.plan(SHOT).strikes[0]).amounts
    assert found == pytest.approx({amount: float(chance) for amount, chance in exact.items()})


def test_pooled_futures_are_fewer_and_still_add_up():
    battle = Table("A..X", A={"skill": 7}, X={"hp": 1}).battle
    exact, pooled = list(futures(battle, SHOT)), list(futures(battle, SHOT, 0.1))
    assert len(pooled) < len(exact)
    assert sum(future.chance for future in pooled) == pytest.approx(1)
    assert sum(each.chance for each in pooled if each.battle.units[X].fate is Fate.OUT) == pytest.approx(
        7 / 8
    )


def test_an_order_with_no_roll_has_one_future():
    ((battle, _, chance),) = futures(Table("A..X").battle, EndTurn())
    assert (battle.turn.unit, chance) == (X, 1)
