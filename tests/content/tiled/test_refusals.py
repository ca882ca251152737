import pytest
from PIL import Image, PngImagePlugin

from game.content.tiled.images import image_size
from game.content.tiled.problems import FlawError, LimitError
from tests.content.tiled.oversized import png_header
from tests.content.tiled.samples import layer, objects, refusal, write_map


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (layer(1, 1, 1, 1, 1, 99), ["layer 'ground'", "square (1, 1)", "tileset 'tiles' has no tile 98"]),
        (layer("x"), ["layer 'ground'", "not a tile's number"]),
        (layer(*[1] * 13), ["13 tiles where 4×3 needs 12"]),
        ('<layer><data encoding="hex">00</data></layer>', ["encoding 'hex'", "CSV"]),
        ('<layer><data encoding="base64" compression="lz4">AAAA</data></layer>', ["compression 'lz4'"]),
        ('<layer><data encoding="base64" compression="zstd">AAAAAAAA</data></layer>', ["zstd", "damaged"]),
        ('<group name="dusk" tintcolor="red"/>', ["group 'dusk'", "tintcolor is 'red'", "#RRGGBB"]),
        (objects('<object id="4" name="Ana" x="nan"/>'), ["object 4 ('Ana')", "x is 'nan'"]),
        (objects('<object id="4"><polygon points="0,0 7"/></object>'), ["object 4", "point '7'"]),
        (objects('<object id="4" template="lost.tx"/>'), ["object 4", "template lost.tx", "no file"]),
        (objects('<object template="tiles.tsx"/>'), ["template tiles.tsx", "not a Tiled template"]),
        ('<imagelayer name="sky"><image source="tiles.tsx"/></imagelayer>', ["'sky'", "Save it as a PNG"]),
        ('<imagelayer><image source="."/></imagelayer>', ["not an ordinary file"]),
        ('<tileset firstgid="20" source="tiles.png"/>', ["tileset tiles.png", "neither XML nor JSON"]),
        (
            '<tileset name="big" tilewidth="99" tileheight="9"><image source="tiles.png"/></tileset>',
            ["no room"],
        ),
    ],
)
def test_a_flaw_is_refused_with_its_place_and_cause(tmp_path, body, words):
    message = refusal(write_map(tmp_path, body))
    assert [word for word in words if word not in message] == []


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "the file is empty"),
        (b"Dear diary", "not a Tiled map: it is neither XML nor JSON"),
        (b"\x89PNG\r\n", "not a Tiled map: it is neither XML nor JSON"),
        (b'<map orientation="oblique"/>', "'oblique', and only square grids"),
        (b'{"width": 4,\n"height": 3,\n"layers": [,]}', "line 3: the JSON is damaged"),
        (b'{"width": 4,\n"height"', "line 2: the JSON is damaged or cut short"),
        (b"[1, 2]", "not a Tiled map"),
        (b'{"layers": 7}', "'layers' is not as Tiled writes it"),
        (b'{"type": "tileset"}', "holds a 'tileset', not a Tiled map"),
        (b'{"class": "caf\xe9"}', "UTF-8"),
        (b'<?xml version="1.0" encoding="runes"?><map/>', "UTF-8"),
        (b'<map tilewidth="8" tileheight="8" width="0" height="2"/>', "width is '0'"),
        (b'<map tilewidth="8" tileheight="8" infinite="1"/>', "Paint some ground"),
    ],
)
def test_a_file_that_is_no_map_is_refused(tmp_path, content, words):
    path = tmp_path / "map.tmx"
    path.write_bytes(content)
    assert words in refusal(path)


def test_a_missing_map_is_refused(tmp_path):
    assert "there is no file" in refusal(tmp_path / "lost.tmx")


def test_all_flaws_are_reported_at_once(tmp_path):
    body = layer(99) + objects('<object id="1" x="left"/>', '<object id="2"/>', '<object id="3" gid="50"/>')
    places = [line.split(": ")[1] for line in refusal(write_map(tmp_path, body)).splitlines()]
    assert places == ["layer 'ground'", "object 1", "object 3"]


@pytest.mark.parametrize(
    ("name", "mode", "options"),
    [
        ("a.png", "P", {}),
        ("a.gif", "P", {}),
        ("a.bmp", "RGB", {}),
        ("a.tga", "RGBA", {}),
        ("a.jpg", "RGB", {}),
        ("a.jpg", "RGB", {"progressive": True, "comment": "x" * 3000}),
        ("a.webp", "RGB", {}),
        ("a.webp", "RGB", {"lossless": True}),
        ("a.webp", "RGBA", {}),
    ],
)
def test_an_images_size_is_read_from_its_header(tmp_path, name, mode, options):
    Image.new(mode, (300, 37)).save(tmp_path / name, **options)
    assert image_size(tmp_path / name) == (300, 37)


@pytest.mark.parametrize(
    ("side", "subject"), [(8193, "8193×8193 px"), (10_000, "10000×10000 px"), (20_000, "the image")]
)
def test_a_large_image_is_refused_with_no_warning(tmp_path, recwarn, side, subject):
    png_header(tmp_path / "a.png", side, side)
    with pytest.raises(LimitError, match=f"{subject} is past the limit of 8192 px a side"):
        image_size(tmp_path / "a.png")
    assert not recwarn


@pytest.mark.parametrize("suffix", ["png", "gif", "bmp", "tga", "jpg", "webp"])
def test_an_image_cut_short_in_its_header_is_refused(tmp_path, suffix):
    path = tmp_path / f"a.{suffix}"
    Image.new("RGB", (300, 37)).save(path)
    path.write_bytes(path.read_bytes()[:9])
    with pytest.raises(FlawError, match="Save it as a PNG"):
        image_size(path)


@pytest.mark.parametrize("kind", ["TIFF", "TGA"])
def test_an_image_of_another_kind_is_refused_though_it_is_named_as_a_png(tmp_path, kind):
    Image.new("RGB", (300, 37)).save(tmp_path / "a.png", kind)
    with pytest.raises(FlawError, match="Save it as a PNG"):
        image_size(tmp_path / "a.png")


def test_an_images_damaged_metadata_is_overlooked(tmp_path):
    path, notes = tmp_path / "a.png", PngImagePlugin.PngInfo()
    notes.add_text("Author", "Ana")
    Image.new("RGB", (300, 37)).save(path, pnginfo=notes)
    path.write_bytes(path.read_bytes().replace(b"Ana", b"Bob"))
    assert image_size(path) == (300, 37)
