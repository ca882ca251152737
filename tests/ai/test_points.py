"""The computer plays for points: it splits up, races, carries and cuts off."""

import pytest
from msgspec.structs import replace

from game.ai.goals import goal_of
from game.ai.style import VETERAN
from game.model import events as ev
from game.model.battle import Objective
from game.model.geometry import Heading, Square
from game.model.scoring import Drop, Zone
from game.model.sheet import Form
from game.model.unit import Category, Mode
from game.rules.actions import Attack, PassCore, TakeCore, Transform
from tests.ai.turns import first, play_on, turn
from tests.rules.test_points import LYING, WITH_A, for_points, haul, salvage, score
from tests.table import A, B, X, field

CHANCES = {
    TakeCore: lambda: haul("...A........ ............ ###########X", LYING),
    PassCore: lambda: haul(
        "..........BA ############ X###########", WITH_A, A={"speed": 0, "form": Form().shell}
    ),
}


@pytest.mark.parametrize("action", CHANCES, ids=lambda action: action.__name__)
def test_it_takes_its_chance(action):
    first(action, turn(CHANCES[action]()))


def test_two_units_take_a_zone_each():
    zones = tuple(Zone("Z", (Square(x, 0), Square(x, 1))) for x in (0, 20))
    table = for_points(
        Objective.CONTROL, field(21, 40, A=(9, 0), B=(11, 0), X=(10, 39)), scoring={"zones": zones}
    )
    goals = [goal_of(table.battle.as_turn_of(unit), VETERAN).squares for unit in (A, B)]
    assert goals == [zone.squares for zone in zones]


def test_it_knows_no_more_of_the_zones_than_is_announced():
    def orders(rounds):
        zones = (Zone("Z", (Square(30, 0),), rounds),)
        return turn(
            for_points(Objective.CONTROL, field(31, 3, A=(10, 0), X=(0, 2)), scoring={"zones": zones})
        )

    assert orders((3, 4, 5)) == orders((9,)) != orders((2, 3))


@pytest.mark.parametrize("level", ["recruit", "veteran", "elite"])
def test_a_slow_walker_drives_to_a_far_drop_without_crashing(level):
    picture = field(60, 7, A=(0, 3)) + " " + "#" * 60 + " X" + "#" * 59
    table = salvage(picture, Drop(Square(57, 3), 1), target=1, rounds=6, A={"speed": 2, "form_speed": 9})
    assert Transform(Mode.VEHICLE) in play_on(table, level, sides=[1])
    assert (score(table), table.happened(ev.Crashed)) == ((1, 0), [])


def test_a_side_that_may_not_transform_walks():
    table = salvage(
        field(30, 1, A=(0, 0)) + " " + "#" * 30 + " X" + "#" * 29, Drop(Square(25, 0), 1), target=1
    )
    table.battle = with_ban(table.battle, "transform")
    assert not any(isinstance(command, Transform) for command in play_on(table, sides=[1]))
    assert (score(table), table.battle.round) == ((1, 0), 3)


def test_it_shoots_the_carrier_before_a_weaker_enemy():
    table = haul("W..A..X.....", Drop(Square(6, 0), 0, X), A={"speed": 0}, W={"hp": 6})
    assert first(Attack, turn(table)).target == X


def with_ban(battle, action):
    return replace(battle, sides={**battle.sides, 1: replace(battle.sides[1], forbidden=(action,))})


@pytest.mark.parametrize(("heading", "passes"), [(Heading.W, True), (Heading.E, False)])
def test_it_passes_a_core_only_to_wheels_that_face_home(heading, passes):
    """A is home in three turns. So is B if it must first turn round, and otherwise in two."""
    slow = {"speed": 2, "form": Form().shell}
    car = {"speed": 1, "mode": Mode.VEHICLE, "heading": heading, "category": Category.ALLEY}
    table = haul("..........BA ############ X###########", WITH_A, A=slow, B=car)
    assert any(isinstance(command, PassCore) for command in turn(table)) is passes
