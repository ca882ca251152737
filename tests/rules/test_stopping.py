import pytest

from game.model.battle import Ending, Result
from game.rules import engine
from game.rules.stopping import STOPS, Concede, FinishNow
from tests.table import Table, W, X


@pytest.mark.parametrize(("side", "winner"), [(1, 2), (2, 1)])
def test_either_side_may_concede_on_anyones_turn(side, winner):
    table = Table("A.X")
    table.play(Concede(side))
    assert table.battle.result == Result((winner,), Ending.CONCEDED)


def test_two_other_teams_fight_on():
    table = Table("A.W.X", X={"side": 3}, order="WAX")
    table.play(Concede(2))
    assert (table.battle.result, table[W].fighting, table[X].fighting) == (None, False, True)
    assert table.actor != W


@pytest.mark.parametrize(
    ("units", "result"),
    [
        ({}, Result((), Ending.LEVEL)),
        ({"A": {"hp": 1}}, Result((2,), Ending.HEALTH)),
        (
            {"A": {"hp": 1}, "sides": {1: {"objective": "hold", "squares": [(0, 0)]}}},
            Result((1,), Ending.OBJECTIVE),
        ),
    ],
)
def test_finishing_now_goes_by_objective_and_then_by_health(units, result):
    table = Table("A.X", **units)
    table.play(FinishNow())
    assert table.battle.result == result


def test_they_are_never_offered_as_a_units_orders():
    assert not [command for command, _ in engine.legal(Table("A.X").battle) if isinstance(command, STOPS)]
