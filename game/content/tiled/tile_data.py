"""Decodes a tile layer's numbers, in any of Tiled's encodings, and lays them on the board."""

import base64
import zlib
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
import zstandard
from numpy.typing import NDArray

from game.content.tiled import attributes, limits
from game.content.tiled.problems import FlawError, quoted

Grid = NDArray[np.uint32]

TILE_BITS = 0x0FFFFFFF
FLIP_BITS = 0xE0000000
"""The bit between these two masks turns hexagons, and means nothing on an orthogonal map."""

BYTES_PER_SQUARE = 4
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32
_SAVE_AGAIN = "Save the map again from Tiled."


class Bounds(NamedTuple):
    """A rectangle of squares, less its right and bottom edges."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def size(self) -> tuple[int, int]:
        return self.right - self.left, self.bottom - self.top

    def around(self, other: "Bounds") -> "Bounds":
        return Bounds(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))


class Patch(NamedTuple):
    """The painted part of a layer, or of one chunk of it."""

    box: Bounds
    gids: Grid


def read_patches(layer: Element, board: Bounds | None, budget: limits.Budget) -> list[Patch]:
    """What is painted on a layer. An infinite map has no `board` yet."""
    data = layer.find("data")
    if data is None:
        return []
    pieces = [
        (attributes.position(chunk, "x"), attributes.position(chunk, "y"), _size(chunk, None), chunk.text)
        for chunk in data.findall("chunk")
    ]
    if not pieces and (board or (data.text or "").strip()):
        pieces = [(0, 0, _size(layer, board), data.text)]
    patches = (_trimmed(x, y, _decode(text or "", data, size, budget)) for x, y, size, text in pieces)
    return [patch for patch in patches if patch]


def lay_out(patches: list[Patch], board: Bounds) -> Grid:
    """The patches on one grid of the board's size, less anything that lies outside it."""
    grid = np.zeros(board.size[::-1], np.uint32)
    for box, gids in patches:
        x, y = box.left - board.left, box.top - board.top
        shown = gids[max(-y, 0) :, max(-x, 0) :]
        place = grid[max(y, 0) :, max(x, 0) :][: shown.shape[0], : shown.shape[1]]
        place[...] = shown[: place.shape[0], : place.shape[1]]
    return grid


def _size(element: Element, board: Bounds | None) -> tuple[int, int]:
    usual_width, usual_height = board.size if board else (None, None)
    width = attributes.whole(element, "width", usual_width, least=1)
    height = attributes.whole(element, "height", usual_height, least=1)
    limits.check_board(width, height)
    return width, height


def _trimmed(x: int, y: int, gids: Grid) -> Patch | None:
    gids = np.where(gids & TILE_BITS, gids, 0)
    rows, columns = np.flatnonzero(gids.any(axis=1)), np.flatnonzero(gids.any(axis=0))
    if not rows.size:
        return None
    left, top, right, bottom = int(columns[0]), int(rows[0]), int(columns[-1]) + 1, int(rows[-1]) + 1
    return Patch(Bounds(x + left, y + top, x + right, y + bottom), gids[top:bottom, left:right])


def _decode(text: str, data: Element, size: tuple[int, int], budget: limits.Budget) -> Grid:
    encoding = data.get("encoding") or "csv"
    if encoding == "csv":
        text = text.strip().removesuffix(",")
        _check_count(text.count(",") + 1 if text else 0, size)
        budget.tile_bytes.spend(size[0] * size[1] * BYTES_PER_SQUARE)
        gids = _from_csv(text)
    elif encoding == "base64":
        unpacked = _unpack(text, data.get("compression", ""), budget.tile_bytes.left + 1)
        budget.tile_bytes.spend(len(unpacked))
        _check_count(len(unpacked) / BYTES_PER_SQUARE, size)
        gids = np.frombuffer(unpacked, "<u4")
    else:
        raise FlawError(f"the encoding {quoted(encoding)} is unknown. Set the Tile Layer Format to CSV.")
    return gids.reshape(size[::-1])


def _check_count(count: float, size: tuple[int, int]) -> None:
    width, height = size
    if count != width * height:
        raise FlawError(
            f"there are {count:.10g} tiles where {width}×{height} needs {width * height}. {_SAVE_AGAIN}"
        )


def _from_csv(text: str) -> Grid:
    line = text.replace("\n", " ").replace("\r", " ")
    try:
        return np.loadtxt([line], np.uint32, comments=None, delimiter=",", ndmin=1)
    except ValueError:
        raise FlawError(f"the tile data holds something that is not a tile's number. {_SAVE_AGAIN}") from None


def _unpack(text: str, compression: str, most_bytes: int) -> bytes:
    """Never unpacks more than `most_bytes`, however much the data holds."""
    try:
        packed = base64.b64decode(text)
        if compression in ("zlib", "gzip"):
            return zlib.decompressobj(_ZLIB_OR_GZIP).decompress(packed, most_bytes)
        if compression == "zstd":
            return zstandard.ZstdDecompressor().stream_reader(packed).read(most_bytes)
    except (ValueError, zlib.error, zstandard.ZstdError):
        raise FlawError(f"the {compression or 'base64'} tile data is damaged. {_SAVE_AGAIN}") from None
    if compression:
        raise FlawError(
            f"the compression {quoted(compression)} is unknown. Set the Tile Layer Format to CSV."
        )
    return packed
