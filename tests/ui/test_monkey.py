from tests.ui.monkey import Monkey


def test_random_input_breaks_no_screen(monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: 1)
    with Monkey(seed=1) as monkey:
        monkey.run(900, stay=70)
    assert {"BattleScreen", "SetupScreen", "CodexScreen", "SettingsScreen"} <= set(monkey.visited)
