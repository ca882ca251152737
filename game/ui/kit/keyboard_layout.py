"""Which character the player's keyboard has at each place. A place is named by its key on a US keyboard."""

from collections.abc import Mapping
from string import ascii_lowercase
from typing import Self

import pygame

# In the order of SDL's scancodes, which are USB's.
_PLACES = dict(enumerate(f"{ascii_lowercase}1234567890", pygame.KSCAN_A)) | {
    pygame.KSCAN_MINUS: "-",
    pygame.KSCAN_EQUALS: "=",
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
    pygame.KSCAN_BACKSLASH: "\\",
    pygame.KSCAN_SEMICOLON: ";",
    pygame.KSCAN_APOSTROPHE: "'",
    pygame.KSCAN_GRAVE: "`",
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
    pygame.KSCAN_SLASH: "/",
}
_CHARACTERS = range(0x21, 0x1100)  # every alphabet from Latin to Georgian
_US = {ord(place): ord(place) for place in _PLACES.values()}


class KeyboardLayout:
    """`codes` gives the key code at each place that differs from a US keyboard's.

    A keyboard for another alphabet has the US keys printed on it too, so it is taken for a US one.
    """

    def __init__(self, codes: Mapping[int, int] | None = None) -> None:
        actual = _US | dict(codes or {})
        latin = sum(ord(letter) in actual.values() for letter in ascii_lowercase) > len(ascii_lowercase) / 2
        self._codes = actual if latin else _US
        self._stand_ins = {} if latin else {code: place for place, code in actual.items()}

    @classmethod
    def current(cls) -> Self:
        # pygame can't ask for a scancode's key code, but this wrapper looks up a key code's scancode.
        scancodes = pygame.key.ScancodeWrapper(range(len(pygame.key.get_pressed())))  # type: ignore[arg-type]
        places = {code: _PLACES.get(int(scancodes[code])) for code in _CHARACTERS}
        return cls({ord(place): code for code, place in places.items() if place})

    def at(self, place: int) -> int:
        return self._codes.get(place, place)

    def lacks(self, code: int) -> bool:
        """Whether it is a character that no key gives without Shift."""
        return code in _CHARACTERS and code != pygame.K_DELETE and code not in self._codes.values()

    def in_latin(self, code: int) -> int:
        return self._stand_ins.get(code, code)
