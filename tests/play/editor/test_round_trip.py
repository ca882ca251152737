"""A map that is opened and saved unchanged gives the same battle and the same picture."""

from functools import cache
from hashlib import sha256
from pathlib import Path

import pytest
from msgspec import Struct

from game.content.scenario import stock_maps
from tests.play.editor.tables import opened, saved

FORMS = Path(__file__).parents[2] / "fixtures" / "tiled-forms"
AWKWARD = ("json", "infinite", "object-templates", "group-offset-opacity-hidden")


@cache
def digest(image):
    return sha256(image.read_bytes()).digest()


def drawn(value):
    """All that decides a picture's pixels. An image is known by its content, since a copy lies elsewhere."""
    if isinstance(value, Struct):
        return [drawn(getattr(value, name)) for name in value.__struct_fields__ if name != "path"]
    if isinstance(value, Path):
        return digest(value)
    return [drawn(each) for each in value] if isinstance(value, tuple) and value else value


@pytest.mark.parametrize(
    "path",
    [*stock_maps(), *(next((FORMS / form).glob("map.*")) for form in AWKWARD)],
    ids=lambda path: f"{path.parent.name}/{path.stem}",
)
def test_a_map_is_saved_as_it_was(path):
    sandbox = opened(path)
    before, after = sandbox.maker.source.scenario, saved(sandbox)
    assert (after.battle, after.vacant, after.marked) == (before.battle, before.vacant, before.marked)
    assert drawn(after.picture) == drawn(before.picture)
    assert (sandbox.maker.source.layers is not None) == (path in stock_maps()), "which have real tiles"
