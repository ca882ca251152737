import weakref

import pygame
import pytest

from game.ui.kit import Anchored, Button, Dialog, Screen
from tests.ui.driver import Driver


class Recorder(Screen):
    animating = False

    def __init__(self):
        self.heard = []
        self.frames = 0

    def build(self):
        return Anchored(Button("Corner", id="corner"), "top_left")

    def draw_backdrop(self, surface):
        self.frames += 1
        surface.fill("white")

    def on_action(self, name):
        self.heard.append(name)

    def on_event(self, event):
        self.heard.append(event.pos)

    def on_resize(self):
        self.heard.append("resized")

    def on_resume(self):
        self.heard.append("resumed")

    def on_close(self):
        self.heard.append("closed")


@pytest.fixture
def player():
    with Driver(Recorder()) as player:
        yield player


def test_the_stack(player):
    app, first, second, third = player.app, player.screen, Recorder(), Recorder()
    app.push(second)
    app.replace(third)
    assert app.screens == [first, third]
    app.pop()
    assert first.heard == ["resumed"]
    app.reset(second)
    assert app.screens == [second]
    app.pop()
    assert not app.running


def test_every_screen_hears_of_resizing_and_once_of_closing(player):
    beneath = player.screen
    player.app.push(Recorder())
    player.resize((1600, 900))
    pygame.event.post(pygame.Event(pygame.WINDOWCLOSE))
    player.post(pygame.QUIT)
    assert beneath.heard == player.screen.heard == ["resized", "closed"]


def test_a_dialog_dims_and_shields_the_screen_beneath(player):
    beneath = player.screen
    player.app.push(
        Dialog("Leave?", "It is saved.", [Button("Leave", lambda: beneath.heard.append("left"), id="leave")])
    )
    player.click_at((5, 700))
    player.press("t")
    assert 0 < player.app.surface.get_at((5, 700)).r < 128
    assert player.layout_faults() == []
    player.click("Leave")
    assert beneath.heard == ["resumed", "left"]


@pytest.mark.parametrize("key", ["escape", "return"])
def test_a_notice_of_any_length_fits_and_closes_by_key(player, key):
    player.app.push(Dialog("Broken map", "Something is wrong. " * 300))
    assert player.layout_faults() == []
    player.press(key)
    assert isinstance(player.screen, Recorder)


@pytest.mark.parametrize(("animating", "frames"), [(False, 8), (True, 32)])
def test_an_idle_screen_is_redrawn_seldom(player, animating, frames):
    screen = player.screen
    screen.animating, screen.idle_rate, screen.frames = animating, 8, 0
    player.wait(1, frame=1 / 32)
    assert screen.frames == frames


def test_a_held_key_repeats_only_if_its_binding_does(player):
    for key in (pygame.K_SPACE, pygame.K_SPACE, pygame.K_MINUS, pygame.K_MINUS):
        player.post(pygame.KEYDOWN, key=key, mod=0)
    assert player.screen.heard == ["end_turn", "zoom_out", "zoom_out"]
    assert player.app.holding("zoom_out")
    player.post(pygame.WINDOWFOCUSLOST)
    assert not player.app.holding("zoom_out")


def test_the_wheel_arrives_once_and_with_the_pointers_position(player):
    player.move_to((300, 200))
    player.wheel(1)
    player.post(pygame.MOUSEBUTTONDOWN, pos=(300, 200), button=pygame.BUTTON_WHEELUP)
    assert player.screen.heard == [(300, 200), (300, 200)]


def test_points_become_pixels_on_a_high_density_display(player, monkeypatch):
    class DenseWindow:
        size = (640, 360)
        get_surface = player.app.window.get_surface
        flip = player.app.window.flip

    with monkeypatch.context() as patch:
        patch.setattr(player.app, "window", DenseWindow)
        player.move_to((300, 200))
    assert player.screen.heard == [(600, 400)]


def test_the_app_keeps_full_screen_to_itself(player):
    player.press("f11")
    assert player.app.settings.full_screen
    player.press("f11")
    assert not player.app.settings.full_screen
    assert "full_screen" not in player.screen.heard


def test_the_music_fades_while_the_window_is_in_the_background(player):
    player.wait(1)
    player.post(pygame.WINDOWFOCUSLOST)
    player.wait(3)
    assert player.app.sound.piece is None
    player.post(pygame.WINDOWFOCUSGAINED)
    assert player.app.sound.piece == "menu"


def test_closed_screens_are_freed_though_they_refer_to_themselves(player):
    closed = []
    for _ in range(4):
        player.app.push(Recorder())
        player.screen.itself = player.screen
        closed.append(weakref.ref(player.screen))
        player.app.pop()
    player.wait(0.1)
    assert [screen() for screen in closed] == [None] * 4
