"""Giving orders on foot, through real mouse and key events."""

import pygame
import pytest

from game.model.events import Attacked, Rolled
from game.model.geometry import Square
from game.model.unit import Mode
from tests.table import A, B, P, X, field
from tests.ui.battle.seat import Seat

FAST = {"speed": 5}
OPEN = "A......... .......... .......... .......... .........X"


def happened(seat, kind):
    return [event for entry in seat.table.match.history for event in entry.events if isinstance(event, kind)]


def test_hovering_prices_each_step_and_changes_nothing():
    with Seat.at(OPEN, A=FAST) as seat:
        before = seat.battle
        assert seat.point(3, 3).says("Move: 1 + 2 + 1")
        assert seat.says("4 of 5")
        assert seat.point(4, 4).says("A sprint gives up the Action")
        assert seat.point(9, 3).says("Sprint")
        assert seat.battle is before


def test_a_walk_that_is_too_far_says_what_it_would_cost():
    with Seat.at("A........... ...........X", A={"speed": 4}, X={"speed": 1}) as seat:
        seat.tap(10, 0)
        assert seat.app.toast_text == "That costs 10, and only 8 is left, counting any sprint."
        assert seat[A].square == (0, 0)


def test_an_enemy_out_of_all_reach_is_refused_in_numbers():
    with Seat.at("AO..X", A={"speed": 5, "stated_technique": 5}) as seat:
        assert seat.point(4, 0).says("Distance 4; Technique 5 reaches 3.")


def test_an_attack_shows_its_odds_and_waits_to_be_confirmed():
    with Seat.at("A..X", A=FAST, X={"on": "+"}) as seat:
        seat.tap(3, 0)
        # Under Technique 6 with penalty 1: faces 1 to 4.
        assert {"50%", "Target in cover", "penalty 1"} <= set(seat.texts())
        assert not happened(seat, Attacked)
        seat.press("escape")
        assert not seat.says("Confirm")
        seat.tap(3, 0).tap(3, 0).settle()
        (roll,) = happened(seat, Rolled)
        assert seat.says(f"[{roll.faces[0]}]") or seat.says("A natural")


def test_an_enemy_out_of_reach_offers_move_then_attack():
    with Seat.at("A.....X", A=FAST) as seat:
        assert seat.tap(6, 0).says("Move: 1 + 1 + 1")
        seat.confirm()
        assert seat[A].square == (3, 0)
        assert [attack.target for attack in happened(seat, Attacked)] == [X]


def test_the_keyboard_alone_moves_aims_and_ends_a_turn():
    with Seat.at("A...X .....", A=FAST) as seat:
        seat.press("right", "down", "return")
        assert seat.settle()[A].square == (1, 1)
        seat.press("n", "return", "return")
        assert len(happened(seat.settle(), Attacked)) == 1
        seat.press("space")
        assert seat.settle().battle.turn.unit == X


@pytest.mark.parametrize(
    ("start", "key", "end"),
    [
        (Mode.HUMANOID, "t", Mode.SKATING),
        (Mode.HUMANOID, "v", Mode.VEHICLE),
        (Mode.SKATING, "t", Mode.HUMANOID),
        (Mode.SKATING, "v", Mode.VEHICLE),
        (Mode.VEHICLE, "t", Mode.SKATING),
        (Mode.VEHICLE, "v", Mode.HUMANOID),
    ],
)
def test_t_and_v_reach_every_mode(start, key, end):
    with Seat.at(OPEN, A=FAST | {"mode": start}) as seat:
        seat.press(key)
        assert seat.settle()[A].mode is end


def test_a_rolling_skater_brakes_and_stands_in_one_click_and_one_undo():
    with Seat.at(OPEN, A=FAST | {"mode": Mode.SKATING, "rolling": True}) as seat:
        seat.click("Brake and stand")
        assert (seat.settle()[A].mode, seat[A].rolling) == (Mode.HUMANOID, False)
        seat.press("ctrl+z")
        assert (seat[A].mode, seat[A].rolling) == (Mode.SKATING, True)
        seat.press("ctrl+y")
        assert seat.settle()[A].mode is Mode.HUMANOID


def test_undo_says_why_a_roll_stands():
    with Seat.at("A.X", A=FAST) as seat:
        seat.tap(2, 0).confirm().click("undo")
        assert seat.app.toast_text == "The last order rolled dice, so it stands."


def test_the_trade_slider_moves_the_odds():
    with Seat.at("A.X", A=FAST, book="2d6") as seat:
        # 8 + 2d6 against 8 + 2d6, losing ties: (1296 − 146) / 2 of 1296.
        assert seat.tap(2, 0).says("44.4%")
        slider = seat.find("trade").rect
        seat.click_at((slider.right - 1, slider.centery))
        # Five behind, its dice must be 6 or more ahead: 35 + 20 + 10 + 4 + 1 of 1296.
        assert seat.says("Trade: −5 to hit, +5 damage")
        assert seat.says("5.4%")


