"""What the screen says of a thing is what the rules make of it."""

import pytest

from game.model.geometry import Heading, Square
from game.model.sheet import Form
from game.model.unit import Category, Mode
from game.orders.movement import wished_route
from game.rules import engine
from game.rules.actions import Attack
from game.rules.dice import ScriptedDice
from game.rules.movement.driving import travel_speed
from game.ui.battle import marks
from game.ui.board.pen import Pen
from game.ui.kit import Theme
from tests.table import A, X, draw, field
from tests.ui.battle.seat import Seat

CAR = {"speed": 4, "mode": Mode.VEHICLE, "form": Form("tank", speed=7)}


@pytest.mark.parametrize(("unit", "target", "green"), [(A, X, True), (X, A, False)])
def test_only_a_friends_hit_is_green(unit, target, green):
    with Seat.at("A.X", players=("human", "recruit"), A={"speed": 5}) as seat:
        view = seat.table.view
        view.playback.show(battle := seat.battle.as_turn_of(unit))
        view.playback.add(engine.resolve(battle, Attack(target, "ranged"), ScriptedDice([2, 1])).events)
        view.playback.skip()
        seat.table.refresh()
        [line] = (text for text in seat.texts() if text.startswith("Hit:"))
        assert (seat.find(line).colour == Theme.SUCCESS) == green
        assert (seat.find("HIT").colour == Theme.SUCCESS) == green


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize("shooter", [CAR, {"speed": 5, "mode": Mode.SKATING}], ids=["tank", "skater"])
def test_a_shot_leaves_towards_its_target_and_the_heading_stays(shooter, calm):
    with Seat.at("X.A", A=shooter, X={"speed": 1}) as seat:
        seat.app.change_settings(animation_speed="normal", reduced_motion=calm)
        seat.table.orders.order(Attack(X, "ranged"))
        view, aims = seat.table.view, set()
        while view.busy:
            view.update(0.05)
            if (pose := view.scene.poses.get(A)) and (pose.clip or "").endswith("shoot"):
                aims.add(pose.aim)
        assert aims == {Heading.W}
        assert seat[A].heading is Heading.E


def test_a_vehicles_panel_shows_the_speed_that_it_travels_on():
    with Seat.at("A....X", A=CAR, X={"speed": 1}) as seat:
        assert seat.find("stat speed").children[0].text == str(travel_speed(seat.battle, seat[A])) == "7"
        assert "Its own Speed is 4" in seat.find("stat speed").hint


def test_namesakes_differ_on_the_card_in_the_log_and_in_the_result_but_not_in_the_match():
    with Seat.at("A.X", A={"name": "Vex", "speed": 5, "skill": 9}, X={"name": "Vex", "hp": 1}) as seat:
        assert seat.point(2, 0).says("on Vex (Side 2)")
        seat.tap(2, 0).confirm()
        lines = [note.text for note in seat.table.view.playback.log]
        assert "Vex (Side 1) fires at Vex (Side 2)" in lines
        assert [note.text for note in seat.table._feed.log(len(seat.table.match.history))] == lines
        assert {"Vex (Side 1)", "Vex (Side 2)"} <= set(seat.texts())
        assert seat[A].name == seat[X].name == "Vex"


def test_every_refused_turn_wears_the_angle_that_its_refusal_names(monkeypatch):
    badges = []
    monkeypatch.setattr(Pen, "angle", lambda _, __, before, after, ___: badges.append(before.angle_to(after)))
    unit = draw(field(13, 13, A=(6, 6), X=(0, 0)), A=CAR | {"category": Category.STREET}).units[A]
    for square in set(Square(6, 6).within(6)) - {unit.square}:
        route, badges[:] = wished_route(unit, square, free=False), []
        marks._draw_turn(Pen.__new__(Pen), unit, route, Theme.THREAT)
        assert route.end == square
        assert badges == [unit.heading.angle_to(route.heading)] * bool(route.angle)
        assert route.steps[route.turn_after].heading is route.heading
