import pygame
import pytest

from game.play.sandbox.timeline import Sandbox
from game.ui.screens.menus.title import TitleScreen
from game.ui.screens.sandbox.screen import SandboxScreen
from tests.table import Table
from tests.ui.driver import Driver


class Teacher(Driver):
    @property
    def battle(self):
        return self.table.sandbox.battle

    def lay_out(self, picture, **settings):
        self.app.push(SandboxScreen(Sandbox(Table(picture, **settings).battle, seed=1)))
        self.wait(0.1)

    @property
    def table(self):
        return next(screen for screen in reversed(self.app.screens) if isinstance(screen, SandboxScreen))

    def at(self, x, y):
        return self.table.view.camera.rect((x, y)).center

    def tap(self, x, y, button=pygame.BUTTON_LEFT):
        self.click_at(self.at(x, y), button)

    def take(self, tool):
        self.click(tool, within="tool")

    def choose(self, option, value):
        """Set one of the table's options."""
        self.click("Table")
        self.click(value, within=option)
        self.click("Resume")


@pytest.fixture
def teacher():
    with Teacher(TitleScreen()) as teacher:
        teacher.app.change_settings(reduced_motion=True, animation_speed="instant")
        yield teacher
