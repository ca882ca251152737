"""Whatever is done to a save, the reader gives a battle that can be played or a clear error."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.errors import BadFileError
from game.play.envelope import Format, seal
from game.play.saves import read_save, write_save
from game.play.tally import tallies
from tests.play.matches import duel, played

VALUES = st.one_of(
    st.integers(-2, 12),
    st.sampled_from([None, True, "", "vehicle", "Moved", 10**30, -(2**63), 0.5, [], [0, 0], [[]], {}]),
)


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    path = write_save(tmp_path_factory.mktemp("fuzz") / "save.json", duel(orders=14), "Fuzz")
    return path, path.read_bytes()


def places(value):
    """Every (container, key) in a JSON value."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def read_and_play(path, data):
    path.write_bytes(data)
    try:
        match = read_save(path)
    except BadFileError as error:
        problems = error.problems
    else:
        tallies(played(match, 6))
        read_save(write_save(path, match, "Again"))
        return
    assert all(problem.endswith(".") for problem in problems)


@given(st.data())
def test_damaged_bytes(sample, data):
    path, whole = sample
    start = data.draw(st.integers(0, len(whole)))
    end = data.draw(st.integers(start, min(start + 9, len(whole))) | st.just(len(whole)))
    read_and_play(path, whole[:start] + data.draw(st.binary(max_size=4)) + whole[end:])


@settings(max_examples=300)
@given(st.randoms(use_true_random=True), VALUES, st.sampled_from(["set", "delete", "both ends"]))
def test_edits_under_a_mended_checksum(sample, chance, value, edit):
    path, whole = sample
    body = json.loads(whole)["body"]
    if edit == "both ends":
        # The same change to the opening and the end slips past the check that one leads to the other.
        part = chance.choice(["units", "units", "board", "sides", "options"])
        at = chance.randrange(len(list(places(body["opening"][part]))))
        for position in ("opening", "end"):
            for container, key in list(places(body[position][part]))[at : at + 1]:
                container[key] = value
    else:
        container, key = chance.choice(list(places(body)))
        if edit == "set":
            container[key] = value
        else:
            del container[key]
    read_and_play(path, seal(Format.SAVE, body))
