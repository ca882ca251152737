"""The recruit is greedy and honest."""

from game.model.battle import Objective
from game.model.geometry import Square
from game.model.unit import Mode
from game.rules.actions import Attack, Transform
from tests.ai.turns import first, play_on, turn
from tests.table import A, Table, W, X


def test_it_walks_to_the_attack_with_the_best_mean_damage():
    # Power 8 hits 7 times in 8; the shot that it has from where it stands, 5.
    table = Table("A..X", A={"strength": 6})
    assert first(Attack, turn(table, "recruit")) == Attack(X, "melee")


def test_it_prefers_mean_damage_to_a_kill():
    table = Table("W..A..X", A={"speed": 0}, W={"hp": 1, "on": "+"})
    assert first(Attack, turn(table, "recruit")).target == X


def test_it_keeps_to_plain_attacks():
    cards = ["arc-bolt", "overcharge", "needle-pistol"]
    table = Table("A.W", book="2d6", A={"cards": cards, "spark": 1, "strength": 1})
    assert turn(table, "recruit")[:2] == [Attack(W, "ranged")] * 2


def test_with_nothing_in_reach_it_heads_for_the_objective():
    table = Table("......A..............X", sides={1: {"objective": Objective.HOLD, "squares": [(0, 0)]}})
    turn(table, "recruit")
    assert table[A].square == Square(0, 0)


def test_with_no_objective_it_heads_for_the_nearest_enemy():
    table = Table("W" + "." * 11 + "A" + "." * 20 + "X")
    turn(table, "recruit")
    assert table[A].square.x < 12


def test_it_drives_a_long_way_and_skates_when_its_form_is_slow():
    driver = Table("A" + "." * 90 + "X", A={"speed": 2, "form_speed": 9})
    assert Transform(Mode.VEHICLE) in play_on(driver, "recruit", sides=[1])
    skater = Table("A" + "." * 30 + "X", A={"speed": 6, "form_speed": 1})
    assert first(Transform, turn(skater, "recruit")).mode is Mode.SKATING
