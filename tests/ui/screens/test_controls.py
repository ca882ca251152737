import pytest

from game.play.settings import read_settings
from game.ui.kit import Anchored, Screen, TextField
from game.ui.screens.menus.controls import ControlsScreen
from tests.play.matches import duel
from tests.ui.driver import Driver


@pytest.fixture
def controls(player):
    player.app.push(ControlsScreen())
    return player


def test_a_new_key_is_shown_works_and_is_remembered(controls):
    controls.click("back")
    controls.press("left ctrl", "ctrl+j")
    assert "Ctrl+J" in controls.texts()
    controls.press("escape")
    assert isinstance(controls.screen, ControlsScreen)
    controls.press("ctrl+j")
    assert not isinstance(controls.screen, ControlsScreen)
    with Driver(ControlsScreen()) as later:
        assert later.app.keys.label("back") == "Ctrl+J"


def test_a_battles_buttons_show_the_new_key(player):
    player.app.router.battle(duel(orders=0))
    player.app.change_settings(animation_speed="instant")
    player.wait(0.3)
    before = player.find("End turn").rect.copy()
    cap = player.app.surface.subsurface(before).copy().get_view().raw
    player.app.push(ControlsScreen())
    player.click("end_turn")
    player.press("u", "escape")
    player.wait(0.1)
    assert player.app.surface.subsurface(before).copy().get_view().raw != cap
    player.press("u")
    assert len(player.screen.match.history) > 1


def test_a_key_in_use_is_taken_only_after_asking(controls):
    controls.click("skate")
    controls.press("f11")
    assert not controls.app.settings.full_screen
    assert any("“Full screen”, which would then be on Alt+Enter" in text for text in controls.texts())
    assert controls.layout_faults() == []
    controls.press("escape")
    assert controls.app.settings.keys == {}
    controls.click("skate")
    controls.press("v", "v")
    assert read_settings()[0].keys == {"skate": ("V",), "vehicle": ("T",)}
    controls.click("Reset keys")
    controls.click("Reset")
    assert (controls.app.keys.label("skate"), read_settings()[0].keys) == ("T", {})


def test_a_letter_bound_to_full_screen_can_still_be_typed(player):
    class Typing(Screen):
        def build(self):
            return Anchored(TextField("", print, id="field"))

    player.app.change_settings(keys={"full_screen": ("J",)})
    player.app.push(Typing())
    player.click("field")
    player.type("j")
    assert not player.app.settings.full_screen
