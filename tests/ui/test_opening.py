from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace

from game.content.scenario import user_maps
from game.play.invariants import faults
from game.play.lineup import Seat, Setup
from game.play.replays import write_replay
from game.play.saves import list_saves, read_save, write_slot
from game.rules.actions import EndTurn
from game.ui.common.sharing import share
from game.ui.screens.battle.replay import ReplayScreen
from game.ui.screens.battle.screen import BattleScreen
from game.ui.screens.menus.title import TitleScreen
from game.ui.screens.new_battle.setup import SetupScreen
from tests.content.drawing import draw_map, unit
from tests.ui.driver import Driver

RIVALS = unit("Ana", 0, 0, speed=99), unit("Bo", 5, 0, side=2)
FIELD = "\n".join(["." * 12] * 4)
FAR_RIVALS = unit("Ana", 0, 0), unit("Bo", 11, 0, side=2, speed=1)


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


@pytest.fixture
def set_up(home):
    """A battle on the player's own map, under other rules, with a stock squad that was deployed by hand."""
    (home / "maps").mkdir(parents=True)
    path = draw_map(home / "maps", FIELD, *FAR_RIVALS)
    with Driver(SetupScreen()) as driver:
        driver.click(str(path))
        driver.click("2d6", within="book")
        driver.click("Speed", within="initiative")
        for name in ("seat 1", "Ash Wing", "Done", "Deploy first"):
            driver.click(name)
        driver.press("right", "return", "space")
        yield driver


def test_f5_keeps_what_was_chosen_in_setup_even_after_loading_and_restarting(set_up, home):
    old = set_up.screen.match
    assert len(old.opening.squad(1)) == 4
    assert old.opening.squad(1)[0].square == (1, 0)
    set_up.press("f5")
    assert set_up.screen.match is old
    set_up.app.router.battle(read_save(write_slot(old, "mine")).again())
    draw_map(home / "maps", FIELD[:-1] + "~", *FAR_RIVALS, rounds=7)
    set_up.press("f5")
    new = set_up.screen.match.opening
    assert new.board.rows[-1].endswith("~")
    assert new.options == replace(old.opening.options, rounds=7)
    assert new.units == old.opening.units


def test_f5_moves_a_deployed_unit_off_a_new_wall_and_seats_a_new_side(set_up, home):
    draw_map(home / "maps", ".#" + FIELD[2:], *FAR_RIVALS, unit("Cy", 11, 3, side=3))
    set_up.press("f5")
    match = set_up.screen.match
    assert match.players == {1: "human", 2: "recruit", 3: "recruit"}
    assert len(match.opening.squad(1)) == 4
    assert not list(faults(match.opening))


def test_f5_refuses_a_map_that_has_lost_the_only_enemy_team(driver, tmp_path):
    driver.screen.match.setup = Setup(seats={1: Seat("human"), 2: Seat("recruit", team=1)})
    driver.press("f5")
    assert any("Set up a new battle" in text for text in driver.texts())


def test_a_shared_scenario_installs_and_a_namesake_is_asked_about(driver, tmp_path, home):
    drop(driver, share(driver.app, tmp_path / "map.tmx"))
    driver.click("Later")
    assert any(str(home / "shared" / "map.sparkgrid") in text for text in driver.texts())
    drop(driver, changed := share(driver.app, draw_map(tmp_path, "..~...", *RIVALS)))
    driver.click("Cancel")
    assert [path.name for path in user_maps()] == ["map.tmx"]
    drop(driver, changed)
    driver.click("Keep both")
    driver.click("Play now")
    assert (driver.screen.match.map_path.name, len(user_maps())) == ("map-2.tmx", 2)


def test_a_shared_lesson_installs_and_is_taken(driver):
    drop(driver, Path(__file__).parents[1] / "fixtures" / "kept" / "2" / "zap-school.sparkgrid")
    driver.click("Take it now")
    assert "Zap Bo." in driver.texts()
    assert list_saves()
