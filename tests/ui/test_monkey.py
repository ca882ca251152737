from random import Random

from tests.ui.monkey import Monkey


def test_random_input_breaks_no_screen(monkeypatch):
    monkeypatch.setattr("secrets.randbelow", Random(1).randrange)
    with Monkey(seed=1) as monkey:
        monkey.run(800, stay=40)
    wanted = {"BattleScreen", "SetupScreen", "CodexScreen", "SettingsScreen", "Curtain", "ResultScreen"}
    assert wanted <= set(monkey.visited)
