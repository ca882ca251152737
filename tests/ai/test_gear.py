"""The veteran uses gear and ground where that is plainly best, and keeps clear of the enemy's."""

import pytest
from msgspec.structs import replace

from game.model.battle import Objective, Patch
from game.model.card import Trail
from game.model.geometry import Heading, Square
from game.model.unit import Category, Fate, Mode, Watch
from game.rules import actions
from tests.ai.turns import first, turn
from tests.table import A, P, Table, X

ROOTED = {"speed": 0}
DRUM = {"cards": ["fuel-cell"], "size": 1, "endurance": 1}
STREET = {"mode": Mode.VEHICLE, "category": Category.STREET}


def escape(*square):
    return {1: {"objective": Objective.ESCAPE, "squares": [square]}}


CHANCES = {
    actions.Pounce: ("A..............X", {"A": STREET | {"cards": ["vault-strike"]}}),
    actions.WatchLane: ("A......X", {"A": ROOTED | {"cards": ["sentry-gun"]}}),
    actions.Revive: ("A..B.......X", {"A": {"cards": ["jump-leads"]}, "B": {"fate": Fate.OUT, "hp": 0}}),
    actions.LayTrail: (
        "X....A" + "." * 40,
        {"A": {"cards": ["oil-slick"], "mode": Mode.VEHICLE}, "X": STREET, "sides": escape(45, 0)},
    ),
    actions.Jump: ("AOOO..X", {"A": {"cards": ["jump-jets"]}}),
    actions.Boost: (
        "XA" + "." * 60,
        {"A": STREET | {"cards": ["vector-thrust"]}, "sides": escape(24, 0)},
    ),
    actions.QuickChange: (
        "A..X",
        {"A": {"mode": Mode.VEHICLE, "cards": ["snap-servos", "girder-axe"], "strength": 9, "skill": 0}},
    ),
    actions.CarveAgain: (
        "A.....# #####.# #####.# #####.# #####.# #####X#",
        {"A": {"cards": ["gyro-skates"], "mode": Mode.SKATING, "strength": 9, "skill": 0}},
    ),
}


@pytest.mark.parametrize("action", CHANCES, ids=lambda action: action.__name__)
def test_it_takes_its_chance(action):
    picture, settings = CHANCES[action]
    first(action, turn(Table(picture, **settings)))


def test_it_shoots_fuel_beside_enemies_and_not_beside_a_friend():
    assert first(actions.Attack, turn(Table("A..PX ...WY", A=ROOTED, P=DRUM))).target == P
    assert first(actions.Attack, turn(Table("A..PB ...XC", A=ROOTED, P=DRUM))).target == X


def test_it_does_not_stand_beside_fuel_that_the_enemy_can_shoot():
    table = Table("....P.. A.....X ....... .......", P=DRUM | {"cards": ["fuel-tank"]})
    assert first(actions.Walk, turn(table)).path[-1].distance(Square(4, 0)) > 2


def test_it_moves_so_as_to_knock_a_hurt_enemy_into_a_pit():
    table = Table(
        "A.... ..... ...XO", A={"cards": ["thumper-shell"]}, X={"endurance": 20, "hp": 50, "strength": 20}
    )
    orders = turn(table)
    assert first(actions.Attack, orders).rider == "thumper-shell"
    assert first(actions.Walk, orders).path[-1].heading_to(Square(3, 2)) is Heading.E


@pytest.mark.parametrize("hazard", ["fire", "lane"])
def test_a_frail_unit_keeps_out_of_a_hazard(hazard):
    table = Table(
        "A" + "." * 19 + " " + "." * 20 + " " + "." * 19 + "X", A={"hp": 4}, X={"cards": ["sentry-gun"]}
    )
    squares = tuple(Square(x, y) for x in range(4, 10) for y in range(3))
    if hazard == "fire":
        table.battle = replace(table.battle, patches=(Patch(Trail.FIRE, squares, 2),))
    else:
        table.battle = table.battle.with_unit(X, watch=Watch("sentry-gun", Square(19, 2), squares))
    turn(table)
    assert table[A].square.x < 4
