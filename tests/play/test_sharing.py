import json
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from game.content.errors import BadFileError
from game.content.library import Library
from game.content.scenario import find_map, load_scenario, user_maps
from game.content.tiled import read_map
from game.learn.lessons.script import user_lessons
from game.play.sharing.bundle import read_bundle
from game.play.sharing.installing import Installation
from game.ui.board.map_picture import MapPicture
from game.ui.common.sharing import checked_title, shared_file
from tests.content.drawing import draw_map, thing, unit
from tests.content.tiled.samples import sample

KEPT = Path(__file__).parents[1] / "fixtures" / "kept" / "2" / "zap-school.sparkgrid"
LESSON = """title = "Zap school"
rule = "cards"
[[steps]]
say = "Zap Bo."
turn = "Ana"
goal = ["did attack Bo"]
solution = ["attack Bo zap"]
"""


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def install(path, **options):
    return Installation(read_bundle(path)).install(checked_title, **options)


def pixels(path):
    return MapPicture(read_map(path).picture).bare().get_buffer().raw


@pytest.fixture
def sent(tmp_path, home, monkeypatch):
    """Share a map from another player's folder, in which Rusty carries a card of their own."""

    def share(rows="....", lesson=None):
        sender = tmp_path / "sender"
        monkeypatch.setenv("SPARKGRID_HOME", str(sender))
        write(sender / "cards" / "mine.toml", '[zap]\nattack = "ranged"\ndamage = 1\n[private]\narmour = 1')
        write(sender / "sheets" / "rusty.toml", 'strength = 7\ncards = ["zap"]')
        write(sender / "sheets" / "private.toml", "strength = 1")
        folder = sender / ("lessons" if lesson else "maps")
        folder.mkdir(exist_ok=True)
        things = (
            unit("Ana", 0, 0, sheet="Rusty"),
            unit("Bo", 2, 0, 2, hp=17),
            thing("pickup", 1, 0, card="ZAP"),
        )
        path = draw_map(folder, rows, *things, title="Duel")
        shared = shared_file(write(folder / "map.toml", lesson) if lesson else path)
        monkeypatch.setenv("SPARKGRID_HOME", str(home))
        return shared

    return share


def edited(path, changes, method=ZIP_DEFLATED):
    with ZipFile(path) as archive:
        entries = {name: archive.read(name) for name in archive.namelist()}
    with ZipFile(path, "w", method) as archive:
        for name, change in (dict.fromkeys(entries, bytes) | changes).items():
            if change is not None:
                archive.writestr(name, change(entries.get(name, b"")))
    return path


@pytest.mark.parametrize(
    "name",
    ["backslash-path", "xml-tiles", "json-with-tsx", "object-templates", "image-collection", "image-layer"],
)
def test_a_map_of_any_form_arrives_with_the_same_battle_and_picture(name, home):
    installed = install(shared_file(path := sample(name)))
    assert user_maps() == [installed]
    before, after = load_scenario(path), load_scenario(installed)
    assert (after.battle.board, after.battle.units) == (before.battle.board, before.battle.units)
    assert pixels(installed) == pixels(path)
    assert all(sprite.image.is_relative_to(home) for sprite in after.picture.sprites())


def test_the_sheets_and_cards_in_use_come_too_and_no_others(sent):
    ana = load_scenario(install(sent())).battle.units[1]
    assert (ana.sheet.strength, [(card.id, card.damage) for card in ana.sheet.cards]) == (7, [("zap", 1)])
    assert "private" not in {*Library().cards, *Library().sheet_files}


def test_a_sheet_or_card_whose_name_is_in_use_gets_another(sent, home):
    write(home / "cards" / "own.toml", "[zap]\narmour = 3")
    write(home / "sheets" / "rusty.toml", "strength = 2")
    before = contents(home)
    battle = load_scenario(install(sent())).battle
    zap = battle.units[1].sheet.cards[0]
    assert (battle.units[1].sheet.strength, zap.id, zap.name, zap.damage) == (7, "zap-2", "Zap", 1)
    assert battle.pickups[0].card == zap
    assert contents(home).items() >= before.items()
    assert (Library().cards["zap"].armour, Library().named("rusty").strength) == (3, 2)


