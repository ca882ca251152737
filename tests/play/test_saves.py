import errno
import json
import os
import re
import subprocess
import sys

import pytest

from game.content.errors import BadFileError
from game.content.scenario import stock_maps
from game.play import envelope, saves
from game.play.saves import latest_save, list_saves, read_save, write_autosave, write_quick_save, write_slot
from tests.play.matches import begin, body_of, duel, forge, played, stock


def test_a_save_holds_the_whole_match():
    match = duel(orders=20)
    loaded = read_save(write_slot(match, "Mine", b"picture"))
    assert (loaded.opening, loaded.history, loaded.players) == (match.opening, match.history, match.players)
    (save,) = list_saves()
    assert (save.summary.name, save.summary.thumbnail) == ("Mine", b"picture")


def test_a_stock_map_is_found_wherever_the_game_is_installed():
    map_path = stock_maps()[0]
    path = write_quick_save(begin(stock(map_path).battle, map_path=map_path))
    assert body_of(path)["map"] == map_path.name
    assert read_save(path).map_path == map_path


@pytest.mark.parametrize("name", ["../../escape", "CON", "a/b\\c:*?", "地图 🤖", "."])
def test_a_name_never_becomes_a_path(name):
    assert write_slot(duel(), name).parent == saves.saves_folder()
    assert [save.summary.name for save in list_saves()] == [name]


def test_continue_takes_the_newest_that_can_be_read():
    slot = write_slot(duel(), "Older")
    newer = write_autosave(duel(orders=3))
    assert latest_save().path == newer
    newer.write_bytes(b"{")
    assert latest_save().path == slot


def test_autosaves_rotate_but_each_recent_battle_keeps_its_last():
    written = [[write_autosave(duel(seed)) for _ in range(5)] for seed in range(8)]
    expected = [paths[-1] for paths in written[2:7]] + written[7][2:]
    assert sorted(saves.saves_folder().iterdir()) == expected


def test_retiring_takes_only_that_battles_autosaves():
    match = duel(1)
    kept = {write_autosave(duel(2)), write_slot(match, "Mine")}
    saves.retire_autosaves(read_save(write_autosave(match)))
    assert set(saves.saves_folder().iterdir()) == kept


def test_an_unreadable_file_is_neither_rotated_away_nor_overwritten():
    match = duel()
    for path in (write_autosave(match), write_quick_save(match)):
        path.write_bytes(b"from the future")
    write_quick_save(match)
    for _ in range(5):
        write_autosave(match)
    assert [path.read_bytes() for path in saves.saves_folder().iterdir()].count(b"from the future") == 2


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_write_that_fails_leaves_the_old_file_whole(monkeypatch, step):
    path = write_quick_save(duel())
    old = path.read_bytes()

    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, step, full)
    with pytest.raises(BadFileError, match="No space left on device"):
        write_quick_save(duel(orders=5))
    assert path.read_bytes() == old
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
def test_a_process_killed_in_mid_write_leaves_the_old_file_whole():
    path = write_quick_save(duel())
    script = (
        "import pathlib, resource, signal, sys; from game.play.files import write_file;"
        "signal.signal(signal.SIGXFSZ, signal.SIG_DFL); resource.setrlimit(resource.RLIMIT_CORE, (0, 0));"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100));"
        "write_file(pathlib.Path(sys.argv[1]), bytes(999))"
    )
    assert subprocess.run([sys.executable, "-B", "-c", script, path], check=False).returncode < 0
    assert [save.path for save in list_saves()] == [path]
    assert read_save(path).battle == duel().battle


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: b"", "cut short"),
        (lambda data: data.replace(b'"hp":12', b'"hp":11'), "edited or damaged"),
        (lambda data: data.replace(b'"version":1', b'"version":99'), "newer Sparkgrid"),
        (lambda data: b'{"type": "map", "version": "1.10"}', "not a Sparkgrid save"),
        (lambda data: b"\x89PNG", "not valid JSON"),
        (lambda data: b'{"body":' + b"[" * 100_000, "not valid JSON|cut short"),  # by Python's version
    ],
)
def test_a_bad_file_is_explained_listed_and_left_alone(spoil, message):
    good, path = write_slot(duel(), "Good"), write_quick_save(duel())
    path.write_bytes(spoilt := spoil(path.read_bytes()))
    with pytest.raises(BadFileError, match=message):
        read_save(path)
    first, second = list_saves()
    assert (first.path, second.path) == (good, path)
    assert re.search(message, second.problem)
    assert path.read_bytes() == spoilt


def test_a_pretty_printed_file_still_opens():
    path = write_slot(duel(), "Café")
    path.write_text(json.dumps(json.loads(path.read_bytes()), indent=2, ensure_ascii=False), "utf-8")
    assert read_save(path).battle == duel().battle


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [
        ("square", [2, 0], "shares a square"),
        ("square", [2, 2], "wall"),
        ("hp", 99, "99 HP"),
        ("side", 3, "side 3"),
    ],
)
def test_an_impossible_battle_is_refused_even_with_a_good_checksum(field, value, message):
    def change(body):
        for position in ("opening", "end"):
            body[position]["units"]["1"][field] = value

    forge(path := write_quick_save(duel()), change)
    with pytest.raises(BadFileError, match=message):
        read_save(path)


def test_an_older_version_is_migrated_in_memory(monkeypatch):
    path = write_quick_save(match := played(duel(), 4))
    forge(path, lambda body: body.update(seats=body.pop("players")))
    old = path.read_bytes()
    monkeypatch.setattr(envelope, "MIGRATIONS", [lambda body: {**body, "players": body["seats"]}])
    assert read_save(path).players == match.players
    assert path.read_bytes() == old
