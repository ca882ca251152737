"""Maps that are past a limit. A builder writes one in a folder; PAST_LIMITS has the words to expect."""

import base64
import json
import struct
import zlib
from functools import partial

import zstandard

from tests.content.tiled.samples import layer, objects, properties, write_map

MEGABYTE = 2**20
UNIT = f'<object type="unit" x="8" y="8">{properties(side=1)}</object>'
ZONE = '<object type="zone" width="8192" height="8192"/>'


def png_header(path, width, height):
    """A PNG that ends where its pixels would begin."""
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)
    path.write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\r" + header + zlib.crc32(header).to_bytes(4) + b"\0\0\0\0IDAT")


def nested_groups(folder, depth):
    return write_map(folder, "<group>" * depth + layer(1) + "</group>" * depth)


def nested_json_groups(folder, depth):
    path = folder / "map.tmj"
    groups = '{"type": "group", "layers": [' * depth + "]}" * depth
    path.write_text(f'{{"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": [{groups}]}}')
    return path


def nested_templates(folder, depth):
    for level in range(1, depth):
        (folder / f"{level}.tx").write_text(f'<template><object template="{level + 1}.tx"/></template>')
    (folder / f"{depth}.tx").write_text('<template><object name="deepest"/></template>')
    return write_map(folder, objects('<object template="1.tx"/>'))


def selfish_template(folder):
    (folder / "me.tx").write_text('<template><object template="./me.tx"/></template>')
    return write_map(folder, objects('<object template="me.tx"/>'))


def multiplied_template(folder):
    many = properties(**{f"p{number}": 1 for number in range(20_000)})
    (folder / "fat.tx").write_text(f"<template><object>{many}</object></template>")
    return write_map(folder, objects('<object template="fat.tx"/>' * 1000))


def packed_layer(packed, compression):
    text = base64.b64encode(packed).decode()
    return f'<layer><data encoding="base64" compression="{compression}">{text}</data></layer>'


def zlib_bomb(folder):
    """A gigabyte of zeros. After a full flush every block is the same, so one can be repeated."""
    packer = zlib.compressobj()
    first, block = (packer.compress(bytes(MEGABYTE)) + packer.flush(zlib.Z_FULL_FLUSH) for _ in range(2))
    return write_map(folder, packed_layer(first + block * 1023, "zlib"))


def zstd_bomb(folder):
    packer, zeros = zstandard.ZstdCompressor(1).compressobj(), bytes(MEGABYTE)
    packed = b"".join(packer.compress(zeros) for _ in range(600)) + packer.flush()
    return write_map(folder, packed_layer(packed, "zstd"))


def many_full_layers(folder):
    full = packed_layer(zlib.compress(b"\1\0\0\0" * 512 * 512), "zlib")
    return write_map(folder, full * 65, width=512, height=512)


def scattered_chunks(folder, distance, layers=1):
    chunks = "".join(f'<chunk x="{at}" y="{at}" width="1" height="1">1</chunk>' for at in (-1, distance - 1))
    return write_map(folder, f'<layer><data encoding="csv">{chunks}</data></layer>' * layers, infinite=1)


def huge_file(folder):
    path = folder / "map.tmx"
    with path.open("wb") as file:
        file.truncate(64 * MEGABYTE + 1)
    return path


def huge_json_board(folder):
    path = folder / "map.tmj"
    path.write_text(json.dumps({"layers": [{"data": [1] * 1000**2}], "width": 1000, "height": 1000}))
    return path


def countless_json_objects(folder):
    path = folder / "map.tmj"
    path.write_text('{"layers": [' + "{}," * 5_000_000 + "{}]}")
    return path


def entities(folder):
    path = folder / "map.tmx"
    laughs = "".join(f'<!ENTITY a{level + 1} "{f"&a{level};" * 10}">' for level in range(9))
    path.write_text(f'<!DOCTYPE map [<!ENTITY a0 "ha">{laughs}]><map>&a9;</map>')
    return path


def images(folder, side, count=1):
    for number in range(count):
        png_header(folder / f"{number}.png", side, side)
    return write_map(
        folder, "".join(f'<imagelayer><image source="{at}.png"/></imagelayer>' for at in range(count))
    )


def one_pixel_tiles(folder):
    png_header(folder / "wide.png", 8192, 8192)
    return write_map(folder, '<tileset tilewidth="1" tileheight="1"><image source="wide.png"/></tileset>')


PAST_LIMITS = {
    "wide board": (partial(write_map, width=513), "512×512"),
    "huge JSON board": (huge_json_board, "512×512"),
    "wide infinite board": (partial(scattered_chunks, distance=512), "512×512"),
    "vast infinite board": (partial(scattered_chunks, distance=10**9), "512×512"),
    "huge file": (huge_file, "64 MB"),
    "zlib bomb": (zlib_bomb, "64 MB"),
    "zstd bomb": (zstd_bomb, "64 MB"),
    "many full layers": (many_full_layers, "64 MB"),
    "many sparse layers": (partial(scattered_chunks, distance=511, layers=65), "64 MB"),
    "entities": (entities, "entity"),
    "deep groups": (partial(nested_groups, depth=33), "32 deep"),
    "bottomless groups": (partial(nested_groups, depth=100_000), "32 deep"),
    "deep JSON groups": (partial(nested_json_groups, depth=33), "32 deep"),
    "bottomless JSON groups": (partial(nested_json_groups, depth=100_000), "32 deep"),
    "bottomless properties": (
        partial(write_map, body='<properties><property type="class">' * 999),
        "32 deep",
    ),
    "deep templates": (partial(nested_templates, depth=33), "32 deep"),
    "template that names itself": (selfish_template, "names itself"),
    "multiplied template": (multiplied_template, "500,000"),
    "countless objects": (partial(write_map, body=objects("<object/>" * 50_000)), "50,000"),
    "countless JSON objects": (countless_json_objects, "500,000"),
    "201 units": (partial(write_map, body=objects('<object type="unit"/>' * 201)), "limit is 200"),
    "countless units": (partial(write_map, body=objects(UNIT * 49_000)), "limit is 200"),
    "vast zones": (partial(write_map, body=objects(ZONE * 999), width=512, height=512), "524,288 squares"),
    "wide image": (partial(images, side=8193), "8192 px"),
    "vast image": (partial(images, side=2**31), "8192 px"),
    "many large images": (partial(images, side=8192, count=5), "pixels in all"),
    "one-pixel tiles": (one_pixel_tiles, "1,048,576 tiles"),
}