def test_a_spark_point_and_a_rider_go_on_the_attack():
    with Seat.at("A.X", A=FAST | {"spark": 1, "cards": ["overcharge"]}) as seat:
        seat.tap(2, 0).click("Spend a Spark Point")
        seat.click("Overcharge (2 left)")
        seat.confirm()
        assert (seat[A].spark, seat[A].charges_used) == (0, ("overcharge",))


def test_more_holds_the_rest_and_a_prop_can_be_lifted_and_thrown():
    with Seat.at("A.P..X", A=FAST, book="2d6") as seat:
        seat.click("More")
        seat.click("Lift")
        seat.tap(2, 0).settle()
        assert seat[P].carried_by == A
        seat.press("space")
        seat.settle().press("space")
        seat.settle().click("Throw")
        seat.tap(5, 0).confirm()
        assert not seat[P].fighting


def test_with_no_order_clicking_an_ally_hands_it_the_turn():
    with Seat.at("A.B .#. ..X", explore=True) as seat:
        assert seat.tap(2, 0).settle().battle.turn.unit == B


def test_any_unit_can_be_inspected():
    with Seat.at(OPEN, A=FAST, X={"cards": ["rail-rifle"]}) as seat:
        seat.tap(9, 4, button=pygame.BUTTON_RIGHT)
        assert seat.find("Rail Rifle", within="inspector")
        seat.press("escape")
        assert not seat.says("Rail Rifle")


def test_a_hint_is_an_order_to_confirm():
    with Seat.at("A.X", A=FAST, X={"hp": 1}) as seat:
        seat.press("h")
        while not seat.says("Confirm"):
            seat.wait(0.1)
        assert seat.says("X")
        orders = len(seat.table.match.history)
        assert len(seat.confirm().table.match.history) == orders + 1


def test_dragging_pans_and_the_wheel_zooms_without_giving_an_order():
    with Seat.at(OPEN, A=FAST) as seat:
        camera, start = seat.table.view.camera, seat.spot((2, 2))
        origin, square = camera.origin, camera.square
        seat.drag(start, (start[0] + 60, start[1]))
        assert camera.origin == (origin[0] + 60, origin[1])
        seat.wheel(1)
        assert camera.square > square
        assert seat[A].square == (0, 0)


def test_pointing_at_a_robots_chest_means_the_robot():
    with Seat.at("A.. ..X", A=FAST) as seat:
        x, y = seat.spot((2, 1))
        seat.move_to((x, y - seat.table.view.camera.square * 3 // 4))
        assert seat.says("Ranged attack on X")
        assert seat.point(2, 0).says("Walk")


def test_a_coup_de_grace_shows_its_multiplier_and_the_roll_to_survive():
    with Seat.at("AX.B", A={"speed": 6}, X={"stunned_by": B, "speed": 1}) as seat:
        seat.click("Coup")
        seat.tap(1, 0)
        # 1d8 + 2 under Power 6 needs a 1, 2 or 3.
        assert {"damage ×2", "37.5%"} <= set(seat.texts())


def test_no_coup_de_grace_is_offered_on_a_unit_that_the_attacker_itself_made_helpless():
    with Seat.at("AX", A={"speed": 6}, X={"stunned_by": A, "speed": 1}) as seat:
        assert "Coup" not in seat.texts()


def test_the_order_card_covers_nobody_that_a_burst_would_catch():
    with Seat.at("A..XY.....", A={"speed": 6, "cards": ["scrap-grenade"]}) as seat:
        seat.click("Special", within="bar")
        seat.tap(3, 0)
        caught = [seat.table.view.camera.rect(Square(x, 0)) for x in (0, 3, 4)]
        assert seat.find("order").rect.collidelist(caught) == -1


def test_more_opened_by_its_key_takes_the_arrows_until_it_closes():
    with Seat.at("AB....X", A={"speed": 5}) as seat:
        seat.press("m")
        assert seat.focused == seat.find("Rally").id
        seat.press("right")
        assert seat.focused == seat.find("Grab").id
        seat.press("left", "return")
        assert seat.says("Courage")
        seat.press("escape", "right")
        assert seat.table.view.pointer.by_keys


def test_a_click_between_two_buttons_is_no_order():
    with Seat.at(field(30, 30, A=(15, 15), X=(0, 0)), A={"speed": 9}) as seat:
        skate = seat.find("Skate").rect
        seat.click_at((skate.right + 2, skate.centery))
        assert seat.settle()[A].square == (15, 15)


def test_the_next_target_is_an_enemy_before_a_nearer_crate():
    with Seat.at("PA.X", A={"speed": 5}) as seat:
        seat.press("1", "n")
        assert seat.says("attack on X")
