"""Each test opens a new window, which would decode the same stock pictures and set the same text again."""

from functools import lru_cache
from pathlib import Path

import pygame
import pytest

from game.content.paths import ASSETS, STOCK_MAPS
from game.ui.kit.fonts import Typeface

_load = pygame.image.load
_load_once = lru_cache(maxsize=96)(_load)
_typeface = lru_cache(maxsize=96)(Typeface)


@pytest.fixture(autouse=True)
def _stock_pictures_are_decoded_once(monkeypatch):
    def load(file, *hint):
        stock = isinstance(file, Path) and (file.is_relative_to(ASSETS) or file.is_relative_to(STOCK_MAPS))
        return _load_once(file).copy() if stock else _load(file, *hint)

    monkeypatch.setattr(pygame.image, "load", load)


@pytest.fixture(autouse=True)
def _typefaces_are_shared(monkeypatch):
    monkeypatch.setattr("game.ui.kit.theme.Typeface", _typeface)
