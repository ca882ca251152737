"""Two battles that differ only in a secret look and sound the same to the other side, pixel for pixel."""

from concurrent.futures import wait
from random import Random
from types import SimpleNamespace
from zlib import crc32

import pygame
import pytest
from msgspec.structs import replace

from game import ai
from game.model.battle import Initiative, Objective, Reinforcement
from game.model.board import Scale
from game.model.geometry import Square
from game.model.scoring import Zone
from game.play.match import HUMAN, Match
from game.rules.actions import Attack, EndTurn, Hide, Search
from game.ui.app import App
from game.ui.battle.curtain import Curtain, Recap
from game.ui.screens.battle.screen import BattleScreen
from tests.play.matches import begin
from tests.play.pairs import next_order, variants
from tests.table import A, X, Z, draw, walk
from tests.ui.battle.points import for_points
from tests.ui.driver import Driver


class Onlooker(Driver):
    """Notes each new picture and each sound."""

    def __init__(self, match):
        app = App((1280, 720))
        app.change_settings(reduced_motion=True, animation_speed="fast")
        self.noticed = []
        app.sound.play = self.noticed.append
        self.table = BattleScreen(match)
        super().__init__(self.table, app=app)

    def look(self):
        self.app.draw()
        picture = crc32(self.app.surface.get_buffer())
        if self.noticed[-1:] != [picture]:
            self.noticed.append(picture)

    def watch(self):
        """Until a person is to play. No time passes while the computer thinks."""
        table = self.table
        while self.screen is table and (table.view.playback.busy or table.orders.builder is None):
            playback = table.view.playback
            self.app.step(
                1.5 * (playback.busy or (playback.animator.tray.unread and table.match.player == HUMAN))
            )
            self.look()

    def give(self, *orders):
        for order in orders:
            self.table.orders.order(order)
            self.watch()

    def pry(self):
        """Point at where the secrets are, cycle the targets, and open all that can be opened."""
        for square in ((0, 4), (0, 5), (4, 5)):
            self.click_at(self.table.view.camera.rect(square).center, pygame.BUTTON_RIGHT)
            self.look()
        self.table.on_action("threat")
        for square in ((1, 0), (2, 2), (3, 2), (5, 2)):
            self.move_to(self.table.view.camera.rect(square).center)
            self.look()
        self.table.on_action("threat")
        for button in ("offer skate", "offer vehicle", "offer ranged") if self.table.orders.builder else ():
            self.hover(button)
            self.look()
        self.hover("undo")
        self.wait(1, frame=1)
        self.look()
        for action in ("next_target", "next_target", "log"):
            self.table.on_action(action)
            self.app.step(0)
            self.look()
        self.app.pop()
        self.click("menu")
        self.look()
        self.noticed.append(crc32(self.table.thumbnail().get_buffer()))


@pytest.fixture(autouse=True)
def _no_clocks(monkeypatch):
    monkeypatch.setattr("game.play.background.wait", lambda futures, patience: wait(futures))
    monkeypatch.setattr(pygame.time, "get_ticks", lambda: 0)


@pytest.fixture
def afresh(tmp_path, monkeypatch):
    """A home of its own for each battle, so that each gets the same tips."""
    return lambda name: monkeypatch.setenv("SPARKGRID_HOME", str(tmp_path / name))


def with_secrets_in_the_way(objective, battle):
    """The zone, the drops and the arrival are all where the hidden units are."""
    if objective is None:
        return battle
    places = tuple(Square(*place) for place in ((0, 4), (0, 5), (4, 5)))
    newcomer = replace(battle.units[A], square=Square(1, 4))
    battle = replace(battle, reinforcements=(Reinforcement((2,), newcomer),))
    if objective is Objective.CONTROL:
        return for_points(battle, objective, zones=(Zone("Yard", places),))
    return for_points(battle, objective, sites=places)


@pytest.mark.parametrize("objective", [None, Objective.CONTROL, Objective.SALVAGE, Objective.HAUL])
def test_against_the_computer(monkeypatch, afresh, objective):
    def noticed(name):
        afresh(name)
        battle = with_secrets_in_the_way(
            objective, variants(scale=Scale.CHASE)[name]
        )  # a chase has the minimap
        match, chances = Match.begin(battle, {1: HUMAN, 2: "veteran"}, None, seed=3), (Random(1), Random(2))
        puppet = SimpleNamespace(choose=lambda view, stop: next_order(match.battle, *chances))
        monkeypatch.setattr(ai, "computer", lambda *_: puppet)
        with Onlooker(match) as player:
            player.watch()
            player.give(Search())
            while match.battle.round < 2:
                player.give(EndTurn())
            player.pry()
            return player.noticed

    expected = noticed("nothing")
    for name in ("another, elsewhere", "one car is a robot"):
        assert noticed(name) == expected, name


@pytest.mark.parametrize("speed", ["fast", "instant"])
def test_through_the_curtain_its_menu_and_the_recap(afresh, speed):
    def noticed(name, *secret_orders):
        afresh(name)
        with Onlooker(begin(variants(initiative=Initiative.NO_ORDER)[name])) as player:
            player.app.change_settings(animation_speed=speed)
            for last_turn in ((), secret_orders):
                player.watch()
                player.click("Ready")
                if isinstance(player.screen, Recap):
                    player.click("Play")
                player.watch()
                player.give(Search(), EndTurn(), EndTurn())
                player.table.view.pointer.put(player.table.view.battle.actor.square)
                player.give(*last_turn, EndTurn())
            assert isinstance(player.screen, Curtain)
            player.noticed.clear()
            player.press("escape")
            for page in ("save", "table", "stop", "legend"):
                player.click(page)
                player.look()
                player.app.pop()
            player.look()
            player.press("escape", "return")
            if speed == "instant":
                assert isinstance(player.screen, Recap)
                player.look()
                player.click("Play")
            else:
                assert player.table.view.busy
            player.watch()
            player.pry()
            return player.noticed

    assert noticed("a hidden unit", walk((1, 5))) == noticed("another, elsewhere", Search())


def test_there_is_no_curtain_without_secrets_until_someone_hides():
    with Onlooker(begin(draw("A#X", initiative=Initiative.NO_ORDER))) as player:
        player.watch()
        player.give(EndTurn())
        assert (player.screen, player.table.view.viewer) == (player.table, 2)
        player.give(Hide())
        assert (type(player.screen), player.screen.side.number) == (Curtain, 2)


@pytest.mark.parametrize("speed", ["fast", "instant"])
def test_a_curtain_waits_until_the_last_roll_has_been_read(speed):
    with Onlooker(begin(draw("A.X#Y", initiative=Initiative.NO_ORDER, Y={"hidden": True}))) as player:
        player.app.change_settings(animation_speed=speed)
        player.watch()
        player.click("Ready")
        player.watch()
        player.table.orders.order(Attack(X, "ranged"))
        player.table.view.playback.skip()
        player.app.step(0)
        player.table.orders.order(EndTurn())
        while player.table.view.busy:
            player.app.step(0.05)
        player.wait(0.5)
        assert player.screen is player.table
        assert player.table.view.playback.animator.tray.rolls
        player.wait(2)
        assert isinstance(player.screen, Curtain)


def test_a_battle_with_secrets_opens_on_what_all_can_see():
    with Onlooker(begin(variants()["a hidden unit"])) as player:
        player.watch()
        assert isinstance(player.screen, Curtain)
        assert Z not in player.table.view.battle.units
