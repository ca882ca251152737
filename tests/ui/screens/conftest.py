import pytest

from game.ui import keeping
from game.ui.screens.pause import PauseScreen
from game.ui.screens.title import TitleScreen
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
    keeping.play(player.app, match := duel(orders=4))
    player.app.push(PauseScreen(player.screen))
    return match