def test_a_lesson_still_plays_through_when_its_card_is_renamed(sent, home):
    write(home / "cards" / "own.toml", "[zap]\narmour = 3")
    assert [install(sent(lesson=LESSON))] == user_lessons()
    assert "attack Bo zap-2" in user_lessons()[0].read_text()


def test_a_second_drop_adds_nothing(sent, home):
    write(home / "sheets" / "rusty.toml", "strength = 2")
    first = install(path := sent())
    before, again = contents(home), Installation(read_bundle(path))
    assert (again.is_there, again.namesake, again.install(checked_title)) == (True, None, first)
    assert contents(home) == before


@pytest.mark.parametrize(("replacing", "rows"), [(False, ["...~", "...."]), (True, ["...~"])])
def test_a_namesake_is_replaced_only_when_that_is_asked_for(sent, replacing, rows):
    first = install(sent())
    installation = Installation(read_bundle(sent("...~")))
    assert installation.namesake == first
    installation.install(checked_title, replacing=replacing)
    assert [load_scenario(path).battle.board.rows[0] for path in user_maps()] == rows


def test_a_stock_maps_name_is_left_to_it():
    assert install(shared_file(find_map("market-day"))).name == "market-day-2.tmx"


def test_sharing_again_overwrites_nothing(sent):
    assert [path.name for path in (sent(), sent(), sent("...~"))] == [
        "map.sparkgrid",
        "map.sparkgrid",
        "map-2.sparkgrid",
    ]


def test_no_name_in_the_file_can_steer_a_path(sent, home, tmp_path):
    label = json.dumps({"format": "sparkgrid-share", "version": 1, "name": "../../out"}).encode()
    path = edited(
        sent(),
        {
            "sparkgrid.json": lambda _: label,
            "../stray.txt": lambda _: b"x",
            "files/unused.exe": lambda _: b"x",
            "map": lambda text: text.replace(b'"Rusty"', b'"../../up"'),
            "sheets/../../up.toml": lambda _: b"size = 2",
        },
    )
    before = contents(tmp_path)
    assert install(path) == home / "maps" / "out.tmx"
    new = contents(tmp_path).keys() - before.keys()
    assert all(path.resolve().is_relative_to(home) for path in new)
    assert {path.name for path in new} == {
        "out.tmx",
        "out.toml",
        "up.toml",
        "tiles.tsx",
        "tiles.png",
    }


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"map": None}, "holds no map"),
        ({"sparkgrid.json": None}, "didn't make"),
        ({"sparkgrid.json": lambda text: text.replace(b":1", b":2")}, "newer Sparkgrid"),
        ({"files/tiles.png": None}, "image tiles.png: it is not in the shared file"),
        ({"map": lambda text: text.replace(b"files/", b"../sender/maps/")}, "not in the shared file"),
        ({"files/tiles.png": lambda data: data[:60]}, "tiles.png"),
        ({"map": lambda text: text.replace(b'width="4"', b'width="513"')}, "limit of 512×512"),
        ({"map": lambda text: text.replace(b'"17"', b'"lots"')}, 'hp is "lots"'),
        ({"cards.toml": lambda _: b"[zap]\narmor = 1"}, "Did you mean armour?"),
        ({"files/big.png": lambda _: bytes(64 << 20)}, "limit of 64 MB"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_leaves_nothing(sent, home, changes, words):
    path = edited(sent(), changes)
    with pytest.raises(BadFileError) as caught:
        install(path)
    assert (caught.value.path, words in str(caught.value), contents(home)) == (path, True, {})


def test_a_file_that_is_cut_short_damaged_or_oddly_packed_is_refused(sent):
    whole = (path := sent()).read_bytes()
    flipped = whole[:200] + bytes([whole[200] ^ 255]) + whole[201:]
    for content in (b"", whole[:-30], flipped, edited(path, {}, ZIP_BZIP2).read_bytes()):
        path.write_bytes(content)
        with pytest.raises(BadFileError, match="damaged or cut short"):
            read_bundle(path)


def test_the_kept_sample_installs():
    assert checked_title(install(KEPT)) == "Zap school"
