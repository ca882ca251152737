"""Driving, riding and boarding, through real mouse and key events."""

from game.model.geometry import Heading
from game.model.sheet import Form, Kind
from game.model.unit import Category, Mode
from tests.table import A, B, P, X, field
from tests.ui.battle.seat import Seat

STREET = {"speed": 4, "form_speed": 6, "mode": Mode.VEHICLE, "category": Category.STREET}
SLOW = {"speed": 1}
TRUCK = {"kind": Kind.VEHICLE, "side": 0, "size": 4, "mode": Mode.VEHICLE, "form": Form("truck", 6, seats=2)}


def on_the_road(**driver):
    """At chase scale Street is 4 squares, and Highway 6."""
    return Seat.at(field(16, 11, A=(2, 5), X=(15, 0)), scale="chase", A=STREET | driver, X=SLOW)


def test_a_click_drives_the_whole_allowance_with_its_turn():
    with on_the_road() as seat:
        assert seat.point(6, 4).says("Hold Street speed")
        seat.tap(6, 4).settle()
        assert (seat[A].square, seat[A].heading) == ((6, 4), Heading.NE)


def test_the_end_of_another_category_sets_the_throttle():
    with on_the_road() as seat:
        seat.tap(8, 5).settle()
        assert (seat[A].square, seat[A].category) == ((8, 5), Category.HIGHWAY)


def test_an_illegal_turn_is_explained_once_it_is_clicked():
    with on_the_road() as seat:
        why = "That is a 90° turn; at Street speed the most is 45°."
        assert not seat.point(2, 1).says(why)
        assert seat.tap(2, 1).says(why)
        assert not seat.point(2, 2).table.orders.clicked_here


def test_the_turn_cant_end_before_travelling():
    with on_the_road() as seat:
        seat.press("space")
        assert "must travel" in seat.app.toast_text


def test_a_stunt_shows_its_chance_and_its_failure_before_it_is_rolled():
    with on_the_road() as seat:
        seat.click("stunt turn")
        seat.tap(2, 1)
        assert seat.says("62.5%")
        assert seat.says("If it fails: out of control")
        seat.confirm()
        assert (seat[A].square, seat[A].out_of_control) in [((2, 1), False), ((6, 5), True)]


def test_a_crash_must_be_confirmed():
    with Seat.at("A..#...X", scale="chase", A=STREET, X=SLOW) as seat:
        assert seat.tap(3, 0).says("A takes 4d8, about 18")
        assert seat[A].hp == 12


def test_a_driver_with_no_safe_route_is_not_sent_to_a_lit_square():
    with Seat.at("A.#....X", scale="chase", A=STREET, X=SLOW) as seat:
        assert seat.says("Every route crashes. Try a stunt")
        seat.press("7")
        assert seat.says("Every route crashes. Try another stunt")
    with Seat.at("A..#...X", scale="chase", A=STREET, X=SLOW) as seat:
        assert seat.says("Click a lit square to drive")  # Alley speed stops short of the wall


def test_a_route_that_leaves_no_way_out_is_warned_of():
    with Seat.at("A......#X", scale="chase", A=STREET, X=SLOW) as seat:
        assert seat.point(6, 0).says("every route next round crashes")
        assert not seat.point(2, 0).says("every route next round crashes")


def test_a_unit_boards_takes_the_wheel_and_drives():
    with Seat.at("AB........... ............X", A={"speed": 5}, B=TRUCK | {"speed": 6}, X=SLOW) as seat:
        seat.tap(1, 0).settle().click("Take wheel")
        seat.settle().press("space")
        seat.settle().press("space")
        seat.settle().tap(7, 0).settle()
        assert seat[A].square == seat[B].square == (7, 0)


def test_an_occupant_can_be_picked_as_the_target():
    with Seat.at("A.BX", A={"speed": 3}, B=TRUCK, X={"speed": 5}) as seat:
        seat.tap(2, 0).settle().press("space")
        seat.settle().press("2")
        seat.tap(2, 0).click(f"target {X}")
        assert seat.says("Ranged attack on X")
        assert seat.says("Target in cover")


