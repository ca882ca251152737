"""Stunts, and losing and regaining control."""

import pytest

from game.model.events import Crashed
from game.model.geometry import Heading
from game.model.sheet import Form
from game.model.unit import Category, Mode, Stunt
from game.rules.actions import Attack, Drive, PullStunt, RegainControl
from game.rules.checks import chance
from game.rules.movement.steering import Slip
from tests.table import A, Table, X, field

STATIONARY, ALLEY, STREET, HIGHWAY, ALL_OUT = Category
N, NE, E, SE, S, *_ = Heading
# Technique 6 must roll under 6. Skill 4 and 2d6 must beat 10.
PASS, FAIL = {"d8": (5,), "2d6": (3, 4)}, {"d8": (6,), "2d6": (3, 3)}
OPEN = field(17, 9, A=(0, 0), X=(0, 8))
pytestmark = pytest.mark.parametrize("book", ["d8", "2d6"])


def racer(picture, book, category=STREET, **more):
    """It travels 3 squares for each category."""
    car = {"mode": Mode.VEHICLE, "category": category, "speed": 1, "form": Form(speed=3), "endurance": 30}
    return Table(picture, book=book, A=car | more)


@pytest.mark.parametrize(
    ("order", "end", "heading", "category"),
    [
        (PullStunt(Stunt.TURN, STREET, S, 2), (2, 4), S, STREET),
        (PullStunt(Stunt.SLIP, STREET, E, slip=Slip(2, S)), (6, 1), E, STREET),
        (PullStunt(Stunt.DASH, HIGHWAY, E), (12, 0), E, ALL_OUT),
        (PullStunt(Stunt.HARD_BRAKE, ALLEY, E), (0, 0), E, STATIONARY),
        (PullStunt(Stunt.HARD_BRAKE, STREET, S), (0, 3), S, ALLEY),
    ],
)
def test_a_stunt_takes_the_action_and_a_technique_check(book, order, end, heading, category):
    table = racer(OPEN, book)
    assert float(chance(table.plan(order).attempt.check)) == {"d8": 5 / 8, "2d6": 21 / 36}[book]
    table.play(order, *PASS[book])
    assert (table[A].square, table[A].heading, table[A].category) == (end, heading, category)
    assert table.refusal(Attack(X, "ranged")) == "turn.no_action"


def test_a_failure_keeps_the_throttle_and_loses_the_stunt_the_turn_and_control(book):
    table, order = racer(OPEN, book), PullStunt(Stunt.DASH, HIGHWAY, SE, 9)
    assert table.plan(order).fallback.end == (9, 0)
    table.play(order, *FAIL[book])
    assert (table[A].square, table[A].heading, table[A].category) == ((9, 0), E, HIGHWAY)
    assert table[A].out_of_control


def test_a_failed_dash_from_rest_keeps_control(book):
    table = racer(OPEN, book, STATIONARY).play(PullStunt(Stunt.DASH, STATIONARY, S), *FAIL[book])
    assert (table[A].square, table[A].out_of_control) == ((0, 0), False)


def test_there_is_no_speed_beyond_the_table_and_no_stunt_after_an_attack(book):
    assert racer(OPEN, book, ALL_OUT).refusal(PullStunt(Stunt.DASH, ALL_OUT, E)) == "stunts.no_such_speed"
    assert racer(OPEN, book, ALLEY).refusal(PullStunt(Stunt.TURN, ALLEY, S)) == "stunts.not_needed"
    table = racer("A........ X........", book).play(
        Attack(X, "ranged"), *{"d8": (7,), "2d6": (1, 1, 6, 6)}[book]
    )
    assert table.refusal(PullStunt(Stunt.DASH, STREET, E)) == "turn.no_action"


def test_avoiding_slips_to_a_free_side_and_carries_on(book):
    table = racer("A..X.... ........", book)
    assert table.refusal(PullStunt(Stunt.AVOID, STREET, E)) == "stunts.no_room"
    table.play(PullStunt(Stunt.AVOID, STREET, E, slip=Slip(2, S)), *PASS[book])
    assert (table[A].square, table[A].category) == ((6, 1), STREET)


def test_avoiding_with_no_free_side_stops_short_unharmed(book):
    table = racer("A..X....", book).play(PullStunt(Stunt.AVOID, STREET, E), *PASS[book])
    assert (table[A].square, table[A].category, table[A].hp) == ((2, 0), STATIONARY, 90)


def test_failing_to_avoid_crashes_and_leaves_it_under_control(book):
    table = racer("A..#...X", book).play(PullStunt(Stunt.AVOID, STREET, E), *FAIL[book], 1, 2, 3, 4)
    assert table.happened(Crashed)
    assert (table[A].square, table[A].hp, table[A].out_of_control, table.actor) == ((2, 0), 80, False, X)


def test_out_of_control_it_only_goes_straight_on_until_the_check_is_made(book):
    table = racer(OPEN, book, out_of_control=True)
    assert table.offered(Drive, PullStunt) == [Drive(STREET, E)]
    table.play(RegainControl(), *FAIL[book]).play(Drive(STREET, E)).skip_to(A)
    table.play(RegainControl(), *PASS[book]).play(Drive(ALLEY, S))
    assert table[A].square == (6, 3)
