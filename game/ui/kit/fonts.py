"""Sets lines of text in the game's fonts, falling back to others for letters that they lack."""

from collections.abc import Iterator
from functools import lru_cache
from importlib.resources import files
from itertools import groupby

import pygame
import pygame.freetype

from game.text.writing_direction import as_drawn
from game.ui.kit.shapes import Colour

DISPLAY = str(files("fontpkg_play") / "files" / "Play-Bold.ttf")
REGULAR = str(files("font_source_sans_pro") / "files" / "SourceSansPro-Regular.ttf")
SEMIBOLD = str(files("font_source_sans_pro") / "files" / "SourceSansPro-Semibold.ttf")

_SYSTEM_FONTS = (
    "dejavusans",
    "segoeui",
    "segoeuisymbol",
    "arialunicodems",
    "arialunicode",
    "hiraginosansgb",
    "notosanscjksc",
    "microsoftyahei",
    "malgungothic",
    "droidsansfallback",
)
_LINE_HEIGHT = 1.3
_CAPITAL_HEIGHT = 0.66


class Typeface:
    """One font at one size in pixels."""

    def __init__(self, path: str, size: int) -> None:
        self._path = path
        self._size = size
        self.height = round(size * _LINE_HEIGHT)
        # Capitals sit in the middle of the line, so that centring the line centres the text.
        self._baseline = round((self.height + size * _CAPITAL_HEIGHT) / 2)
        self._fonts: dict[str, pygame.Font] = {}
        self._font_for = lru_cache(1024)(self._find_font)
        self.width = lru_cache(2048)(self._width)
        self.wrap = lru_cache(512)(self._wrap)
        self.render = lru_cache(256)(self._render)

    def shorten(self, text: str, width: int) -> str:
        """The text, ending in an ellipsis if it is wider than `width`."""
        if self.width(text) <= width:
            return text
        return text[: self._fitting(text, width - self.width("…"))].rstrip() + "…"

    def _width(self, text: str) -> int:
        return sum(font.size(run)[0] for font, run in self._runs(text))

    def _wrap(self, text: str, width: int) -> tuple[str, ...]:
        lines = []
        for rest in text.split("\n"):
            while len(rest) > 1 and self.width(rest) > width:
                fitting = max(1, self._fitting(rest, width))
                space = rest.rfind(" ", 0, fitting + 1)
                cut = space if space > 0 else fitting
                lines.append(rest[:cut])
                rest = rest[cut:].lstrip(" ")
            lines.append(rest)
        return tuple(lines)

    def _render(self, text: str, colour: Colour) -> pygame.Surface:
        line = pygame.Surface((self.width(text), self.height), pygame.SRCALPHA)
        left = 0
        for font, run in self._runs(text):
            if font.size(run)[0]:  # SDL refuses to render text of no width
                # A tall accent makes SDL add rows on top, so the baseline is found from its height.
                rise = max([font.get_ascent(), *(glyph[3] for glyph in font.metrics(run) if glyph)])
                line.blit(font.render(run, True, colour), (left, self._baseline - rise))
                left += font.size(run)[0]
        return line

    def _fitting(self, text: str, width: int) -> int:
        """How many letters from the start of the text fit in `width`."""
        fits, too_many = 0, min(len(text), width) + 1
        while too_many - fits > 1:
            middle = (fits + too_many) // 2
            fits, too_many = (middle, too_many) if self.width(text[:middle]) <= width else (fits, middle)
        return fits

    def _runs(self, text: str) -> Iterator[tuple[pygame.Font, str]]:
        if not text.isprintable():
            text = "".join(letter if letter.isprintable() else " " for letter in text)
        if text.isascii():
            yield self._font(self._path), text
        else:
            for font, letters in groupby(as_drawn(text), self._font_for):
                yield font, "".join(letters)

    def _find_font(self, letter: str) -> pygame.Font:
        paths = (path for path in self._candidates() if letter.isascii() or _has_letter(path, letter))
        return self._font(next(paths, self._path))

    def _candidates(self) -> Iterator[str]:
        # A generator, because listing the system's fonts is slow and seldom needed.
        yield self._path
        yield SEMIBOLD
        yield from filter(None, map(pygame.font.match_font, _SYSTEM_FONTS))

    def _font(self, path: str) -> pygame.Font:
        if path not in self._fonts:
            self._fonts[path] = pygame.Font(path, self._size)
        return self._fonts[path]


def _has_letter(path: str, letter: str) -> bool:
    # pygame.font gives the size of the empty box for a missing letter; only freetype admits it.
    return any(pygame.freetype.Font(path, 12).get_metrics(letter))
