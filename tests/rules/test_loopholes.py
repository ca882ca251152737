"""Ways round the rules that must stay closed, each worked by hand."""

from fractions import Fraction

import pytest

from game.model.events import Crashed, Purpose, Rolled
from game.model.geometry import OFFSETS, Heading, Square
from game.model.sheet import Form, Kind
from game.model.unit import NEUTRAL, Category, Mode, Stunt
from game.rules.actions import (
    Attack,
    BoardRide,
    Brake,
    BreakOut,
    Drive,
    EndTurn,
    Grab,
    Lift,
    PullStunt,
    Push,
    RegainControl,
    Skate,
    Throttle,
    Transform,
)
from game.rules.checks import chance
from tests.table import A, B, P, Q, Table, W, X, field, walk

CAR = {
    "kind": Kind.VEHICLE,
    "side": NEUTRAL,
    "mode": Mode.VEHICLE,
    "size": 4,
    "form": Form("car", seats=3),
    "speed": 2,
}
ROLLING = {"mode": Mode.SKATING, "rolling": True}


def aboard(table, host, *units):
    for unit in units:
        table.battle = table.battle.with_unit(unit, aboard=host, square=table[host].square)
    return table


@pytest.mark.parametrize("heading", Heading)
def test_someone_thrown_out_lands_behind_the_vehicle_and_is_not_run_over(heading):
    car = CAR | {"category": Category.STREET, "heading": heading, "out_of_control": True}
    table = aboard(Table(field(13, 13, P=(6, 6), A=(0, 0), X=(1, 0)), P=car), P, A, X)
    table.play(Push(X), 8, 1, 2)  # the push wins, and X lands well
    dx, dy = OFFSETS[heading]
    assert table[X].square == (6 - dx, 6 - dy)
    assert not table.skip_to(A).happened(Crashed)


def test_with_no_room_behind_it_lands_beside():
    car = CAR | {"category": Category.ALLEY, "heading": Heading.N}
    table = aboard(Table("A.X .P. ###", P=car), P, A, X).play(Push(X), 8, 1, 2)
    assert table[X].square.y == 1


def stood_up(scale, **start):
    table = Table(field(41, 21, A=(8, 10), X=(0, 0)), scale=scale, A=ROLLING | start)
    return (
        table.play(Skate(Heading.E, 3 if scale == "chase" else 4)).play(Transform(Mode.HUMANOID)).skip_to(A)
    )


def push_offs(table):
    return {command.heading.name for command in table.play(Transform(Mode.SKATING)).offered(Skate)}


def test_standing_up_is_no_way_to_turn_round():
    assert push_offs(stood_up("normal")) == {"N", "NE", "E", "SE", "S"}
    chase = stood_up("chase")
    assert push_offs(chase) == {"NE", "E", "SE"}
    assert chase.refusal(Skate(Heading.W, 2)) == "skating.momentum"


def test_after_standing_up_it_can_walk_anywhere_and_a_turn_later_skate_anywhere():
    assert stood_up("chase").refusal(walk((10, 10))) is None
    assert len(push_offs(stood_up("chase").skip_to(A))) == 8


def test_braking_before_standing_leaves_no_momentum():
    table = Table(field(21, 21, A=(10, 10), X=(0, 0)), A=ROLLING).play(Brake()).play(Transform(Mode.HUMANOID))
    assert len(push_offs(table.skip_to(A))) == 8


def test_nor_is_a_form_that_cannot_drive():
    table = Table(
        field(41, 21, A=(8, 10), X=(0, 0)), scale="chase", A=ROLLING | {"form": Form("crate").shell}
    )
    table.play(Skate(Heading.E, 2)).play(Transform(Mode.VEHICLE)).skip_to(A)
    assert push_offs(table) == {"NE", "E", "SE"}


def test_jumping_out_at_speed_keeps_that_speeds_limit():
    table = Table(field(41, 21, A=(0, 10), X=(0, 0)), A={"mode": Mode.VEHICLE, "category": Category.STREET})
    table.play(Drive(Category.STREET, Heading.E)).play(Transform(Mode.HUMANOID), 2).skip_to(A)
    assert push_offs(table) == {"NE", "E", "SE"}


@pytest.mark.parametrize("mode", [Mode.SKATING, Mode.HUMANOID])
def test_control_must_be_regained_before_transforming(mode):
    skidding = {"mode": Mode.VEHICLE, "category": Category.ALLEY, "out_of_control": True}
    table = Table(field(30, 2, A=(0, 1), X=(0, 0)), A=skidding).play(Drive(Category.ALLEY, Heading.E))
    assert table.refusal(Transform(mode)) == "control.no_transforming"
    table.skip_to(A).play(RegainControl(), 2).play(Drive(Category.ALLEY, Heading.E)).skip_to(A)
    assert table.play(Drive(Category.ALLEY, Heading.E)).refusal(Transform(mode)) is None


def test_pushing_an_ally_out_of_a_pin_is_a_contest_with_the_grappler():
    def pinned():
        return Table("AB. .X.", B={"held_by": X, "pinned": True}, X={"strength": 6})

    attempt = pinned().plan(Push(B)).attempt
    # Power 6 against Power 8: the die must win by 3, which 15 of the 64 pairs do.
    assert (attempt.opponent, chance(attempt.check)) == (X, Fraction(15, 64))
    assert pinned().play(Push(B), 5, 3)[B].pinned
    assert pinned().play(Push(B), 6, 3)[B].held_by is None


