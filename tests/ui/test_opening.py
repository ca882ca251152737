import pygame
import pytest

from game.play.replays import write_replay
from game.play.saves import list_saves, write_slot
from game.rules.actions import EndTurn
from game.ui.battle.replay import ReplayScreen
from game.ui.battle.screen import BattleScreen
from game.ui.screens.title import TitleScreen
from tests.content.drawing import draw_map, unit
from tests.ui.driver import Driver

RIVALS = unit("Ana", 0, 0, speed=99), unit("Bo", 5, 0, side=2)


def drop(driver, path):
    driver.post(pygame.DROPFILE, file=str(path))


@pytest.fixture
def driver(tmp_path):
    """A battle on a map that was dropped on the title screen."""
    with Driver(TitleScreen()) as driver:
        drop(driver, draw_map(tmp_path, "......", *RIVALS))
        yield driver


def test_a_dropped_map_is_played(driver):
    assert isinstance(driver.screen, BattleScreen)
    assert driver.screen.match.players == {1: "human", 2: "recruit"}


def test_a_dropped_save_is_resumed_and_a_dropped_replay_is_shown(driver, tmp_path):
    match = driver.screen.match
    drop(driver, write_slot(match, "mine"))
    assert driver.screen.match is not match
    assert driver.screen.match.battle == match.battle
    write_replay(tmp_path / "game.json", match)
    drop(driver, tmp_path / "game.json")
    assert isinstance(driver.screen, ReplayScreen)


@pytest.mark.parametrize("name", ["tiles.png", "tiles.tsx", "lost.tmx", "."])
def test_any_other_dropped_file_is_refused_and_the_battle_stays(driver, tmp_path, name):
    battle = driver.screen
    drop(driver, tmp_path / name)
    assert any("can't be used" in text for text in driver.texts())
    driver.click("OK")
    assert driver.screen is battle


def test_f5_starts_again_on_the_edited_map_and_keeps_the_old_battle(driver, tmp_path):
    old = driver.screen.match
    draw_map(tmp_path, "..~+..", *RIVALS)
    driver.press("f5")
    new = driver.screen.match
    assert (new.battle.board.rows, new.players, new.seed) == (("..~+..",), old.players, old.seed)
    assert list_saves()


def test_f5_by_accident_loses_nothing(driver):
    match = driver.screen.match
    match.order(EndTurn())
    driver.press("f5")
    assert driver.screen.match is match


def test_f5_explains_a_broken_map_until_it_is_mended(driver, tmp_path):
    draw_map(tmp_path, "#.....", *RIVALS)
    driver.press("f5", "f5")
    assert any("stands on a wall" in text for text in driver.texts())
    assert len(driver.app.screens) == 2
    draw_map(tmp_path, "=.....", *RIVALS)
    driver.press("f5")
    assert driver.screen.match.battle.board.rows == ("=.....",)
