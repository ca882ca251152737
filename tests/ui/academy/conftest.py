import pytest

from game.ui.screens.menus.title import TitleScreen
from tests.ui.driver import Driver


@pytest.fixture
def player(monkeypatch):
    """At the title screen. Frames are not painted, which is most of their cost."""
    with Driver(size=(1280, 720)) as player:
        player.app.change_settings(reduced_motion=True, animation_speed="instant")
        monkeypatch.setattr(player.app, "draw", lambda: None)
        player.app.push(TitleScreen())
        yield player
