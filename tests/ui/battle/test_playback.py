"""Every event can be animated, and what is shown ends up as what is so."""

import pytest

from game.content.scenario import stock_maps
from game.ui.screens.battle.replay import ReplayScreen
from tests.play.matches import begin, played, stock
from tests.table import A
from tests.ui.battle.seat import Seat


@pytest.mark.parametrize("path", stock_maps(), ids=lambda path: path.stem)
def test_random_play_is_animated_to_its_last_position(path):
    match = played(begin(stock(path).battle, map_path=path), orders=25)
    with Seat(ReplayScreen(match), size=(960, 540), reduced_motion=False) as seat:
        while seat.screen.playing:
            seat.app.step(0.5)
        assert seat.screen.view.battle == match.battle


def test_the_log_keeps_a_roll_back_until_its_dice_have_landed_and_a_click_skips():
    with Seat.at("A.X", A={"speed": 5}) as seat:
        seat.app.change_settings(animation_speed="normal")
        seat.tap(2, 0).click("Confirm")
        seat.wait(0.25, frame=0.05)
        assert seat.table.view.playback.animator.tray.tumbling
        assert seat.table.view.playback.log[-1].text == "A fires at X"
        seat.tap(1, 0)
        assert not seat.table.view.playback.busy
        assert seat.table.view.battle == seat.table.match.view(1)
        assert seat[A].square == (0, 0)


def test_the_kept_board_looks_as_a_freshly_painted_one_does():
    with Seat.at("A......... .....X....", A={"speed": 5}) as seat:
        seat.point(3, 0).table.view.camera.pan((37, -21))
        for _ in range(3):
            seat.app.step(0)
            seat.app.draw()
        kept = seat.app.surface.get_buffer().raw
        seat.table.view.cached = False
        seat.app.draw()
        assert seat.app.surface.get_buffer().raw == kept
