"""Plain vehicles, their pilots and passengers, and civilian traffic."""

import pytest

from game.model.battle import Objective
from game.model.events import Crashed, TrafficMoved
from game.model.geometry import Heading, Square
from game.model.sheet import Form, Kind
from game.model.unit import Category, Fate, Mode
from game.rules.actions import (
    Attack,
    BoardRide,
    Drive,
    EndTurn,
    GetOut,
    Grab,
    Push,
    RegainControl,
    TakeWheel,
    Transform,
)
from tests.table import A, B, P, Q, Table, X, Y, walk

STATIONARY, ALLEY, STREET, HIGHWAY, ALL_OUT = Category
N, NE, E, SE, S, SW, W, NW = Heading
CAR = {"kind": Kind.VEHICLE, "mode": Mode.VEHICLE, "size": 3, "speed": 2, "form": Form("car", seats=1)}
SMALL = {"size": 2}
# Checks of Speed 4 and Technique 6, and attacks between equals.
LANDS, FALLS = {"d8": (3,), "2d6": (3, 4)}, {"d8": (4,), "2d6": (3, 3)}
HIT, WINS = {"d8": (2,), "2d6": (6, 6, 1, 1)}, (6, 1)
pytestmark = pytest.mark.parametrize("book", ["d8", "2d6"])


def seated(picture, book, pilot=None, passenger=None, car=None, **settings):
    """P is a car that travels 2 squares for each category. Its crew are drawn anywhere, and put in it."""
    crew = {letter: SMALL | settings.pop(letter, {}) for letter in (pilot, passenger) if letter}
    table = Table(picture, book=book, P=CAR | (car or {}), **crew, **settings)
    for unit in list(table.battle.units.values()):
        if unit.name in crew:
            seat = {"aboard": P, "piloting": unit.name == pilot, "square": table[P].square}
            table.battle = table.battle.with_unit(unit.id, **seat)
    return table


def test_boarding_and_taking_the_wheel_are_a_move_each(book):
    table = seated("AP.......X", book, A=SMALL).play(BoardRide(P))
    assert (table[A].square, table[A].aboard, table[A].piloting) == ((1, 0), P, False)
    table.play(TakeWheel())
    assert table.refusal(Drive(ALLEY, E)) == "turn.no_move"
    table.skip_to(A).play(Drive(ALLEY, E))
    assert table[A].square == table[P].square == (3, 0)


def test_a_foes_vehicle_can_be_boarded_if_it_has_a_free_seat_and_is_larger(book):
    assert seated("AP.X", book, "X", A=SMALL).refusal(BoardRide(P)) is None
    assert seated("AP.XY", book, "X", "Y", A=SMALL).refusal(BoardRide(P)) == "passengers.full"
    assert seated("AP.X", book, "X").refusal(BoardRide(P)) == "passengers.too_small"
    assert seated("A.PX", book, "X", A=SMALL).refusal(BoardRide(P)) == "reach.not_adjacent"
    assert seated("P.AX", book, "X", "A").refusal(TakeWheel()) == "passengers.wheel_taken"


def test_a_passenger_is_carried_and_cannot_walk(book):
    table = seated("P..... AB...X", book, "A", "B").play(Drive(ALLEY, E)).skip_to(B)
    assert (table[B].square, table.refusal(walk((3, 0)))) == ((2, 0), "passengers.aboard")


def test_a_plain_vehicle_turns_any_angle_at_alley_speed(book):
    table = seated("...P... A.....X", book, "A", car={"category": ALLEY})
    assert table.refusal(Drive(STREET, W)) == "turning.too_sharp"
    assert table.play(Drive(ALLEY, W))[P].square == (1, 0)


@pytest.mark.parametrize("category", [ALLEY, STREET, HIGHWAY, ALL_OUT])
def test_the_crew_attack_and_are_attacked_at_the_tables_penalty(book, category):
    size = {"X": SMALL, "car": {"category": category}}
    for order in ("ABX", "BAX"):
        table = seated("P.X AB.", book, "A", "B", order=order, **size)
        assert table.modifiers(Attack(X, "ranged")) == {"own_speed": -category}
    table = seated("P.X AB.", book, "A", "B", order="XAB", **size)
    assert table.modifiers(Attack(B, "ranged")) == {"cover": -1, "target_speed": -category}


def test_occupants_of_one_vehicle_fight_with_no_penalty(book):
    table = seated("P.AX", book, "X", "A", {"category": HIGHWAY})
    assert table.modifiers(Attack(X, "melee")) == table.modifiers(Attack(X, "ranged")) == {}


def test_a_pilot_has_one_hand(book):
    table = seated("P.AX", book, "A", "X", A={"cards": ["rail-rifle"]})
    assert table.refusal(Attack(X, "melee")) is None
    assert table.refusal(Attack(X, "rail-rifle")) == table.refusal(Grab(X)) == "passengers.one_hand"


