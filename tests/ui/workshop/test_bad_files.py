"""Files that are broken, or that change while the workshop has them open."""

import pytest

from game.content.library import Library
from game.ui.screens.workshop.screen import WorkshopScreen


@pytest.fixture
def put(home):
    def put(name, text):
        (path := home / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    return put


def test_the_cards_bench_opens_beside_a_bad_cards_file_which_can_be_deleted(player, put):
    path = put("cards/typo.toml", "[zap]\narmor = 1")
    player.app.push(WorkshopScreen())
    player.click("New character")
    player.click("Cards")
    assert "Razor Edge" in player.texts()
    player.press("escape")
    assert player.layout_faults() == []
    player.click("cards/typo.toml")
    player.click("Delete")
    assert (path.exists(), "Skipped" in player.texts()) == (False, False)


@pytest.mark.parametrize("lost_sheet", [None, "size = 99"])
def test_a_squad_with_a_lost_member_is_mended(player, put, lost_sheet):
    path = put("squads/mine.toml", 'name = "Mine"\nmembers = ["Wisp", "rusty"]')
    if lost_sheet:
        put("sheets/rusty.toml", lost_sheet)
    player.app.push(WorkshopScreen())
    player.click("mend mine.toml")
    assert "rusty" in player.find("lost").text
    player.click("flint")
    player.click("Save")
    assert Library().squad(path).members == ("wisp", "flint")


@pytest.mark.parametrize(("text", "clicks"), [('members = ["gone"]', 2), ("members = [", 1)])
def test_a_squad_that_is_past_mending_is_deleted(player, put, text, clicks):
    path = put("squads/mine.toml", text)
    player.app.push(WorkshopScreen())
    for name in ["mend mine.toml", *["Delete"] * clicks]:
        player.click(name)
    assert not path.exists()


@pytest.fixture
def editing(player, put):
    """Rusty is open, and has been renamed but not saved."""
    put("sheets/rusty.toml", 'name = "Rusty"')
    player.app.push(WorkshopScreen())
    player.click("rusty")
    player.click("name")
    player.press("end")
    player.type("x")


def test_saving_keeps_spark_points_that_were_earned_meanwhile(player, put, editing):
    put("sheets/rusty.toml", 'name = "Rusty"\nspark = 7')
    player.click("Save")
    assert (Library().named("rusty").name, Library().named("rusty").spark) == ("Rustyx", 7)


@pytest.mark.parametrize("text", ['name = "Other"', "name = Other"])
def test_a_change_that_would_be_undone_is_kept_and_a_copy_is_saved(player, put, editing, text):
    path = put("sheets/rusty.toml", text)
    player.click("Save")
    assert (path.read_text(), Library().named("rustyx").name) == (text, "Rustyx")
    assert "as a copy" in player.app.toast_text


def test_saving_a_squad_keeps_a_name_that_was_changed_meanwhile(player, put):
    put("squads/mine.toml", 'members = ["wisp"]')
    player.app.push(WorkshopScreen())
    player.click("squad mine")
    player.click("flint")
    path = put("squads/mine.toml", 'name = "Ours"\nmembers = ["wisp"]')
    player.click("Save")
    squad = Library().squad(path)
    assert (squad.name, squad.members) == ("Ours", ("wisp", "flint"))
