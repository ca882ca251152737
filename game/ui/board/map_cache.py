"""A store of surfaces with a bound on its memory."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

import pygame

Value = TypeVar("Value")

_BYTES_PER_PIXEL = 4
_BYTES_PER_ENTRY = 512


class SurfaceCache(Generic[Value]):
    """Forgets what was used longest ago. The newest entry stays, however large it is."""

    def __init__(self, megabytes: int) -> None:
        self._room = megabytes * 2**20
        self._entries: OrderedDict[Hashable, tuple[Value, int]] = OrderedDict()

    def get(self, key: Hashable) -> Value | None:
        entry = self._entries.get(key)
        if entry is None:
            return None
        self._entries.move_to_end(key)
        return entry[0]

    def put(self, key: Hashable, value: Value, surface: pygame.Surface) -> None:
        """Keep a value, which is charged for the surface that it holds."""
        if key in self._entries:
            self._room += self._entries.pop(key)[1]
        cost = surface.width * surface.height * _BYTES_PER_PIXEL + _BYTES_PER_ENTRY
        self._entries[key] = value, cost
        self._room -= cost
        while self._room < 0 and len(self._entries) > 1:
            self._room += self._entries.popitem(last=False)[1][1]