def test_a_rider_spurs_attacks_and_still_double_moves():
    mount = {"kind": Kind.MOUNT, "speed": 3}
    with Seat.at("AB....... ...X.....", A={"speed": 5}, B=mount, X=SLOW) as seat:
        seat.tap(1, 0).settle().press("space")
        seat.settle().press("space")
        assert seat.settle().says("a square to ride")
        assert seat.says("Rider")
        seat.click("Spur")
        assert seat.settle().tap(3, 1).says("Mount's double move")
        seat.confirm().tap(7, 0).settle()
        assert seat[A].square == seat[B].square == (7, 0)


def test_a_driver_can_run_into_a_unit_on_purpose():
    with Seat.at(field(16, 11, A=(2, 5), X=(5, 5)), scale="chase", A=STREET, X=SLOW) as seat:
        seat.click("More")
        seat.click("Crash into")
        assert seat.tap(5, 5).says("the same roll less Endurance 4, or half if it dodges")
        assert seat.confirm()[A].hp < 12


def test_a_crash_says_how_likely_a_wreck_is_at_the_chosen_speed():
    with Seat.at("A.X", scale="chase", A=STREET | {"stated_hp": 16}, X=SLOW) as seat:
        seat.click("Alley")
        seat.click("More")
        seat.click("Crash into")
        # 2d8 takes all of 16 HP on one roll in 64.
        assert {"Crash into X", "1.6%", "to wreck A"} <= set(seat.tap(2, 0).texts())


def test_a_click_boards_a_van_with_a_friend_in_it_and_never_aims_at_ones_own():
    van = {"kind": Kind.VEHICLE, "mode": Mode.VEHICLE, "size": 3, "form": Form("truck", seats=4)}
    with Seat.at("APB......X", A={"size": 2, "speed": 6}, B={"size": 2, "speed": 5}, P=van) as seat:
        for _ in range(2):
            seat.tap(1, 0).settle().tap(1, 0)
            assert seat.table.orders.builder.locked is None
            seat.press("space")
            seat.settle()
        assert (seat[A].aboard, seat[B].aboard) == (P, P)


def test_a_stunt_keeps_the_throttle_that_was_picked():
    with on_the_road() as seat:
        seat.click("Highway")
        seat.click("stunt slip")
        assert seat.table.orders.builder.moves.category is Category.HIGHWAY
        seat.press("escape")
        assert seat.table.orders.builder.moves.category is Category.HIGHWAY


def test_a_stunt_opens_at_a_speed_where_it_has_routes():
    with on_the_road(category=Category.ALLEY) as seat:
        seat.click("stunt turn")
        assert (2, 1) in seat.table.orders.builder.moves.fan.ends


def test_a_driver_who_is_out_of_control_is_told_what_to_press():
    with on_the_road(out_of_control=True) as seat:
        assert seat.says("A is out of control. Press Steady")
        seat.click("Steady")
        assert seat.says("62.5%")


def test_a_parked_driver_is_warned_that_acting_first_keeps_it_parked():
    parked = STREET | {"category": Category.STATIONARY}
    with Seat.at("A.X....", A=parked, X=SLOW) as seat:
        assert seat.tap(2, 0).says("it can't set off this turn")
        assert seat.find("stunt hard_brake").refusal == "It can go no slower."


def test_the_route_offered_for_a_shot_keeps_to_the_road():
    # Street ends on (4, 0) or in the cover on (3, 1). Either is within 3 of X, and none is at Alley.
    with Seat.at("A.....X... ...+......", scale="chase", A=STREET, X=SLOW) as seat:
        route = seat.point(6, 0).table.orders.proposal.route
        assert (route.angle, route.end.y) == (0, 0)


def test_the_only_safe_end_is_brought_into_view():
    lane = " ".join(["#A#", *["#.#"] * 14, "#X#"])
    with Seat.at(lane, A={"mode": Mode.VEHICLE, "form_speed": 12}, X=SLOW) as seat:
        seat.wait(2)
        camera = seat.table.view.camera
        for square in (camera.rect((1, 0)), camera.rect((1, 12))):
            assert camera.window.contains(square)
            assert square.collidelist(camera.panels) < 0
