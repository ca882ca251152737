"""Serves the cards' pictures, the interface's symbols and the board's props, at any size.

Pictures and symbols are SVG paths in assets/icons, drawn afresh for each size so that they stay sharp.
"""

from functools import cached_property, lru_cache
from io import BytesIO
from pathlib import Path
from typing import TypeVar

import msgspec
import pygame

from game.content.errors import BadFileError
from game.content.paths import ASSETS
from game.ui.media.sprites import Frame, Sprites

_Colour = tuple[int, ...]

_FALLBACK = "unknown"
_KEPT = 256
_GLYPH_GRID, _CARD_GRID = 24, 32
_INK = "#0d111c"

_Contents = TypeVar("_Contents")


class _Glyph(msgspec.Struct, forbid_unknown_fields=True):
    line: str = ""
    fill: str = ""


class _Picture(msgspec.Struct, forbid_unknown_fields=True):
    layers: list[tuple[str, str]]
    turn: float = 0


class _Deck(msgspec.Struct):
    colours: dict[str, str]
    cards: dict[str, _Picture]


class Icons:
    """The surfaces are cached and shared, so copy one before changing it."""

    def __init__(self, folder: Path = ASSETS / "icons", sprites: Sprites | None = None) -> None:
        self._folder = folder
        self._sprites = sprites or Sprites()
        self._card = lru_cache(_KEPT)(self._draw_card)
        self._glyph = lru_cache(_KEPT)(self._draw_glyph)

    def card(self, name: str, size: int) -> pygame.Surface:
        """The picture for a card's `icon`, `size` pixels each way. An unknown name gets a blank card."""
        return self._card(name, size)

    def glyph(self, name: str, size: int, colour: _Colour) -> pygame.Surface:
        """A symbol in one colour, `size` pixels each way. An unknown name gets a diamond."""
        return self._glyph(name, size, colour)

    def prop(self, name: str, square: int) -> Frame:
        """A thing on the board, at `square` pixels to a board square."""
        return self._sprites.prop(name, square)

    @cached_property
    def _glyphs(self) -> dict[str, _Glyph]:
        return _read(self._folder / "glyphs.toml", dict[str, _Glyph])

    @cached_property
    def _deck(self) -> _Deck:
        return _read(self._folder / "cards.toml", _Deck)

    def _draw_card(self, name: str, size: int) -> pygame.Surface:
        picture = self._deck.cards.get(name) or self._deck.cards[_FALLBACK]
        layers = "".join(
            f'<path d="{path}" fill="{self._deck.colours.get(colour, colour)}"/>'
            for colour, path in picture.layers
        )
        centre = _CARD_GRID / 2
        style = f'stroke="{_INK}" stroke-width="1.1" transform="rotate({picture.turn} {centre} {centre})"'
        return _draw(f"<g {style}>{layers}</g>", _CARD_GRID, size)

    def _draw_glyph(self, name: str, size: int, colour: _Colour) -> pygame.Surface:
        glyph = self._glyphs.get(name) or self._glyphs[_FALLBACK]
        line = f'<path d="{glyph.line}" fill="none" stroke="#fff" stroke-width="2.2" stroke-linecap="round"/>'
        image = _draw(f'{line}<path d="{glyph.fill}" fill="#fff" fill-rule="evenodd"/>', _GLYPH_GRID, size)
        # Clear pixels take the colour too, so that scaling or turning the symbol leaves no dark fringe.
        image.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
        image.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
        return image


def _draw(shapes: str, grid: int, size: int) -> pygame.Surface:
    side = max(1, size)
    group = f'<g transform="scale({side / grid})" stroke-linejoin="round">{shapes}</g>'
    return pygame.image.load(
        BytesIO(f'<svg width="{side}" height="{side}">{group}</svg>'.encode()), "icon.svg"
    )


def _read(path: Path, shape: type[_Contents]) -> _Contents:
    try:
        return msgspec.toml.decode(path.read_bytes(), type=shape)
    except (OSError, UnicodeDecodeError, msgspec.DecodeError) as error:
        raise BadFileError(path, f"the icons can't be read ({error}); reinstall the game") from error
