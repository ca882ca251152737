"""Drivers, passengers and riders."""

import pytest

from game.model.battle import Ending, Objective
from game.model.events import Crashed
from game.model.geometry import Square
from game.model.sheet import Form, Kind
from game.model.unit import Category, Mode, Stunt
from game.rules import actions
from game.rules.actions import Attack, PullStunt
from tests.ai.turns import first, play_on, turn
from tests.table import A, P, Table, X

TROOPER = {"kind": Kind.HUMAN, "size": 2, "speed": 3, "cards": ["service-pistol"]}
TRUCK = {"kind": Kind.VEHICLE, "mode": Mode.VEHICLE, "size": 4, "speed": 6, "form": Form("truck", seats=4)}
MOUNT = {"kind": Kind.MOUNT, "size": 3, "speed": 8}
ROAD = "." * 30


def seated(table, *passengers, pilot=None):
    """Everyone named is put aboard P."""
    for unit in (*passengers, *filter(None, [pilot])):
        table.battle = table.battle.with_unit(unit, aboard=P, square=table[P].square, piloting=unit == pilot)
    return table


def escape(*squares, **more):
    return {1: {"objective": Objective.ESCAPE, "squares": squares, **more}}


def racer(category, **more):
    return {"mode": Mode.VEHICLE, "category": category, "form_speed": 9, **more}


CHANCES = {
    actions.BoardRide: lambda: Table(f"AP{ROAD}X", A=TROOPER, P=MOUNT),
    actions.TakeWheel: lambda: seated(Table(f"AP{ROAD}X", A=TROOPER, P=TRUCK), A),
    actions.GetOut: lambda: seated(
        Table("A.P.....X", A=TROOPER, P=TRUCK | {"side": 1, "kind": Kind.CYBERTRONIAN}), A
    ),
    actions.Spur: lambda: seated(
        Table(f"AXP{ROAD}", A=TROOPER | {"skill": 6}, P=MOUNT, sides=escape((32, 0))), pilot=A
    ),
    actions.Push: lambda: seated(
        Table(
            f"AXP{ROAD}",
            A=TROOPER | {"strength": 8, "cards": [], "stated_power": 8},
            X=TROOPER | {"endurance": 20},
            P=TRUCK | {"category": Category.ALLEY},
        ),
        A,
        pilot=X,
    ),
}


@pytest.mark.parametrize("action", CHANCES, ids=lambda action: action.__name__)
def test_it_takes_its_chance(action):
    first(action, turn(CHANCES[action]()))


@pytest.mark.parametrize("level", ["recruit", "veteran", "elite"])
def test_a_trooper_hijacks_the_prize_and_drives_it_home(level):
    table = Table(f"A.XP{ROAD}#W", A=TROOPER, X=TROOPER | {"hp": 1}, P=TRUCK, sides=escape((33, 0), prize=P))
    commands = play_on(seated(table, pilot=X), level, sides=[1])
    assert table.battle.result.ending is Ending.ESCAPED
    assert all(command.target == X for command in commands if isinstance(command, Attack))


@pytest.mark.parametrize("level", ["recruit", "veteran"])
@pytest.mark.parametrize("category", list(Category))
def test_the_pilot_of_a_plain_vehicle_brakes_for_a_bend(level, category):
    road = ["AP" + "." * 28, ROAD, ROAD, *["#" * 27 + "..."] * 8, "X" + "#" * 26 + "..."]
    exits = escape((27, 11), (28, 11), (29, 11))
    table = Table(" ".join(road), scale="chase", A=TROOPER, P=TRUCK | {"category": category}, sides=exits)
    play_on(seated(table, pilot=A), level, sides=[1])
    assert table.battle.result.ending is Ending.ESCAPED
    assert not table.happened(Crashed)


def test_it_pulls_a_stunt_when_every_plain_route_would_crash():
    corner = " ".join(["A...", *["###."] * 20, "X##."])
    table = Table(corner, scale="chase", A=racer(Category.HIGHWAY), sides=escape((3, 21)))
    assert first(PullStunt, turn(table)).stunt in (Stunt.TURN, Stunt.HARD_BRAKE, Stunt.AVOID)


@pytest.mark.parametrize(("skill", "dares"), [(6, True), (0, False)])
def test_it_dashes_only_at_good_odds(skill, dares):
    table = Table(
        f"A{ROAD * 3}#X", scale="chase", A=racer(Category.ALLEY, skill=skill), sides=escape((90, 0))
    )
    assert any(isinstance(command, PullStunt) for command in turn(table)) == dares


# One lane each way, so that two turns of 45° can't make the corner. Straight on is a run-off.
CROSSROADS = " ".join(["A" + "." * 59, *["#" * 26 + "." + "#" * 33] * 24, "X" + "#" * 25 + "." + "#" * 33])


def at_the_crossroads(*forbidden):
    sides = escape((26, 25), forbidden=("transform", *forbidden))
    table = Table(CROSSROADS, scale="chase", A=racer(Category.HIGHWAY, skill=6), sides=sides)
    return table, play_on(table, sides=[1])


def test_it_keeps_its_speed_for_a_right_angle_that_a_stunt_can_take():
    (daring, commands), (careful, _) = at_the_crossroads(), at_the_crossroads("pull-stunt")
    assert any(isinstance(command, PullStunt) and command.stunt is Stunt.TURN for command in commands)
    assert daring.battle.result.ending is Ending.ESCAPED
    assert daring.battle.round < careful.battle.round


@pytest.mark.parametrize("forbidden", [["pull-stunt"], [f"pull-stunt:{stunt}" for stunt in Stunt]])
def test_a_driver_that_is_denied_stunts_brakes_in_time(forbidden):
    table, _ = at_the_crossroads(*forbidden)
    assert table.battle.result.ending is Ending.ESCAPED
    assert not table.happened(Crashed)


def test_it_side_slips_through_a_gap_part_way_along_its_route():
    gap = ["A....." + "#" * 35, "#####" + "." * 36, "X" + "#" * 40]
    table = Table(" ".join(gap), scale="chase", A=racer(Category.STREET, skill=6), sides=escape((40, 1)))
    assert first(PullStunt, turn(table)).slip.after == 5


def test_a_runner_leaves_its_wheels_for_a_short_cut_that_twists():
    rows = ["A..#...#.", ".#...#...", *[".#######."] * 30, ".........", "X########"]
    table = Table(" ".join(rows), scale="chase", A=racer(Category.STATIONARY, speed=6), sides=escape((8, 0)))
    first(actions.Transform, play_on(table, sides=[1]))
    assert table.battle.result.ending is Ending.ESCAPED


def test_a_jet_flies_over_the_pit_that_others_go_round():
    jet = {"mode": Mode.VEHICLE, "form": Form("jet", speed=12, flies=True)}
    table = Table("A..OOOO....#X ...OOOO....## ...........##", A=jet, sides=escape((10, 0)))
    turn(table)
    assert table[A].square == Square(10, 0)


def test_a_mount_waits_for_its_rider():
    table = Table(f"AB{ROAD}X", A=MOUNT, B=TROOPER)
    turn(table)
    assert table[A].square == Square(0, 0)
