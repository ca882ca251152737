"""An image's true size, from its header alone: a map's own note of it may be stale or missing."""

import os
import struct
from pathlib import Path
from typing import BinaryIO

from game.content.tiled import limits
from game.content.tiled.files import opened
from game.content.tiled.problems import FlawError, LimitError

_JPEG_FRAME_MARKERS = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_MOST_JPEG_SEGMENTS = 10_000
_OLD_BMP_HEADER = 12


def image_size(path: Path) -> tuple[int, int]:
    with opened(path) as file:
        try:
            width, height = _declared_size(file, path.suffix.lower())
        except struct.error:
            width = height = 0
    if width <= 0 or height <= 0:
        raise FlawError("this is not a PNG, JPEG, GIF, BMP, WebP or TGA image. Save it as a PNG.")
    if max(width, height) > limits.IMAGE_SIDE:
        raise LimitError(
            f"{width}×{height} px is past the limit of {limits.IMAGE_SIDE} px a side. Shrink or split it."
        )
    return width, height


def _declared_size(file: BinaryIO, suffix: str) -> tuple[int, ...]:
    head = file.read(32)
    if head.startswith(b"\x89PNG\r\n\x1a\n") and head[12:16] == b"IHDR":
        return struct.unpack_from(">II", head, 16)
    if head.startswith((b"GIF87a", b"GIF89a")):
        return struct.unpack_from("<HH", head, 6)
    if head.startswith(b"BM"):
        (header,) = struct.unpack_from("<I", head, 14)
        width, height = struct.unpack_from("<HH" if header == _OLD_BMP_HEADER else "<ii", head, 18)
        return width, abs(height)
    if head.startswith(b"RIFF") and head[8:12] == b"WEBP":
        return _webp_size(head)
    if head.startswith(b"\xff\xd8"):
        return _jpeg_size(file)
    # TGA has no signature.
    return struct.unpack_from("<HH", head, 12) if suffix == ".tga" else (0, 0)


def _webp_size(head: bytes) -> tuple[int, int]:
    if head[12:16] == b"VP8X":
        width, height = struct.unpack_from("3s3s", head, 24)
        return int.from_bytes(width, "little") + 1, int.from_bytes(height, "little") + 1
    if head[12:16] == b"VP8L":
        (bits,) = struct.unpack_from("<I", head, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    width, height = struct.unpack_from("<HH", head, 26)
    return width & 0x3FFF, height & 0x3FFF


def _jpeg_size(file: BinaryIO) -> tuple[int, int]:
    file.seek(2)
    for _ in range(_MOST_JPEG_SEGMENTS):
        marker, length = struct.unpack(">xBH", file.read(4))
        if marker in _JPEG_FRAME_MARKERS:
            height, width = struct.unpack(">xHH", file.read(5))
            return width, height
        is_padding = marker == 0xFF
        file.seek(-3 if is_padding else length - 2, os.SEEK_CUR)
    return 0, 0
