"""A map that is opened and saved unchanged gives the same battle and the same picture."""

from hashlib import sha256

import pytest
from msgspec import Struct

from game.content.scenario import load_scenario, series_maps, stock_maps
from game.play.sandbox.scenarios import problems, save_scenario, scenario_places
from game.play.sandbox.timeline import Sandbox


def drawn(picture):
    """All that decides its pixels, with each image known by its content, since a copy lies elsewhere."""
    images = {path: sha256(path.read_bytes()).digest() for path in {s.image for s in picture.sprites()}}

    def plain(value):
        if isinstance(value, Struct):
            return [plain(getattr(value, name)) for name in value.__struct_fields__ if name != "path"]
        return [plain(each) for each in value] if isinstance(value, tuple) else images.get(value, value)

    return plain(picture)


@pytest.mark.parametrize("path", [*stock_maps(), *series_maps()], ids=lambda path: path.stem)
def test_a_stock_map_is_saved_as_it_was(path):
    before = load_scenario(path)
    sandbox = Sandbox(before.battle, path, seed=1)
    assert sandbox.maker.source.layers is not None, "it can be painted with real tiles"
    assert not any(problem.stops_play for problem in problems(sandbox))
    save_scenario(sandbox, copy := next(scenario_places(before.battle.title)))
    after = load_scenario(copy)
    assert (after.battle, after.vacant, after.marked) == (before.battle, before.vacant, before.marked)
    assert drawn(after.picture) == drawn(before.picture)
