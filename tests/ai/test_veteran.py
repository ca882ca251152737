"""The veteran uses each action where it is plainly the best thing to do."""

import pytest

from game.ai.scorers import SCORERS
from game.model.battle import Objective
from game.model.geometry import Square
from game.model.sheet import Kind
from game.model.unit import Category, Mode
from game.rules import actions
from game.rules.actions import Attack
from tests.ai.test_crews import CHANCES as CREW_CHANCES
from tests.ai.test_gear import CHANCES as GEAR_CHANCES
from tests.ai.test_points import CHANCES as CORE_CHANCES
from tests.ai.test_secrets import CHANCES as SECRET_CHANCES
from tests.ai.turns import first, turn
from tests.table import A, B, P, Table, W, X

ROOTED = {"speed": 0}
BRUTE = {"strength": 9, "skill": 0, "firepower": 0}
ZONE = {1: {"objective": Objective.HOLD, "squares": [(0, 0)]}}

CHANCES = {
    actions.Attack: ("A.X", {}),
    actions.Push: ("A..XO", {"A": BRUTE}),
    actions.Grab: ("AXB", {"A": BRUTE | {"size": 4}, "X": {"endurance": 20, "strength": 1, "speed": 1}}),
    actions.CoupDeGrace: ("A.XB", {"X": {"stunned_by": B}}),
    actions.BreakOut: ("AX", {"A": {"held_by": X, "pinned": True}}),
    actions.Ram: ("A....X", {"A": {"mode": Mode.SKATING, "speed": 7, "strength": 1, "skill": 1}}),
    actions.Repair: ("AB#X", {"A": {"skill": 8}, "B": {"hp": 2}}),
    actions.Rally: ("A#B.X.C", {"A": {"courage": 9}}),
    actions.Shield: ("A.....X", {"A": ROOTED | {"cards": ["bubble-field"]}}),
    actions.Charge: ("A..X", {"A": {"cards": ["siege-cannon"], "firepower": 6}, "X": {"endurance": 9}}),
    actions.Lift: ("PA.........X", {"A": BRUTE | ROOTED | {"kind": Kind.HUMAN}}),
    actions.Throw: ("PA..X", {"A": BRUTE | ROOTED, "P": {"carried_by": A}}),
    actions.SetDown: ("P.AX", {"A": {"cards": ["girder-axe"]}, "P": {"carried_by": A}}),
    actions.LetGo: ("..AX", {"X": {"held_by": A}, "sides": ZONE, "rounds": 1}),
    actions.Brace: ("A..WX", {"A": ROOTED | {"spark": 1, "kind": Kind.HUMAN}, "W": BRUTE, "X": BRUTE}),
    actions.RegainControl: (
        "A..#X",
        {"A": {"mode": Mode.VEHICLE, "category": Category.ALLEY, "out_of_control": True}},
    ),
}


def test_every_scorer_has_a_case():
    assert SCORERS.keys() <= {*CHANCES, *CREW_CHANCES, *SECRET_CHANCES, *CORE_CHANCES, *GEAR_CHANCES}


@pytest.mark.parametrize("action", CHANCES, ids=lambda action: action.__name__)
def test_it_takes_its_chance(action):
    picture, settings = CHANCES[action]
    first(action, turn(Table(picture, **settings)))


def test_it_finishes_off_the_weaker_enemy():
    assert first(Attack, turn(Table("W..A..X", A=ROOTED, X={"hp": 3}))).target == X


def test_under_2d6_it_picks_the_enemy_that_an_ally_can_still_attack_this_round():
    table = Table(
        "W..A..X..B",
        book="2d6",
        A=ROOTED | {"firepower": 2},
        B=ROOTED,
        W={"endurance": 9},
        X={"endurance": 9},
    )
    assert first(Attack, turn(table)).target == X


def test_it_trades_accuracy_that_it_does_not_need_for_damage():
    table = Table("A..X", book="2d6", A=ROOTED | {"skill": 14})
    assert first(Attack, turn(table)).trade > 0


def test_it_spends_a_spark_point_on_a_long_shot_that_would_win():
    table = Table("A.X", A=ROOTED | {"skill": 1, "spark": 1}, X={"hp": 1})
    assert first(Attack, turn(table)).spark == (0,)


def test_it_uses_a_second_weapon_and_a_rider():
    attack = first(Attack, turn(Table("A..X", A=ROOTED | {"cards": ["needle-pistol", "overcharge"]})))
    assert (attack.second is not None, attack.rider) == (True, "overcharge")


@pytest.mark.parametrize(("picture", "weapon"), [("A..WX", "scrap-grenade"), ("A..WB", "ranged")])
def test_it_bombs_a_crowd_but_not_a_friend(picture, weapon):
    table = Table(picture, A=ROOTED | {"cards": ["scrap-grenade"]})
    assert first(Attack, turn(table)).weapon == weapon


def test_it_shoots_from_cover():
    table = Table(
        "A+..X",
        A={"strength": 1, "speed": 2, "kind": Kind.HUMAN, "cards": ["slug-thrower"]},
        X={"strength": 1, "skill": 6, "speed": 0},
    )
    assert first(Attack, turn(table)).target == X
    assert table[A].square == Square(1, 0)


def test_it_fetches_a_pick_up():
    table = Table("..A#X", pickups={(0, 0): "arc-bolt"})
    turn(table)
    assert not table.battle.pickups


def test_in_the_last_round_it_gives_up_a_shot_to_stand_in_the_zone():
    table = Table(".......A..W", sides=ZONE, rounds=1)
    turn(table)
    assert (table[A].square, table[W].hp) == (Square(0, 0), 12)


def test_it_leaves_props_alone():
    table = Table("A..P#X", A={"mode": Mode.SKATING})
    assert all(getattr(command, "target", None) != P for command in turn(table))
