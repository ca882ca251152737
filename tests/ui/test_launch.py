import pygame
import pytest

from game.play.saves import latest_save, read_save
from game.ui import launch
from game.ui.app import App
from game.ui.screens.battle.screen import BattleScreen
from tests.play.matches import duel


def fail(*_):
    raise RuntimeError("a bolt came loose")


def test_a_crash_rescues_the_battle_and_says_where(home, monkeypatch, capsys):
    monkeypatch.setattr(BattleScreen, "update", fail)
    with pytest.raises(SystemExit, match="1"):
        launch.open_battle(match := duel(orders=5))
    said, save, (log,) = capsys.readouterr().err, latest_save(), (home / "logs").iterdir()
    assert read_save(save.path).history == match.history
    assert "a bolt came loose" in log.read_text()
    assert str(save.path) in said
    assert str(log) in said


def test_with_nowhere_to_write_the_traceback_is_printed(home, monkeypatch, capsys):
    home.touch()
    monkeypatch.setattr(App, "step", fail)
    with pytest.raises(SystemExit):
        launch.open_battle(duel())
    said = capsys.readouterr().err
    assert "couldn't be saved" in said
    assert "Traceback" in said


def test_closing_the_window_autosaves(monkeypatch):
    monkeypatch.setattr(pygame.event, "get", lambda: [pygame.Event(pygame.QUIT)])
    launch.open_battle(match := duel(orders=5))
    assert read_save(latest_save().path).history == match.history
