"""The camera keeps the action in view, and keeps still for a click."""

import pygame

from game.model.geometry import Square
from game.rules.actions import Attack, EndTurn
from game.ui.board.camera import Camera
from tests.table import A, X, field
from tests.ui.battle.seat import Seat
from tests.ui.driver import FRAME

FAR = field(60, 30, A=(5, 15), X=(50, 15))


def lively(picture=FAR, **units):
    seat = Seat.at(picture, **{"A": {"speed": 5}} | units)
    seat.app.change_settings(animation_speed="normal", reduced_motion=False)
    return seat


def test_the_camera_is_at_rest_by_the_time_a_player_has_control():
    with lively() as seat:
        seat.table.orders.order(EndTurn())
        camera = seat.settle().table.view.camera
        assert not camera.moving
        assert camera.clear.contains(camera.rect((50, 15)))


def test_a_turn_opens_with_a_target_in_reach_clear_of_the_buttons():
    with lively(field(60, 40, A=(30, 15), X=(30, 21))) as seat:
        camera = seat.table.view.camera
        assert camera.clear.contains(camera.rect((30, 15)).union(camera.rect((30, 21))))


def test_nothing_glides_under_the_pointer_unless_the_player_asked():
    with lively() as seat:
        camera = seat.point(6, 15).table.view.camera
        origin = camera.origin
        camera.show([(50, 15)])
        seat.wait(0.3)
        assert camera.origin == origin
        camera.show([(50, 15)], asked=True)
        seat.wait(0.1)
        assert camera.origin != origin
        seat.post(pygame.MOUSEBUTTONDOWN, pos=seat.app.pointer, button=1)
        assert not camera.moving


def test_a_click_means_the_square_that_was_shown():
    with lively() as seat:
        point = seat.spot((7, 15))
        seat.move_to(point)
        seat.post(pygame.MOUSEBUTTONDOWN, pos=point, button=1)
        seat.table.view.camera.pan((-100, 0))
        seat.post(pygame.MOUSEBUTTONUP, pos=point, button=1)
        assert seat[A].square == (7, 15)


def test_a_click_that_was_meant_to_skip_gives_no_order():
    with lively() as seat:
        point = seat.tap(7, 15).spot((8, 15))
        seat.post(pygame.MOUSEBUTTONDOWN, pos=point, button=1)
        seat.settle().post(pygame.MOUSEBUTTONUP, pos=point, button=1)
        assert seat[A].square == (7, 15)


def test_a_long_shot_zooms_out_until_the_next_turn():
    with lively(
        field(30, 30, A=(15, 5), X=(15, 19)), A={"speed": 5, "skill": 30}, X={"strength": 90}
    ) as seat:
        view, zoom = seat.table.view, seat.table.view.camera.zoom
        seat.table.orders.order(Attack(X, "ranged"))
        while not view.playback.animator.tray.rolls:
            seat.app.step(6 * FRAME)
        for square in (Square(15, 5), Square(15, 19)):
            assert view.camera.window.contains(view.camera.rect(square))
            assert not seat.table.stage.covers(view.camera.rect(square).center)
        seat.press("return")
        seat.settle().press("space", "return")
        assert view.camera.zoom == zoom


def test_zooming_out_at_an_edge_fills_the_window_with_the_board():
    camera = Camera(60, 40)
    camera.window = pygame.Rect(0, 0, 1280, 720)
    camera.pan((0, -20 * camera.square))
    camera.step_zoom(-1)
    assert camera.origin[1] == 0
