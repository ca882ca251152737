import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.content.tiled import read_map
from tests.content.tiled import oversized
from tests.content.tiled.samples import objects, write_map


@pytest.mark.skipif(sys.platform != "linux", reason="it relies on Linux's cap on memory")
def test_a_map_past_a_limit_is_refused_under_a_cap_on_time_and_memory(tmp_path_factory):
    paths = [build(tmp_path_factory.mktemp("past")) for build, _ in oversized.PAST_LIMITS.values()]
    # Each of numpy's threads reserves memory that it never uses here.
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, "-m", "tests.content.tiled.capped", *paths]
    messages = json.loads(subprocess.check_output(command, cwd=Path(__file__).parents[3], env=environment))
    cases = zip(oversized.PAST_LIMITS.items(), messages, strict=True)
    assert {name: message for (name, (_, words)), message in cases if words not in message} == {}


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
