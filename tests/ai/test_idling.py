"""Actions that look like work and gain nothing."""

import pytest

from game.model.battle import Terminal
from game.model.sheet import Form, Kind, civilian
from game.model.unit import Category, Mode
from game.rules.actions import Hack, Rally, Scan, Search
from tests.ai.test_crews import escape, racer
from tests.ai.test_secrets import CAR, DESK, HACKER, TURRET, wired
from tests.ai.turns import turn
from tests.table import A, P, Q, Table, W

STILL = {"speed": 0, "kind": Kind.HUMAN}
LEADER = STILL | {"courage": 9}


def count(kind, commands):
    return sum(isinstance(command, kind) for command in commands)


@pytest.mark.parametrize(("exit_at", "rallies"), [((2, 0), 1), ((19, 0), 0)])
def test_it_rallies_a_runner_only_with_an_enemy_ahead(exit_at, rallies):
    table = Table("A#..X......B........", A=LEADER, B=racer(Category.ALLEY), sides=escape(exit_at))
    assert count(Rally, turn(table)) == rallies


def test_it_does_not_rally_the_stunned():
    assert not count(Rally, turn(Table("A#B.W", A=LEADER, B={"stunned_by": W})))


def test_a_failed_rally_is_not_tried_again_in_place_of_a_move():
    table = Table(
        "A...........B.X.C", book="2d6", A={"kind": Kind.HUMAN, "size": 2, "speed": 2, "courage": 5}
    )
    table.play(Rally(), 1, 1)
    assert not count(Rally, turn(table))
    assert table[A].square.x > 0


@pytest.mark.parametrize(("picture", "searches"), [("A#......X", 1), ("A#W.....X", 0)])
def test_a_sentry_searches_once_a_turn_and_only_with_no_enemy_in_view(picture, searches):
    assert count(Search, turn(Table(picture, book="2d6", A=STILL, X={"hidden": True}))) == searches


def test_an_infiltrator_leaves_a_disguise_that_cannot_move():
    crate = Form("crate", 0, drives=False)
    slow = {"mode": Mode.VEHICLE, "form": crate, "speed": 2}
    table = Table("A..........Q ##.######### ##......X...", A=slow, Q=DESK, sides=HACKER, rounds=30)
    table.battle = table.battle.with_guise(A, civilian(crate))
    turn(wired(table, Terminal(Q, goal=True)))
    assert table[A].square.x > 0


def test_a_hacker_on_foot_does_not_stop_to_scan_wheels():
    table = Table(f"AP{'.' * 40}Q#X", A={"form": Form("crate", 0, drives=False)}, P=CAR, Q=DESK, sides=HACKER)
    assert not count(Scan, turn(wired(table, Terminal(Q, goal=True))))


def test_it_fights_a_rival_at_a_terminal_rather_than_swap_a_turret_with_it():
    table = wired(Table("APX#W", P=DESK, W=TURRET), Terminal(P, turrets=(W,)))
    assert not count(Hack, turn(table))
