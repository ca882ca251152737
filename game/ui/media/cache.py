"""A store of pictures with a bound on its memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

import pygame

Value = TypeVar("Value")

_BYTES_PER_PIXEL = 4
_BYTES_PER_ENTRY = 512


def surface_bytes(surface: pygame.Surface) -> int:
    return surface.width * surface.height * _BYTES_PER_PIXEL + _BYTES_PER_ENTRY


class Cache(Generic[Value]):
    """Forgets what was used longest ago. The newest entry stays, however large it is."""

    def __init__(self, most_bytes: int, weigh: Callable[[Value], int]) -> None:
        self._room = most_bytes
        self._weigh = weigh
        self._values: OrderedDict[Hashable, Value] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], Value]) -> Value:
        if key not in self._values:
            value = make()
            self._room -= self._weigh(value)
            while self._room < 0 and self._values:
                self.forget(next(iter(self._values)))
            self._values[key] = value
        self._values.move_to_end(key)
        return self._values[key]

    def forget(self, key: Hashable) -> None:
        self._room += self._weigh(self._values.pop(key))
