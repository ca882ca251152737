import gc
import os

import pytest
from hypothesis import settings

from game.play.garbage import fewer_collections

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test away from the real saves and settings."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SPARKGRID_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True, scope="session")
def _quick_collections():
    """As in the game. Thousands of collected tests would make each full collection slow."""
    gc.freeze()
    with fewer_collections():
        yield
