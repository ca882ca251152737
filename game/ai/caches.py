"""Caches that are about one battlefield, and are emptied when the computer is asked about another."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

from game.model.battle import Battle

_P = ParamSpec("_P")
_T = TypeVar("_T")

_emptiers: list[Callable[[], None]] = []


def per_battlefield(most: int) -> Callable[[Callable[_P, _T]], Callable[_P, _T]]:
    def cached(function: Callable[_P, _T]) -> Callable[_P, _T]:
        cache = lru_cache(most)(function)
        _emptiers.append(cache.cache_clear)
        return cast("Callable[_P, _T]", cache)

    return cached


def switch_battlefield(view: Battle) -> None:
    """The caches' keys hold all that their answers depend on, so this changes only the memory in use."""
    _empty_caches(view.title, view.board.width, view.board.height)


@lru_cache(maxsize=1)
def _empty_caches(*_battlefield: object) -> None:
    for empty in _emptiers:
        empty()
