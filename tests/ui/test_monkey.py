import pytest

from tests.ui.monkey import Monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_random_input_breaks_no_screen(seed, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: seed)
    with Monkey(seed) as monkey:
        monkey.run(900, stay=70)
    assert {"BattleScreen", "SetupScreen", "CodexScreen", "SettingsScreen"} <= set(monkey.visited)
