"""A seat at the battle screen: the driver, taught to point at squares and to wait for its turn."""

import time

import pygame

from game.model.battle import Initiative
from game.model.geometry import Square
from game.play.match import HUMAN, Match
from game.ui.battle import ids
from game.ui.screens.battle.replay import ReplayScreen
from game.ui.screens.battle.screen import BattleScreen
from tests.table import draw
from tests.ui.driver import FRAME, Driver

_PATIENCE = 120  # seconds: only a stall takes so long


class Seat(Driver):
    def __init__(self, screen=None, size=(1280, 720), **settings):
        super().__init__(size=size)
        self.app.change_settings(
            **{"animation_speed": "instant", "reduced_motion": True, "tips": False} | settings
        )
        self.app.push(screen)
        self.app.step(0)

    @classmethod
    def at(cls, picture, *, players=(HUMAN, HUMAN), seed=1, **settings):
        """A battle drawn as `draw` takes it. The fastest unit goes first."""
        battle = draw(picture, **{"initiative": Initiative.SPEED} | settings)
        seat = cls(BattleScreen(Match.begin(battle, dict(enumerate(players, 1)), seed=seed)))
        return seat.settle()

    @property
    def table(self):
        return next(
            screen for screen in reversed(self.app.screens) if isinstance(screen, BattleScreen | ReplayScreen)
        )

    @property
    def battle(self):
        return self.table.match.battle

    def __getitem__(self, unit):
        return self.battle.units[unit]

    def settle(self):
        """Wait until the table wants an order, or another screen has come up."""
        deadline = time.monotonic() + _PATIENCE
        while isinstance(self.screen, BattleScreen | ReplayScreen) and self.table.orders.builder is None:
            assert time.monotonic() < deadline
            self.app.step(0.1)
        return self

    def spot(self, square):
        """Where a square is in the window, once it has been scrolled clear of the panels."""
        camera, square = self.table.view.camera, Square(*square)
        if self.table.stage.covers(camera.rect(square).center) or not camera.clear.contains(
            camera.rect(square)
        ):
            self.move_to(camera.clear.center)
            # Below the middle, where neither the dice nor a tip can lie over it.
            wanted = pygame.Vector2(camera.window.centerx, camera.clear.bottom - camera.square)
            camera.pan(camera.rect(square).center - wanted)
            self.app.step(FRAME)
        return camera.rect(square).center

    def point(self, *square):
        self.move_to(self.spot(square))
        return self

    def tap(self, *square, button=pygame.BUTTON_LEFT):
        self.click_at(self.spot(square), button)
        return self

    def confirm(self):
        self.click(ids.CONFIRM)
        return self.settle()

    def says(self, words):
        return any(words in text for text in self.texts())
