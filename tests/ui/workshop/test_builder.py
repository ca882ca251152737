"""Building, keeping and printing a character, as a player does."""

import pygame
import pytest

from game.content.library import Library
from game.model.sheet import Motive
from game.model.unit import Mode
from game.ui.screens.workshop.builder import BuilderScreen
from game.ui.screens.workshop.screen import WorkshopScreen
from game.ui.screens.workshop.tabs import recruit
from tests.ui.driver import text_of

LONG_NAME = "Żółć Ωμέγα Щитоносец the Unwieldy"


def reading(player, name):
    return [text for text in map(text_of, player.find(f"reading {name}").walk()) if text][1:]


def rename(player, name):
    player.click("name")
    player.press("end", *["backspace"] * len(player.find("name").text))
    player.post(pygame.TEXTINPUT, text=name)


@pytest.fixture
def builder(player):
    player.app.push(WorkshopScreen())
    player.click("New character")
    return player.screen


def test_a_character_is_built_saved_and_opened_again(player, builder):
    rename(player, "Zoë")
    for step in (
        "courage -1",
        "skill +1",
        "Look",
        "jet",
        "paint teal",
        "Cards",
        "arc-bolt",
        "Story",
        "Hunter",
        "Save",
    ):
        player.click(step)
    sheet = Library().named("zoe")
    assert (sheet.name, sheet.skill, sheet.courage, sheet.form.name) == ("Zoë", 5, 1, "jet")
    assert (sheet.paint, sheet.motive, sheet.cards[0].id) == ("#2fc4c0", Motive.HUNTER, "arc-bolt")
    player.click("Back")
    player.click("zoe")
    assert player.screen.sheet == sheet


def test_the_numbers_and_the_verdict_follow_each_change(player, builder):
    # Technique 6 hits on 1 to 5 of a d8; equal contests are won 575 times in 1296.
    assert reading(player, "Ranged") == [
        "range 3, hits 62.5%",
        "1d8 damage",
        "range 3, hits 44.4%",
        "1d6+4 damage",
    ]
    player.click("skill +1")
    assert "No points are left" in player.app.toast_text
    player.click("courage -1")
    assert "1 point left to spend" in player.find("verdict").text
    player.click("skill +1")
    assert reading(player, "Ranged")[::2] == ["range 4, hits 75%", "range 4, hits 55.6%"]
    player.click("4", within="size")
    assert reading(player, "Move")[::2] == ["walks 4", "walks 8"]
    assert player.find("verdict").text.startswith("A legal build")


def test_a_stock_character_is_copied_and_never_replaced(player, home):
    player.app.push(WorkshopScreen())
    for step in ("flint", "5", "Save"):
        player.click(step, within="size" if step == "5" else None)
    assert (Library().named("flint").size, Library().named("flint-2").size) == (3, 5)
    player.click("Delete")
    player.click("Delete")
    assert not list(home.glob("sheets/*"))


def test_leaving_asks_and_closing_the_window_saves(player, builder):
    player.click("courage -1")
    player.press("escape")
    player.click("Cancel")
    assert player.screen is builder
    player.app.quit()
    assert Library().named("rookie").courage == 1


def test_a_folder_that_cannot_be_written_loses_nothing(player, builder, home):
    (home / "sheets").write_text("in the way")
    player.click("courage -1")
    player.press("escape")
    player.click("Save")
    assert "Not saved" in player.app.toast_text
    assert player.screen is builder


def test_a_broken_sheet_says_why_and_spoils_no_other(player, home):
    (home / "sheets").mkdir()
    (home / "sheets" / "bad.toml").write_text("strenght = 5")
    player.app.push(WorkshopScreen())
    assert any("Did you mean strength?" in text for text in player.texts())
    player.click("vex")


def test_the_export_is_a_white_page_with_the_characters_own_paint(player, builder, home):
    player.click("Export picture")
    page = pygame.image.load(home / "pictures" / "rookie.png")
    assert page.get_at((0, 0)) == pygame.Color("white")
    assert pygame.mask.from_threshold(page, "#f09a2a", (40, 40, 40)).count() > 1000


def test_the_preview_transforms_by_itself_until_a_mode_is_picked(player, builder):
    player.click("Look")
    player.app.change_settings(reduced_motion=False)
    player.wait(5, frame=1)
    assert builder.preview.mode is Mode.SKATING
    player.click("Drive")
    player.wait(12, frame=2)
    assert builder.preview.mode is Mode.VEHICLE


def test_the_keyboard_alone_moves_a_point(player, builder):
    for target in ("strength -1", "speed +1", "save"):
        while player.focused != target:
            player.press("tab")
        player.press("return")
    assert (Library().named("rookie").strength, Library().named("rookie").speed) == (3, 5)


@pytest.mark.parametrize(("size", "scale"), [((1280, 720), 1), ((1920, 1080), 1), ((1280, 720), 2)])
def test_every_tab_fits(player, size, scale):
    player.resize(size)
    player.set_scale(scale)
    player.app.push(BuilderScreen(library := Library(), recruit(library)))
    rename(player, LONG_NAME)
    player.click("courage -1")
    for bench in ("Body", "Look", "Cards", "Story"):
        player.click(bench, within="tabs")
        assert not player.layout_faults()
    player.click("Save")
    player.app.push(WorkshopScreen())
    assert not player.layout_faults()


def test_typing_replaces_the_name_that_a_new_character_came_with(player, builder):
    player.click("name")
    player.type("Bolt")
    player.click("Save")
    assert (builder.sheet.name, player.app.toast_text) == ("Bolt", "Saved “Bolt”")


def test_the_preview_turns_in_pictures_as_large_as_its_pose(player, builder, monkeypatch):
    clips, frame = set(), player.app.sprites.frame
    monkeypatch.setattr(
        player.app.sprites, "frame", lambda look, clip, *rest: clips.add(clip) or frame(look, clip, *rest)
    )
    player.app.change_settings(reduced_motion=False)
    player.wait(4, frame=0.5)
    assert clips == {"figure.humanoid", "humanoid.turn"}
