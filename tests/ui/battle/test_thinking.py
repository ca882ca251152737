"""Thinking that is no longer wanted is stopped."""

import pygame
import pytest

from game import ai
from game.play.match import HUMAN
from tests.play.thinkers import PATIENCE, Ponderer
from tests.ui.battle.seat import Seat

LEAVING = {
    "quit to title": lambda seat: (seat.click("menu"), seat.click("quit")),
    "restart": lambda seat: (seat.click("menu"), seat.click("restart"), seat.click("restart")),
    "close the window": lambda seat: seat.post(pygame.QUIT),
    "undo": lambda seat: seat.click("undo"),
}


@pytest.fixture
def seat():
    with Seat.at("A.......X", players=(HUMAN, "elite"), A={"speed": 5}) as seat:
        yield seat


@pytest.fixture
def ponderer(monkeypatch):
    ponderer = Ponderer()
    monkeypatch.setattr(ai, "computer", lambda *_: ponderer)
    monkeypatch.setattr(ai, "advise", ponderer.choose)
    return ponderer


@pytest.mark.parametrize("way", LEAVING)
def test_the_computer_stops(seat, ponderer, way):
    seat.press("space")
    assert ponderer.began.wait(PATIENCE)
    assert not ponderer.stopped.is_set()
    LEAVING[way](seat)
    assert ponderer.stopped.wait(PATIENCE)


@pytest.mark.parametrize("way", [*LEAVING, "another order"])
def test_a_hint_stops(seat, ponderer, way):
    seat.tap(1, 0).settle().press("h")
    assert ponderer.began.wait(PATIENCE)
    assert not ponderer.stopped.is_set()
    LEAVING.get(way, lambda seat: seat.press("t"))(seat)
    assert ponderer.stopped.wait(PATIENCE)
