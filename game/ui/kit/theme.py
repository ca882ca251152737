"""The game's colours, type styles and interface scale."""

from functools import lru_cache
from typing import Final, Literal

import pygame
import pygame.freetype

from game.ui.kit.fonts import DISPLAY, REGULAR, SEMIBOLD, Typeface
from game.ui.kit.shapes import Colour, Size, rounded

Style = Literal[
    "banner", "title", "big", "heading", "number", "section", "lead", "body", "strong", "small", "chip"
]

_STYLES: Final[dict[Style, tuple[str, float]]] = {
    "banner": (DISPLAY, 64),
    "title": (DISPLAY, 30),
    "big": (DISPLAY, 32),
    "heading": (DISPLAY, 19),
    "number": (DISPLAY, 20),
    "section": (DISPLAY, 13),
    "lead": (REGULAR, 17),
    "body": (REGULAR, 14),
    "strong": (SEMIBOLD, 14),
    "small": (REGULAR, 13),
    "chip": (SEMIBOLD, 12),
}
LAYOUT_SIZE: Final = (1280, 720)
_PLATE: Final = 180  # a box larger than a square of this side is a panel
_LARGEST: Final = 1.6  # at which the window holds 800×450 units
_COMFORTABLE: Final = 1.2  # text grows with the window up to here, and more slowly after


class Theme:
    """Turns interface units into pixels, and draws text and shapes through caches."""

    BACKDROP: Final = (11, 14, 22)
    PANEL: Final = (17, 21, 33, 243)
    EDGE: Final = (60, 72, 98)
    RAISED: Final = (38, 48, 70)
    INK: Final = (12, 17, 28)  # text on a bright fill
    TEXT: Final = (234, 239, 247)
    MUTED: Final = (152, 165, 188)
    FAINT: Final = (104, 115, 138)
    MOVE: Final = (94, 212, 255)
    WALK: Final = (30, 140, 255)  # deeper, so that a wash of it shows on ice
    EXTRA: Final = (255, 192, 72)
    THREAT: Final = (255, 98, 108)
    SUCCESS: Final = (112, 228, 150)
    # By `Battle.colour`. The light ones are for text on a panel.
    SIDES: Final = ((150, 156, 166), (58, 110, 240), (226, 64, 168), (232, 228, 212), (92, 64, 150))
    SIDES_LIGHT: Final = ((186, 192, 202), (132, 166, 255), (250, 134, 208), (240, 236, 222), (184, 158, 244))

    RADIUS: Final = 8

    def __init__(self) -> None:
        pygame.font.init()
        pygame.freetype.init()
        self._rounded = lru_cache(256)(rounded)
        self._plates = lru_cache(16)(rounded)  # kept apart, since each can take megabytes
        self._pill = lru_cache(256)(self._make_pill)
        self._typefaces: dict[Style, Typeface] = {}
        self.scale = 1.0
        self.roominess = 1.0  # the window's size against the layout's, whatever the player's scale
        self.largest_scale = _LARGEST  # the most of the player's scale that the window has room for

    def fit(self, window: Size, player_scale: float) -> None:
        """Grow with the window, by the player's own scale, but never so far that the layouts can't fit."""
        self.roominess = min(window[0] / LAYOUT_SIZE[0], window[1] / LAYOUT_SIZE[1])
        usual = max(min(self.roominess, _COMFORTABLE), _LARGEST * self.roominess / 2)
        self.largest_scale = _LARGEST * self.roominess / usual
        self.scale = min(player_scale * usual, _LARGEST * self.roominess)
        self._typefaces.clear()
        self._rounded.cache_clear()
        self._plates.cache_clear()
        self._pill.cache_clear()

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def typeface(self, style: Style) -> Typeface:
        if style not in self._typefaces:
            path, size = _STYLES[style]
            self._typefaces[style] = Typeface(path, max(1, self.px(size)))
        return self._typefaces[style]

    def text(self, text: str, style: Style = "body", colour: Colour = TEXT) -> pygame.Surface:
        """One line of text. The surface is shared: copy it before changing it."""
        return self.typeface(style).render(text, colour)

    def pill(self, text: str, fill: Colour = RAISED, colour: Colour | None = None) -> pygame.Surface:
        """Short text on a pill, by default in a colour that can be read on it. The surface is shared."""
        return self._pill(text, fill, colour or self.ink_on(fill))

    def box(
        self,
        surface: pygame.Surface,
        rect: pygame.Rect,
        fill: Colour | None,
        border: Colour | None = None,
        radius: float = RADIUS,
        line: float = 1,
    ) -> None:
        """Draw a rounded rectangle. `radius` and `line` are in units; a large radius makes a pill."""
        if rect.width > 0 and rect.height > 0:
            shape = self._plates if rect.width * rect.height > self.px(_PLATE) ** 2 else self._rounded
            surface.blit(shape(rect.size, self.px(radius), fill, border, max(1, self.px(line))), rect)

    @classmethod
    def ink_on(cls, fill: Colour) -> Colour:
        """Dark text for a bright fill, light text for a dark one."""
        return cls.INK if 0.3 * fill[0] + 0.59 * fill[1] + 0.11 * fill[2] > 135 else cls.TEXT

    def _make_pill(self, text: str, fill: Colour, colour: Colour) -> pygame.Surface:
        words = self.text(text, "chip", colour)
        height = words.height + 2 * self.px(1)
        pill = rounded((max(height, words.width + self.px(12)), height), height, fill, None, 1)
        pill.blit(words, words.get_rect(center=pill.get_rect().center))
        return pill