@pytest.mark.parametrize(
    ("category", "faces", "damage"),
    [(ALLEY, (), 1), (STREET, (5,), 5), (HIGHWAY, (5, 2), 7), (ALL_OUT, (1, 2, 3), 6)],
)
def test_jumping_out_takes_a_speed_check_or_the_tables_damage(book, category, faces, damage):
    for dice, hp in ((LANDS[book], 8), ((*FALLS[book], *faces), 8 - damage)):
        table = seated("P.AX", book, "X", "A", {"category": category}).play(GetOut(Square(1, 0)), *dice)
        assert (table[A].square, table[A].aboard, table[A].hp) == ((1, 0), None, hp)


def test_a_vehicle_with_no_pilot_drops_a_category_each_round(book):
    table = seated("P......... A........X", book, "A", car={"category": HIGHWAY})
    table.play(GetOut(Square(0, 1)), *LANDS[book])
    rounds = [(table.skip_to(A)[P].square.x, table[P].category) for _ in range(3)]
    assert rounds == [(4, STREET), (6, ALLEY), (6, STATIONARY)]


def test_a_pilot_can_be_pushed_out_and_its_wheel_taken(book):
    table = seated("P......... A........X", book, "X", "A", {"category": STREET})
    table.play(Push(X), *{"d8": WINS, "2d6": HIT["2d6"]}[book], *FALLS[book], 3)
    assert (table[X].aboard, table[X].hp, table[P].out_of_control) == (None, 5, True)
    assert table.play(TakeWheel()).battle.side_of(table[P]) == 1
    assert table.refusal(RegainControl()) == "turn.no_action"


def test_a_wreck_throws_its_crew_out_at_the_speed_of_the_crash(book):
    table = seated("P.#. A..X", book, "A", car={"category": STREET, "stated_hp": 1})
    table.play(Drive(STREET, E), 1, 1, 1, 1, *FALLS[book], 6)
    assert (table[P].fate, table[A].square, table[A].aboard, table[A].hp) == (Fate.OUT, (1, 0), None, 2)


def test_a_cybertronian_carries_smaller_passengers_and_throws_them_out_by_transforming(book):
    table = Table("AB..X", book=book, A=SMALL, B={"mode": Mode.VEHICLE}).play(BoardRide(B))
    assert table.refusal(TakeWheel()) == "passengers.no_wheel"
    table.skip_to(B).play(Transform(Mode.HUMANOID))
    assert (table[A].aboard, table[A].square.distance(table[B].square)) == (None, 1)


def test_the_pilot_of_a_stunned_vehicle_can_end_its_turn_and_it_rolls_on(book):
    stunned = {"category": STREET, "stunned_by": X, "out_of_control": True}
    table = seated("P..... A....X", book, "A", car=stunned).skip_to(A)
    assert (table[P].square, table[P].stunned) == ((4, 0), False)


def test_a_vehicle_that_rolls_on_does_not_pass_through_a_hidden_friend(book):
    stunned = {"category": ALLEY, "stunned_by": X, "out_of_control": True}
    table = seated("P.B... A....X", book, "A", car=stunned, B={"hidden": True, "endurance": 9}, order="AX")
    assert table.skip_to(A, 1, 1).happened(Crashed)
    assert (table[P].square, table[B].hidden) == ((1, 0), False)


def test_a_prize_wins_for_whoever_steers_it_out(book):
    goal = {1: {"objective": Objective.ESCAPE, "squares": [(2, 0)], "prize": P}}
    table = seated("P... AB.X", book, "A", sides=goal).play(Drive(ALLEY, E))
    assert table.battle.result.winners == (1,)


def traffic(picture, book, **settings):
    car = CAR | {"category": ALLEY, "cruise": ALLEY, "on": "="}
    return Table(picture, book=book, P=car, Q=car, **settings)


def test_civilians_move_together_at_the_end_of_the_round(book):
    table = traffic("P===== Q===== A....X", book).play(EndTurn())
    assert table[P].square == (0, 0)
    (moved,) = table.play(EndTurn()).happened(TrafficMoved)
    assert [trip.steps[-1].square for trip in moved.trips] == [(2, 0), (2, 1)]


def test_a_civilian_keeps_to_the_road_and_stops_rather_than_crash(book):
    table = traffic("P=... .=... A=... ..... QY=.X", book, Y={"on": "="}).skip_to(A)
    assert (table[P].square, table[P].heading) == ((1, 1), S)
    assert (table[Q].square, table[Q].category, table[Y].hp) == ((0, 4), STATIONARY, 12)


def test_a_civilian_leaves_at_the_edge_and_is_gone(book):
    table = traffic("Q=====P A.....X", book)
    table.battle = table.battle.with_unit(P, category=STREET, cruise=STREET)
    assert (table.skip_to(A)[P].fate, table.happened(Crashed)) == (Fate.ESCAPED, [])


def test_a_civilian_on_foot_walks_one_square_and_turns_at_a_wall(book):
    table = Table("P.# A.X", book=book, P={"kind": Kind.HUMAN, "speed": 4, "cruise": ALLEY})
    assert [table.skip_to(A)[P].square.x for _ in range(3)] == [1, 1, 0]
