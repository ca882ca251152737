"""`exports/source.tmx` is a copy of a stock map. The others are Tiled 1.8's exports of it or its tileset.

Two hold a copy of the city tileset. When that changes, make them again with Tiled's `--export-map json` and
`--embed-tilesets`, and its `--export-tileset json`.
"""

from pathlib import Path

import pytest

from game.content.scenario import load_scenario

EXPORTS = Path(__file__).parent / "exports"


@pytest.mark.parametrize("name", sorted({path.name for path in EXPORTS.glob("*.tm?")} - {"source.tmx"}))
def test_an_export_is_the_same_battle_and_the_same_picture(name):
    source, export = load_scenario(EXPORTS / "source.tmx"), load_scenario(EXPORTS / name)
    assert export.battle == source.battle
    assert export.picture.layers == source.picture.layers
    assert export.warnings == ()
