from tests.ui.monkey import Monkey


def test_random_input_breaks_no_screen(monkeypatch, seed=1):
    monkeypatch.setattr("secrets.randbelow", lambda _: seed)
    with Monkey(seed) as monkey:
        monkey.run(900, stay=70)
    assert {"BattleScreen", "SetupScreen", "CodexScreen", "SettingsScreen"} <= set(monkey.visited)
