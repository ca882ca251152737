"""What the order card says under house rules, and of orders whose odds need a word of explanation."""

import pytest
from msgspec.structs import replace

from game.model.battle import HouseRule
from game.model.geometry import Square
from game.model.scoring import Drop, Scoring
from game.model.sheet import Kind
from game.model.unit import Category, Mode
from game.rules.actions import Attack, BoardRide, PassCore, Push
from game.text.commands import order_notes, order_title
from game.ui.battle import ids
from tests.table import A, B, C, Table, X, field
from tests.ui.battle.seat import Seat

SLOW = {"speed": 1}
NEIGHBOURS = field(12, 9, A=(4, 4), X=(5, 4))
APART = field(12, 9, A=(4, 4), X=(6, 4))


def more(seat, button):
    seat.click("More")
    seat.click(button)
    return seat


def notes(table, command):
    return [note.text for note in order_notes(table.battle, command, table.plan(command))]


@pytest.mark.parametrize(("scale", "line"), [("chase", "reaches 2, scaled"), ("normal", "reaches 4")])
def test_a_scaled_reach_says_so(scale, line):
    house = (HouseRule.SCALED_RANGES,)
    with Seat.at(APART, scale=scale, house_rules=house, A={"stated_technique": 8}, X=SLOW) as seat:
        assert f"Technique 8 {line}" in seat.tap(6, 4).texts()


def test_the_damage_between_equals_adds_up():
    with Seat.at(NEIGHBOURS, book="2d6", house_rules=(HouseRule.SIZE_DIFFERENCE,), X=SLOW) as seat:
        assert {"1d6 damage", "+4 damage", "Size gap 0: stat × 0", "−4 damage"} <= set(seat.tap(5, 4).texts())


def test_a_full_collision_spares_nothing():
    street = {"mode": Mode.VEHICLE, "category": Category.STREET}
    with Seat.at(APART, house_rules=(HouseRule.FULL_COLLISIONS,), A=street, X=SLOW) as seat:
        assert more(seat, "Crash into").tap(6, 4).says("X takes the whole roll too")


def test_a_parked_vehicle_is_told_why_it_cannot_hit_its_neighbour():
    with Seat.at(NEIGHBOURS, A={"mode": Mode.VEHICLE}, X=SLOW) as seat:
        assert more(seat, "Crash into").says("it needs a free square to get moving")


def test_a_stun_and_a_trade_for_aim_each_bar_the_other():
    with Seat.at(NEIGHBOURS, book="2d6", A={"cards": ["shock-knuckle"]}, X=SLOW) as seat:
        seat.click("Melee")
        seat.tap(5, 4).click("rider shock-knuckle")
        assert (seat.find(ids.TRADE).least, seat.says("can't give up damage")) == (0, True)
        seat.click("rider shock-knuckle")
        slider = seat.find(ids.TRADE).rect
        seat.click_at((slider.left + 1, slider.centery))
        assert seat.says("Trade: +5 to hit, −5 damage")
        assert "can't give up damage" in seat.find("rider shock-knuckle").refusal


def test_a_push_at_a_held_ally_names_who_resists():
    assert notes(Table("AB. .X.", B={"held_by": X}), Push(B)) == ["X has hold of it, and resists"]
    assert notes(Table("AX."), Push(X)) == []


@pytest.mark.parametrize(("speed", "warnings"), [(Category.HIGHWAY, 1), (Category.STATIONARY, 0)])
def test_boarding_warns_only_of_a_jump(speed, warnings):
    car = {"mode": Mode.VEHICLE}
    table = Table("ABC.X", A={"kind": Kind.HUMAN, "size": 1}, B=car | {"category": speed}, C=car)
    table.battle = table.battle.with_unit(A, aboard=B, square=Square(1, 0))
    assert (
        notes(table, BoardRide(C))
        == ["A jump to a slower ride. Even if it lands badly, it gets aboard"] * warnings
    )


def test_the_card_follows_the_core():
    def carried_by(unit):
        table = Table("BAX")
        table.battle = replace(table.battle, scoring=Scoring(2, drops=(Drop(Square(0, 0), 1, unit),)))
        return table

    ours = carried_by(A)
    assert order_title(ours.battle, PassCore(B), ours.plan(PassCore(B))) == "Pass the core to B"
    assert notes(ours, Attack(X, "melee")) == []
    assert notes(carried_by(X), Attack(X, "melee")) == ["This can knock X's core loose"]


def test_the_odds_name_a_shield():
    with Seat.at("A.X", A={"speed": 6}, X={"shield": 6}) as seat:
        assert {"Its shield soaks up", "6 damage"} <= set(seat.point(2, 0).texts())
