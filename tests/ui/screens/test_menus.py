import pytest

from game.content.scenario import find_map
from game.play.match import Match
from game.play.replays import keep_replay
from game.play.saves import (
    BATTLES_KEPT,
    list_saves,
    read_save,
    saves_folder,
    write_autosave,
    write_quick_save,
    write_slot,
)
from game.play.settings import read_settings
from game.ui.common.page import MenuButton
from game.ui.screens.battle.pause import PauseScreen
from game.ui.screens.battle.replay import ReplayScreen
from game.ui.screens.battle.result import ResultScreen
from game.ui.screens.battle.save import SaveScreen
from game.ui.screens.menus.controls import ControlsScreen
from game.ui.screens.menus.saves import LoadScreen, ReplaysScreen
from game.ui.screens.menus.settings import SettingsScreen
from game.ui.screens.menus.title import TitleScreen
from game.ui.screens.new_battle.setup import SetupScreen
from tests.play.matches import begin, duel, played, stock
from tests.ui.driver import Driver


def test_quitting_to_the_title_autosaves_and_continue_resumes(player, paused):
    player.click("Quit to title")
    player.click("Continue")
    assert player.screen.match.history == paused.history


def test_leaving_asks_first_if_the_battle_cannot_be_saved(player, paused, monkeypatch, tmp_path):
    (blocked := tmp_path / "a file").touch()
    monkeypatch.setenv("SPARKGRID_HOME", str(blocked))
    player.click("Quit to title")
    assert "can't be written" in player.app.toast_text
    player.click("Stay")
    assert isinstance(player.screen, PauseScreen)


def test_saving_under_a_typed_name_and_loading_it(player, paused):
    player.click("Save")
    player.press("home")
    player.type("My ")
    name = player.find("name").text
    player.press("return")
    player.click("Load")
    player.click(name)
    assert name.startswith("My ")
    assert player.screen.match is not paused
    assert player.screen.match.history == paused.history


def test_typing_replaces_the_suggested_name(player, paused):
    player.click("Save")
    player.type("Mine")
    assert player.find("name").text == "Mine"


def test_settings_say_when_the_window_caps_the_scale(player):
    player.resize((1280, 720))
    player.click("Settings")
    player.click("150%")
    assert "The size of text and panels." in player.texts()
    player.click("200%")
    assert "This window has room for 160%, so that is used." in player.texts()


def test_replacing_and_deleting_ask_first(player, paused):
    path = write_slot(duel(seed=9), "Old")
    old = path.read_bytes()
    player.click("Save")
    player.click("Old")
    player.click("Cancel")
    player.click(f"delete {path.name}")
    player.click("Keep it")
    assert path.read_bytes() == old
    player.click("Old")
    player.click("Replace")
    assert path.read_bytes() != old
    player.click("Load")
    player.click(f"delete {path.name}")
    player.click("Delete")
    assert not path.exists()


def test_restarting_keeps_the_old_battle(player, paused):
    player.click("Restart")
    player.click("Restart")
    assert len(player.screen.match.history) == 1
    assert any(paused.key in save.path.name for save in list_saves())


def test_a_cut_save_does_not_break_the_load_menu(player):
    write_slot(duel(), "Good", b"not a picture")
    (saves_folder() / "cut.json").write_text('{"format": "spark')
    player.click("Load")
    assert any("cut short" in text for text in player.texts())
    player.click("Good")
    assert player.screen.match.battle == duel().battle


def test_a_replay_opens_from_the_list(player):
    path = keep_replay(played(duel()))
    player.click("Replays")
    player.click(path.name)
    assert isinstance(player.screen, ReplayScreen)


def test_settings_take_effect_and_are_stored(player):
    before = player.app.theme.scale
    player.click("Settings")
    player.click("Instant")
    player.click("150%")
    assert player.app.theme.scale == 1.5 * before
    assert read_settings()[0] == player.app.settings
    assert player.app.settings.animation_speed == "instant"


def test_the_result_leads_to_a_rematch(player):
    player.app.router.battle(match := played(duel()))
    player.app.push(ResultScreen(player.screen))
    assert "WINNER" in player.texts()
    player.press("return")
    assert player.screen.match.opening.units == match.opening.units
    assert player.screen.match.battle.under_way


@pytest.mark.parametrize(("size", "scale"), [((1280, 720), 1), ((1920, 1080), 1), ((1280, 720), 1.5)])
def test_every_menu_fits(size, scale):
    path = find_map("foundry-junction")
    match = begin(stock(path).battle, map_path=path)
    write_slot(match, "W" * 40)
    write_quick_save(match).write_bytes(b"")
    keep_replay(ended := played(duel()))
    with Driver(size=size) as player:
        player.set_scale(scale)
        player.app.router.battle(ended)
        menus = [
            menu()
            for menu in (TitleScreen, SetupScreen, LoadScreen, ReplaysScreen, SettingsScreen, ControlsScreen)
        ]
        for menu in menus + [
            PauseScreen(player.screen, print),
            SaveScreen(player.screen),
            ResultScreen(player.screen),
        ]:
            player.app.reset(menu)
            player.app.draw()
            assert not player.layout_faults(), menu


@pytest.mark.parametrize(
    ("winner", "loser", "verdicts"),
    [("human", "recruit", {"Victory"}), ("recruit", "human", {"Defeat"}), ("human", "human", set())],
)
def test_a_lone_human_team_is_told_how_it_did(player, winner, loser, verdicts):
    player.app.router.battle(match := played(duel()))
    players = {side: winner if side in match.battle.result.winners else loser for side in match.players}
    player.screen.match = Match(match.opening, players, history=match.history)
    player.app.push(ResultScreen(player.screen))
    assert {"Victory", "Defeat"} & set(player.texts()) == verdicts
    assert any(" wins" in text for text in player.texts())


def test_the_title_keeps_its_order_and_moves_its_highlight(player, monkeypatch):
    def menu():
        player.app.reset(TitleScreen())
        buttons = [widget for widget in player.screen.stage.root.walk() if isinstance(widget, MenuButton)]
        return [button.label + "!" * (button.look == "primary") for button in buttons]

    assert menu() == ["Academy!", "Quick Battle", "Campaign", "New battle"]
    monkeypatch.setattr("game.play.lesson_progress.finished", lambda _: {"a lesson"})
    assert menu() == ["Academy", "Quick Battle!", "Campaign", "New battle"]
    write_quick_save(duel())
    assert menu() == ["Continue!", "Academy", "Quick Battle", "Campaign", "New battle"]


def test_loading_from_the_pause_menu_keeps_the_battle_even_if_that_drops_the_chosen_file(player, paused):
    oldest = write_autosave(other := duel(seed=50))
    for seed in range(BATTLES_KEPT):
        write_autosave(duel(seed=51 + seed))
    player.click("Load")
    assert player.texts().count("NEWEST") == 1
    player.click(oldest.name)
    assert player.screen.match.key == other.key
    assert any(read_save(save.path).history == paused.history for save in list_saves())


def test_the_title_screen_is_seldom_drawn_once_it_is_left_alone():
    with Driver(TitleScreen()) as player:
        draw, drawn = player.app.draw, []
        player.wait(6, frame=0.5)
        player.app.draw = lambda: drawn.append(draw())
        player.wait(15)
        assert 5 < len(drawn) < 25
        player.move_to((900, 300))
        assert player.screen.animating
