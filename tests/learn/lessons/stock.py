"""The stock lessons, each read once."""

from functools import cache

import pytest

from game.cli.check import checked_lesson
from game.learn.lessons.script import stock_lessons

every_lesson = pytest.mark.parametrize("path", stock_lessons(), ids=lambda path: path.stem)
lesson_at = cache(checked_lesson)