@pytest.mark.parametrize(
    ("other", "faces", "damage"),
    [
        (CAR, (5, 1, 2, 3), 6),
        ({"kind": Kind.MOUNT, "side": NEUTRAL, "size": 3}, (5, 1, 2, 3), 6),
        (CAR | {"category": Category.STREET}, (5, 7), 7),
        (CAR | {"category": Category.ALL_OUT, "heading": Heading.W}, (5, 1, 2, 3), 6),
        (CAR | {"category": Category.ALL_OUT, "heading": Heading.NE}, (), 0),
        (CAR, (3,), 0),
    ],
)
def test_crossing_to_a_slower_ride_is_jumping_out(other, faces, damage):
    table = aboard(Table("AP.X .Q..", P=CAR | {"category": Category.ALL_OUT}, Q=other), P, A)
    table.play(BoardRide(Q), *faces)
    assert (table[A].aboard, table[A].hp) == (Q, 12 - damage)


def test_a_parked_vehicle_cannot_crash_into_its_neighbour():
    table = Table("AX. ...", A={"mode": Mode.VEHICLE})
    for command in (PullStunt(Stunt.DASH, Category.ALLEY, Heading.E), Drive(Category.ALLEY, Heading.E)):
        assert table.refusal(command) == "collision.needs_a_run_up"
    table.play(Throttle(Category.ALLEY)).play(Drive(Category.ALLEY, Heading.E))
    assert (table[X].hp, table[A].category) == (12, Category.STATIONARY)


def test_a_crash_before_the_first_step_is_at_the_old_speed():
    def crash(picture):
        table = Table(picture, A={"mode": Mode.VEHICLE, "category": Category.ALLEY})
        return str(table.plan(PullStunt(Stunt.DASH, Category.STREET, Heading.E)).route.crash.damage.dice)

    assert (crash("AX"), crash("A.X")) == ("2d8", "6d8")


BRACED = {"braced": True, "spark": 1}


def test_bracing_takes_a_die_off_a_push():
    table = Table("AX.", X=BRACED).play(Push(X), 6, 3, 3)  # 6 + 6 − 3 only ties with 6 + 3
    assert (table[X].square, table[X].spark, table[X].braced) == (Square(1, 0), 0, False)


def test_bracing_takes_a_die_off_a_pin_and_a_break_out():
    table = Table("AX", order="XA", X=BRACED | {"held_by": A}).skip_to(A, 6, 3, 3)
    assert (table[X].held_by, table[X].spark) == (None, 0)
    table = Table("AX", A={"held_by": X}, X=BRACED).play(BreakOut(), 5, 3, 3)
    assert (table[A].held_by, table[X].spark) == (X, 0)


def test_a_grab_uses_up_bracing_on_its_first_roll_only():
    table = Table("AX", X=BRACED | {"spark": 2}).play(Grab(X), 2, 1, 5, 3)
    assert [(roll.purpose, roll.brace_face) for roll in table.happened(Rolled)] == [
        (Purpose.ATTACK, 1),
        (Purpose.HOLD, 0),
    ]
    assert table[X].spark == 1


@pytest.mark.parametrize("helpless", [{"stunned_by": B}, *({"held_by": by, "pinned": True} for by in (A, B))])
def test_a_small_helpless_enemy_can_be_lifted(helpless):
    table = Table("AXB ..W", A={"size": 4}, X=helpless).play(Lift(X))
    assert (table[X].carried_by, table[X].held_by) == (A, None)


def test_an_enemy_that_can_struggle_cannot_and_one_of_equal_size_takes_a_check():
    assert Table("AXB", A={"size": 4}, X={"held_by": B}).refusal(Lift(X)) == "lifting.unwilling"
    assert chance(Table("AXB", X={"stunned_by": B}).plan(Lift(X)).attempt.check) == Fraction(5, 8)


def test_a_lifted_enemy_walks_off_once_it_can():
    table = Table("AX. ..W", order="AXW", A={"size": 4}, X={"held_by": A, "pinned": True}).play(Lift(X))
    assert table.play(EndTurn()).play(walk((1, 0)))[X].carried_by is None
    assert table[W].fighting


def test_a_human_with_only_a_pistol_can_punch_but_a_turret_cannot():
    table = Table("AX", A={"kind": Kind.HUMAN, "cards": ["service-pistol"]}).play(Attack(X, "unarmed"), 2)
    assert table[X].hp == 12 - 6
    for armed in (
        {"kind": Kind.HUMAN, "cards": ["baton"]},
        {"kind": Kind.TURRET, "cards": ["service-pistol"]},
    ):
        assert Table("AXB", A=armed).refusal(Attack(X, "unarmed")) == "cards.armed"


def test_a_stun_cannot_be_bought_with_damage():
    table = Table("AX", book="2d6", A={"cards": ["shock-knuckle"]})
    refusals = [
        table.refusal(Attack(X, "melee", rider="shock-knuckle", trade=trade)) for trade in (-5, -1, 0, 5)
    ]
    assert refusals == ["trade.stun", "trade.stun", None, None]


def test_a_stationary_vehicle_has_one_action_unless_it_transforms_first():
    def parked():
        return Table("A.X", book="2d6", A={"mode": Mode.VEHICLE})

    miss = (1, 1, 6, 6)
    assert parked().play(Attack(X, "ranged"), *miss).refusal(Attack(X, "ranged")) == "turn.no_action"
    assert parked().play(Transform(Mode.HUMANOID)).refusal(Attack(X, "ranged")) is None
