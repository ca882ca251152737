import json

import pytest

from game.cli import main


@pytest.fixture
def ask(capsys):
    """Run a command that must succeed with --json, and give what it printed."""

    def run(*arguments):
        assert main([*map(str, arguments), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


@pytest.fixture
def printed(capsys):
    """Run a command that must succeed, and give its plain output."""

    def run(*arguments):
        assert main(list(map(str, arguments))) == 0
        return capsys.readouterr().out

    return run


@pytest.fixture
def refused(capsys):
    """Run a command that must exit 2 with nothing on standard output, and give its message."""

    def run(*arguments):
        assert main(list(map(str, arguments))) == 2
        out, err = capsys.readouterr()
        assert out == ""
        return err

    return run


@pytest.fixture
def opened(monkeypatch):
    """What would have been shown in a window."""
    shown = []
    monkeypatch.setattr("game.ui.launch.open_title", lambda: shown.append("title"))
    monkeypatch.setattr("game.ui.launch.open_battle", shown.append)
    monkeypatch.setattr("game.ui.launch.open_error", shown.append)
    return shown
