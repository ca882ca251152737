"""Each test opens a new window, which would decode the same stock pictures again."""

from functools import lru_cache
from pathlib import Path

import pygame
import pytest

from game.content.paths import ASSETS, STOCK_MAPS

_load = pygame.image.load
_load_once = lru_cache(maxsize=96)(_load)


@pytest.fixture(autouse=True)
def _stock_pictures_are_decoded_once(monkeypatch):
    def load(file, *hint):
        stock = isinstance(file, Path) and (file.is_relative_to(ASSETS) or file.is_relative_to(STOCK_MAPS))
        return _load_once(file).copy() if stock else _load(file, *hint)

    monkeypatch.setattr(pygame.image, "load", load)
