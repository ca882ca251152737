from itertools import count

import pytest

from game.content.scenario import load_scenario
from game.play.new_maps import write_map


@pytest.fixture(scope="session")
def loaded(tmp_path_factory):
    """Write a sketch, and read it back as the game would."""
    folder, numbers = tmp_path_factory.mktemp("generated"), count()

    def load(sketch):
        write_map(sketch, path := folder / f"{next(numbers)}.tmx")
        return load_scenario(path)

    return load
