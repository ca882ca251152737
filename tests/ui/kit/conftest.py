import pytest

from game.ui.kit import Screen
from tests.ui.driver import Driver


class Sample(Screen):
    """Builds whatever it is given, and notes the input that reaches it."""

    def __init__(self, build, arrows_move_focus=True):
        self.build = build
        self.arrows_move_focus = arrows_move_focus
        self.actions = []
        self.events = []

    def on_action(self, name):
        self.actions.append(name)

    def on_event(self, event):
        self.events.append(event.type)


@pytest.fixture
def show():
    """Open a 1280×720 window, where a unit is a pixel, on a function that builds widgets."""
    with Driver() as player:

        def show(build, **options):
            player.app.push(Sample(build, **options))
            player.app.step(0)
            return player

        yield show
