"""Packs frames into sheets of palette indices, and writes the index that the game's loader reads."""

import json
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from assets.generator.render import BakedSprite
from assets.generator.units.palette import IndexedPalette

_WIDEST_SHEET = 4096

# The sheet's name, then the frame's left, top, width and height on it, then its anchor.
Cell = tuple[str, int, int, int, int, int, int]


class SheetFolder:
    """One folder of sheets, and their index."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._palettes: list[list[list[int]]] = []
        self._sheets: dict[str, int] = {}
        self._cells: dict[tuple[bytes, tuple[int, int]], Cell] = {}
        self._clips: dict[str, dict[str, object]] = {}
        self._files: dict[str, bytes] = {}

    def add(
        self, clip: str, headings: Iterable[Iterable[BakedSprite]], palette: IndexedPalette, square: int
    ) -> None:
        """Pack a clip's sheet, a row to a heading. A frame that the folder has is not stored again."""
        placed: list[tuple[NDArray[np.uint8], int, int]] = []
        rows = []
        top = 0
        for sprites in headings:
            row, left, bottom = [], 0, top
            for sprite in sprites:
                pixels = palette.indices(sprite)
                key = (pixels.tobytes(), sprite.anchor)
                if key not in self._cells:
                    height, width = pixels.shape
                    if left + width > _WIDEST_SHEET:
                        left, top = 0, bottom
                    self._cells[key] = (clip, left, top, width, height, *sprite.anchor)
                    placed.append((pixels, left, top))
                    left, bottom = left + width, max(bottom, top + height)
                row.append(self._cells[key])
            rows.append(row)
            top = bottom
        self._clips[clip] = {"square": square, "headings": rows}
        if placed:
            self._pack_sheet(clip, placed, palette.entries())

    def _pack_sheet(
        self, name: str, placed: list[tuple[NDArray[np.uint8], int, int]], entries: list[list[int]]
    ) -> None:
        size = np.max([np.add(pixels.shape, (top, left)) for pixels, left, top in placed], axis=0)
        sheet = np.zeros(size, dtype=np.uint8)
        for pixels, left, top in placed:
            sheet[top : top + pixels.shape[0], left : left + pixels.shape[1]] = pixels
        packed = BytesIO()
        # Lossless WebP is a tenth smaller than PNG.
        Image.fromarray(sheet).save(packed, "webp", lossless=True, quality=75, method=5)
        self._files[f"{name}.webp"] = packed.getvalue()
        if entries not in self._palettes:
            self._palettes.append(entries)
        self._sheets[name] = self._palettes.index(entries)

    def write(self) -> None:
        """Replace the folder's contents. This comes last, so that an interrupted bake spoils nothing."""
        self._folder.mkdir(parents=True, exist_ok=True)
        for stale in self._folder.glob("*.webp"):
            stale.unlink()
        for name, contents in self._files.items():
            (self._folder / name).write_bytes(contents)
        index = {"palettes": self._palettes, "sheets": self._sheets, "clips": self._clips}
        (self._folder / "index.json").write_text(json.dumps(index, separators=(",", ":")) + "\n", "utf-8")
