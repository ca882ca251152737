"""The time that each refusal takes is measured by `python -m tests.bench.maps`."""

import tracemalloc

import pytest

from game.content.tiled import read_map
from tests.content.tiled import oversized
from tests.content.tiled.samples import objects, refusal, write_map


@pytest.mark.parametrize("name", oversized.PAST_LIMITS)
def test_a_map_past_a_limit_is_refused_in_little_memory(tmp_path, name):
    build, words = oversized.PAST_LIMITS[name]
    path = build(tmp_path)
    tracemalloc.start()
    try:
        message = refusal(path)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert words in message
    assert peak < 250 * oversized.MEGABYTE


def test_a_map_right_at_each_limit_is_read(tmp_path):
    assert read_map(oversized.scattered_chunks(tmp_path, 511)).width == 512
    assert read_map(write_map(tmp_path, height=512)).height == 512
    assert len(read_map(oversized.nested_groups(tmp_path, 32)).picture.layers) == 1
    assert read_map(oversized.nested_json_groups(tmp_path, 32)).width == 1
    assert read_map(oversized.nested_templates(tmp_path, 32)).objects[0].name == "deepest"
    assert len(read_map(oversized.images(tmp_path, 8192, 4)).picture.layers) == 4


def test_huge_shapes_cost_nothing_until_their_squares_are_asked_for(tmp_path):
    shapes = objects('<object x="-1e9" y="-1e9" width="2e9" height="2e9"><ellipse/></object>' * 1000)
    found = read_map(write_map(tmp_path, shapes, width=512, height=512)).objects
    assert len(found[-1].squares) == 512 * 512
