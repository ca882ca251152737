import pytest

from game.model.battle import AS_WRITTEN, HouseRule
from game.ui.screens.new_battle import map_list
from tests.content.drawing import draw_map, unit
from tests.ui.driver import text_of


@pytest.fixture
def chooser(player, tmp_path, monkeypatch):
    """The list, over the setup of a map that has two switches of its own."""
    squads = unit("Ana", 0, 0, speed=40), unit("Bo", 3, 0, side=2)
    path = draw_map(tmp_path, "....", *squads, house_rules="any-coup, jam-allies")
    monkeypatch.setattr(map_list, "stock_maps", lambda: [path])
    player.click("New battle")
    player.click("House rules: 2 on")
    return player


def switched_on(player):
    return {rule for rule in HouseRule if player.find(rule).value}


def test_a_maps_own_are_on_and_one_turned_off_stays_off_through_f5(chooser):
    assert switched_on(chooser) == {"any-coup", "jam-allies"}
    chooser.click("Off", within="any-coup")
    chooser.click("On", within="size-difference")
    chooser.click("Done")
    chooser.press("f5")
    chooser.click("Start battle")
    chooser.press("f5")
    assert chooser.app.toast_text.startswith("Map reloaded.")
    assert chooser.screen.match.battle.options.house == {"jam-allies", "size-difference"}


def test_as_written_leaves_lasting_damage_alone(chooser):
    chooser.click("As written")
    assert switched_on(chooser) == AS_WRITTEN
    chooser.click("On", within="lasting-damage")
    chooser.click("As written")
    assert switched_on(chooser) == {"lasting-damage"}
    chooser.click("All off")
    chooser.click("Done")
    assert "House rules: none on" in chooser.texts()


def test_it_works_by_keyboard_and_needs_no_scrolling_in_the_smallest_window(chooser):
    assert not chooser.layout_faults()
    assert all(chooser.find("switches").rect.contains(chooser.find(rule).rect) for rule in HouseRule)
    chooser.press("tab", "right", "down", "down", "right", "escape")
    assert "House rules: 4 on" in chooser.texts()


def test_a_switch_with_no_effect_says_so(chooser):
    def notices():
        return [text for text in chooser.texts() if text.startswith("No effect")]

    assert notices() == [
        *["No effect under d8"] * 2,
        "No effect at normal scale",
        "No effect under d8, where damage always lasts",
    ]
    chooser.click("Done")
    chooser.click("2d6", within="book")
    chooser.click("house rules")
    assert notices() == ["No effect at normal scale", "No effect under 2d6"]


def test_the_pause_menu_lists_those_in_play(chooser):
    chooser.click("On", within="lasting-damage")
    chooser.click("Done")
    chooser.click("Start battle")
    chooser.wait(5)
    chooser.click("menu")
    listed = "Any coup, Jam allies. On, but with no effect here: Lasting damage."
    assert listed in map(text_of, chooser.find("house rules").walk())
    chooser.click("house rules")
    assert chooser.screen.entry.id == "house-rules"


def test_the_pause_menu_is_silent_when_there_are_none(player, paused):
    assert player.screen.rect_of("house rules") is None
