import pytest

from game.ui.screens.battle.pause import PauseScreen
from game.ui.screens.menus.title import TitleScreen
from tests.play.matches import duel
from tests.ui.driver import Driver


@pytest.fixture
def player():
    with Driver(TitleScreen(), size=(960, 540)) as player:
        player.app.change_settings(reduced_motion=True)
        yield player


@pytest.fixture
def paused(player):
    """The match beneath an open pause menu."""
    player.app.router.battle(match := duel(orders=4))
    player.screen.on_action("back")
    assert isinstance(player.screen, PauseScreen)
    return match
