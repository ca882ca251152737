"""Sheets as people type them."""

import pytest
from msgspec.structs import replace

from game.content.errors import BadFileError
from game.content.library import DATA, Library
from game.content.sheets import sheet_toml
from game.model.sheet import STATS, Form, Sheet

PLAIN = 'name = "Zoë"\nspeed = 5\nform = "truck"\nform_speed = 7\ncards = ["arc-bolt", "field-kit"]\n'


@pytest.fixture
def read(tmp_path):
    def read(text):
        path = tmp_path / "scout.toml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return Library().sheet(path)

    return read


def test_what_a_sheet_leaves_out_is_the_default_and_its_name_is_its_files(read):
    assert read("rank = 1") == Sheet(name="Scout")
    assert [read("rank = 1").stat(stat) for stat in STATS] == [4, 3, 4, 4, 2, 4, 4]


@pytest.mark.parametrize(
    "typed",
    [
        PLAIN,
        PLAIN.replace("\n", "\r\n"),
        PLAIN.encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        PLAIN.replace(" ", "\N{NO-BREAK SPACE}"),
        PLAIN.replace("5", '" 5 "'),
        PLAIN.replace("5", "5.0"),
        PLAIN.replace("speed", "Speed").replace("truck", " TRUCK "),
        PLAIN.replace("form_speed", "form-speed"),
        PLAIN.replace('["arc-bolt", "field-kit"]', '"Arc Bolt, field_kit,"'),
    ],
)
def test_each_way_of_typing_a_sheet_reads_the_same(read, typed):
    sheet = read(typed)
    assert (sheet.name, sheet.speed, sheet.form) == ("Zoë", 5, Form("truck", 7, seats=4))
    assert [card.id for card in sheet.cards] == ["arc-bolt", "field-kit"]


def test_stated_values_win(read):
    sheet = read("power = 1\ntechnique = 2\nspecial = 3\nhp = 40")
    assert (sheet.power, sheet.technique, sheet.special, sheet.max_hp) == (1, 2, 3, 40)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ('speed = "fast"', 'speed is "fast": use a whole number from 0 to 99'),
        ("", "it is empty"),
        ("```toml\nspeed = 4\n```", "Take out the lines"),
        ("speed = 4.5", 'speed is "4.5"'),
        ("speed = true", "use a whole number"),
        ("size = 0", "from 1 to 10"),
        ("endurance = 0", "from 1 to 99"),
        ("strenght = 4", "Did you mean strength?"),
        ("speed = 4\nSpeed = 5", '"speed" and "Speed" are the same thing'),
        ('cards = ["ark-bolt"]', "Did you mean arc-bolt?"),
        ('form = "zeppelin"', "Use one of:"),
        ('name = ["a"]', "write it as text in quotes"),
        ("size = 3\nname = Zoe", "line 2"),
        ("size = 3\nname = “Zoe”", "straight quotes"),
        ('size = 3\nname = "Zoë"'.encode("cp1252"), "line 2 is not UTF-8"),
    ],
)
def test_a_mistake_names_the_file_and_the_cause(read, typed, said):
    with pytest.raises(BadFileError) as caught:
        read(typed)
    assert "scout.toml: " in str(caught.value)
    assert said in str(caught.value)


def test_every_mistake_is_reported_at_once(read):
    with pytest.raises(BadFileError) as caught:
        read('size = 0\nskill = "high"\ncolour = "red"')
    assert len(caught.value.problems) == 3


@pytest.mark.parametrize("name", [path.stem for path in DATA.glob("sheets/*.toml")])
def test_a_sheet_that_is_written_reads_back_the_same(read, name):
    library = Library()
    sheet = replace(library.named(name), name='Zoë "Ω" \\', spark=7, earned=2, stated_hp=9)
    assert read(sheet_toml(sheet, library.forms)) == sheet


@pytest.mark.parametrize("typed", ["#FF8800", "ff8800", " #f80 "])
def test_a_colour_may_be_typed_long_or_short(read, typed):
    assert read(f'paint = "{typed}"').paint == "#ff8800"


def test_every_stock_sheet_and_prop_reads():
    library = Library()
    assert all(
        library.sheet(path).name for path in DATA.glob("*/*.toml") if path.parent.name in ("sheets", "props")
    )
