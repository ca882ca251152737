import gc
from io import BytesIO

import pygame
import pytest
from msgspec.structs import replace

from game.content.scenario import find_map, load_scenario
from game.model.board import Board
from game.play.replays import list_replays
from game.play.saves import list_saves, read_save
from game.ui.board.map_picture import MapPicture
from game.ui.board.repainting import over_map, picture_of
from game.ui.common import saving
from game.ui.screens.menus.saves import LoadScreen
from tests.content.tiled.samples import GRASS, layer, write_map
from tests.play.matches import begin, duel, played, stock
from tests.ui.driver import Driver


@pytest.fixture
def player():
    with Driver(size=(960, 540)) as player:
        player.app.router.battle(duel())
        yield player


def is_plain(match):
    pictures = picture_of(match), MapPicture.plain(match.battle.board.rows)
    own, plain = (pygame.image.tobytes(picture.overview(4), "RGB") for picture in pictures)
    return own == plain


def test_plain_tiles_stand_in_for_a_map_that_was_edited_or_removed(tmp_path):
    path = find_map("dry-wells")
    assert not is_plain(begin(stock(path).battle, map_path=path))
    assert is_plain(begin(stock(path).battle, map_path=find_map("mesa-run")))
    assert is_plain(begin(stock(path).battle, map_path=tmp_path / "gone.tmx"))


def test_a_battle_from_before_walls_were_guessed_keeps_its_maps_picture(tmp_path):
    path = write_map(tmp_path, layer(*[GRASS] * 12) + layer(0, GRASS).replace('"ground"', '"walls"'))
    now = load_scenario(path).battle
    assert now.board.rows[0] == ".#.."
    then = replace(now, board=Board(("....",) * 3))
    drawn = []
    for battle in (now, then):
        over_map(path, battle).draw(surface := pygame.Surface((64, 48)), (0, 0), 16)
        drawn.append(pygame.image.tobytes(surface, "RGB"))
    assert drawn[0] == drawn[1]


def test_quick_load_returns_to_the_quick_save(player):
    saving.quick_load(player.screen)
    assert player.app.toast_text == "There is no quick save yet"
    saving.quick_save(player.screen)
    played(player.screen.match, 3)
    saving.quick_load(player.screen)
    assert player.screen.match.battle == duel().battle


def test_the_autosaves_of_one_battle_are_told_apart(player):
    for _ in range(3):
        saving.autosave(player.screen)
    player.app.push(LoadScreen())
    player.app.step(0)
    captions = [text for text in player.texts() if text.startswith("Autosave")]
    assert captions == ["Autosave", "Autosave, 1 before the last", "Autosave, 2 before the last"]


def test_finishing_swaps_the_autosaves_for_a_replay(player):
    saving.autosave(player.screen)
    played(player.screen.match)
    saving.finish(player.screen)
    saving.autosave(player.screen)
    (replay,) = list_replays()
    assert replay.summary.thumbnail
    assert not list_saves()


def test_the_autosaves_stay_if_the_replay_cannot_be_written(player, home):
    saving.autosave(player.screen)
    (home / "replays").touch()
    played(player.screen.match)
    saving.finish(player.screen)
    assert "can't be written" in player.app.toast_text
    assert list_saves()


def test_what_a_quick_load_leaves_behind_is_autosaved(player):
    saving.quick_save(player.screen)
    left = played(player.screen.match, 3).battle
    saving.quick_load(player.screen)
    assert left in [read_save(save.path).battle for save in list_saves()]


def test_an_autosave_leaves_no_thumbnail_in_memory(player):
    def buffers():
        return sum(isinstance(thing, BytesIO) and not thing.closed for thing in gc.get_objects())

    before = buffers()
    saving.autosave(player.screen)
    assert buffers() <= before


@pytest.mark.parametrize("later", [saving.autosave, lambda screen: screen.app.quit()])
def test_a_replay_that_could_not_be_written_is_tried_again(player, home, later):
    saving.autosave(player.screen)
    (home / "replays").touch()
    played(player.screen.match)
    saving.finish(player.screen)
    assert sorted(save.summary.name for save in list_saves()) == ["Autosave", "Rescue save"]
    (home / "replays").unlink()
    player.app.router.battle(duel(seed=9))
    later(player.screen)
    assert [bool(replay.summary.result) for replay in list_replays()] == [True]
    assert {read_save(save.path).seed for save in list_saves()} == {9}
